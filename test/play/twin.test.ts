import { expect, test } from "vitest";
import { openStream, pickFrom } from "../../src/dice/stream.ts";
import { Games } from "../../src/play/games.ts";
import { goHome } from "../support/campaigns.ts";
import { content } from "../support/content.ts";
import { savedDocument, scratchFolder } from "../support/folders.ts";

test.each([
  ["twin-1", 0],
  ["twin-2", 4],
])("a game reloaded after every step equals its uninterrupted twin (%s)", (seed, randomOneIn) => {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  const whims = openStream(seed, "whims");
  const straight = games.start("straight", { seed });
  let reloaded = games.start("reloaded", { seed });

  while (!straight.view.outcome && straight.step < 80) {
    const id = randomOneIn > 0 && whims.pick(randomOneIn) === 0 ? pickFrom(whims, straight.choices).id : "auto";
    reloaded.close();
    reloaded = games.resume("reloaded");
    expect(reloaded.choices).toEqual(straight.choices);
    straight.choose(id);
    reloaded.choose(id);
    expect(reloaded.latest).toEqual(straight.latest);
  }

  expect(straight.step).toBeGreaterThan(20);
  expect(savedDocument(folder, "reloaded").state).toEqual(savedDocument(folder, "straight").state);
  expect(reloaded.journal()).toEqual(straight.journal());
});

test("a campaign reloaded after every step, through Haven and down again, equals its twin", () => {
  const folder = scratchFolder();
  const games = new Games(content, folder);
  const straight = games.start("straight", { seed: "twin-haven" });
  let reloaded = games.start("reloaded", { seed: "twin-haven" });
  const take = (id) => {
    reloaded.close();
    reloaded = games.resume("reloaded");
    expect([reloaded.view, reloaded.choices]).toEqual([straight.view, straight.choices]);
    straight.choose(id);
    reloaded.choose(id);
    expect(reloaded.latest).toEqual(straight.latest);
  };

  goHome(straight, take);
  take("graveyard");
  while (straight.view.inTown) take("auto");
  for (let steps = 0; steps < 10 && !straight.view.outcome; steps++) take("auto");

  expect(straight.view.campaign.delves).not.toEqual([]);
  expect(savedDocument(folder, "reloaded").state).toEqual(savedDocument(folder, "straight").state);
  expect(reloaded.journal()).toEqual(straight.journal());
});

test("a game saved in the middle of a round resumes there, with a recap", () => {
  const games = new Games(content, scratchFolder());
  const midRound = ({ choices }) => choices.some(({ label }) => label === "Finish round");
  for (let attempt = 1; ; attempt++) {
    const session = games.start(undefined, { seed: `mid-${attempt}` });
    while (!session.view.outcome && !midRound(session))
      session.choose(session.view.phase === "encounter" ? "fight" : "auto");
    session.close();
    if (session.view.outcome) continue;

    const resumed = games.resume(session.name);
    expect(midRound(resumed)).toBe(true);
    expect(resumed.view).toEqual(session.view);
    const [{ name, plural }] = session.view.foes;
    expect(resumed.latest).toMatchObject([{ type: "recap", text: expect.stringMatching(`${name}|${plural}`) }]);
    return;
  }
});
