import * as z from "zod";
import { type Ability, abilitySchema, diceSchema, idSchema, markerSchema, rangeSchema, tagSchema } from "./terms.ts";

const verb = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ do: z.literal(name), ...shape });

/** How a victim resists: a saving throw, or a check on one ability. */
const resistance = { resist: z.union([z.literal("save"), abilitySchema]).optional(), bonus: z.int().optional() };

const creatureEffects = [
  verb("damage", {
    dice: diceSchema,
    tags: z.array(tagSchema).optional(),
    ...resistance,
    half: z.boolean().optional(),
  }),
  verb("heal", { dice: diceSchema, cures: z.boolean().optional() }),
  verb("condition", {
    id: idSchema,
    rounds: diceSchema.optional(),
    tags: z.array(tagSchema).optional(),
    ...resistance,
    spares: z.string().optional(),
    maxHitDice: z.int().optional(),
  }),
  verb("adjust", { marker: markerSchema }),
  verb("remove", { markers: z.int().positive() }),
] as const;

/** Something that happens to one creature at once, with no decision. Spells, items, bites and rows share these. */
export const creatureEffectSchema = z.discriminatedUnion("do", creatureEffects);
export type CreatureEffect = z.infer<typeof creatureEffectSchema>;

export const doorStateSchema = z.enum(["open", "closed", "locked", "stuck", "sealed", "concealed"]);
export const doorKindSchema = z.enum(["passage", "opening", "door", "gate", "bars"]);
export const materialSchema = z.enum(["wood", "metal", "stone"]);
export const boonSchema = z.enum(["trap-sense", "secret-sense"]);

const plainEffectSchema = z.discriminatedUnion("do", [
  ...creatureEffects,
  /** `table` is an id, or `@slot` for whichever table the game's style puts there. */
  verb("roll", { table: z.string(), reroll: z.array(rangeSchema).optional() }),
  verb("shape", { form: z.enum(["room", "cave"]), size: z.tuple([z.int().positive(), z.int().positive()]) }),
  verb("corridor", { length: z.int().positive() }),
  verb("encounter", { monster: idSchema, count: diceSchema }),
  /** Wanderers come at once, or on the usual check when the row only makes a noise. */
  verb("wanderers", { certain: z.boolean().optional() }),
  verb("give", { item: idSchema, count: diceSchema.optional(), worth: idSchema.optional() }),
  verb("take", { what: z.enum(["rations", "torches", "item"]) }),
  verb("boon", { id: boonSchema }),
  verb("time", { minutes: z.int().positive() }),
  verb("delay", {}),
  /** A roll on the stress table for one hero, and what brought it on. */
  verb("stress", { from: z.enum(["hours", "darkness", "fall"]) }),
  verb("separate", { who: z.enum(["target", "half"]) }),
  /** Narrates the prose under `key`. */
  verb("say", { key: z.string() }),
]);

const WALLS = ["left", "right", "ahead", "any"] as const;
const TARGETS = ["leader", "front", "near", "random", "all", "first-two"] as const;
const CIRCUMSTANCES = ["as-printed", "in-corridor"] as const;
export type Wall = (typeof WALLS)[number];
export type Target = (typeof TARGETS)[number];
export type Circumstance = (typeof CIRCUMSTANCES)[number];

export interface Option {
  id: string;
  label: string;
  effects: Effect[];
}

/** The closed vocabulary of things a table row can do. */
export type Effect =
  | z.infer<typeof plainEffectSchema>
  | { do: "chance"; odds: [number, number]; effects: Effect[]; otherwise?: Effect[] }
  | { do: "if"; when: Circumstance; effects: Effect[]; otherwise?: Effect[] }
  | { do: "target"; who: Target; effects: Effect[] }
  /** The group's best hero makes the check, or with `each` every target does. `modifier` adds to the die. */
  | { do: "test"; ability: Ability | "save"; modifier?: number; each?: boolean; pass?: Effect[]; fail?: Effect[] }
  | { do: "choose"; prompt: string; options: Option[] }
  /** A way out in each wall. `door` says what hangs in it; a trap or creature rolled there waits on that door. */
  | { do: "exit"; walls: Wall[]; door: Effect[] }
  | {
      do: "door";
      kind: z.infer<typeof doorKindSchema>;
      state: z.infer<typeof doorStateSchema>;
      material?: z.infer<typeof materialSchema>;
      secret?: boolean;
      beyond: Effect[];
    }
  | { do: "trap"; id: string; name: string; lasting?: boolean; effects: Effect[] }
  | { do: "feature"; id: string; name: string; glyph: string; options?: Option[] };

export type EffectOf<Verb extends Effect["do"]> = Extract<Effect, { do: Verb }>;

export const effectsSchema: z.ZodType<Effect[]> = z.lazy(() => z.array(effectSchema));
export const optionSchema = z.strictObject({ id: idSchema, label: z.string(), effects: effectsSchema });
const branches = { effects: effectsSchema, otherwise: effectsSchema.optional() };

const effectSchema: z.ZodType<Effect> = z.discriminatedUnion("do", [
  ...plainEffectSchema.options,
  verb("chance", { odds: rangeSchema, ...branches }),
  verb("if", { when: z.enum(CIRCUMSTANCES), ...branches }),
  verb("target", { who: z.enum(TARGETS), effects: effectsSchema }),
  verb("test", {
    ability: z.union([abilitySchema, z.literal("save")]),
    modifier: z.int().optional(),
    each: z.boolean().optional(),
    pass: effectsSchema.optional(),
    fail: effectsSchema.optional(),
  }),
  verb("choose", { prompt: z.string(), options: z.array(optionSchema).min(2) }),
  verb("exit", { walls: z.array(z.enum(WALLS)).min(1), door: effectsSchema }),
  verb("door", {
    kind: doorKindSchema,
    state: doorStateSchema,
    material: materialSchema.optional(),
    secret: z.boolean().optional(),
    beyond: effectsSchema,
  }),
  verb("trap", { id: idSchema, name: z.string(), lasting: z.boolean().optional(), effects: effectsSchema }),
  verb("feature", {
    id: idSchema,
    name: z.string(),
    glyph: z.string().length(1),
    options: z.array(optionSchema).optional(),
  }),
]);

/** The effects listed directly inside one effect. */
export function effectsWithin(effect: Effect): Effect[] {
  switch (effect.do) {
    case "chance":
    case "if":
      return [...effect.effects, ...(effect.otherwise ?? [])];
    case "target":
    case "trap":
      return effect.effects;
    case "test":
      return [...(effect.pass ?? []), ...(effect.fail ?? [])];
    case "choose":
    case "feature":
      return (effect.options ?? []).flatMap((option) => option.effects);
    case "exit":
      return effect.door;
    case "door":
      return effect.beyond;
    default:
      return [];
  }
}
