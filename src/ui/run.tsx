import { render } from "ink";
import type { Games } from "../play/games.ts";
import { printable } from "../play/printable.ts";
import type { Replay } from "../play/replay.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import { App } from "./app.tsx";
import { Director } from "./director.ts";
import { ReplayScreen } from "./screens/replay.ts";
import { Terminal } from "./terminal.ts";
import { Theme } from "./theme.ts";

interface Options {
  games: Games;
  wishes: Wishes;
  /** A game to go straight into, instead of the title. */
  session?: Session;
  /** Or a game to watch. */
  replay?: Replay;
  ascii: boolean;
}

function themeFor(ascii: boolean): Theme {
  const { NO_COLOR, LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return new Theme(!NO_COLOR, ascii || (Boolean(locale) && !/utf-?8/i.test(locale ?? "")));
}

/** Runs the full-screen game until the player quits. */
export async function runScreen({ games, wishes, session, replay, ascii }: Options): Promise<void> {
  const terminal = new Terminal(process.stdin, process.stdout);
  const director = new Director(games, wishes, themeFor(ascii), () => ink.unmount());
  if (session) director.play(session);
  else if (replay) director.stage.show(new ReplayScreen(director.stage, replay));
  else director.showTitle();

  terminal.open(() => director.closeGame());
  const ink = render(<App stage={director.stage} suspend={() => terminal.suspend()} />, {
    stdout: terminal as unknown as NodeJS.WriteStream,
    // In this mode Ink hands over each frame whole and at once, and leaves the cursor alone.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  try {
    await ink.waitUntilExit();
  } finally {
    const played = director.session;
    director.closeGame();
    terminal.release();
    process.stdin.pause();
    if (played?.saveError !== undefined)
      process.stderr.write(`The last step was not saved: ${printable(played.saveError)}\n`);
    else if (played)
      process.stdout.write(
        `Saved as "${printable(played.name)}".${played.view.outcome ? "" : " Continue from the title screen, or with: underhaven resume"}\n`,
      );
  }
}
