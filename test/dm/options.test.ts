import { expect, test } from "vitest";
import { findRow } from "../../src/content/table-names.ts";
import { choices, step } from "../../src/dm/dm.ts";
import { stageRow } from "../../src/rules/staging.ts";
import { content, setupOf } from "../support/content.ts";
import { rollsOn, scene } from "../support/scene.ts";

const pushing = (who, ability = "str") => ({
  do: "choose",
  prompt: "swords-trap.wind",
  options: [
    { id: "wait", label: "Wait", effects: [] },
    { id: "push", label: "Push", effects: [{ do: "target", who, effects: [{ do: "test", ability, each: true }] }] },
  ],
});

function offered(who) {
  const s = scene();
  for (const [index, hero] of Object.values(s.heroes).entries()) hero.scores.str = [16, 12, 10, 5][index];
  s.run([pushing(who)]);
  return s.choices.find(({ id }) => id === "push");
}

test("a test that each hero rolls shows each one's odds, and the chance that none fails", () => {
  expect(offered("all").note).toBe("fighter 80% priest 60% thief 50% wizard 25%");
  expect(offered("all").odds).toBeCloseTo(0.8 * 0.6 * 0.5 * 0.25);
  expect(offered("front").note).toBe("fighter 80% priest 60%");
  expect(offered("leader").note).toBe("80%");
});

test("a test for a random hero shows the range, and the mean", () => {
  expect(offered("random").note).toBe("25% to 80% by hero");
  expect(offered("random").odds).toBeCloseTo((0.8 + 0.6 + 0.5 + 0.25) / 4);
});

test("a chest holds the same whether it is opened at once or checked first", () => {
  const { table, row } = findRow(content, "swords/furniture 12");
  const found = (seed, option) => {
    const staged = stageRow(content, setupOf({ seed }), table, row);
    const id = choices(staged.content, staged.state).find((choice) => choice.id.endsWith(option))?.id;
    return id && rollsOn(step(staged.content, staged.state, id), "swords/chest").map(({ label }) => label);
  };
  const seeds = Array.from({ length: 30 }, (_, seed) => String(seed));
  const pairs = seeds.map((seed) => [found(seed, "open"), found(seed, "prod")]).filter((both) => both[1]?.length);
  expect(new Set(pairs.map(([opened]) => opened[0])).size).toBeGreaterThan(2);
  for (const [opened, checked] of pairs) expect(checked).toEqual(opened);
});
