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

function exitWords({ direction, door, to, into }: KeyedExit, markup: Markup): string {
  const places = to.map(markup.place ?? markup.text).join(", ");
  const leads = { place: `to ${places}`, corridor: places ? `towards ${places}` : "to a dead end", nothing: "(false)" }[
    into
  ];
  return `${markup.text(`${direction.charAt(0).toUpperCase()} ${door.replace("oak door", "door")}`)} ${leads}`;
}

/** An outcome without the DM's words for it, where it also says what happens. The referee has words of their own. */
const withoutQuotes = (effect: string): string =>
  effect.replace(/"[^"\n]*" (\S)/g, (_, next: string) => next.toLowerCase());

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
  const exits = key.exits.map((exit) => exitWords(exit, markup)).join("; ");
  const openings = key.exits.flatMap(({ direction, opening }) =>
    opening === null ? [] : said(`when the ${direction} door is opened: ${opening}`),
  );
  return [
    ...(key.onEntry === null ? [] : [line("On entry", said(key.onEntry))]),
    ...key.puzzles.map((puzzle) => line("Puzzle", over(puzzle.question, puzzleItems(puzzle)))),
    ...(monsters.length > 0 ? [line("Monsters", leaf(`${listed(monsters)}.`))] : []),
    ...key.traps.map(({ name, trigger, effect }) =>
      line("Trap", said(`${stopped(`${name}, ${trigger}`)} ${capitalised(effect)}`)),
    ),
    ...key.features.map(({ name, options }) => {
      const choices = options.map(({ label, effect }) => `${label}: ${withoutQuotes(effect)}`);
      return line("Feature", over(name, choices));
    }),
    ...(key.things.length > 0 ? [line("Things", said(key.things.join(", ")))] : []),
    ...(key.treasure.length > 0 ? [line("Treasure", said(key.treasure.join("; ")))] : []),
    ...(key.stairs.length > 0 ? [line("Stairs", said(key.stairs.join("; ")))] : []),
    ...(exits.length > 0 ? [line("Exits", { text: `${exits}.`, items: openings })] : []),
  ];
}

export const wanderersHeading = (rows: readonly string[]): string => `Wandering monsters (1d${rows.length})`;
