import type { Games } from "../play/games.ts";
import type { Session } from "../play/session.ts";
import type { Opening } from "../ui/director.ts";
import type { Flags } from "./flags.ts";
import { playJson } from "./json-mode.ts";
import { playPlain } from "./plain-mode.ts";

export const wantsScreen = ({ json, plain }: Flags): boolean =>
  !json && !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";

export async function showScreen(opening: Opening, flags: Flags): Promise<void> {
  // Ink draws nothing during play when it finds either of these, and reads them as it loads.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  const { runScreen } = await import("../ui/run.tsx");
  await runScreen(opening, flags, flags.ascii === true);
}

export async function play(session: Session, flags: Flags, games?: Games): Promise<void> {
  try {
    if (wantsScreen(flags)) await showScreen({ games, session }, flags);
    else await (flags.json ? playJson : playPlain)(session);
  } finally {
    session.close();
  }
}
