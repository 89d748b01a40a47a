import { isatty } from "node:tty";
import type { Games } from "../play/games.ts";
import type { Session } from "../play/session.ts";
import { SettingsFile } from "../store/settings.ts";
import type { Opening } from "../ui/places.tsx";
import type { Flags } from "./flags.ts";
import { savesFolder } from "./home.ts";
import { playJson } from "./json-mode.ts";
import { isAsciiOnly, report } from "./output.ts";
import { playPlain } from "./plain-mode.ts";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** It leaves `process.stdin` alone, which once touched makes a pipe fail to be read directly. */
export const wantsScreen = ({ json, plain }: Flags): boolean =>
  !json && !plain && isatty(0) && process.stdout.isTTY && process.env.TERM !== "dumb";

export async function showScreen(opening: Opening, flags: Flags): Promise<void> {
  // Ink reads these as it loads. It would stop following the window's size, look for React's developer tools, and
  // drop its styles on a terminal that it does not know. NO_COLOR is obeyed as each frame is sent.
  for (const name of ["CI", "CONTINUOUS_INTEGRATION", "DEV"]) delete process.env[name];
  process.env.FORCE_COLOR = "1";
  const { runScreen } = await import("../ui/run.tsx");
  const settings = opening.games?.settings ?? new SettingsFile(savesFolder(flags.saves));
  await runScreen(opening, flags, isAsciiOnly(flags), settings);
}

/** Plays over lines of text. The save is let go however that ends: by a signal or a closed pipe too. */
export async function playInText(session: Session, { json }: Flags): Promise<void> {
  const close = (): void => session.close();
  const dieOf = (signal: NodeJS.Signals): void => {
    close();
    try {
      session.requireSaved();
    } catch (error) {
      report(error);
    }
    process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : signal);
  };
  process.once("exit", close);
  for (const signal of ENDING_SIGNALS) process.once(signal, dieOf);
  try {
    await (json ? playJson : playPlain)(session);
  } finally {
    process.off("exit", close);
    for (const signal of ENDING_SIGNALS) process.off(signal, dieOf);
    close();
  }
  session.requireSaved();
}

export async function play(session: Session, flags: Flags, games?: Games): Promise<void> {
  await (wantsScreen(flags) ? showScreen({ games, session }, flags) : playInText(session, flags));
}
