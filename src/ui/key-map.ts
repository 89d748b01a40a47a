import { closest } from "fastest-levenshtein";
import type { Direction } from "../rules/geometry.ts";
import type { Settings } from "../store/settings.ts";
import { EXPLORING, FIGHTING, GENERAL, IN_TOWN, TRYING } from "./actions.ts";
import { type Command, DEFAULT_KEYS } from "./commands.ts";
import type { KeyName } from "./terminal/key-reader.ts";

const ARROWS: Record<KeyName, Direction> = { up: "north", right: "east", down: "south", left: "west" };

/** The map has no diagonals, so a corner of the number pad is one step each way. */
const STEPS = {
  north: ["north"],
  east: ["east"],
  south: ["south"],
  west: ["west"],
  northwest: ["north", "west"],
  northeast: ["north", "east"],
  southwest: ["south", "west"],
  southeast: ["south", "east"],
} satisfies Partial<Record<Command, Direction[]>>;
const MOVES = Object.keys(STEPS) as (keyof typeof STEPS)[];

const COMMANDS = Object.keys(DEFAULT_KEYS) as Command[];
const ALWAYS = Object.keys(GENERAL) as Command[];
const WHILE_EXPLORING = [
  ...MOVES,
  ...EXPLORING.map(({ command }) => command),
  ...ALWAYS,
  ...(Object.keys(TRYING) as Command[]),
];
/** The sets of commands that are open together, and so cannot share a key. */
const TOGETHER = [
  WHILE_EXPLORING,
  ...[FIGHTING, IN_TOWN].map((actions) => [...actions.map(({ command }) => command), ...ALWAYS]),
];

const NAMED = /^(tab|space|home|end|pageup|pagedown|ctrl\+[abd-gkn-y])$/;

/** A key as a player might write it. */
const nameOf = (key: string): KeyName => (key === " " ? "space" : [...key].length > 1 ? key.toLowerCase() : key);

const clash = (one: Command, other: Command): boolean =>
  one !== other && TOGETHER.some((commands) => commands.includes(one) && commands.includes(other));

export const keyLabel = (key: KeyName): string =>
  [...key].length > 1 ? key.charAt(0).toUpperCase() + key.slice(1) : key;

/** Which keys do what. The arrows, Enter and Esc always work, so that no setting can make the game unplayable. */
export class KeyMap {
  /** The wishes that could not be granted, and why. */
  readonly problems: string[] = [];
  private readonly keys: Record<Command, KeyName[]> = { ...DEFAULT_KEYS };
  private readonly chosen = new Set<Command>();

  constructor(wishes: Settings["keys"] = {}) {
    for (const [name, wish] of Object.entries(wishes)) {
      const command = COMMANDS.find((each) => each.toLowerCase() === name.trim().toLowerCase());
      const keys = [wish]
        .flat()
        .map((key) => nameOf((typeof key === "string" ? key : JSON.stringify(key)).normalize("NFC")));
      const problem = command
        ? keys.map((key) => this.objection(command, key)).find(Boolean)
        : `there is no such command. The nearest is "${closest(name.slice(0, 40), COMMANDS)}"`;
      if (problem) this.problems.push(`"${name}" is left out: ${problem}.`);
      else if (command) this.bind(command, keys);
    }
  }

  private objection(command: Command, key: KeyName): string | undefined {
    if (key === "enter" && command === "menu") return undefined;
    if (!/^\P{C}$/u.test(key) && !NAMED.test(key))
      return `"${key}" cannot be bound. Give one character, tab, space, home, end, pageup, pagedown or ctrl+ and a letter`;
    if (/^[A-Z]$/.test(key) && WHILE_EXPLORING.includes(command)) return "capital letters take exits";
    const owner = [...this.chosen].find((other) => clash(command, other) && this.keys[other].includes(key));
    return owner && `"${key}" is already your key for "${owner}"`;
  }

  /** A key that the player has chosen is taken from whatever had it by default. */
  private bind(command: Command, keys: KeyName[]): void {
    for (const other of COMMANDS.filter((each) => clash(command, each)))
      this.keys[other] = this.keys[other].filter((key) => !keys.includes(key));
    this.keys[command] = command === "menu" ? [...new Set([...keys, "enter"])] : keys;
    this.chosen.add(command);
  }

  is(key: KeyName, command: Command): boolean {
    return this.keys[command].includes(key);
  }

  keysFor(command: Command): readonly KeyName[] {
    return this.keys[command];
  }

  /** The key to show for a command, unless it has none and is reached only through the menu. */
  keyFor(command: Command): KeyName | undefined {
    return this.keys[command][0];
  }

  label(command: Command): string {
    return keyLabel(this.keyFor(command) ?? "enter");
  }

  /** Puts each command's key in place of its `{name}`. */
  fill(text: string): string {
    return text.replace(/\{(\w+)\}/g, (slot, name: string) =>
      Object.hasOwn(this.keys, name) ? this.label(name as Command) : slot,
    );
  }

  /** The steps that a key stands for: none, one, or for a diagonal two. */
  stepsOf(key: KeyName): Direction[] {
    const arrow = Object.hasOwn(ARROWS, key) ? ARROWS[key] : undefined;
    const move = MOVES.find((command) => this.is(key, command));
    return arrow ? [arrow] : move ? STEPS[move] : [];
  }

  directionOf(key: KeyName): Direction | undefined {
    const [direction, other] = this.stepsOf(key);
    return other ? undefined : direction;
  }
}
