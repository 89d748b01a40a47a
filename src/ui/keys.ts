import type { Key } from "node:readline";
import type { ChoiceKind } from "../dm/choice.ts";
import type { Direction } from "../rules/geometry.ts";

/** A key as the rest of the screen knows it: the character typed, or a name such as `up` or `enter`. */
export type KeyName = string;

const NAMED: Record<string, KeyName> = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  return: "enter",
  enter: "enter",
  escape: "esc",
  backspace: "backspace",
  tab: "tab",
  space: "space",
  pageup: "pageup",
  pagedown: "pagedown",
  home: "home",
  end: "end",
};

export function nameKey(key: Key): KeyName | undefined {
  if (key.ctrl) return key.name && `ctrl+${key.name}`;
  return NAMED[key.name ?? ""] ?? (/^\P{C}$/u.test(key.sequence ?? "") ? key.sequence : undefined);
}

const STEPS: Record<Direction, KeyName[]> = {
  north: ["up", "k", "8"],
  east: ["right", "l", "6"],
  south: ["down", "j", "2"],
  west: ["left", "h", "4"],
};

export const directionOf = (key: KeyName): Direction | undefined =>
  (Object.keys(STEPS) as Direction[]).find((direction) => STEPS[direction].includes(key));

export interface Action {
  key: KeyName;
  /** The kinds of choice that it takes, or opens a menu of. */
  kinds: ChoiceKind[];
  /** Its name on the bottom lines, for one that opens a menu. Otherwise the choice's own label is shown. */
  menu?: string;
  /** The same, for one that opens a menu only when it has several choices. */
  several?: string;
  help: string;
  /** Why the key might have nothing to do. */
  unless?: string;
  /** Its menu comes back after each choice, since one usually leads to another. */
  stays?: boolean;
  /** Left off the bottom lines, which have no room for everything. */
  unlisted?: boolean;
}

/** Keys that make a choice, in the order that the bottom lines show them. A key goes to the first with a choice open. */
export const EXPLORING: Action[] = [
  { key: "<", kinds: ["leave"], help: "at the way out, leave the dungeon" },
  { key: "<", kinds: ["ascend"], help: "go up stairs or a shaft" },
  { key: "o", kinds: ["rejoin"], help: "when split, head for the others" },
  { key: "o", kinds: ["explore"], help: "explore until there is something to see" },
  { key: "<", kinds: ["home"], help: "head for the way out, or the way up" },
  { key: ">", kinds: ["descend"], help: "go down to the next level", unless: "You know of no way down" },
  { key: ">", kinds: ["way-down"], help: "head for the nearest way down", unlisted: true },
  { key: "n", kinds: ["recruit"], menu: "New hero", help: "at the entrance, replace a dead hero" },
  { key: "a", kinds: ["feature"], several: "Try something here", help: "try something in the room" },
  { key: "t", kinds: ["hail"], help: "talk to monsters that are leaving you alone" },
  { key: "t", kinds: ["befriend"], help: "offer friendship to a gentle creature" },
  { key: "f", kinds: ["ambush"], help: "attack monsters that are leaving you alone" },
  { key: "e", kinds: ["listen"], help: "listen at the exits here", unless: "No exit here is left to listen at" },
  {
    key: "s",
    kinds: ["search"],
    help: "search for secret doors and lost things",
    unless: "Searching needs light, quiet and a place not yet searched",
  },
  { key: ".", kinds: ["wait"], help: "when split, wait for the others" },
  {
    key: "u",
    kinds: ["use"],
    menu: "Use",
    help: "use a salve, potion or other item",
    unless: "Nobody needs anything from the packs",
  },
  {
    key: "c",
    kinds: ["cast"],
    menu: "Cast",
    help: "cast a spell",
    unless: "No spell that is left would help just now",
  },
  {
    key: "z",
    kinds: ["camp"],
    help: "camp: spells return and stress clears",
    unless: "Camp needs the party together, safe and up for 4 hours",
  },
  { key: ",", kinds: ["take"], menu: "Pick up", help: "pick something up" },
  { key: "g", kinds: ["home", "exit", "travel"], menu: "Go to", help: "go to a known exit or room", unlisted: true },
  { key: "i", kinds: ["pack"], help: "open the packs", unlisted: true },
  { key: "b", kinds: ["spellbook"], help: "choose the spells to memorise at the next rest", unlisted: true },
  { key: "v", kinds: ["march"], menu: "Marching order", help: "change the marching order", unlisted: true },
  { key: "r", kinds: ["pace"], help: "run, or slow to a walk", unlisted: true },
];

