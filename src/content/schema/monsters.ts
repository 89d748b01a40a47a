import * as z from "zod";
import { creatureEffectSchema } from "./effects.ts";
import {
  amountSchema,
  countSchema,
  creatureTypeSchema,
  diceSchema,
  diceUpTo,
  glyphSchema,
  idSchema,
  modifierSchema,
  nameSchema,
  tagSchema,
} from "./terms.ts";

const trait = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ trait: z.literal(name), ...shape });
const tags = z.array(tagSchema);
const riders = z.array(creatureEffectSchema);

/** OED's damage, for an attack that is given none. */
const DEFAULT_DAMAGE = "1d6";

const strikeSchema = z
  .strictObject({
    name: nameSchema,
    toHit: modifierSchema.optional(),
    damage: diceSchema.optional(),
    onHit: riders.optional(),
  })
  .transform((strike) => (strike.damage || strike.onHit ? strike : { ...strike, damage: DEFAULT_DAMAGE }));
export type Strike = z.infer<typeof strikeSchema>;

/** Named behaviours with their numbers. `rules/combat` holds what each one does. */
const traitSchema = z.discriminatedUnion("trait", [
  /** Anything that also carries a tag in `except` gets through. */
  trait("immune", { to: tags, except: tags.optional() }),
  /** Weapons with less than this `plus` do nothing. Spells and fire work. */
  trait("needs-magic", { plus: countSchema.default(1) }),
  /** It eats metal that it touches: `atOnce`, or after as many contacts as the thing is sturdy. */
  trait("corrodes", { atOnce: z.boolean().optional() }),
  trait("resists", { to: tags }),
  trait("splits", { on: tags, above: countSchema }),
  trait("regenerates", { points: amountSchema, after: amountSchema, risesAt: countSchema }),
  trait("airborne", { ac: modifierSchema }),
  trait("armoured-front", { ac: modifierSchema }),
  /** Adds to its initiative in the first round, or in `everyRound`. */
  trait("quick-start", { modifier: modifierSchema, everyRound: z.boolean().optional() }),
  /** Makes this one strike in place of its attacks, after a straight run at a hero `from` squares or more away. */
  trait("charges", { from: countSchema, strike: strikeSchema }),
  /** It falls on a hero from above, and never attacks again. */
  trait("drops", {}),
  /** Once a round, a hit `with` the named strike on a natural roll of `on` or more adds this damage. */
  trait("hugs", { with: z.string(), on: modifierSchema, damage: diceSchema }),
  /** It leaves the fight, with no parting blows, at half its hit points or when it would flee. */
  trait("teleports", {}),
  trait("ambush", {}),
  trait("acts-last", {}),
  /** Heroes who come within `range` save once a fight, or have `condition` and add `initiative` to their side's die. */
  trait("stench", { range: amountSchema, condition: idSchema, initiative: modifierSchema }),
  /** Costs no action, and touches every hero in sight who is not yet looking away. */
  trait("gaze", { effects: riders, averted: idSchema }),
  /** A breath, wail or spell, used in place of its attacks and told by the prose under `ability.TOLD`. */
  trait("unleashes", {
    told: idSchema,
    name: nameSchema,
    uses: countSchema,
    range: amountSchema,
    /** The nearest hero, a 20 ft cloud round that hero, a cone or line towards that hero, or everyone in range. */
    hits: z.enum(["one", "cloud", "cone", "line", "all"]),
    /** It is used only on this or more on 2d6. */
    on: modifierSchema.optional(),
    /** Its damage is rolled once for each this many hit points that the creature has left. */
    perHp: countSchema.optional(),
    effects: riders,
  }),
  /** Its first action is a noise that brings wanderers after the fight: on the usual check, or for `certain`. */
  trait("alarm", { told: idSchema, certain: z.boolean().optional() }),
  /** Each hit takes a point of Constitution. */
  trait("saps", {}),
  trait("fears", { tag: tagSchema }),
  trait("gangs-up", {}),
  trait("spreads-attacks", {}),
  trait("spores", { clouds: z.array(z.strictObject({ name: nameSchema, effects: riders })).min(1) }),
  trait("webs", { move: amountSchema, condition: idSchema }),
  trait("feeds", { damage: diceSchema, engulfs: z.boolean().optional() }),
  trait("constricts", { damage: diceSchema, told: idSchema.default("squeezes") }),
  /** With no `fullAt` it never lets go, even of the fallen. */
  trait("drains", { damage: diceSchema, fullAt: modifierSchema.optional(), told: idSchema.default("drinks") }),
  trait("spawns", {}),
  trait("sonar", {}),
  trait("skittish", {}),
  trait("timid", {}),
  trait("venal", {}),
  trait("relentless", {}),
  trait("fearless", {}),
  trait("undead", {}),
  /** It goes for heroes of these ancestries first, and is harder to talk to when one is present. */
  trait("hates", { ancestries: z.array(z.string()) }),
  /** Treated kindly, it joins the party as this item. Heroes of the ancestry it `favours` find that easier. */
  trait("befriends", { as: idSchema, favours: z.string() }),
  /** Goblin-kin: -4 to hit and -1 to morale in daylight. */
  trait("light-shy", {}),
  trait("sun-slain", {}),
  /** Its first action in a fight calls up one of these packs. */
  trait("summons", { among: z.array(z.strictObject({ monster: idSchema, count: diceUpTo(100) })).min(1) }),
  /** -4 to be hit, until magic shows it up. */
  trait("invisible", {}),
  /** It loses an attack for each equal share of its hit points lost. */
  trait("many-headed", {}),
  /** OED's dragons: a third of its hit points are its hit dice, beasts dread it, and it can sense the hidden. */
  trait("draconic", {}),
  trait("led", { by: idSchema, from: modifierSchema }),
]);
export type Trait = z.infer<typeof traitSchema>;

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
  /** Only what lives in a dungeon is picked by rank. */
  habitat: z.enum(["dungeon", "outdoors", "water"]).default("dungeon"),
  /** Classic's block for the same creature, which is the one that the game uses. */
  counterpart: idSchema.optional(),
  /** OED marks its EHD as depending heavily on the situation. */
  situational: z.boolean().optional(),
  /** It appears only where a row names it, and is never picked by rank. */
  onlyByName: z.boolean().optional(),
  mind: z.enum(["mindless", "animal", "low", "average", "high"]),
  attitude: z.enum(["hostile", "neutral", "friendly"]),
  large: z.boolean().optional(),
  /** It goes on four legs or more, and so carries twice as much. */
  quadruped: z.boolean().optional(),
  xp: z.int().min(0).max(1_000_000),
  /** Equivalent Hit Dice: how much of a threat one is. */
  ehd: z.union([z.literal(0), z.number().min(0.25).max(1000)], "use 0, or a number from 0.25 to 1000"),
  /** The kind of clue that it gives through a door. */
  sign: z.string(),
  about: z.string(),
  routines: z
    .array(routineSchema)
    .min(1)
    .default([{ strikes: [{ name: "blow", damage: DEFAULT_DAMAGE }] }]),
  traits: z.array(traitSchema).default([]),
});
export type MonsterKind = z.infer<typeof monsterSchema> & { source: string };
