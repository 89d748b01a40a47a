import * as z from "zod";
import { creatureEffectSchema } from "../../content/schema/effects.ts";
import { strikeSchema } from "../../content/schema/monsters.ts";
import { abilitySchema } from "../../content/schema/terms.ts";
import { bandSchema } from "./creatures.ts";

/** The friends whom the player was warned that an area would catch. */
const risking = z.array(z.string()).optional();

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
  z.object({ kind: z.literal("trip"), target: z.string() }),
  z.object({ kind: z.literal("taunt"), target: z.string() }),
  z.object({ kind: z.literal("guard"), target: z.string() }),
  z.object({ kind: z.literal("fall-back") }),
  z.object({ kind: z.literal("throw"), thing: z.string(), target: z.string() }),
  z.object({ kind: z.literal("topple"), thing: z.string(), target: z.string() }),
  z.object({ kind: z.literal("burn"), thing: z.string(), target: z.string() }),
  z.object({
    kind: z.literal("stunt"),
    ability: abilitySchema,
    words: z.string(),
    armed: z.boolean(),
    target: z.string(),
  }),
  z.object({ kind: z.literal("wield"), item: z.string() }),
  z.object({ kind: z.literal("take"), item: z.string() }),
  z.object({ kind: z.literal("drop"), item: z.string() }),
  z.object({ kind: z.literal("cast"), spell: z.string(), target: z.string(), risking }),
  z.object({ kind: z.literal("use"), item: z.string(), spell: z.string().optional(), target: z.string(), risking }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Kind extends Order["kind"]> = Extract<Order, { kind: Kind }>;

/** What a monster means to do this round. */
const intentSchema = z.object({
  kind: z.enum(["attack", "advance", "power", "shove", "help", "flee", "other", "wait"]),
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
  /** One of its traits carries it out. */
  byTrait: z.boolean().optional(),
});
export type Intent = z.infer<typeof intentSchema>;

const sideSchema = z.enum(["party", "monsters"]);
export type Side = z.infer<typeof sideSchema>;

/** Made when a save first needs it, since most are resumed between fights. */
export const fightSchema = () =>
  z.object({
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
    /** Heroes who have been given an order since the last round. */
    ordered: z.array(z.string()).default([]),
    /** Where heroes are to take half a move to, before they act. */
    steps: z.record(z.string(), z.int()).default({}),
    /** The orders that were taken up as this round began, and hold for all of it. */
    stances: z.record(z.string(), orderSchema).default({}),
    /** The foe that each hero on standing orders was shown going for, as this round began. */
    aims: z.record(z.string(), z.string()).default({}),
    /** What each monster showed for the round under way. Between rounds it is worked out afresh. */
    intents: z.record(z.string(), intentSchema).default({}),
    /** Whoever has moved this round, and so gets no parting blow. */
    moved: z.array(z.string()).default([]),
    /** Heroes who have had their one stunt. */
    stunts: z.array(z.string()).default([]),
    /** The last round in which anyone was hurt. */
    bloodIn: z.int().optional(),
    /** More monsters, who join in at the end of `round`. Only one lot comes to a fight. */
    coming: z.object({ band: bandSchema, round: z.int(), at: z.int() }).optional(),
    reinforced: z.boolean().optional(),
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
export type Fight = z.infer<ReturnType<typeof fightSchema>>;
