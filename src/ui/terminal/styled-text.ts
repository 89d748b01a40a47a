import type { AnsiCode, StyledChar, Token } from "@alcalzone/ansi-tokenize";
import * as library from "@alcalzone/ansi-tokenize";
import { isNarrow, STYLE } from "../text.ts";

// The three functions that Ink draws with. The library works out styles a character at a time, which is most of the
// cost of a frame. These give the same answers by asking it once for each run, and the build hands them to Ink.

const codes = new Map<string, Token[]>();

export function tokenize(line: string): Token[] {
  if (!isNarrow(line.replace(STYLE, ""))) return library.tokenize(line);
  const tokens: Token[] = [];
  line.split(STYLE).forEach((part, index) => {
    if (index % 2 === 0) {
      for (const value of part) tokens.push({ type: "char", value, fullWidth: false });
    } else {
      if (!codes.has(part)) codes.set(part, library.tokenize(part));
      tokens.push(...(codes.get(part) ?? []));
    }
  });
  return tokens;
}

/** The characters of a run share one list of styles. */
export function styledCharsFromTokens(tokens: readonly Token[]): StyledChar[] {
  const characters: StyledChar[] = [];
  let styles: AnsiCode[] = [];
  for (const token of tokens) {
    if (token.type === "ansi") styles = library.reduceAnsiCodesIncremental(styles, [token]);
    else characters.push({ type: "char", value: token.value, fullWidth: token.fullWidth, styles });
  }
  return characters;
}

export function styledCharsToString(characters: readonly StyledChar[]): string {
  const runs: StyledChar[] = [];
  let run: StyledChar | undefined;
  for (const character of characters) {
    if (run && (run.styles === character.styles || run.styles.length + character.styles.length === 0)) {
      run.value += character.value;
    } else {
      run = { ...character };
      runs.push(run);
    }
  }
  return library.styledCharsToString(runs);
}
