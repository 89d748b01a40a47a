import { printable } from "../base/printable.ts";
import { mapsOf, view } from "../dm/dm.ts";
import type { Chronicle } from "../export/journal/chronicle.ts";
import { commandFor } from "./command-line.ts";
import { type JournalStep, OWN_NOTE, paragraphs } from "./journal-lines.ts";
import type { Recording } from "./replay.ts";
import { campaignLines, progressLine } from "./sheets.ts";

/** Each delve is a part, and so is each stay in Haven. */
function partsOf(journal: readonly JournalStep[]): Chronicle["parts"] {
  const parts: Chronicle["parts"] = [{ title: "Delve 1", passages: [] }];
  let delves = 1;
  for (const paragraph of journal.flatMap(({ lines }) => paragraphs(lines))) {
    const [{ type, heading } = { type: "", heading: "" }] = paragraph;
    const opens = type === "town" && heading !== undefined;
    if (opens) parts.push({ title: heading === "Haven." ? "Haven" : `Delve ${++delves}`, passages: [] });
    const text = printable(paragraph.flatMap((line) => line.text || []).join(" "));
    const passage = { heading: heading && !opens ? printable(heading) : undefined, text, own: type === OWN_NOTE };
    parts.at(-1)?.passages.push(passage);
  }
  return parts;
}

export function chronicleOf({ name, content, save: { state }, journal }: Recording): Chronicle {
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
    parts: partsOf(journal),
    maps: mapsOf(content, state),
  };
}
