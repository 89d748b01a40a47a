import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_LEVEL } from "../content/ruleset.ts";
import type { Flags } from "./flags.ts";

const MOST_THREADS = 64;
const MOST_DEPTH = 100;
const MOST_ROOMS = 10_000;

export const flagsOf = (command: Command): Flags => command.optsWithGlobals<Flags>();

/**
 * Gives the action for each function of a module, which is loaded only when one is called. The function gets `first`,
 * the command's arguments and its flags. Words that may come quoted or not are joined into one text.
 */
export const actionsIn =
  <Name extends string>(load: () => Promise<Record<Name, (...given: never[]) => unknown>>) =>
  (name: Name, ...first: string[]) =>
    async function (this: Command): Promise<void> {
      const given = this.processedArgs.map((words) => (Array.isArray(words) ? words.join(" ") : words));
      await (await load())[name](...([...first, ...given, flagsOf(this)] as never[]));
    };

export function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    }
    return Number(text);
  };
}

export const signedNumber =
  (most: number) =>
  (text: string): number => {
    if (!/^[+-]?\d+$/.test(text) || Math.abs(Number(text)) > most)
      throw new InvalidArgumentError(`Give a whole number from -${most} to ${most}.`);
    return Number(text);
  };

const repeated = (flags: string, does: string): Option =>
  new Option(flags, `${does}; may be given more than once`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    value,
  ]);

/** The options that several commands share. */
const SHARED = {
  seed: () => new Option("--seed <text>", 'the same seed and choices give the same result; "daily" is today\'s'),
  party: () =>
    new Option(
      "--party <ids>",
      "heroes in marching order, such as brann,pip; Wren:thief rolls a new one, and pip@3 is of level 3",
    ).argParser((text) => text.split(",").filter((id) => id.trim() !== "")),
  level: () => new Option("--level <n>", "the heroes' level (default 1)").argParser(wholeNumber(MAX_LEVEL)),
  rules: () => new Option("--rules <name>", "whose monsters and monster rules: classic (default) or oed"),
  style: () => new Option("--style <name>", "which tables build the dungeon: mixed (default), classic, swords or d66"),
  theme: () => new Option("--theme <name>", "stock rooms from an encounter table: basic, castle, temple or tower"),
  difficulty: () => new Option("--difficulty <name>", "gentle, standard (default) or grim"),
  depth: () =>
    new Option("--depth <n>", "the depth to start at, with heroes of that level unless --level says").argParser(
      wholeNumber(MOST_DEPTH),
    ),
  rooms: () =>
    new Option("--rooms <n>", "how many rooms a prepared level has (default 20)").argParser(wholeNumber(MOST_ROOMS)),
  player: () =>
    new Option(
      "--player <name>",
      "passive gives no orders in a fight; aimless takes exits at random; heedless ignores stress, noise and splits; reckless never rests, talks or flees",
    ).choices(["auto", "passive", "aimless", "heedless", "reckless"]),
  yaml: () => new Option("--yaml", "print it as an entry of a pack, ready to edit"),
  table: () => repeated("--table <name>", "roll this table too"),
  oneShot: () => new Option("--one-shot", "end the game with its first delve"),
  asPrinted: () => new Option("--as-printed", "turn off the rulings that soften the printed tables"),
  set: () => repeated("--set <name=value>", 'change one of the "house-rules"'),
  pack: () => repeated("--pack <path>", "add a homebrew pack"),
  threads: () =>
    new Option("--threads <n>", "how many threads (default: one a core)").argParser(wholeNumber(MOST_THREADS)),
} satisfies Record<string, () => Option>;

export function withOptions(command: Command, ...names: (keyof typeof SHARED)[]): Command {
  for (const name of names) command.addOption(SHARED[name]());
  return command;
}

export const withGameOptions = (command: Command): Command =>
  withOptions(
    command,
    "seed",
    "party",
    "level",
    "rules",
    "difficulty",
    "style",
    "theme",
    "oneShot",
    "asPrinted",
    "set",
    "pack",
  );
