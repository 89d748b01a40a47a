import { InputError } from "../base/input-error.ts";
import { printable } from "../base/printable.ts";
import { saveCommand } from "../play/command-line.ts";
import { GameFault } from "../play/fault.ts";
import type { Session } from "../play/session.ts";
import type { Wishes } from "../play/setup.ts";
import type { SettingsFile } from "../store/settings.ts";
import { App } from "./app.tsx";
import { KeyMap } from "./key-map.ts";
import { Pager } from "./kit/pager.tsx";
import { type Opening, Places } from "./places.tsx";
import { isLightByEnvironment } from "./terminal/background.ts";
import { show } from "./terminal/show.tsx";
import { Terminal } from "./terminal/terminal.ts";

function sayFarewell(session: Session): void {
  const { name, isTrial, view } = session;
  const way = view.outcome ? "" : ` Continue from the title screen, or with: ${saveCommand("resume", name)}`;
  session.requireSaved();
  if (!isTrial) process.stdout.write(`${printable(`Saved as "${name}".${way}`)}\n`);
}

/** Runs the full-screen game until the player quits. */
export async function runScreen(
  opening: Opening,
  wishes: Wishes,
  ascii: boolean,
  settings: SettingsFile,
): Promise<void> {
  const { path, problem, current } = settings;
  const { background = "auto" } = current;
  const light = background === "auto" ? isLightByEnvironment() : background === "light";
  const terminal = new Terminal(process.stdin, process.stdout, { ascii, colour: !process.env.NO_COLOR, light });
  const keys = new KeyMap(current.keys);
  const problems = [problem ?? [], keys.problems.map((each) => `In ${path}, under "keys", ${each}`)].flat();
  const text = problems.flatMap((each) => ["", printable(each)]);
  const warning = text.length > 0 && <Pager pages={[{ title: "Your settings", text }]} />;

  let played = opening.session;
  const onPlay = (session: Session | undefined): void => {
    played = session;
  };
  const app = (
    <App ascii={ascii} keys={keys} flash={current.flash ?? true} terminal={terminal} over={warning}>
      <Places opening={opening} wishes={wishes} onPlay={onPlay} />
    </App>
  );
  await show(app, terminal, () => played?.close()).catch((failure: unknown) => {
    if (failure instanceof GameFault || failure instanceof InputError) throw failure;
    throw played?.fault(failure, "on the screen") ?? new GameFault(failure, "on the screen", undefined);
  });
  if (played) sayFarewell(played);
}
