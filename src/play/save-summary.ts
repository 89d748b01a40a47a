import { basename } from "node:path";
import { type Outcome, view } from "../dm/dm.ts";
import type { Damage } from "../store/reading.ts";
import { commandFor } from "./command-line.ts";
import type { LoadedGame } from "./loading.ts";
import { progressLine } from "./sheets.ts";

export interface SaveSummary {
  name: string;
  step: number;
  damaged: boolean;
  /** Whether it can be resumed. A damaged save can be if its last good copy is whole. */
  opens: boolean;
  problem?: string;
  savedAt: string;
  outcome?: Outcome | null;
  /** The quest, the progress and the party, in a line. */
  summary?: string;
  refereed?: boolean;
  seed?: string;
  /** What to type to start the same dungeon. */
  command?: string;
  heroes?: string[];
}

export const describeDamage = ({ path, problem }: Damage): string => `${basename(path)} is damaged: ${problem}`;

export function summaryOf({ name, content, save: { state }, damage }: LoadedGame, savedAt: string): SaveSummary {
  const seen = view(content, state);
  return {
    name,
    step: state.step,
    damaged: damage.length > 0,
    opens: true,
    ...(damage.length > 0 && { problem: damage.map(describeDamage).join("; ") }),
    savedAt,
    outcome: seen.outcome,
    summary: `${progressLine(seen)}${state.setup.referee ? " (refereed)" : ""}`,
    ...(state.setup.referee && { refereed: true }),
    seed: seen.seed,
    command: commandFor(state.setup),
    heroes: seen.heroes.filter(({ follower }) => !follower).map((hero) => hero.name),
  };
}

/** What a list of saves says beside a name. */
export const standingOf = ({ opens, damaged, summary, problem }: SaveSummary): string =>
  opens ? `${damaged ? "Damaged, but can be recovered. " : ""}${summary}` : `Cannot be opened: ${problem}`;