export const FIGHTING: Action[] = [
  { key: "f", kinds: ["fight"], help: "play one round" },
  { key: "tab", kinds: ["fight-on"], help: "fight on until there is something to decide" },
  {
    key: "t",
    kinds: ["talk"],
    several: "Put your case",
    help: "talk, before any blow is struck",
    unless: "They will not listen",
  },
  {
    key: "b",
    kinds: ["bribe"],
    help: "bribe them, or lure beasts off with food",
    unless: "You have nothing that they would take",
  },
  { key: "g", kinds: ["threaten"], help: "threaten them", unless: "Threats need a shared tongue" },
  { key: "y", kinds: ["yield"], help: "yield, and lose your wealth", unless: "They would not understand" },
  { key: "s", kinds: ["sneak"], help: "sneak past or hide" },
  {
    key: "r",
    kinds: ["retreat"],
    help: "retreat or flee",
    unless: "They have cut you off. You can flee once blows are struck",
  },
  {
    key: "c",
    kinds: ["cast"],
    menu: "Cast",
    help: "order a spell for this round",
    unless: "Nobody has a spell with a target",
  },
  { key: "u", kinds: ["use"], menu: "Use", help: "order an item used" },
  { key: "d", kinds: ["order"], menu: "Orders", help: "give a hero a target, a square or a task" },
];

export const IN_TOWN: Action[] = [
  { key: "n", kinds: ["company"], help: "after a lost party, raise another" },
  { key: "s", kinds: ["sell"], help: "sell treasure and useless gear", unless: "You have no haul to sell" },
  { key: "t", kinds: ["train"], help: "train for a level", unless: "Nobody has both the experience and the fee" },
  { key: "z", kinds: ["rest"], help: "rest until healed", unless: "Everyone is well" },
  { key: "r", kinds: ["restock"], help: "restock for the next delve", unless: "The packs are full" },
  { key: "h", kinds: ["recruit"], menu: "Hire", help: "recruit a hero", unless: "The party is at full strength" },
  { key: "a", kinds: ["quest"], menu: "Quests", help: "choose a quest" },
  { key: "o", kinds: ["set-out"], help: "go down to the quest's depth", unless: "Choose a quest first, with a" },
  { key: "g", kinds: ["buy"], menu: "Shop", stays: true, help: "Gannet's shop" },
  {
    key: "c",
    kinds: ["temple"],
    menu: "Temple",
    stays: true,
    help: "the temple",
    unless: "The Patriarch has nothing to do for you",
  },
  {
    key: "d",
    kinds: ["inn"],
    menu: "Inn",
    stays: true,
    help: "rumours and drink",
    unless: "The taproom has nothing more that you can afford",
  },
  { key: "u", kinds: ["use"], menu: "Wear", help: "put something from the packs to use" },
  { key: "v", kinds: ["graveyard"], help: "visit the graveyard" },
  { key: "i", kinds: ["pack"], help: "open the packs", unlisted: true },
  { key: "b", kinds: ["spellbook"], help: "choose spells for the next delve", unlisted: true },
  { key: ">", kinds: ["revisit"], menu: "Earlier depths", help: "go back to an earlier depth", unlisted: true },
  { key: "R", kinds: ["leave"], help: "retire, which ends the game" },
];

/** Keys that work at any time in a game. */
export const GENERAL = {
  menu: { key: "enter", help: "list everything that can be done now" },
  look: { key: "x", help: "look around the map" },
  party: { key: "p", help: "hero sheets" },
  journal: { key: "m", help: "the journal" },
  quest: { key: "=", help: "the quest, and the story so far" },
  note: { key: ":", help: "write a note in the journal" },
  oracle: { key: "*", help: "ask the oracle a yes-or-no question" },
  rules: { key: "/", help: "look up a rule" },
  hints: { key: "~", help: "turn hints off or on" },
  why: { key: "w", help: "the dice, tables and rulings behind what was said" },
  earlier: { key: "space", help: "read on, when the DM has more to say than fits" },
  auto: { key: "!", help: "let the built-in player take one step" },
  help: { key: "?", help: "this page" },
  quit: { key: "q", help: "quit; every step is already saved" },
} as const;
export type GeneralCommand = keyof typeof GENERAL;

export const actionsFor = (phase: string): Action[] => ({ explore: EXPLORING, town: IN_TOWN })[phase] ?? FIGHTING;

export const keyLabel = (key: KeyName): string => (key.length > 1 ? key.charAt(0).toUpperCase() + key.slice(1) : key);
