import * as z from "zod";
import { creatureEffectSchema } from "./effects.ts";
import { naming, proseKey } from "./naming.ts";
import {
  amountSchema,
  creatureTypeSchema,
  diceSchema,
  glyphSchema,
  idSchema,
  modifierSchema,
  nameSchema,
  WILD_HABITATS,
} from "./terms.ts";
import { traitSchema } from "./traits.ts";

/** OED's damage, for an attack that is given none. */
const DEFAULT_DAMAGE = "1d6";

export const strikeSchema = z
  .strictObject({
    name: nameSchema,
    toHit: modifierSchema.optional(),
    damage: diceSchema.optional(),
    onHit: z.array(creatureEffectSchema).optional(),
  })
  .transform((strike) => (strike.damage || strike.onHit ? strike : { ...strike, damage: DEFAULT_DAMAGE }));
export type Strike = z.infer<typeof strikeSchema>;

/** The attacks that one action buys. */
const routineSchema = z.strictObject({
  strikes: z.array(strikeSchema).min(1).max(100),
  /** Makes it a missile attack, with this many shots. */
  shots: amountSchema.optional(),
  /** It takes a round to ready again, as a giant's stone does. */
  slow: z.boolean().optional(),
  /** The chance in six that one creature has this weapon. */
  carried: modifierSchema.optional(),
});
export type Routine = z.infer<typeof routineSchema>;

export const ROLES = ["brute", "skirmisher", "pack", "lurker", "leader", "coward"] as const;

export const monsterSchema = z.strictObject({
  id: idSchema,
  name: nameSchema,
  plural: nameSchema,
  glyph: glyphSchema,
  ac: modifierSchema,
  /** As printed: `3+1`, `1-1` or `1/2`. */
  hitDice: z.string().regex(/^(1\/2|[1-9]\d?([+-]\d{1,3})?)$/, "write it like 3, 3+1, 1-1 or 1/2, in quotes, up to 99"),
  /** Dice for its hit points, where they do not follow from its hit dice. */
  hitPoints: diceSchema.optional(),
  thac0: modifierSchema,
  save: modifierSchema,
  move: amountSchema,
  fly: amountSchema.optional(),
  swim: amountSchema.optional(),
  climbs: z.boolean().optional(),
  type: creatureTypeSchema,
  /** What does not live in a dungeon is picked by rank only for a place of its own habitat. */
  habitat: z.enum(["dungeon", ...WILD_HABITATS]).default("dungeon"),
  /** Classic's block for the same creature, which is the one that the game uses. */
  counterpart: naming("monsters").optional(),
  /** OED marks its EHD as depending heavily on the situation. */
  situational: z.boolean().optional(),
  /** It appears only where a row names it, and is never picked by rank. */
  onlyByName: z.boolean().optional(),
  mind: z.enum(["mindless", "animal", "low", "average", "high"]),
  attitude: z.enum(["hostile", "neutral", "friendly"]),
  /** How it fights. With none, it goes for whoever is nearest. */
  role: z.enum(ROLES).optional(),
  /** Kinds that it is found with: its leaders, guards, mounts and beasts. One whose role differs may join its band. */
  company: z.array(naming("monsters")).optional(),
  large: z.boolean().optional(),
  /** It goes on four legs or more, and so carries twice as much. */
  quadruped: z.boolean().optional(),
  xp: z.int().min(0).max(1_000_000),
  /** Equivalent Hit Dice: how much of a threat one is. */
  ehd: z.union([z.literal(0), z.number().min(0.25).max(1000)], "use 0, or a number from 0.25 to 1000"),
  /** The kind of clue that it gives through a door. */
  sign: proseKey(z.string(), "clue"),
  about: z.string(),
  routines: z
    .array(routineSchema)
    .min(1)
    .default([{ strikes: [{ name: "blow", damage: DEFAULT_DAMAGE }] }]),
  traits: z.array(traitSchema).default([]),
});
export type MonsterKind = z.infer<typeof monsterSchema> & { source: string };
