import { InputError } from "../../base/input-error.ts";
import { namesTable } from "../../content/labels.ts";
import { parseDice } from "../../dice/notation.ts";
import { seedFrom } from "../../dice/seed.ts";
import { openStream, rollFormula } from "../../dice/stream.ts";
import { askOracle, diceBehind } from "../../dm/oracle.ts";
import { rolledLine } from "../../lab/rolled.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { chartStyle, print, printAll, printJson } from "../output.ts";

/** Tables bring the whole of the content with them, so plain dice do without. */
const tables = (): Promise<typeof import("./table-rolls.ts")> => import("./table-rolls.ts");

const isTable = async (what: string, flags: Flags): Promise<boolean> =>
  namesTable(what) || (flags.pack !== undefined && Object.hasOwn((await contentFor(flags)).tables, what));

export async function roll(what: string, flags: Flags): Promise<void> {
  if (flags.table || (await isTable(what, flags))) return (await tables()).rollTable(what, flags);
  if (what === "") throw new InputError('Say what to roll, as in "roll 2d6" or "roll --table classic/b".');
  if (flags.bonus !== undefined || flags.unique)
    throw new InputError("--bonus and --unique are for tables. Put a bonus in the dice, as in 2d6+1.");
  const formula = parseDice(what);
  const dice = openStream(seedFrom(flags.seed), "roller");
  const times = { length: flags.times ?? 1 };
  const [, ascii] = chartStyle(flags);
  if (flags.json) printJson({ results: Array.from(times, () => ({ total: rollFormula(dice, formula) })) });
  else printAll(Array.from(times, () => rolledLine(dice, formula, ascii)));
}

export async function odds(what: string, flags: Flags): Promise<void> {
  if (await isTable(what, flags)) return (await tables()).tableOdds(what, flags);
  const [{ distribution }, { oddsLines }, { answerOdds }] = await Promise.all([
    import("../../dice/odds.ts"),
    import("../../lab/bars.ts"),
    import("../../lab/odds-questions.ts"),
  ]);
  const answer = flags.json && answerOdds(what, true);
  if (answer) printJson(answer);
  else if (flags.json)
    printJson({ outcomes: [...distribution(what)].map(([value, probability]) => ({ value, probability })) });
  else printAll(oddsLines(what, ...chartStyle(flags)));
}

export async function ask(question: string, flags: Flags): Promise<void> {
  const rolled = askOracle(openStream(seedFrom(flags.seed), "oracle"), question, flags.odds);
  const answer =
    flags.from === undefined ? rolled : await (await import("./record.ts")).consultSave(flags.from, rolled, flags);
  if (flags.json) printJson(answer);
  else print(`${answer.text} ${diceBehind(answer)}`.trim());
}
