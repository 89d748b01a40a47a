import { sum } from "../../base/lists.ts";
import { lemmasOf } from "../../base/word-forms.ts";
import type { Content } from "../../content/content.ts";
import type { ThingKind } from "../../content/schema/things.ts";
import { DIRECTIONS } from "../../rules/geometry.ts";
import type { Subject } from "../../rules/things/subject.ts";
import type { Token } from "./lexicon.ts";
import { tokensOf, wordsIn } from "./lexicon.ts";

const [BY_LETTER, BY_NAME, BY_OTHER_WORD, BY_PART] = [6, 4, 3, 2];

const says = (tokens: readonly Token[], word: string | undefined): boolean =>
  word !== undefined &&
  tokens.some(
    ({ forms, text }) =>
      // What is "sticking out" is no stick.
      (!text.endsWith("ing") || word.includes("ing")) &&
      lemmasOf(word).some(
        (form) =>
          forms.includes(form) &&
          (form === word ||
            (word.startsWith(form.slice(0, -1)) && word.length - form.length <= 2 && !word.endsWith("ed"))),
      ),
  );

/** How well some words fit a name: by its noun, or less by any other word of it. */
function fitOf(tokens: readonly Token[], name: string, forNoun: number, loosely = false): number {
  const words = wordsIn(name).filter((word) => word !== "of" && word !== "s");
  const nouns = [wordsIn(name.replace(/ of .*/, "")).at(-1), words.at(-1)];
  // "A short rest" has nothing to do with a short sword, though "the short one" has.
  const counted =
    loosely || nouns.some((noun) => says(tokens, noun))
      ? tokens
      : tokens.filter((_, at) => /^(ones?|thing|stuff)?$/.test(tokens[at + 1]?.text ?? ""));
  return sum(words, (word) => (says(counted, word) ? (nouns.includes(word) ? forNoun : forNoun - BY_PART) : 0));
}

function scoreOf(tokens: readonly Token[], subject: Subject): number {
  const { name, words, exit, is, clue } = subject;
  if (exit && DIRECTIONS.some((direction) => says(tokens, direction) && !name.startsWith(direction))) return 0;
  const lettered =
    exit?.letter &&
    tokens.some(
      ({ text, capital }, at) =>
        text === exit.letter?.toLowerCase() && (capital ? text !== "i" || at > 0 : at > 0 && text !== "a"),
    );
  const named = Math.max(
    fitOf(tokens, name, BY_NAME, exit !== undefined),
    clue && wordsIn(clue).some((word) => word.length > 3 && says(tokens, word)) ? BY_PART : 0,
    ...words.map((word) => Math.min(BY_OTHER_WORD, fitOf(tokens, word, BY_OTHER_WORD))),
  );
  const both =
    named > 0 &&
    exit &&
    words.some((word) => says(tokens, word)) &&
    !says(tokens, wordsIn(name).at(-1)) &&
    fitOf(tokens, name, BY_NAME, true) > 0
      ? BY_PART
      : 0;
  const alike = named > 0 && [...is, ...(subject.thing?.states ?? [])].some((word) => says(tokens, word)) ? 0.5 : 0;
  return named + both + alike + (lettered ? BY_LETTER : 0);
}

/** Whatever some words could name, in ranks: the best fit first. */
export function subjectsNamed(around: readonly Subject[], tokens: readonly Token[]): Subject[][] {
  const scored = around
    .map((subject) => ({ subject, score: scoreOf(tokens, subject) }))
    .filter(({ score }) => score >= BY_PART);
  const top = Math.max(...scored.map(({ score }) => score));
  const ranks = [...new Set(scored.map(({ score }) => score))]
    .filter(
      (score) =>
        score >= top - 0.5 || (score >= top - 1 && scored.every((each) => each.score < top || each.subject.holder)),
    )
    .sort((a, b) => b - a);
  return ranks.map((rank) => scored.filter(({ score }) => score === rank).map(({ subject }) => subject));
}

const nounOf = (name: string): string | undefined => wordsIn(name.replace(/ of .*/, "")).at(-1);

/** The kinds of thing, here or not, that some words could name. */
export const kindsNamed = ({ things }: Content, tokens: readonly Token[]): ThingKind[] =>
  Object.values(things).filter(({ name }) => says(tokens.slice(-1), nounOf(name)));

/** Things here that are close kin of a kind that is not: a tapestry for the hangings, or an idol for a statue. */
export function kinNamed(content: Content, around: readonly Subject[], tokens: readonly Token[]): Subject[][] {
  const akin = Object.values(content.things).filter(({ words }) => words.some((word) => says(tokens.slice(-1), word)));
  const others = tokensOf(
    kindsNamed(content, tokens)
      .flatMap(({ words }) => words)
      .join(" "),
  );
  const kin = around.filter(
    ({ thing, name, words }) =>
      thing && (says(others, nounOf(name)) || (others.length > 0 && akin.some((kind) => words.includes(kind.name)))),
  );
  return kin.length === 1 ? [kin] : [];
}

export const wordsOf = ({ name, words }: Subject): string[] => [name, ...words].flatMap(wordsIn);
