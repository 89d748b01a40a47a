declare module "wink-lemmatizer" {
  const lemmatize: Record<"verb" | "noun", (word: string) => string>;
  export default lemmatize;
}

declare module "wink-lexicon/src/wn-words.js" {
  const dictionary: Record<string, number>;
  export default dictionary;
}
