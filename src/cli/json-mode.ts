import { InputError } from "../base/input-error.ts";
import type { Chart, Proposal } from "../dm/dm.ts";
import { mapLines } from "../dm/dm.ts";
import type { Session } from "../play/session.ts";
import { visibleRolls } from "../play/why.ts";
import { xOf, yOf } from "../rules/geometry.ts";
import { inputLines } from "./input-lines.ts";
import { printJson } from "./output.ts";

/** In a fight, who stands on each square and what it offers. */
function groundOfBattle({ battle }: Chart): object {
  const squares = battle?.stage.map((at) => ({
    at,
    x: xOf(at),
    y: yOf(at),
    standing: battle.standing.get(at) ?? [],
    ground: battle.ground.get(at) ?? null,
  }));
  return squares ? { squares } : {};
}

function report(session: Session, proposal?: Proposal): void {
  if (!session.saveAgain()) session.requireSaved();
  const { phase, outcome } = session.view;
  printJson({
    step: session.step,
    phase,
    ...(outcome && { outcome }),
    events: (proposal ? [] : session.latest).map((event) => ({ ...event, rolls: visibleRolls(event.rolls, false) })),
    choices: session.choices,
    ...(session.view.roll && { roll: session.view.roll }),
    view: { ...session.view, map: mapLines(session.chart()), ...groundOfBattle(session.chart()) },
    ...(proposal && { proposal }),
  });
}

/** One object at the start, and one in answer to each line. */
export async function playJson(session: Session): Promise<void> {
  report(session);
  if (session.view.outcome) return;
  for await (const line of inputLines()) {
    const sentence = /^try(?:\s+|$)(.*)/s.exec(line)?.[1];
    let proposal: Proposal | undefined;
    try {
      // A row's option may have any id, and that comes first.
      if (sentence === undefined || session.choiceFor(line)) session.choose(line);
      else proposal = session.propose(sentence);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printJson({
        error: sentence === undefined ? `${error.message} Send the id of a listed choice, or "auto".` : error.message,
      });
      continue;
    }
    report(session, proposal);
    if (session.view.outcome) return;
  }
}
