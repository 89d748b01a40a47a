import { InputError } from "../../dice/input-error.ts";
import { Games } from "../../play/games.ts";
import { setupFrom } from "../../play/setup.ts";
import { contentFor, homebrewFor } from "../content.ts";
import type { Flags } from "../flags.ts";
import { play, showScreen, wantsScreen } from "../front-ends.ts";
import { savesFolder } from "../home.ts";
import { columns, print, printError, printJson } from "../output.ts";
import { labPlain } from "../plain-lab.ts";
import { titlePlain } from "../plain-title.ts";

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

export async function title(flags: Flags): Promise<void> {
  if (flags.json) throw new InputError('The title screen has no JSON form. Use "new --json" or "resume --json".');
  const games = await gamesFor(flags);
  // Wrong flags are reported now, not after the screen has opened.
  setupFrom(games.content, flags);
  await (wantsScreen(flags) ? showScreen({ games }, flags) : titlePlain(games, flags));
}

export async function lab(flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  setupFrom(content, flags);
  await (wantsScreen(flags) ? showScreen({ lab: content }, flags) : labPlain(flags));
}

export async function startNew(name: string | undefined, flags: Flags): Promise<void> {
  const games = await gamesFor(flags);
  await play(games.start(name, flags), flags, games);
}

export async function resume(name: string | undefined, flags: Flags): Promise<void> {
  const games = await gamesFor(flags);
  await play(games.resume(name), flags, games);
}

export async function listSaves(flags: Flags): Promise<void> {
  const saves = (await gamesFor(flags)).list();
  if (flags.json) printJson(saves);
  else if (saves.length === 0) print('No saved games. Start one with "underhaven new".');
  else
    print(
      ...columns(
        saves.map(({ name, step, summary, problem }) => [
          name,
          problem ? "damaged" : `step ${step}`,
          summary ?? problem ?? "",
        ]),
      ),
    );
}
