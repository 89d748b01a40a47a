import { InputError } from "../base/input-error.ts";
import type { Dice } from "../dice/stream.ts";
import { pickFrom } from "../dice/stream.ts";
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

const OPEN_QUESTION = /^(who|whose|what|why|how|where|when|which)\b/i;
const DOINGS =
  "guarding,hiding,mending,mourning,stealing,trading,feeding,fleeing,waking,burying,counting,betraying,seeking,repaying,breaking,copying,luring,forgetting,carrying off,waiting for".split(
    ",",
  );
const MATTERS =
  "a debt,an heir,a key,old bones,the light,a promise,a rival,the water,a name,a feast,a map,a prisoner,a song,the way out,a wound,a crown,an egg,a letter,a disguise,the harvest".split(
    ",",
  );

export interface Answer {
  question: string;
  odds: Likelihood;
  answer: "yes" | "no";
  twist: "but" | "and" | null;
  text: string;
  /** For a who, what or why: two words to read an answer into. */
  prompt?: string;
  /** It was not rolled: the game has `settled` it, or keeps it a `secret`. */
  from?: "settled" | "secret";
  rolls: Roll[];
}

export const diceBehind = ({ odds, prompt, from, rolls: [chance, twist] }: Answer): string =>
  prompt || from ? "" : `(d100 = ${chance?.total}, yes on ${ORACLE_ODDS[odds]} or less; twist d6 = ${twist?.total})`;

/** A d100 answers, and a d6 adds a "but" on a 1 and an "and" on a 6. */
export function askOracle(dice: Dice, typed: string, odds: Likelihood = "even"): Answer {
  const question = typed.trim();
  if (question === "" || [...question].length > MAX_QUESTION)
    throw new InputError(`Ask a question of 1 to ${MAX_QUESTION} characters.`);
  const roller = new Roller(dice);
  const answer =
    roller.roll("1d100", `oracle, ${ORACLE_ODDS[odds]} or less is yes`) <= ORACLE_ODDS[odds] ? "yes" : "no";
  const face = roller.roll("1d6", "twist");
  const twist = face === 1 ? "but" : face === 6 ? "and" : null;
  const text = twist ? TWISTS[answer][twist] : answer === "yes" ? "Yes." : "No.";
  const prompt = OPEN_QUESTION.test(question) ? `${pickFrom(dice, DOINGS)} ${pickFrom(dice, MATTERS)}` : undefined;
  return {
    question,
    odds,
    answer,
    twist,
    text: prompt ? `Think of this: ${prompt}.` : text,
    ...(prompt && { prompt }),
    rolls: roller.takeRolls(),
  };
}

export const nextLikelihood = (odds: Likelihood): Likelihood =>
  LIKELIHOODS[(LIKELIHOODS.indexOf(odds) + 1) % LIKELIHOODS.length] ?? odds;
