import type { Games } from "../play/games.ts";
import type { Session } from "../play/session.ts";
import type { Flags } from "./flags.ts";
import { inputLines, keepingInputOpen } from "./input-lines.ts";
import { print, printError } from "./output.ts";
import { labPlain } from "./plain-lab.ts";
import { playPlain } from "./plain-mode.ts";

const playing = (session: Session): Promise<void> => playPlain(session).finally(() => session.close());

export async function titlePlain(games: Games, flags: Flags): Promise<void> {
  const unfinished = games.list().filter(({ damaged, outcome }) => !damaged && !outcome);
  const options = [
    ...unfinished.map(({ name, summary }) => ({
      label: `Continue ${name} (${summary})`,
      run: () => playing(games.resume(name)),
    })),
    { label: flags.oneShot ? "New delve" : "New campaign", run: () => playing(games.start(undefined, flags)) },
    { label: "Today's dungeon", run: () => playing(games.start(undefined, { seed: "daily", oneShot: true })) },
    { label: "The lab", run: () => labPlain(flags) },
  ];
  print("Underhaven", ...options.map(({ label }, index) => `${index + 1}. ${label}`));
  await keepingInputOpen(async () => {
    for await (const line of inputLines()) {
      const option = options[Number(line) - 1];
      if (option || /^q(uit)?$/i.test(line)) return option?.run();
      printError(`Type a number from 1 to ${options.length}, or "quit".`);
    }
  });
}
