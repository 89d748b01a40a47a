import * as z from "zod";
import { creatureEffectSchema } from "../../content/schema/effects.ts";
import { strikeSchema } from "../../content/schema/monsters.ts";
import { bandSchema } from "./creatures.ts";

const orderSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("attack"), target: z.string() }),
  z.object({ kind: z.literal("torch"), target: z.string() }),
  z.object({ kind: z.literal("move"), to: z.int() }),
  z.object({ kind: z.literal("hold") }),
  z.object({ kind: z.literal("bind"), target: z.string() }),
  z.object({ kind: z.literal("turn") }),
  z.object({ kind: z.literal("hide") }),
  z.object({ kind: z.literal("grapple"), target: z.string() }),
  z.object({ kind: z.literal("shove"), target: z.string() }),
  z.object({ kind: z.literal("cast"), spell: z.string(), target: z.string() }),
  z.object({ kind: z.literal("use"), item: z.string(), spell: z.string().optional(), target: z.string() }),
]);
export type Order = z.infer<typeof orderSchema>;

/** What a monster means to do this round. */
const intentSchema = z.object({
  kind: z.enum(["attack", "advance", "power", "shove", "snuff", "help", "flee", "other", "wait"]),
  target: z.string().optional(),
  /** The square that it will do it from. */
  from: z.int().optional(),
  /** It comes last in the round, and can be dodged or broken until then. A spell is broken by any wound. */
  windUp: z.enum(["deed", "spell"]).optional(),
  missile: z.boolean().optional(),
  /** What a trait's action is called, or why the monster waits. */
  name: z.string().optional(),
  /** A trait's one strike, in place of the monster's usual attacks. */
  strike: strikeSchema.optional(),
  /** What a power does, how many times over, and on which squares if it is not aimed at one hero. */
  effects: z.array(creatureEffectSchema).optional(),
  times: z.int().optional(),
  area: z.array(z.int()).optional(),
  /** It has been taunted, and will go through anything to get at its target. */
  goaded: z.boolean().optional(),
});
export type Intent = z.infer<typeof intentSchema>;

const sideSchema = z.enum(["party", "monsters"]);
export type Side = z.infer<typeof sideSchema>;

export const fightSchema = z.object({
  kind: z.literal("fight"),
  band: bandSchema,
  /** The squares that it is fought over. */
  field: z.array(z.int()),
  /** Open ground has no walls and no distances: anyone can reach anyone, six at a time. */
  open: z.boolean(),
  /** On open ground, the target of each attacker so far this round. */
  beset: z.array(z.string()),
  /** Heroes who have chosen to meet a gaze. */
  staring: z.array(z.string()),
  /** Mounts that have run from the fight. */
  bolted: z.array(z.object({ hero: z.string(), kind: z.string() })),
  /** Where each side's stragglers step in. */
  entries: z.record(sideSchema, z.int()),
  webs: z.array(z.int()),
  /** Squares where there is room for only one. */
  narrow: z.array(z.int()),
  /** Zero while the two sides are only facing each other. */
  round: z.int(),
  /** Who has yet to act this round, in order. Empty between rounds. */
  queue: z.array(z.string()),
  orders: z.record(z.string(), orderSchema),
  /** Casters whose spells will land when their side has finished. */
  casting: z.array(z.string()),
  /** Heroes hit so far this round. */
  struck: z.array(z.string()),
  /** Heroes who fell this round, and so start bleeding in the next. */
  felled: z.array(z.string()),
  /** How often a hero has fallen and lived. */
  falls: z.int().default(0),
  /** Which weapon each hero has drawn. Drawing or changing one takes an action. A hero who is not listed is ready with either. */
  inHand: z.record(z.string(), z.enum(["melee", "missile", "nothing"])),
  /** Priests who have used their one turning. */
  turned: z.array(z.string()),
  /** The side that takes the first initiative without a roll. */
  firstStrike: sideSchema.nullable(),
  /** The party has met this band before. */
  rematch: z.boolean(),
  /** The monsters have surrendered. */
  yielded: z.boolean(),
  moraleChecked: z.boolean(),
  /** Set when something has happened that the player should answer before the heroes act. */
  interrupted: z.boolean(),
  /** Set when the band has been hurt by what it fears. */
  frightened: z.boolean(),
});
export type Fight = z.infer<typeof fightSchema>;
