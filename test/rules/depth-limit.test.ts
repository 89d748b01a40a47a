import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { planPlace } from "../../src/rules/dungeon/planner.ts";
import { numberAppearing } from "../../src/rules/dungeon/threat.ts";
import { Roller } from "../../src/rules/roller.ts";
import { inOrder } from "../support/dice.ts";
import { blankWorld, content, FOUR, scene } from "../support/scene.ts";

const MONSTERS = [{ do: "roll", table: "classic/m" }];
const rolledBy = (wishes, effects, ...faces) =>
  planPlace(blankWorld(wishes), new Roller(inOrder(...faces)), effects).monsters;

test.each([
  [4, 1, 4, 4, false, 12],
  [4, 1, 2, 4, false, 8],
  [4, 1, 1, 4, false, 4],
  [5, 2, 1, 4, false, 3],
  [5, 4, 1, 4, false, 2],
  [4, 1, 1, 8, false, 8],
  [5, 1, 1, 4, true, 3],
  [2, 4, 1, 1, true, 1],
])(
  "a roll of %i for EHD %i at depth %i, against %i heroes, wandering %s, is %i",
  (rolled, ehd, depth, heroes, wandering, count) => {
    expect(numberAppearing(rolled, ehd, depth, heroes, wandering)).toBe(count);
  },
);

test("a printed count is capped by the number appearing, except as printed", () => {
  expect(rolledBy({}, MONSTERS, 7, 7, 6, 1)).toEqual([{ kind: "classic/orc", count: 2 }]);
  expect(rolledBy({ asPrinted: true }, MONSTERS, 7, 7, 6)).toEqual([{ kind: "classic/orc", count: 6 }]);
});

test("a random pick that is too strong is rolled again", () => {
  expect(rolledBy({ party: ["fighter"] }, MONSTERS, 8, 8, 7, 7, 1)).toEqual([{ kind: "classic/orc", count: 1 }]);
});

test("table N's missing totals are rolled again, and a count of nothing is one", () => {
  const special = [{ do: "roll", table: "classic/n" }];
  expect(rolledBy({ asPrinted: true }, special, 8, 10, 4, 4, 1)).toEqual([{ kind: "classic/ettercap", count: 1 }]);
});

test.each([[["fighter"]], [FOUR]])("a band is sized to the heroes who meet it: %j", (party) => {
  const s = scene({ party });
  s.meet({ orc: 30 });
  const allowed = Math.floor((party.length * DEFAULT_RULES["threat.lair"]) / content.monsters["classic/orc"].ehd);
  expect(s.battle.band.monsters).toHaveLength(Math.max(1, allowed));
});
