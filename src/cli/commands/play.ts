import { InputError } from "../../dice/input-error.ts";
import { Games } from "../../play/games.ts";
import type { Replay } from "../../play/replay.ts";
import type { Session } from "../../play/session.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { builtInContent, savesFolder } from "../home.ts";
import { playJson } from "../json-mode.ts";
import { columns, print, printError, printJson } from "../output.ts";
import { playPlain, titlePlain } from "../plain-mode.ts";

export function gamesFor(flags: Flags): Games {
  // A script does not use up a person's hints, unless it asks for the setting by name.
  const forScript = flags.json && flags.hints === undefined;
  const frontEnd = wantsScreen(flags) ? "screen" : "plain";
  const games = new Games(builtInContent(), savesFolder(flags.saves), forScript ? undefined : frontEnd);
  if (games.hints && flags.hints !== undefined) games.hints.on = flags.hints;
  if (games.settings?.problem) printError(games.settings.problem);
  return games;
}

export const wantsScreen = ({ json, plain }: Flags): boolean =>
  !json && !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";

export async function showScreen(
  games: Games,
  flags: Flags,
  opening: { session?: Session; replay?: Replay } = {},
): Promise<void> {
  // Ink draws nothing during play when it finds either of these, and reads them as it loads.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const { runScreen } = await import("../../ui/run.tsx");
  await runScreen({ games, wishes: flags, ...opening, ascii: flags.ascii === true });
}

async function play(games: Games, session: Session, flags: Flags): Promise<void> {
  try {
    if (wantsScreen(flags)) await showScreen(games, flags, { session });
    else await (flags.json ? playJson : playPlain)(session);
  } finally {
    session.close();
  }
}

export async function title(flags: Flags): Promise<void> {
  if (flags.json) throw new InputError('The title screen has no JSON form. Use "new --json" or "resume --json".');
  const games = gamesFor(flags);
  // Wrong flags are reported now, not after the screen has opened.
  setupFrom(games.content, flags);
  await (wantsScreen(flags) ? showScreen(games, flags) : titlePlain(games, flags));
}

export async function startNew(name: string | undefined, flags: Flags): Promise<void> {
  const games = gamesFor(flags);
  await play(games, games.start(name, flags), flags);
}

export async function resume(name: string | undefined, flags: Flags): Promise<void> {
  const games = gamesFor(flags);
  await play(games, games.resume(name), flags);
}

export function listSaves(flags: Flags): void {
  const saves = gamesFor(flags).list();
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
