import { capitalised, listed, noteOf } from "../../base/words.ts";
import type { Key, KeyedExit, KeyedMonsters, KeyedPuzzle } from "./keyed-level.ts";
import { leaf, type Outline, outlineOf } from "./outline.ts";

/** One paragraph of a key. Its strings are already in the writer's own markup. */
interface KeyLine extends Outline {
  heading: string;
}

/** How a format spells plain text, and the references that it may make into links. */
export interface Markup {
  text(text: string): string;
  place?(label: string): string;
  monster?(id: string, name: string): string;
}

/** Closes a run of words with a full stop, unless it has its own. */
const stopped = (text: string): string => (/[.!?]"?$/.test(text) ? text : `${text}.`);

/** Each line as a sentence, in a format's own markup. */
export const sentences = (written: string, markup: Markup): Outline =>
  outlineOf(written, (text) => markup.text(stopped(capitalised(text))));

function exitLine({ direction, door, to, into, opening }: KeyedExit, markup: Markup): Outline {
  const places = listed(to.map(markup.place ?? markup.text));
  const leads = {
    place: `to ${places}`,
    corridor: places ? `by corridor to ${places}` : "to a dead end",
    nothing: "false, with only rock behind it",
  }[into];
  const way = `${markup.text(`${capitalised(direction)}: ${door}`)}, ${leads}.`;
  if (opening === null) return leaf(way);
  const { text, items } = sentences(`when opened: ${opening}`, markup);
  return { text: `${way} ${text}`, items };
}

function monsterLine({ id, name, count, hitPoints, note }: KeyedMonsters, markup: Markup): string {
  const details = markup.text(`(${noteOf(`hp ${hitPoints.join(", ")}`, note ?? false)})`);
  return `${count} ${markup.monster?.(id, name) ?? markup.text(name)} ${details}`;
}

export const puzzleItems = ({ choices, answer, explanation, right, wrong }: KeyedPuzzle): string[] => [
  `Choices: ${choices.join(" / ")}`,
  `Answer: ${answer}. ${explanation}`,
  `Right: ${right}`,
  `Wrong: ${wrong}`,
];

/** What a key says after its description, in the order that a GM needs it. Every format says the same. */
export function keyLines(key: Key, markup: Markup): KeyLine[] {
  const line = (heading: string, outline: Outline): KeyLine => ({ heading: markup.text(heading), ...outline });
  const said = (text: string): Outline => sentences(text, markup);
  const over = (lead: string, items: string[]): Outline => ({ text: said(lead).text, items: items.map(said) });
  const monsters = key.monsters.map((band) => monsterLine(band, markup));
  const exits = key.exits.map((exit) => exitLine(exit, markup));
  return [
    ...(key.onEntry === null ? [] : [line("On entry", said(key.onEntry))]),
    ...key.puzzles.map((puzzle) => line("Puzzle", over(puzzle.question, puzzleItems(puzzle)))),
    ...(monsters.length > 0 ? [line("Monsters", leaf(`${listed(monsters)}.`))] : []),
    ...key.traps.map(({ name, trigger, effect }) =>
      line("Trap", said(`${stopped(`${name}, ${trigger}`)} ${capitalised(effect)}`)),
    ),
    ...key.features.map(({ name, options }) => {
      const choices = options.map(({ label, effect }) => `${label}: ${effect}`);
      return line("Feature", over(name, choices));
    }),
    ...(key.treasure.length > 0 ? [line("Treasure", said(key.treasure.join("; ")))] : []),
    ...(key.stairs.length > 0 ? [line("Stairs", said(key.stairs.join("; ")))] : []),
    ...(exits.length > 0 ? [line("Exits", { text: "", items: exits })] : []),
  ];
}

export const wanderersHeading = (rows: readonly string[]): string => `Wandering monsters (1d${rows.length})`;
