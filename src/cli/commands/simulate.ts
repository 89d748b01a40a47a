import { summarise } from "../../lab/simulate.ts";
import { simulationLines } from "../../lab/simulation-report.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { print, printJson } from "../output.ts";
import { inThreads } from "../threads.ts";

const PIPED_WIDTH = 80;

export async function simulateGames(flags: Flags): Promise<void> {
  const { games = 200, player = "auto" } = flags;
  const setup = setupFrom(builtInContent(), flags);
  const result = summarise(setup, await inThreads({ kind: "games", setup, player }, games, flags.threads), player);
  if (flags.json) printJson(result);
  else print(...simulationLines(result, process.stdout.columns || PIPED_WIDTH, flags.ascii === true));
}
