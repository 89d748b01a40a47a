import { InputError } from "../base/input-error.ts";
import { mapLines } from "../dm/dm.ts";
import type { Session } from "../play/session.ts";
import { visibleRolls } from "../play/why.ts";
import { inputLines } from "./input-lines.ts";
import { printJson } from "./output.ts";

function report(session: Session): void {
  if (!session.saveAgain()) session.requireSaved();
  const { phase, outcome } = session.view;
  printJson({
    step: session.step,
    phase,
    ...(outcome && { outcome }),
    events: session.latest.map((event) => ({ ...event, rolls: visibleRolls(event.rolls, false) })),
    choices: session.choices,
    view: { ...session.view, map: mapLines(session.chart()) },
  });
}

/** One object at the start, and one in answer to each line. */
export async function playJson(session: Session): Promise<void> {
  report(session);
  if (session.view.outcome) return;
  for await (const line of inputLines()) {
    try {
      session.choose(line);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printJson({ error: `${error.message} Send the id of a listed choice, or "auto".` });
      continue;
    }
    report(session);
    if (session.view.outcome) return;
  }
}
