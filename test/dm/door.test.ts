import { expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { CurrentView, chart, choices, fork, newGame, step, take, view } from "../../src/dm/dm.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { inTown } from "../../src/rules/game.ts";
import { ROLL_USES } from "../../src/rules/state/roll.ts";
import { content, setupOf } from "../support/content.ts";
import { duel } from "../support/scene.ts";

function playOn(state, steps) {
  const events = [];
  for (let left = steps; left > 0 && state.outcome === null; left--) {
    const now = new CurrentView({ content, state });
    events.push(take(content, state, autoChoice(now.view, now.offers)));
  }
  return events;
}

test("a fork plays on as its game would, and leaves that game alone", () => {
  const { state } = newGame(content, setupOf({ seed: "forked", oneShot: false }));
  while (state.outcome === null && state.campaign.delves.length < 2) {
    const before = JSON.stringify(state);
    const copy = fork(state);
    const ahead = playOn(copy, 60);
    expect(JSON.stringify(state)).toBe(before);
    expect(playOn(state, 60)).toEqual(ahead);
    expect(state).toEqual(copy);
  }
  expect(Object.keys(state.otherLevels)).toContain("1");
});

test("going back to a level in a fork leaves that level alone in its game", () => {
  const { state } = newGame(content, setupOf({ seed: "forked", oneShot: false }));
  while (
    !state.otherLevels[1] ||
    !inTown({ content, state }) ||
    !choices(content, state).some(({ id }) => id === "set-out:1")
  ) {
    expect(state.outcome, "this seed's party must live to reach a second depth").toBeNull();
    playOn(state, 1);
  }
  const before = JSON.stringify(state);
  const copy = fork(state);
  step(content, copy, "set-out:1");
  playOn(copy, 20);
  expect(JSON.stringify(state)).toBe(before);
});

test("listing the choices and viewing a game change nothing", () => {
  const { state } = playThrough(content, setupOf({ seed: "looked-at" }), "auto", 150, (now) => {
    const before = JSON.stringify(now);
    for (const look of [choices, view, chart]) look(content, now);
    expect(JSON.stringify(now)).toBe(before);
  });
  expect(state.step).toBeGreaterThan(50);
});

test("every roll of a game says whose it is and what it is for", () => {
  const rolls = [];
  playThrough(content, setupOf({ seed: "owned" }), "auto", 3000, (_, events) =>
    rolls.push(...events.flatMap((event) => event.rolls)),
  );
  expect(rolls.length).toBeGreaterThan(100);
  expect(rolls.filter((roll) => !roll.by || !ROLL_USES.includes(roll.for))).toEqual([]);
});

test("in a round, each side rolls its initiative and each creature its own attack and damage", () => {
  const [s, hero, orc] = duel("classic/orc");
  const rolls = s.round({ d10: [1, 9], d20: [19, 19] }).flatMap((event) => event.rolls);
  expect(rolls.map((roll) => [roll.by, roll.for])).toEqual([
    ["party", "initiative"],
    ["monsters", "initiative"],
    [hero.id, "attack"],
    [hero.id, "damage"],
    [orc.id, "attack"],
    [orc.id, "damage"],
  ]);
});
