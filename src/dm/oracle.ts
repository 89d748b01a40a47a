import { InputError } from "../base/input-error.ts";
import type { Dice } from "../dice/stream.ts";
import { Roller } from "../rules/roller.ts";
import type { Roll } from "../rules/state/roll.ts";

/** The chance of a yes, in a hundred. */
export const ORACLE_ODDS = { remote: 10, unlikely: 25, even: 50, likely: 75, certain: 90 } as const;
export type Likelihood = keyof typeof ORACLE_ODDS;
export const LIKELIHOODS = Object.keys(ORACLE_ODDS) as Likelihood[];
export const MAX_QUESTION = 500;

const TWISTS = {
  yes: { but: "Yes, but there is a catch.", and: "Yes, and more besides." },
  no: { but: "No, but all is not lost.", and: "No, and it gets worse." },
};

export interface Answer {
  question: string;
  odds: Likelihood;
  answer: "yes" | "no";
  twist: "but" | "and" | null;
  text: string;
  rolls: Roll[];
}

export const diceBehind = ({ odds, rolls: [chance, twist] }: Answer): string =>
  `(d100 = ${chance?.total}, yes on ${ORACLE_ODDS[odds]} or less; twist d6 = ${twist?.total})`;

/** A d100 answers, and a d6 adds a "but" on a 1 and an "and" on a 6. */
export function askOracle(dice: Dice, typed: string, odds: Likelihood = "even"): Answer {
  const question = typed.trim();
  if (question === "" || [...question].length > MAX_QUESTION)
    throw new InputError(`Ask a yes-or-no question of 1 to ${MAX_QUESTION} characters.`);
  const roller = new Roller(dice);
  const answer =
    roller.roll("1d100", `oracle, ${ORACLE_ODDS[odds]} or less is yes`) <= ORACLE_ODDS[odds] ? "yes" : "no";
  const face = roller.roll("1d6", "twist");
  const twist = face === 1 ? "but" : face === 6 ? "and" : null;
  const text = twist ? TWISTS[answer][twist] : answer === "yes" ? "Yes." : "No.";
  return { question, odds, answer, twist, text, rolls: roller.takeRolls() };
}

export const nextLikelihood = (odds: Likelihood): Likelihood =>
  LIKELIHOODS[(LIKELIHOODS.indexOf(odds) + 1) % LIKELIHOODS.length] ?? odds;
