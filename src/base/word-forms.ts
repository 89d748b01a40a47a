// The build sets this module apart, so its dictionary is loaded only when a sentence is first read.
import lemmatize from "wink-lemmatizer";
import dictionary from "wink-lexicon/src/wn-words.js";

const known = new Map<string, string[]>();

/** A lower-case word, with the plain forms of the verb and the noun that it could be: "threw" is also "throw". */
export function lemmasOf(word: string): string[] {
  // The library looks words up in plain objects, where "constructor" finds a function.
  const lemmas =
    known.get(word) ??
    [...new Set([word, lemmatize.verb(word), lemmatize.noun(word)])].filter((lemma) => typeof lemma === "string");
  known.set(word, lemmas);
  return lemmas;
}

export const isEnglish = (word: string): boolean => lemmasOf(word).some((lemma) => dictionary[lemma] !== undefined);
