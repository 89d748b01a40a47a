import type { ClueKind } from "../rules/dungeon/clues.ts";
import type { Gist, Stake, Stakes } from "../rules/effects/hooks.ts";
import type { Game } from "../rules/game.ts";
import type { Square } from "../rules/geometry.ts";
import type { Terms } from "../rules/state/campaign.ts";
import type { Order } from "../rules/state/fight.ts";
import type { Pull } from "../rules/state/trail.ts";

export type ChoiceKind =
  // Exploring
  | "step"
  | "explore"
  | "exit"
  | "travel"
  | "home"
  | "rejoin"
  | "wait"
  | "search"
  | "listen"
  | "track"
  | "ease"
  | "patrol"
  | "secure"
  | "apart"
  | "split"
  | "policy"
  | "evening"
  | "talent"
  | "camp"
  | "pace"
  | "march"
  | "formation"
  | "feature"
  | "take"
  | "ambush"
  | "pack"
  | "spellbook"
  | "befriend"
  | "hail"
  | "way-down"
  | "descend"
  | "ascend"
  | "leave"
  | "recruit"
  // In Haven
  | "quest"
  | "set-out"
  | "revisit"
  | "restock"
  | "rest"
  | "train"
  | "sell"
  | "buy"
  | "temple"
  | "inn"
  | "graveyard"
  | "company"
  | "routine"
  | "works"
  | "bargain"
  // Spells and items, in a fight or out of one
  | "cast"
  | "use"
  // Meeting monsters
  | "fight"
  | "fight-on"
  | "talk"
  | "bribe"
  | "threaten"
  | "yield"
  | "sneak"
  | "retreat"
  | "lure"
  | "gambit"
  | "order"
  // Decisions
  | "attempt"
  | "delay"
  | "backtrack"
  | "option"
  | "answer"
  | "trade"
  | "gear"
  | "prepare"
  | "square"
  | "back"
  // At the table
  | "roll"
  | "referee";

/** What an order's note says, for a program to read. The choice's `odds` are those of its coming off. */
export interface Manoeuvre {
  verb: Order["kind"] | "door" | "step";
  /** The mean damage to its target, if it comes off. */
  damage?: number;
  /** What it leaves its target as, besides throwing off a wind-up. */
  leaves?: "reeling" | "prone";
  /** It uses the ground. */
  ground?: boolean;
  /** For a shove: into more than a wall. */
  hazard?: boolean;
  /** The parting blows that it would draw. */
  parting?: number;
  /** For a stance: each hero's chance of falling if it is taken, and the mean harm to the party. */
  risks?: Record<string, number>;
  harm?: number;
}

/** Something the player may do now, with all that the player may know about it. */
export interface Choice {
  id: string;
  label: string;
  kind: ChoiceKind;
  /** Its odds and its price, in words. */
  note?: string;
  /** What the spell or item that it concerns is for. */
  about?: string;
  /** The submenus it belongs in, outermost first. */
  menu?: string[];
  odds?: number;
  minutes?: number;
  /** In gold pieces. */
  price?: number;
  stakes?: Stakes;
  gist?: Gist;
  hero?: string;
  target?: string;
  at?: Square;
  /** The squares that a spell or a thrown thing would cover. */
  area?: Square[];
  /** For an order in a fight: what it is, and what it would do. */
  move?: Manoeuvre;
  /** The friends that its area would catch. */
  catches?: string[];
  letter?: string;
  clue?: ClueKind;
  /** The exit, or the door in hand, fits the party's lead or is sure to be the way. */
  lead?: "fits" | "sure";
  pull?: Pull;
  /** What sets a quest apart from the others on the board. */
  terms?: Terms;
  /** What it adds to the level's alarm for certain. */
  alarm?: number;
  /** The way there, or the door itself, is known to be barred or held by monsters. */
  obstructed?: boolean;
}

/** A choice, with how to carry it out. Offers are made afresh from the state and never stored. */
export interface Offer extends Choice {
  resolve(game: Game): void;
  /** It only moves the group over the floor of its area, so that nearly all that was worked out before it still holds. */
  stride?: boolean;
  /** The depth that it takes the group to. A save may have to fetch that level first. */
  depth?: number;
}

export const choiceOf = ({ resolve: _, stride: __, depth: ___, ...choice }: Offer): Choice => choice;

export const surely = (...pass: Stake[]): Stakes => ({ pass, fail: [], maybe: [] });

/** Whether it is an order that makes use of the room's things. */
export const usesTheRoom = ({ move }: Choice): boolean =>
  move?.ground === true && move.verb !== "door" && (move.verb !== "shove" || move.hazard === true);
