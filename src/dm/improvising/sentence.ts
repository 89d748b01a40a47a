import type { Content } from "../../content/content.ts";
import type { Match, Token } from "./lexicon.ts";
import { isGrammar, means, phraseAt, tokensOf } from "./lexicon.ts";

/** Some words that name one thing, and the word that led to them. */
export interface Mention {
  link: string | undefined;
  tokens: Token[];
}

/** One thing to do. */
export interface Clause {
  /** The word that says what, and all that it could mean: `verb.push`, `command.camp` and so on. */
  action: Token | undefined;
  senses: string[];
  objects: Mention[];
  tool: Mention | undefined;
  tokens: Token[];
  /** It only gives a reason or a condition, as after "so" or "if". */
  subordinate: boolean;
}

const isAction = (sense: string): boolean => /^(verb|command|loosely|purpose)\./.test(sense);

class SentenceReader {
  constructor(
    private readonly content: Content,
    private readonly isHero: (token: Token | undefined) => boolean,
  ) {}

  private is(token: Token | undefined, ...kinds: string[]): boolean {
    return (
      isGrammar(this.content, token, ...kinds) ||
      (kinds.includes("lead-in") && means(this.content, token, "grammar.lead-in"))
    );
  }

  private actionAt(tokens: readonly Token[], at: number): Match | undefined {
    const before = tokens[at - 1];
    const isNoun = this.is(before, "article") || (before?.text !== "to" && this.is(before, "link", "with"));
    return isNoun || this.isHero(tokens[at]) ? undefined : phraseAt(this.content, tokens, at, isAction);
  }

  /** Passes over "try to", "have Pip" and "go and", which only lead up to the verb. */
  private leadsIn(tokens: readonly Token[], at: number): boolean {
    const [next, after] = [tokens[at + 1], tokens[at + 2]];
    const verbFollows = (from: number): boolean =>
      tokens.slice(from, from + 3).some((_, offset) => this.actionAt(tokens, from + offset));
    if (!this.is(tokens[at], "lead-in")) return false;
    if (this.isHero(next) || this.isHero(after))
      return tokens.slice(at).some(({ text }) => text === "to") || verbFollows(at + 2);
    return next?.text === "to"
      ? !this.is(after, "article")
      : !this.is(next, "link", "article") && this.actionAt(tokens, at + 1) !== undefined;
  }

  private verbIn(tokens: readonly Token[]): Match | undefined {
    for (const at of tokens.keys()) {
      if (this.leadsIn(tokens, at)) continue;
      const match = this.actionAt(tokens, at);
      if (match) return match;
      // The verb comes before its object, so an unknown word with an object is the verb.
      const unknown =
        !this.isHero(tokens[at]) &&
        !this.is(tokens[at], "article", "filler", "link", "with", "pronoun", "lead-in", "aside", "question") &&
        !/ly$/.test(tokens[at]?.text ?? "");
      if (unknown && !tokens.slice(0, at).some((token) => this.is(token, "with", "link") && token.text !== "to"))
        return { senses: [], taken: [at] };
    }
    return undefined;
  }

  private clause(tokens: Token[]): Clause {
    const { senses = [], taken = [] } = this.verbIn(tokens) ?? {};
    const [verbAt = -1] = taken;
    const mentions: Mention[] = [{ link: undefined, tokens: [] }];
    for (const [at, token] of tokens.entries()) {
      if (at === verbAt) mentions.push({ link: undefined, tokens: [] });
      if (taken.includes(at) && token.text === "for") mentions.push({ link: "for", tokens: [] });
      if (taken.includes(at) || this.is(token, "filler", "aside") || /.{3}ly$/.test(token.text)) continue;
      if (this.is(token, "link", "with")) mentions.push({ link: token.text, tokens: [] });
      else if (token.capital || !this.is(token, "article")) mentions.at(-1)?.tokens.push(token);
    }
    const isTool = ({ link }: Mention): boolean => link !== undefined && this.is(tokensOf(link)[0], "with");
    const named = mentions.slice(verbAt < 0 ? 0 : 1).filter((mention) => mention.tokens.length > 0);
    const afterVerb = ({ tokens: [first] }: Mention): boolean => first !== undefined && tokens.indexOf(first) > verbAt;
    return {
      action: tokens[verbAt],
      senses,
      objects: named.filter((each) => !isTool(each) && afterVerb(each)),
      tool: named.find(isTool),
      tokens,
      subordinate: this.is(tokens[0], "aside"),
    };
  }

  /** A new clause begins at a stop or a conjunction, or at a "to" that leads from one verb to another. */
  clauses(tokens: readonly Token[]): Clause[] {
    const runs: Token[][] = [[]];
    for (const [at, token] of tokens.entries()) {
      const run = runs.at(-1) ?? [];
      const hasVerb = (): boolean =>
        this.verbIn([...run, ...tokens.slice(at, at + 2)])?.taken.some((index) => index < run.length) === true;
      const next = tokens[at + 1];
      const purpose =
        token.text === "to" &&
        hasVerb() &&
        phraseAt(this.content, tokens, at + 1, (sense) => !sense.startsWith("grammar.")) !== undefined &&
        !this.is(next, "article");
      if (purpose || /^[,;.!?]$/.test(token.text) || this.is(token, "break")) runs.push([]);
      else if (this.is(token, "aside")) runs.push([token]);
      else run.push(token);
    }
    return runs.filter((run) => run.length > 0).map((run) => this.clause(run));
  }
}

export const clausesOf = (
  content: Content,
  tokens: readonly Token[],
  isHero: (token: Token | undefined) => boolean,
): Clause[] => new SentenceReader(content, isHero).clauses(tokens);
