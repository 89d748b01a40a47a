import { expect, test } from "vitest";
import { view } from "../../src/dm/dm.ts";
import { heroSheet, questLines } from "../../src/play/sheets.ts";
import { talentsOffered } from "../../src/rules/talents/picking.ts";
import { addToTally } from "../../src/rules/tally.ts";
import { trailOf } from "../../src/rules/trail/leads.ts";
import { content } from "../support/scene.ts";
import { campaign } from "./support.ts";

const [HERO, FOE] = [{ who: { side: "party" } }, { who: { side: "monsters" } }];

function debriefAfter(tally) {
  const s = campaign();
  s.state.tally = { rooms: 14, ...tally };
  expect(view(content, s.state).debrief).toEqual([]);
  s.choose("leave");
  return view(content, s.state).debrief;
}

test("the tally counts what befell the party, and starts afresh as it sets out", () => {
  const state = {};
  const smash = { type: "attack", great: true, ...FOE };
  addToTally(state, [{ ...smash, hit: true }, smash, { type: "fall", ...HERO }, { type: "fall", ...FOE }]);
  addToTally(state, [{ type: "lead", variant: "lost" }]);
  addToTally(state, [{ type: "lead", variant: "lost" }, { type: "pull" }]);
  expect(state.tally).toEqual({ blows: 1, falls: 1, strayed: 1 });
  addToTally(state, [{ type: "town", variant: "set-out" }, { type: "room" }]);
  expect(state.tally).toEqual({ rooms: 1 });
});

test("at home the DM names the two things that cost most, and one that went well", () => {
  expect(debriefAfter({ fights: 5, falls: 1, spells: 2, blows: 2, stress: 3, traps: 2, foiled: 1 })).toEqual([
    "Looking back: 14 rooms, 5 fights, 1 fall.",
    expect.stringMatching(/^Two wound-up blows landed\./),
    expect.stringMatching(/^Strain boiled over three times\./),
    "Well done: one wind-up came to nothing.",
  ]);
});

test("eaten gear and a flight outweigh a few traps", () => {
  const state = {};
  addToTally(state, [
    { type: "ability", variant: "corrodes" },
    { type: "fight-end", variant: "fled", rounds: 6 },
  ]);
  expect(debriefAfter({ ...state.tally, traps: 3 }).slice(1)).toEqual([
    expect.stringMatching(/^One piece of gear was eaten\./),
    expect.stringMatching(/^You ran from a fight once\./),
  ]);
});

test("a delve with nothing to regret gets only its figures", () => {
  expect(debriefAfter({ fights: 1, traps: 1 })).toEqual(["Looking back: 14 rooms, 1 fight."]);
});

test("the quest says what it is worth, and whom that would take to a new level", () => {
  const s = campaign();
  s.heroes.thief.xp = 100;
  expect(questLines(view(content, s.state))).toContain(
    `It is worth 300 gp and 1425 XP for each hero. That is a level and a talent for ${s.heroes.thief.name}.`,
  );
});

test("a hero's sheet shows the talents that the next level will offer", () => {
  const s = campaign({ set: { "talents.offered": 3 } });
  const shown = heroSheet(view(content, s.state).heroes[0]).slice(-3);
  const [hero] = Object.values(s.heroes);
  hero.level = 2;
  expect(shown).toEqual(talentsOffered(s, hero).map(({ name, about }) => `- ${name}: ${about}`));
});

test("a hoard that was passed by is named", () => {
  const s = campaign();
  s.state.tally = { rooms: 9 };
  trailOf(s.state.level).hoard = "house/night-light";
  s.door().pull = "hoard";
  s.choose("leave");
  expect(view(content, s.state).debrief[1]).toBe("You left the Nursery Lamp below, in a hoard off the trail.");
});
