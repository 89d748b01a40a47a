import type { Content } from "../content/content.ts";
import { chart, mapLines } from "../dm/view/chart.ts";
import { view } from "../dm/view/view.ts";
import type { Chronicle } from "../export/journal/chronicle.ts";
import { entranceOf } from "../rules/dungeon/routes.ts";
import { inTown } from "../rules/game.ts";
import { newGroup } from "../rules/party/groups.ts";
import type { GameState } from "../rules/state/game.ts";
import { printable } from "../store/printable.ts";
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
    const text = printable(
      paragraph
        .map((line) => line.text)
        .filter(Boolean)
        .join(" "),
    );
    parts
      .at(-1)
      ?.passages.push({ heading: heading && !opens ? printable(heading) : undefined, text, own: type === OWN_NOTE });
  }
  return parts;
}

function mapsOf(content: Content, state: GameState): Chronicle["maps"] {
  const levels = [state.level, ...Object.values(state.otherLevels)].filter(({ areas }) =>
    Object.values(areas).some(({ entered }) => entered),
  );
  return levels
    .sort((a, b) => a.depth - b.depth)
    .map((level) => {
      const occupied = level === state.level && !inTown({ content, state });
      const shown = occupied ? state : { ...state, level, groups: [newGroup([], entranceOf(level))], active: 0 };
      return { title: `Map of depth ${level.depth}`, lines: mapLines(chart(content, shown)) };
    });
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
