import { Games } from "../play/games.ts";
import type { Flags } from "./flags.ts";
import { wantsScreen } from "./front-ends.ts";
import { homebrewFor, savesFolder } from "./home.ts";
import { printError } from "./output.ts";

/** The saves folder that the flags name, with the player's settings if a person is playing. */
export async function gamesFor(flags: Flags): Promise<Games> {
  // A script does not use up a person's hints, unless it asks for the setting by name.
  const forScript = flags.json && flags.hints === undefined;
  const frontEnd = wantsScreen(flags) ? "screen" : "plain";
  const { builtIn, packs } = await homebrewFor(flags);
  const games = new Games(builtIn, savesFolder(flags.saves), forScript ? undefined : frontEnd, packs);
  if (games.hints && flags.hints !== undefined) games.hints.on = flags.hints;
  if (games.settings?.problem) printError(games.settings.problem);
  return games;
}
