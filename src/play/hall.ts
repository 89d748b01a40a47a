import { listed } from "../base/words.ts";
import type { Games } from "./games.ts";
import type { SaveSummary } from "./save-summary.ts";

const HONOUR = ["won", "retired", "lost"];

/** The games that are over: victories first, and the latest first among their like. */
export const pastRuns = (games: Games): SaveSummary[] =>
  games
    .list()
    .filter(({ outcome }) => outcome)
    .sort((a, b) => HONOUR.indexOf(a.outcome ?? "") - HONOUR.indexOf(b.outcome ?? ""));

export function hallLines(runs: readonly SaveSummary[]): string[] {
  if (runs.length === 0) return ["The hall is empty. A game is hung here when it ends."];
  return runs.flatMap(({ name, savedAt, summary, heroes = [], command }) => [
    `${name}, ${savedAt.slice(0, 10)}. ${summary}.${heroes.length > 0 ? ` ${listed(heroes)}.` : ""}`,
    `  ${command}`,
  ]);
}
