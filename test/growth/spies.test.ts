import { expect, test } from "vitest";
import { view } from "../../src/dm/dm.ts";
import { alarmWords } from "../../src/play/sheets.ts";
import { trailOf } from "../../src/rules/trail/leads.ts";
import { onQuest, QUESTS, reachGoal } from "../campaign/support.ts";
import { all, content } from "../support/scene.ts";

const OPEN = { kind: "opening", state: "open" };
const questAt = (depth) =>
  QUESTS.find(({ depths: [from], kind }) => from === depth && kind !== "slay" && kind !== "parley").id;

/** Takes the way that the trail does not. */
function stray(s) {
  const [way, wrong] = ["north", "east"].map((wall) => s.door(OPEN, s.area, wall));
  trailOf(s.state.level).exit = way.id;
  return all(s.choose(`exit:${wrong.id}`), "spies", "gain");
}

test("from the second depth, a room off the trail gives Restad two days, and the player is shown it", () => {
  const [first, second] = [1, 2].map((depth) => onQuest(questAt(depth), { quota: 9 }));
  const daysLeft = () => view(content, second.state).campaign.villain.days;
  const before = daysLeft();
  expect([stray(first), stray(second), before - daysLeft()]).toEqual([[], ["2 days"], 2]);
  expect(alarmWords(view(content, second.state))).toBe("Restad +2d");
});

test("only so many reports count", () => {
  const s = onQuest(questAt(2), { quota: 9, set: { "villain.reports": 1 } });
  expect([stray(s), stray(s), s.state.quest.reports]).toEqual([["2 days"], [], 1]);
});

test("a party that keeps to the trail is never reported", () => {
  expect(all(reachGoal(onQuest(questAt(2), { quota: 5 })), "spies")).toEqual([]);
});
