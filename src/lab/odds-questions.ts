import { sum } from "../base/lists.ts";
import { parseDice, readingOf } from "../dice/notation.ts";
import { distribution } from "../dice/odds.ts";
import { withoutRemarks } from "../dice/scanner.ts";
import { percentage } from "./chart.ts";

/** A chance, and for two rolls also those of a tie and of the second being higher. */
export interface Answer {
  text: string;
  probability: number;
  tie?: number;
  loss?: number;
}

const QUESTION = /^(.+?)\s+(?:at (least|most)\s+(-?\d+)|(?:vs\.?|versus|against)\s+(.+?))\s*$/is;

const chanceThat = (odds: ReadonlyMap<number, number>, holds: (total: number) => boolean): number =>
  Math.min(
    1,
    sum([...odds], ([total, chance]) => (holds(total) ? chance : 0)),
  );

/** Answers "2d6 at least 8", "2d6 at most 4" or "2d6 vs 1d12". Bare dice are no question. */
export function answerOdds(typed: string, ascii: boolean): Answer | undefined {
  const [, dice, end, bound, rival] = QUESTION.exec(withoutRemarks(typed)) ?? [];
  if (dice === undefined) return undefined;
  const named = (notation: string): string => readingOf(parseDice(notation), ascii);
  if (rival === undefined) {
    const upward = end?.toLowerCase() === "least";
    const probability = chanceThat(distribution(dice), (total) =>
      upward ? total >= Number(bound) : total <= Number(bound),
    );
    return { text: `${named(dice)} is at ${end} ${bound}: ${percentage(probability)}`, probability };
  }
  const [first, second] = [named(dice), named(rival)];
  const leads = distribution(`(${dice})-(${rival})`);
  const [probability = 0, tie = 0, loss = 0] = [1, 0, -1].map((sign) =>
    chanceThat(leads, (lead) => Math.sign(lead) === sign),
  );
  const text = `${first} beats ${second}: ${percentage(probability)}; ties: ${percentage(tie)}; loses: ${percentage(loss)}`;
  return { text, probability, tie, loss };
}
