import { capitalised, listed, noteOf } from "../../dm/words.ts";
import type { Key, KeyedExit, KeyedMonsters } from "./keyed-level.ts";

/** One paragraph of a key. Its strings are already in the writer's own markup. */
export interface KeyLine {
  heading: string;
  text: string;
  items: string[];
}

/** How a format spells plain text, and the references that it may make into links. */
export interface Markup {
  text(text: string): string;
  place?(label: string): string;
  monster?(id: string, name: string): string;
}

/** Closes a run of words with a full stop, unless it has its own. */
const stopped = (text: string): string => (/[.!?]"?$/.test(text) ? text : `${text}.`);

function exitLine({ direction, door, to, into, opening }: KeyedExit, markup: Markup): string {
  const places = listed(to.map(markup.place ?? markup.text));
  const leads = {
    place: `to ${places}`,
    corridor: places ? `by corridor to ${places}` : "to a dead end",
    nothing: "false, with only rock behind it",
  }[into];
  const opened = opening === null ? "" : ` ${markup.text(`When opened: ${stopped(opening)}`)}`;
  return `${markup.text(`${capitalised(direction)}: ${door}`)}, ${leads}.${opened}`;
}

function monsterLine({ id, name, count, hitPoints, note }: KeyedMonsters, markup: Markup): string {
  const details = markup.text(`(${noteOf(`hp ${hitPoints.join(", ")}`, note ?? false)})`);
  return `${count} ${markup.monster?.(id, name) ?? markup.text(name)} ${details}`;
}

/** What a key says after its description, in the order that a GM needs it. Every format says the same. */
export function keyLines(key: Key, markup: Markup): KeyLine[] {
  const line = (heading: string, text: string, items: string[] = []): KeyLine => ({
    heading: markup.text(heading),
    text,
    items,
  });
  const said = (text: string): string => markup.text(stopped(capitalised(text)));
  const monsters = key.monsters.map((band) => monsterLine(band, markup));
  const exits = key.exits.map((exit) => exitLine(exit, markup));
  return [
    ...(key.onEntry === null ? [] : [line("On entry", said(key.onEntry))]),
    ...key.puzzles.map(({ question, choices, answer, explanation, right, wrong }) =>
      line(
        "Puzzle",
        said(question),
        [
          `Choices: ${choices.join(" / ")}`,
          `Answer: ${answer}. ${explanation}`,
          `Right: ${right}`,
          `Wrong: ${wrong}`,
        ].map(said),
      ),
    ),
    ...(monsters.length > 0 ? [line("Monsters", `${listed(monsters)}.`)] : []),
    ...key.traps.map(({ name, trigger, effect }) => line("Trap", `${said(`${name}, ${trigger}`)} ${said(effect)}`)),
    ...key.features.map(({ name, options }) =>
      line(
        "Feature",
        said(name),
        options.map(({ label, effect }) => said(`${label}: ${effect}`)),
      ),
    ),
    ...(key.treasure.length > 0 ? [line("Treasure", said(key.treasure.join("; ")))] : []),
    ...(key.stairs.length > 0 ? [line("Stairs", said(key.stairs.join("; ")))] : []),
    ...(exits.length > 0 ? [line("Exits", "", exits)] : []),
  ];
}

export const wanderersHeading = (rows: readonly string[]): string => `Wandering monsters (1d${rows.length})`;
