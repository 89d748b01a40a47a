// The build sets this module apart, so its dictionary is loaded only when a sentence is first read.
import lemmatize from "wink-lemmatizer";
import dictionary from "wink-lexicon/src/wn-words.js";

/** A lower-case word, with the plain forms of the verb and the noun that it could be: "threw" is also "throw". */
export const lemmasOf = (word: string): string[] =>
  // The library looks words up in plain objects, where "constructor" finds a function.
  [...new Set([word, lemmatize.verb(word), lemmatize.noun(word)])].filter((lemma) => typeof lemma === "string");

export const isEnglish = (word: string): boolean => lemmasOf(word).some((lemma) => Object.hasOwn(dictionary, lemma));
