import type { ChoiceKind } from "../dm/dm.ts";
import type { Command } from "./commands.ts";

export interface Action {
  command: Command;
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

/** Commands that make a choice, in the order that the bottom lines show them. Each goes to its first row with a choice open. */
export const EXPLORING: Action[] = [
  { command: "up", kinds: ["leave"], help: "at the way out, leave the dungeon" },
  { command: "up", kinds: ["ascend"], help: "go up stairs or a shaft" },
  { command: "explore", kinds: ["rejoin"], help: "when split, head for the others" },
  { command: "explore", kinds: ["explore"], help: "explore until there is something to see" },
  { command: "up", kinds: ["home"], help: "head for the way out, or the way up" },
  { command: "down", kinds: ["descend"], help: "go down to the next level", unless: "You know of no way down" },
  { command: "down", kinds: ["way-down"], help: "head for the nearest way down", unlisted: true },
  {
    command: "talent",
    kinds: ["talent"],
    menu: "Pick a talent",
    stays: true,
    help: "pick a talent that a hero is owed",
  },
  { command: "newHero", kinds: ["recruit"], menu: "New hero", help: "at the entrance, replace a dead hero" },
  { command: "talk", kinds: ["hail"], help: "talk to monsters that are leaving you alone" },
  { command: "talk", kinds: ["befriend"], help: "offer friendship to a gentle creature" },
  { command: "fight", kinds: ["ambush"], several: "Attack or rob", help: "attack monsters that are leaving you alone" },
  { command: "talk", kinds: ["track"], help: "study the tracks at a fork" },
  {
    command: "listen",
    kinds: ["listen"],
    help: "listen at the exits here",
    unless: "No exit here is left to listen at",
  },
  {
    command: "search",
    kinds: ["search"],
    help: "search the whole place, for secret doors and hidden things",
    unless: "Searching needs light, quiet and a place not yet searched",
  },
  {
    command: "wait",
    kinds: ["patrol", "wait", "apart", "ease", "secure", "split"],
    menu: "Pause",
    help: "take a breather, meet a patrol, make a room safe, split up or call out",
    unless: "There is nothing to stop for",
  },
  {
    command: "use",
    kinds: ["use"],
    menu: "Use",
    help: "use a salve, potion or other item",
    unless: "Nobody needs anything from the packs",
  },
  {
    command: "cast",
    kinds: ["cast"],
    menu: "Cast",
    help: "cast a spell",
    unless: "No spell that is left would help just now",
  },
  {
    command: "rest",
    kinds: ["camp"],
    help: "camp: spells return and strain eases",
    unless: "The party must be together, safe, and awake for the last 4 hours",
  },
  {
    command: "campPlans",
    kinds: ["evening"],
    menu: "Plan the camp",
    stays: true,
    help: "say who watches, and how each spends the evening",
    unlisted: true,
  },
  { command: "pickUp", kinds: ["take"], menu: "Pick up", help: "pick something up" },
  {
    command: "goTo",
    kinds: ["home", "exit", "travel"],
    menu: "Go to",
    help: "go to a known exit or room",
    unlisted: true,
  },
  { command: "pack", kinds: ["pack"], help: "open the packs", unlisted: true },
  {
    command: "spellbook",
    kinds: ["spellbook"],
    help: "choose the spells to memorise at the next rest",
    unlisted: true,
  },
  {
    command: "march",
    kinds: ["march", "formation", "policy"],
    menu: "Marching order",
    help: "marching order, formation, standing orders and what to do at doors",
    unlisted: true,
  },
  { command: "run", kinds: ["pace"], help: "run, or slow to a walk", unlisted: true },
];

export const FIGHTING: Action[] = [
  { command: "fight", kinds: ["fight"], help: "play one round" },
  { command: "fightOn", kinds: ["fight-on"], help: "fight on until there is something to decide" },
  {
    command: "talk",
    kinds: ["talk"],
    several: "Put your case",
    help: "talk, before any blow is struck",
  },
  {
    command: "bribe",
    kinds: ["bribe"],
    help: "bribe them, or lure beasts off with food",
  },
  { command: "threaten", kinds: ["threaten"], help: "threaten them" },
  { command: "yield", kinds: ["yield"], help: "yield, and lose your wealth" },
  { command: "sneak", kinds: ["sneak"], help: "sneak past or hide" },
  {
    command: "retreat",
    kinds: ["retreat"],
    several: "Flee",
    help: "retreat or flee",
  },
  {
    command: "gambit",
    kinds: ["gambit"],
    menu: "Desperate measures",
    help: "make a last stand, or turn Restad's own room on him",
  },
  { command: "lure", kinds: ["lure"], help: "draw them back to the last place, and strike first" },
  {
    command: "cast",
    kinds: ["cast"],
    menu: "Cast",
    help: "order a spell for this round",
    unless: "Nobody has a spell with a target",
  },
  { command: "use", kinds: ["use"], menu: "Use", help: "order an item used" },
  {
    command: "orders",
    kinds: ["order"],
    menu: "Orders",
    help: "give a hero an order; a hero's number does the same",
    unlisted: true,
  },
];

export const IN_TOWN: Action[] = [
  { command: "newHero", kinds: ["company"], help: "after a lost party, raise another" },
  {
    command: "routine",
    kinds: ["routine"],
    help: "sell the haul, rest and restock, all at once",
    unless: "The rounds are done",
  },
  {
    command: "talent",
    kinds: ["talent"],
    menu: "Pick a talent",
    stays: true,
    help: "pick a talent that a hero is owed",
  },
  { command: "bargain", kinds: ["bargain"], menu: "Restad's offer", help: "answer Restad's offer" },
  {
    command: "sell",
    unlisted: true,
    kinds: ["sell"],
    help: "sell treasure and useless gear",
    unless: "You have no haul to sell",
  },
  {
    command: "train",
    kinds: ["train"],
    several: "Train",
    help: "train for a level",
    unless: "Nobody has both the experience and the fee",
  },
  { command: "rest", unlisted: true, kinds: ["rest"], help: "rest until healed", unless: "Everyone is well" },
  {
    command: "restock",
    unlisted: true,
    kinds: ["restock"],
    help: "restock for the next delve",
    unless: "The packs are full",
  },
  {
    command: "hire",
    kinds: ["recruit"],
    menu: "Hire",
    help: "recruit a hero",
    unless: "The party is at full strength",
  },
  { command: "quests", kinds: ["quest"], menu: "Quests", help: "choose a quest" },
  { command: "explore", kinds: ["set-out"], help: "go down to the quest's depth", unless: "Choose a quest first" },
  { command: "works", kinds: ["works"], menu: "Town", stays: true, help: "lasting works, teachers and hirelings" },
  { command: "shop", kinds: ["buy"], menu: "Shop", stays: true, help: "Gannet's shop" },
  {
    command: "temple",
    kinds: ["temple"],
    menu: "Temple",
    stays: true,
    help: "the temple",
    unless: "The Patriarch has nothing to do for you",
  },
  {
    command: "inn",
    kinds: ["inn"],
    menu: "Inn",
    stays: true,
    help: "rumours and drink",
    unless: "The taproom has nothing more that you can afford",
  },
  { command: "use", kinds: ["use"], menu: "Use", help: "put something from the packs to use" },
  { command: "graveyard", unlisted: true, kinds: ["graveyard"], help: "visit the graveyard" },
  { command: "pack", kinds: ["pack"], help: "open the packs", unlisted: true },
  { command: "spellbook", kinds: ["spellbook"], help: "choose spells for the next delve", unlisted: true },
  { command: "down", kinds: ["revisit"], menu: "Earlier depths", help: "go back to an earlier depth", unlisted: true },
  { command: "retire", kinds: ["leave"], help: "retire, which ends the game" },
];

/** Commands that work at any time in a game, each with its help. */
export const GENERAL = {
  menu: "list everything that can be done now",
  look: "look around the map",
  party: "hero sheets",
  journal: "the journal",
  quest: "the leads, the quest, and the story so far",
  note: "write a note in the journal",
  oracle: "ask the oracle a question",
  referee: "with --referee, overrule the DM",
  undo: "with --referee, take back a step",
  rules: "look up a rule",
  hints: "turn hints off or on",
  why: "the dice, tables and rulings behind what was said",
  readOn: "read on, when the DM has more to say than fits",
  auto: "let the built-in player take one step",
  help: "this page",
  quit: "quit; every step is already saved",
} satisfies Partial<Record<Command, string>>;
/** These work anywhere underground. */
export const TRYING = {
  try: "pick a thing here, and what to do with it",
  say: "say what to do in your own words",
} satisfies Partial<Record<Command, string>>;

export type GeneralCommand = keyof typeof GENERAL | keyof typeof TRYING;

export const actionsFor = (phase: string): Action[] => ({ explore: EXPLORING, town: IN_TOWN })[phase] ?? FIGHTING;
