import { render } from "ink";
import { InputError } from "../base/input-error.ts";
import { saveCommand } from "../play/command-line.ts";
import { GameFault } from "../play/fault.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import { printable } from "../store/printable.ts";
import type { SettingsFile } from "../store/settings.ts";
import { App } from "./app.tsx";
import { Director, type Opening } from "./director.ts";
import { KeyMap } from "./key-map.ts";
import { Stage } from "./screen.ts";
import { Pager } from "./screens/pager.tsx";
import { Terminal } from "./terminal/terminal.ts";
import { Theme } from "./theme.ts";
import { layoutLoaded } from "./yoga.ts";

const SAVE_AGAIN_MS = 2000;

export interface Looks {
  ascii: boolean;
  settings: SettingsFile;
}

function warnOfSettings(stage: Stage, { path, problem }: SettingsFile): void {
  const problems = problem ? [problem] : stage.keys.problems.map((each) => `In ${path}, under "keys", ${each}`);
  if (problems.length > 0)
    stage.open(new Pager(stage, [{ title: "Your settings", text: problems.flatMap((each) => ["", printable(each)]) }]));
}

function sayFarewell(session: Session): void {
  const { name, isTrial, view } = session;
  const way = view.outcome ? "" : ` Continue from the title screen, or with: ${saveCommand("resume", name)}`;
  session.requireSaved();
  if (!isTrial) process.stdout.write(`${printable(`Saved as "${name}".${way}`)}\n`);
}

/** Runs the full-screen game until the player quits. */
export async function runScreen(opening: Opening, wishes: Wishes, { ascii, settings }: Looks): Promise<void> {
  const { keys, background } = settings.current;
  const terminal = new Terminal(process.stdin, process.stdout, ascii);
  let failure: unknown;
  const end = (error?: unknown): void => {
    failure = error;
    ink.unmount();
  };
  const stage = new Stage(new Theme(!process.env.NO_COLOR, ascii), end, new KeyMap(keys));
  const director = new Director(stage, opening.games, wishes);
  director.begin(opening);
  warnOfSettings(stage, settings);

  await layoutLoaded;
  terminal.open(background, () => director.closeGame());
  const ink = render(<App {...{ stage, terminal }} />, {
    stdout: terminal as unknown as NodeJS.WriteStream,
    // In this mode Ink lays each frame out at once, and leaves the cursor alone.
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });
  const retrying = setInterval(() => director.saveAgain(), SAVE_AGAIN_MS);
  process.on("uncaughtException", end);
  await ink.waitUntilExit().catch((error: unknown) => {
    failure = error;
  });

  const played = director.session;
  process.off("uncaughtException", end);
  clearInterval(retrying);
  director.closeGame();
  terminal.release();
  process.stdin.pause();
  if (failure instanceof GameFault || failure instanceof InputError) throw failure;
  if (failure) throw played?.fault(failure, "on the screen") ?? new GameFault(failure, "on the screen", undefined);
  if (played) sayFarewell(played);
}
