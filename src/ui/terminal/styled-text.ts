import type { AnsiCode, StyledChar, Token } from "@alcalzone/ansi-tokenize";
import * as library from "@alcalzone/ansi-tokenize";
import { isNarrow, remembering, STYLE } from "../text.ts";

// The three functions that Ink draws with. The library works through every character of every frame, which is most
// of the cost of a key. These give the same answers with less work, and the build hands them to Ink.

export const tokenize: (line: string) => Token[] = remembering((line) => {
  const parts = line.split(STYLE);
  if (line === parts[1] || !isNarrow(line.replace(STYLE, ""))) return library.tokenize(line);
  return parts.flatMap((part, index) =>
    index % 2 === 1 ? tokenize(part) : Array.from(part, (value): Token => ({ type: "char", value, fullWidth: false })),
  );
});

/** The characters of a run share one list of styles. */
export const styledCharsFromTokens = remembering((tokens: readonly Token[]): StyledChar[] => {
  const characters: StyledChar[] = [];
  let styles: AnsiCode[] = [];
  for (const token of tokens) {
    if (token.type === "ansi") styles = library.reduceAnsiCodesIncremental(styles, [token]);
    else characters.push({ type: "char", value: token.value, fullWidth: token.fullWidth, styles });
  }
  return characters;
});

const codesOf = remembering((styles: AnsiCode[]) => styles.map(({ code }) => code).join(""));
const changes = new Map<string, string>();

function codesBetween(from: AnsiCode[], to: AnsiCode[]): string {
  const key = `${codesOf(from)} ${codesOf(to)}`;
  const codes = changes.get(key) ?? library.ansiCodesToString(library.diffAnsiCodes(from, to));
  changes.set(key, codes);
  return codes;
}

const PLAIN: AnsiCode[] = [];

export function styledCharsToString(characters: readonly StyledChar[]): string {
  let [text, current] = ["", PLAIN];
  for (const { value, styles } of characters) {
    if (styles !== current && styles.length + current.length > 0) {
      text += codesBetween(current, styles);
      current = styles;
    }
    text += value;
  }
  return text + codesBetween(current, PLAIN);
}
