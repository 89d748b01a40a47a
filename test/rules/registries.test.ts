import { expect, test } from "vitest";
import * as z from "zod";
import { creatureEffectSchema, effectSchema } from "../../src/content/schema/effects.ts";
import { TRAIT_TYPES } from "../../src/content/schema/traits.ts";
import { statBlock } from "../../src/dm/dm.ts";
import { verbOf } from "../../src/rules/effects/registry.ts";
import { defineTrait } from "../../src/rules/traits/registry.ts";
import { all, content, duel } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const verbsOf = (schema) => schema.options.map(({ shape }) => shape.do.value);

test.each(verbsOf(effectSchema))("the verb %s does something in play or while a place is built", (verb) => {
  const { follow, run, plan, planOnDoor } = verbOf({ do: verb });
  expect(follow ?? run ?? plan ?? planOnDoor).toBeTypeOf("function");
});

test.each(verbsOf(creatureEffectSchema))("%s can be done to a creature, and told to a player and a GM", (verb) => {
  expect(Object.keys(verbOf({ do: verb }))).toEqual(expect.arrayContaining(["apply", "words", "key"]));
});

test("every trait is some monster's", () => {
  const used = new Set(Object.values(content.monsters).flatMap(({ traits }) => traits.map(({ trait }) => trait)));
  expect([...TRAIT_TYPES.keys()].filter((name) => !used.has(name))).toEqual([]);
});

test("one entry is enough for a new trait to be played and told", ({ onTestFinished }) => {
  onTestFinished(() => {
    TRAIT_TYPES.delete("slippery");
  });
  defineTrait("slippery", { ac: z.int() }, ({ ac }) => ({ words: `slips to AC ${ac}`, armour: () => ac }));
  const kind = trial({});
  content.monsters[kind].traits = [{ trait: "slippery", ac: -3 }];
  const [s] = duel(kind);
  expect(all(s.round({ d10: [1, 9] }), "attack")[0].ac).toBe(-3);
  expect(statBlock(content, content.monsters[kind])).toContain("- Slips to AC -3");
});
