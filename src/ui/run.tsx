import { render } from "ink";
import { printable } from "../play/printable.ts";
import type { Wishes } from "../play/setup.ts";
import { App } from "./app.tsx";
import { Director, type Opening } from "./director.ts";
import { Terminal } from "./terminal.ts";
import { Theme } from "./theme.ts";

function themeFor(ascii: boolean): Theme {
  const { NO_COLOR, LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return new Theme(!NO_COLOR, ascii || (Boolean(locale) && !/utf-?8/i.test(locale ?? "")));
}

/** Runs the full-screen game until the player quits. */
export async function runScreen(opening: Opening, wishes: Wishes, ascii: boolean): Promise<void> {
  const terminal = new Terminal(process.stdin, process.stdout);
  const director = new Director(opening.games, wishes, themeFor(ascii), () => ink.unmount());
  director.begin(opening);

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
    else if (played && !played.isTrial)
      process.stdout.write(
        `Saved as "${printable(played.name)}".${played.view.outcome ? "" : " Continue from the title screen, or with: underhaven resume"}\n`,
      );
  }
}
