import { summarise } from "../../lab/simulate.ts";
import { simulationLines } from "../../lab/simulation-report.ts";
import { setupFrom, withPacks } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { homebrewFor } from "../home.ts";
import { chartStyle, print, printJson } from "../output.ts";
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
