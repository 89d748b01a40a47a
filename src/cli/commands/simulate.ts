import { summarise } from "../../lab/simulate.ts";
import { simulationLines } from "../../lab/simulation-report.ts";
import { setupFrom, withPacks } from "../../play/setup.ts";
import { homebrewFor } from "../content.ts";
import type { Flags } from "../flags.ts";
import { chartStyle, print, printJson } from "../output.ts";
import { inThreads } from "../threads.ts";

export async function simulateGames(flags: Flags): Promise<void> {
  const { games = 200, player = "auto" } = flags;
  const { content, packs } = await homebrewFor(flags);
  const setup = withPacks(setupFrom(content, flags), packs);
  const result = summarise(
    setup,
    await inThreads({ kind: "games", setup, player }, content, games, flags.threads),
    player,
  );
  if (flags.json) printJson(result);
  else print(...simulationLines(result, ...chartStyle(flags)));
}
