import { printable } from "../base/printable.ts";
import { matcher } from "../base/words.ts";
import { mapsOf, view } from "../dm/dm.ts";
import type { Chronicle } from "../export/journal/chronicle.ts";
import type { JournalLine } from "../store/journal.ts";
import { commandFor } from "./command-line.ts";
import { type JournalStep, OWN_NOTE, paragraphs } from "./journal-lines.ts";
import type { Recording } from "./replay.ts";
import { campaignLines, progressLine } from "./sheets.ts";
import { visibleRolls } from "./why.ts";

/** How much of a journal to tell. */
export interface Telling {
  /** Only the turning points. */
  short?: boolean;
  /** With the dice that were rolled in the open. */
  rolls?: boolean;
  search?: string;
}

const TURNING_POINTS = [
  "quest",
  "quest-turn",
  "goal-near",
  "fall",
  "breaking",
  "separation",
  "faction",
  "find",
  "mark",
  "matter",
  "villain",
  "secret",
  "chapter",
  "group-lost",
  "overruling",
  "end",
  OWN_NOTE,
];

const isTurningPoint = ({ type, tone, heading }: JournalLine): boolean =>
  TURNING_POINTS.includes(type) ||
  (type === "death" && tone === "bad") ||
  (heading !== undefined && (type === "town" || type === "loot"));

/** Each delve is a part, and so is each stay in Haven. */
export function partsOf(
  journal: readonly JournalStep[],
  { short, rolls, search = "" }: Telling = {},
): Chronicle["parts"] {
  const parts: Chronicle["parts"] = [{ title: "Delve 1", passages: [] }];
  const mentions = matcher(search);
  let delves = 1;
  for (const paragraph of journal.flatMap(({ lines }) => paragraphs(short ? lines.filter(isTurningPoint) : lines))) {
    const [{ type, heading } = { type: "", heading: "" }] = paragraph;
    const opens = type === "town" && heading !== undefined;
    if (opens) parts.push({ title: heading === "Haven." ? "Haven" : `Delve ${++delves}`, passages: [] });
    const text = printable(paragraph.flatMap((line) => line.text || []).join(" "));
    const passage = { heading: heading && !opens ? printable(heading) : undefined, text, own: type === OWN_NOTE };
    const dice = rolls
      ? paragraph
          .flatMap((line) => visibleRolls(line.rolls, false))
          .map(({ dice, total, purpose }) => `${dice} = ${total}, ${purpose}`)
      : [];
    if (mentions(`${heading ?? ""} ${text}`))
      parts
        .at(-1)
        ?.passages.push(dice.length > 0 ? { ...passage, text: `${text} (${printable(dice.join("; "))})` } : passage);
  }
  return search ? parts.filter(({ passages }) => passages.length > 0) : parts;
}

export function chronicleOf({ name, content, save: { state }, journal }: Recording, telling?: Telling): Chronicle {
  const seen = view(content, state);
  const summary = [
    `${progressLine(seen)}.`,
    ...seen.heroes.map(
      (hero) => `${hero.name}, level ${hero.level} ${hero.class}${hero.dead ? `, killed by ${hero.fate}` : ""}.`,
    ),
    ...(seen.campaign ? campaignLines(seen.campaign) : []),
    `To try this dungeon: ${commandFor(state.setup)}`,
  ];
  return {
    title: printable(`Underhaven: ${name}`),
    summary: summary.map(printable),
    parts: partsOf(journal, telling),
    maps: telling?.search ? [] : mapsOf(content, state),
  };
}
