import { expect, test } from "vitest";
import { sum } from "../../src/base/lists.ts";
import { view } from "../../src/dm/dm.ts";
import { alarmWords } from "../../src/play/sheets.ts";
import { threatOf } from "../../src/rules/creature/monsters.ts";
import { trailOf } from "../../src/rules/trail/leads.ts";
import { onQuest, QUESTS, reachGoal } from "../campaign/support.ts";
import { content, variants } from "../support/scene.ts";

const OPEN = { kind: "opening", state: "open" };
const questAt = (depth) =>
  QUESTS.find(({ depths: [from], kind }) => from === depth && kind !== "slay" && kind !== "parley").id;

/** Takes the way that the trail does not. */
function stray(s) {
  const [way, wrong] = ["north", "east"].map((wall) => s.door(OPEN, s.area, wall));
  trailOf(s.state.level).exit = way.id;
  return variants(s.choose(`exit:${wrong.id}`), "spies");
}

test("a room off the trail is reported from the second depth, and the player is shown what it costs", () => {
  const [first, second] = [1, 2].map((depth) => onQuest(questAt(depth), { quota: 9 }));
  expect([stray(first), stray(second)]).toEqual([[], ["seen"]]);
  expect(alarmWords(view(content, second.state))).toBe("guards +5%");
});

test("only so many reports count", () => {
  const s = onQuest(questAt(2), { quota: 9, set: { "villain.reports": 1 } });
  expect([stray(s), stray(s), s.state.quest.reports]).toEqual([["seen"], [], 1]);
});

test("ten reports make the guards half as strong again, and none are made on the trail", () => {
  const [plain, warned] = [undefined, 10].map((reports) => {
    const s = onQuest(questAt(2));
    s.state.quest.reports = reports;
    expect(variants(reachGoal(s), "spies")).toEqual(reports ? ["guards"] : []);
    expect(view(content, s.state).forewarned).toBe(0);
    return sum(s.battle.band.monsters, ({ kind }) => threatOf(content.monsters[kind]));
  });
  expect(warned / plain).toBeCloseTo(1.5, 0.7);
});
