import type { Ability } from "../../content/schema/terms.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { currentArea, rule } from "../game.ts";
import { isFollower } from "../party/heroes.ts";
import { kindOfItem, takeItem } from "../party/items.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import type { ThingState } from "../state/things.ts";
import type { Subject } from "./subject.ts";
import { has, PEBBLE, the } from "./subject.ts";
import { isLeft, leaveAs } from "./things.ts";

/** What a player wants to do. */
export interface Wish {
  world: World;
  target: Subject;
  /** What it is to be done with, if the player has said. */
  tool: Subject | undefined;
  around: readonly Subject[];
  /** The fight that has yet to begin, on meeting monsters. */
  facing: Fight | undefined;
}

/** What the DM makes of it: all that it takes and risks, and how to carry it out. */
export interface Deed {
  /** As an order: "block the east door with the pew". */
  does: string;
  /** What is to be won or lost, in a sentence. */
  stakes?: string;
  tool?: Subject;
  check?: [Ability, modifier: number];
  minutes: number;
  noisy?: boolean;
  /** The variant of `attempt` that tells it, and the line that goes in it. */
  told: string;
  line?: string;
  /** The state that the target is left in. */
  leaves?: ThingState;
  pass?(game: Game, hero: Hero): void;
  fail?(game: Game, hero: Hero): void;
}

/** A deed, or why it cannot be done. */
export type Ruling = Deed | string;
export type ThingVerb = (wish: Wish) => Ruling;

/** Classic's modifiers to the die. */
export const [VERY_EASY, EASY, MODERATE, HARD, VERY_HARD] = [-6, -3, 0, 3, 6];

export const quickly = (world: World): number => rule(world, "time.quick");
export const slowly = (world: World): number => rule(world, "time.task");

/** "The pew is", or "the chains are". */
export const itIs = (subject: Subject): string => `${the(subject)} ${subject.plural ? "are" : "is"}`;
export const using = (tool: Subject | undefined): string => (tool ? ` with ${the(tool)}` : "");

/** What is in a pack or lying here and could be parted with: nothing worn, magical, precious or needed for the quest. */
export function isExpendable(world: World, { item }: Subject): boolean {
  if (!item) return true;
  const { kind } = kindOfItem(world, item);
  return !item.equipped && !item.worth && ["supply", "ration", "torch", "ammunition"].includes(kind);
}

/** The tool that was named if it will do, or with none named, the first to hand that will. */
export function toolFor({ tool, target, around }: Wish, suits: (subject: Subject) => boolean): Subject | undefined {
  const usable = (subject: Subject): boolean =>
    subject !== target &&
    Boolean(subject.item ?? subject.thing ?? (subject === tool && subject === PEBBLE)) &&
    !isLeft(subject.thing, "burning") &&
    suits(subject);
  return tool ? (usable(tool) ? tool : undefined) : around.find(usable);
}

export const isPortable = (subject: Subject): boolean => subject.item !== undefined || has(subject, "small", "loose");
export const isPole = (subject: Subject): boolean =>
  has(subject, "long") && isPortable(subject) && !has(subject, "heavy");
export const isCord = (subject: Subject): boolean => has(subject, "cord") && subject.item !== undefined;
export const isWedge = (subject: Subject): boolean => has(subject, "wedge") && isPortable(subject);
export const isWater = (subject: Subject): boolean => has(subject, "liquid") && !has(subject, "oily");
export const isFurniture = (subject: Subject): boolean =>
  has(subject, "loose") && has(subject, "heavy", "bulky", "tall", "long");

/** Why a verb that needs a tool cannot be done: the one named will not serve, or there is none. */
export const lacking = ({ tool }: Wish, needed: string): string =>
  tool ? `${the(tool)} will not serve: that takes ${needed}` : `that takes ${needed}, and there is none to hand`;

/** Uses one of an item up, or a thing. */
export function useUp(game: Game, { item, holder, thing }: Subject): Item | undefined {
  if (thing) leaveAs(thing, "gone");
  return item && takeItem(holder?.items ?? currentArea(game).floor, item, 1);
}

export function tell(
  game: Game,
  variant: string,
  hero: Hero,
  subject: Subject,
  more: { tool?: string; line?: string; amount?: number; ruling?: string } = {},
): void {
  game.emit({
    type: "attempt",
    variant,
    who: who(hero),
    thing: the(subject),
    plural: subject.plural === true,
    ...more,
  });
}

/** Classic's individual award. Each kind of idea pays once at each depth, so none can be milked. */
export function awardIdea(game: Game, hero: Hero, idea: string): void {
  const { ideas, level } = game.state;
  const amount = rule(game, "xp.idea");
  if (ideas.includes(`${level.depth} ${idea}`) || amount === 0 || hero.dead || isFollower(game, hero)) return;
  ideas.push(`${level.depth} ${idea}`);
  hero.xp += amount;
  game.emit({ type: "attempt", variant: "idea", who: who(hero), thing: "", plural: false, amount, ruling: "ideas" });
}
