import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesFrom, isWhole, rulingOf, valueFor } from "../../src/content/rule-values.ts";
import { DEFAULT_RULES, RULESET, rulesFor } from "../../src/content/ruleset.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { content, setupOf } from "../support/content.ts";
import { checked } from "../support/packs.ts";
import { all, duel, scene } from "../support/scene.ts";
import { faultsIn } from "../support/soundness.ts";

const rules = Object.values(RULESET);

test("every default is a value that its rule allows", () => {
  for (const rule of rules) expect(valueFor(rule, rule.default)).toBe(rule.default);
});

test("every rule is read by the source", () => {
  const folder = new URL("../../src/", import.meta.url);
  const source = readdirSync(folder, { recursive: true })
    .filter((file) => /^(rules|dm|play).*\.ts$/.test(file))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("");
  const isRead = ({ id }) => source.includes(`"${id}"`) || source.includes(`\`${id.split(".")[0]}.\${`);
  expect(rules.filter((rule) => !isRead(rule))).toEqual([]);
});

test("every number that a ruling or a hint quotes is a rule's", () => {
  const texts = Object.keys(content.rulings).map((id) => rulingOf(content, id));
  expect(texts.filter((text) => text.includes("{"))).toEqual([]);
  const quoted = JSON.stringify(content.prose).match(/(?<=\{)[a-z]+\.[a-z-]+/g);
  expect(quoted.filter((name) => !RULESET[name])).toEqual([]);
});

describe("a change", () => {
  test.each([
    ["wandering.minutes=10", { "wandering.minutes": 10 }],
    [" Death.At = −5 ", { "death.at": -5 }],
    ["threat.lair=.5", { "threat.lair": 0.5 }],
    ["stress.added=Off", { "stress.added": false }],
    ["hero.scores=4D6kh3", { "hero.scores": "4d6kh3" }],
  ])("is read from %j", (setting, changes) => {
    expect(changesFrom([setting])).toEqual(changes);
  });

  test.each([
    ["wandring.minutes=10", /no rule called "wandring.minutes". Did you mean "wandering.minutes"/],
    ["constructor=1", /no rule called "constructor"/],
    ["wandering.minutes=0", /takes a whole number from 5 to 1440, and not "0"/],
    ["wandering.minutes=7.5", /a whole number from 5 to 1440/],
    ["wandering.minutes=", /a whole number from 5 to 1440/],
    ["wandering.minutes", /as in wandering.minutes=30/],
    ["stress.added=1", /takes true or false/],
    ["hero.scores=1d20", /takes dice with totals from 3 to 18/],
    ["hero.scores=lots", /takes dice with totals from 3 to 18.*Cannot read the dice/],
  ])("%j is refused", (setting, message) => {
    expect(() => changesFrom([setting])).toThrow(message);
  });

  test("by the player beats a named set, which beats a pack", () => {
    const pack = checked("rules:\n  mercy.depth: 9\n  death: {at: 0}\n  oed.stocking: 1").content;
    const played = rulesFor(pack, { rules: "oed", asPrinted: true, set: { "oed.stocking": 5 } });
    expect(played).toMatchObject({ "death.at": 0, "mercy.depth": 0, "oed.stocking": 5, "oed.blocks": true });
  });

  test("in a pack is checked, with its line", () => {
    expect(checked("rules:\n  deth.at: 0\n  rest:\n    hours: 99").faults).toMatchObject([
      { line: 2, message: expect.stringContaining('Did you mean "death.at"') },
      { line: 4, message: expect.stringContaining("a whole number from 2 to 24") },
    ]);
  });

  test("to wandering.minutes brings checks that often", () => {
    const checksInAnHour = (set) => all(scene({ set }).run([{ do: "time", minutes: 60 }]), "wandering-check").length;
    expect([checksInAnHour([]), checksInAnHour(["wandering.minutes=10"])]).toEqual([2, 6]);
  });

  test("to death.at kills a hero there", () => {
    const struck = (set) => {
      const [s, hero] = duel("orc", { set });
      hero.hp = 1;
      return all(s.round({ d20: [1, 20] }), "fall").length;
    };
    expect([struck([]), struck(["death.at=0"])]).toEqual([1, 0]);
  });

  test("is quoted by the ruling on it", () => {
    expect(rulingOf(content, "wandering")).toContain("every 30 minutes");
    expect(rulingOf({ ...content, rules: { "wandering.minutes": 10 } }, "wandering")).toContain("every 10 minutes");
  });
});

function allowed(rule) {
  const { min, max } = rule;
  if (typeof rule.default === "boolean") return fc.boolean();
  if (typeof rule.default === "string") return fc.constantFrom(`${min}`, `${max}`, `1d${max - min + 1}+${min - 1}`);
  const anywhere = isWhole(rule) ? fc.integer({ min, max }) : fc.nat(100).map((at) => min + ((max - min) * at) / 101);
  return fc.oneof(fc.constantFrom(min, max, rule.default), anywhere);
}

test("under any allowed values, a short game meets no crash and no dead end, and can be saved", () => {
  const anyRules = fc.record(Object.fromEntries(rules.map((rule) => [rule.id, allowed(rule)])));
  const wishes = fc.record({
    seed: fc.nat().map(String),
    oneShot: fc.boolean(),
    style: fc.constantFrom(...Object.keys(content.styles)),
  });
  fc.assert(
    fc.property(anyRules, wishes, fc.constantFrom("auto", "random"), (set, wished, player) => {
      const sound = (state) => expect(faultsIn(content, state)).toEqual([]);
      const { state } = playThrough(content, { ...setupOf(wished), set }, player, 120, sound);
      expect(gameStateSchema.parse(JSON.parse(JSON.stringify(state))).rules).toEqual({ ...DEFAULT_RULES, ...set });
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 10), endOnFailure: true },
  );
});
