import { parseMonsters } from "../../content/monster-lists.ts";
import { compare, comparisonLines } from "../../lab/compare.ts";
import { summarise } from "../../lab/simulate.ts";
import { simulationLines } from "../../lab/simulation-report.ts";
import { setupFrom, withPacks } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { homebrewFor } from "../home.ts";
import { chartStyle, print, printError, printJson } from "../output.ts";
import type { Job } from "../threads.ts";
import { inThreads } from "../threads.ts";

export async function simulateGames(flags: Flags): Promise<void> {
  const { games = 200, player = "auto" } = flags;
  const { content, packs } = await homebrewFor(flags);
  const setup = withPacks(setupFrom(content, flags), packs);
  const played = await inThreads({ kind: "games", setup, player }, content, games, flags.threads);
  const result = summarise(setup, played, player);
  if (flags.json) printJson(result);
  else print(...simulationLines(result, ...chartStyle(flags)));
}

/** `--set` and `--pack` are the change. Every other flag holds on both sides. */
export async function compareGames(flags: Flags): Promise<void> {
  const { fight, games = fight === undefined ? 200 : 2000, player = "auto" } = flags;
  const { builtIn, content, packs } = await homebrewFor(flags);
  const after = withPacks(setupFrom(content, flags), packs);
  const before = setupFrom(builtIn, { ...flags, seed: after.seed, set: [] });
  const contest = { player, ...(fight !== undefined && { monsters: parseMonsters(builtIn, fight) }) };
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  process.once("SIGINT", interrupt);
  const job = { kind: "pairs", setups: [before, after], before: JSON.stringify(builtIn), contest } satisfies Job;
  const pairs = await inThreads(job, content, games, flags.threads, stop.signal).finally(() =>
    process.off("SIGINT", interrupt),
  );
  if (pairs.length < games) printError(`Stopped after ${pairs.length} of ${games}.`);
  if (flags.json) printJson(compare(pairs));
  else if (pairs.length > 0) print(...comparisonLines(compare(pairs), fight === undefined ? "games" : "fights"));
}
