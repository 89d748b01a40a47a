import { InputError } from "../../base/input-error.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { play, showScreen, wantsScreen } from "../front-ends.ts";
import { gamesFor } from "../games.ts";
import { contentFor } from "../home.ts";
import { printError } from "../output.ts";
import { labPlain } from "../plain-lab.ts";
import { titlePlain } from "../plain-title.ts";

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
  const session = games.resume(name);
  if (session.recovery && flags.json) printError(session.recovery);
  await play(session, flags, games);
}
