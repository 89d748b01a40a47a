import { distance } from "fastest-levenshtein";
import { best, collect } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { isEnglish, lemmasOf } from "../../base/word-forms.ts";
import type { Content } from "../../content/content.ts";

/** A word as it was typed, with every plain form that it could be. */
export interface Token {
  text: string;
  forms: string[];
  /** It was typed as one capital, as an exit's letter is. */
  capital: boolean;
}

/** One of the ways of saying something, from `words` in the data. */
interface Phrase {
  sense: string;
  rest: string[];
}

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

const phrasesOf = remembered(({ words }: Content) => {
  const byFirstWord = new Map<string, Phrase[]>();
  for (const [sense, phrases] of Object.entries(words)) {
    for (const [first = "", ...rest] of phrases.map(wordsIn))
      byFirstWord.set(first, [...(byFirstWord.get(first) ?? []), { sense, rest }]);
  }
  return byFirstWord;
});

export const vocabularyOf = remembered(({ words }: Content) => new Set(Object.values(words).flat().flatMap(wordsIn)));

/** Whether a word is, by itself, one of those listed under a sense. */
export const means = (content: Content, token: Token | undefined, sense: string): boolean =>
  token?.forms.some((form) =>
    phrasesOf(content)
      .get(form)
      ?.some((phrase) => phrase.sense === sense && phrase.rest.length === 0),
  ) ?? false;

const lettersOf = (word: string): string => [...word].sort().join("");

/** The known word that a slip was for: one wrong letter, two swapped, or two wrong in a long word. */
function mended(word: string, known: readonly string[]): string | undefined {
  const slips = (other: string): number => {
    const apart = Math.abs(other.length - word.length) > 2 ? Infinity : distance(word, other);
    return apart === 2 && lettersOf(word) === lettersOf(other) ? 0.5 : apart + Number(other[0] !== word[0]) / 2;
  };
  const nearest = best(known, (other) => -slips(other));
  return nearest && slips(nearest) <= (word.length >= 7 ? 2 : word.length >= 4 ? 1.5 : 0.5) ? nearest : undefined;
}

/** Splits a sentence into words and stops. What is neither English nor `known` is taken for a slip, if it is near one that is. */
export function tokensOf(text: string, known: readonly string[] = []): Token[] {
  const pieces = text.replace(/['’]s\b/gu, "").match(/[\p{L}\p{N}]+|[,;.!?]/gu) ?? [];
  return pieces.map((piece) => {
    const typed = piece.toLowerCase();
    const stem = typed.replace(/(?<=.{3})(ing|ed|es|s)$/, "");
    const sound = known.length === 0 || known.includes(typed) || isEnglish(typed);
    const word = sound ? typed : (mended(typed, known) ?? mended(stem, known) ?? typed);
    return { text: word, forms: lemmasOf(word), capital: /^[A-Z]$/.test(piece) };
  });
}

/** What the phrases that begin at one word mean, and which words the longest of them takes up. */
export interface Match {
  senses: string[];
  taken: number[];
}

/** The rest of a phrase may follow at once, or after its object: "knock the statue over". */
export function phraseAt(
  content: Content,
  tokens: readonly Token[],
  at: number,
  wanted: (sense: string) => boolean,
): Match | undefined {
  const spells = (rest: string[], from: number): boolean =>
    rest.every((word, offset) => tokens[from + offset]?.forms.includes(word));
  const closes = (end: number): boolean =>
    end === tokens.length ||
    tokens[end]?.text === "of" ||
    ["link", "with", "filler"].some((sense) => means(content, tokens[end], `grammar.${sense}`));
  const phrases = (tokens[at]?.forms ?? [])
    .flatMap((form) => phrasesOf(content).get(form) ?? [])
    .filter(({ sense }) => wanted(sense));
  const matches = phrases.flatMap(({ sense, rest }) => {
    const from = [...tokens.keys(), tokens.length].find(
      (start) => start > at && spells(rest, start) && (start === at + 1 || closes(start + rest.length)),
    );
    return from === undefined ? [] : { sense, taken: [at, ...rest.map((_, offset) => from + offset)] };
  });
  const longest = best(matches, ({ taken }) => taken.length);
  const senses = matches.filter(({ taken }) => taken.length === longest?.taken.length).map(({ sense }) => sense);
  return longest && { senses: [...new Set(senses)], taken: longest.taken };
}

/** The first sense in a family, such as `purpose`, that any phrase in a sentence has. */
export function senseAmong(content: Content, tokens: readonly Token[], family: string): string | undefined {
  const found = collect(tokens.keys(), (at) =>
    phraseAt(content, tokens, at, (sense) => sense.startsWith(`${family}.`)),
  );
  return found[0]?.senses[0]?.slice(family.length + 1);
}

export const shares = (token: Token, others: readonly Token[]): boolean =>
  others.some(({ forms }) => forms.some((form) => token.forms.includes(form)));

const GRAMMAR = ["article", "filler", "link", "with", "pronoun", "break", "aside"];

/** Grammar goes by the word as it was typed, or "is" would be read as the plural of "I". */
export const isGrammar = (content: Content, token: Token | undefined, ...kinds: string[]): boolean =>
  token !== undefined &&
  (kinds.length > 0 ? kinds : GRAMMAR).some((kind) =>
    means(content, { ...token, forms: [token.text] }, `grammar.${kind}`),
  );

export const namesWebs = (tokens: readonly Token[]): boolean => tokens.some(({ text }) => /^(cob)?webs?$/.test(text));
