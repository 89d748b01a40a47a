import * as z from "zod";
import { scoresSchema } from "../../content/schema/heroes.ts";
import { markerSchema, STRAINS } from "../../content/schema/terms.ts";

const conditionSchema = z.object({
  id: z.string(),
  /** Rounds left, or null when something other than time ends it. */
  rounds: z.int().nullable(),
  /** The creature that caused it. */
  source: z.string().nullable(),
  /** The clock at which one that lasts a day ends. */
  until: z.int().optional(),
  /** For one that lasts some nights, how many are left. */
  nights: z.int().optional(),
  /** For a grapple, the Strength modifier of whoever has hold. */
  grip: z.int().optional(),
});
export type Condition = z.infer<typeof conditionSchema>;

export const itemSchema = z.object({
  kind: z.string(),
  count: z.int().positive(),
  /** In gold pieces, for gems and the like. */
  worth: z.int().optional(),
  /** The enchantment on a weapon or armour. */
  plus: z.int().optional(),
  /** Its enchantment has yet to be tried. */
  untried: z.boolean().optional(),
  charges: z.int().optional(),
  /** The spell on a scroll. */
  spell: z.string().optional(),
  /** For an oddment, the kind of thing that it is. */
  thing: z.string().optional(),
  /** For a named find on the scales, the one on the other pan. */
  rival: z.string().optional(),
  /** Worn, or in hand. */
  equipped: z.boolean().optional(),
});
export type Item = z.infer<typeof itemSchema>;

const creature = {
  id: z.string(),
  // A save may have been edited, and a name goes straight to the terminal.
  name: z.string().transform((name) => name.replace(/\p{Cc}/gu, "?")),
  hp: z.int(),
  maxHp: z.int().positive(),
  conditions: z.array(conditionSchema),
  /** Its square in a fight. Null outside one, and while it waits for room. */
  at: z.int().nullable(),
};

/** What a hero does in a fight without being told. With none, their class decides whether they close or shoot. */
export const HABITS = ["close", "shoot", "hold"] as const;
export type Habit = (typeof HABITS)[number];

/** How a hero spends an evening in camp. */
export const EVENINGS = ["watch", "talk", "mend", "study"] as const;
export type Evening = (typeof EVENINGS)[number];

export const heroSchema = z.object({
  ...creature,
  side: z.literal("party"),
  /** Its place in the order that heroes joined. */
  serial: z.int(),
  class: z.string(),
  ancestry: z.string(),
  about: z.string(),
  temperaments: z.array(z.string()),
  level: z.int().positive(),
  xp: z.int(),
  scores: scoresSchema,
  items: z.array(itemSchema),
  /** One for each slot or gift. `next` is the spell that takes its place at the next rest. */
  spells: z.array(z.object({ id: z.string(), spent: z.boolean(), next: z.string().optional() })),
  markers: z.record(markerSchema, z.int().min(0)),
  /** What builds towards a roll for stress, and what last added to it. */
  strain: z.object({ amount: z.int().positive(), from: z.enum(STRAINS) }).optional(),
  /** Has come through a breaking, and takes a marker more to break again. */
  steadied: z.boolean().optional(),
  evening: z.enum(EVENINGS).optional(),
  /** Its talents and scars. The list is replaced and never changed, so that what follows from it can be kept. */
  talents: z.array(z.string()).readonly().optional(),
  /** When each of its hooks last went off. */
  sprung: z.record(z.string(), z.string()).optional(),
  /** The spells that it can memorise. A hero from before spells were found knows them all. */
  known: z.array(z.string()).optional(),
  /** The kinds of monster that it has come to dread and to hate, and the hero that it is bound to. */
  dread: z.string().optional(),
  grudge: z.string().optional(),
  bond: z.string().optional(),
  /** Has settled its own matter. */
  settled: z.boolean().optional(),
  /** Has fallen in this fight, or has got up again to make a last stand. */
  fell: z.enum(["down", "stand"]).optional(),
  /** Is paid for one delve. */
  hired: z.boolean().optional(),
  bleeding: z.boolean(),
  habit: z.enum(HABITS).optional(),
  /** What last hurt the hero, which for the dead is what killed them. */
  hurtBy: z.object({ cause: z.string(), monster: z.string().nullable() }).nullable(),
  dead: z.boolean(),
  /** The depth, for the epitaph. */
  diedOn: z.int().optional(),
});
export type Hero = z.infer<typeof heroSchema>;

const monsterSchema = z.object({
  ...creature,
  side: z.literal("monsters"),
  /** The kind that it is passing for, whose name it bears meanwhile. */
  guise: z.string().optional(),
  kind: z.string(),
  /** Which of its kind's attack routines it has the weapons for. */
  routines: z.array(z.int()),
  /** Whom it last attacked. */
  facing: z.string().nullable(),
  /** Running counts that its traits keep, such as arrows shot or blood drunk. */
  tally: z.record(z.string(), z.int()),
  /** What overcoming it is worth. */
  xp: z.int(),
  /** Tells it from others of its kind in the same fight. Zero when it is the only one. */
  ordinal: z.int().default(0),
  leader: z.boolean(),
  /** Its own name, if it has one. */
  title: z.string().nullable(),
  gone: z.enum(["dead", "fled"]).nullable(),
});
export type Monster = z.infer<typeof monsterSchema>;
export type Creature = Hero | Monster;

export const bandSchema = z.object({
  /** What was rolled. It becomes `monsters` when the band is first met and sized to the group that meets it. */
  rolled: z.array(z.object({ kind: z.string(), count: z.int() })),
  monsters: z.array(monsterSchema),
  role: z.enum(["lair", "wanderers", "guards"]),
  mood: z.enum(["unmet", "hostile", "calm"]),
  /** Too strong for the depth. It ignores a party that does not linger. */
  overwhelming: z.boolean().optional(),
  /** Caught unready and out of armour. */
  surprised: z.boolean().optional(),
  /** How its row says that it comes on: attacking whatever its attitude, from hiding, or from within reach. */
  hostile: z.boolean().optional(),
  ambush: z.boolean().optional(),
  close: z.boolean().optional(),
  /** It has come in from this neighbouring area: after the party, or to the noise. */
  comesFrom: z.string().optional(),
  /** It is here because of something that the party did. */
  sent: z.enum(["patrol", "ambush", "kin", "scavengers"]).optional(),
  /** It is a faction's household, at home with its chief. */
  den: z.boolean().optional(),
  /** It was drawn here, and the party is ready for it. */
  lured: z.boolean().optional(),
  /** The name of its leader, who never runs. */
  chief: z.string().optional(),
  /** Its chief gives in at half its hit points. */
  yields: z.boolean().optional(),
  /** It has had its say with the party. */
  talked: z.boolean().optional(),
  /** Whether any of them speaks the party's tongue, where that has been rolled. */
  speaks: z.boolean().optional(),
  /** Approaches that have failed and will not be given another chance. */
  refused: z.array(z.enum(["talk", "bribe", "sneak", "threaten"])),
  /** The clock at which wanderers move on, or the risen dead wake. */
  leavesAt: z.int().nullable(),
  wakesAt: z.int().nullable(),
});
export type Band = z.infer<typeof bandSchema>;
