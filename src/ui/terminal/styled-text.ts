import type { AnsiCode, StyledChar, Token } from "@alcalzone/ansi-tokenize";
import * as library from "@alcalzone/ansi-tokenize";
import ansiStyles from "ansi-styles";
import { isNarrow, remembering, STYLE } from "../text.ts";

// The three functions that Ink draws with. The library works through every character of every frame, which is most
// of the cost of a key. These give the same answers with less work, and the build hands them to Ink.

const ENDS = new Set(ansiStyles.codes.values());

const styleToken = remembering((code: string): Token => {
  const number = Number(code.slice(2, -1));
  const end = ENDS.has(number) ? number : (ansiStyles.codes.get(number) ?? 0);
  return { type: "ansi", code, endCode: `\x1b[${end}m` };
});

const charactersOf = (text: string): Token[] =>
  Array.from(text, (value) => ({ type: "char", value, fullWidth: false }));

export const tokenize = remembering((line: string): Token[] =>
  isNarrow(line.replace(STYLE, ""))
    ? line.split(STYLE).flatMap((part, index) => (index % 2 === 1 ? styleToken(part) : charactersOf(part)))
    : library.tokenize(line),
);

const PLAIN: AnsiCode[] = [];
const lists = new Map<string, AnsiCode[]>([["", PLAIN]]);

/** There are few styles, so one list stands for all that are like it. */
function shared(styles: AnsiCode[]): AnsiCode[] {
  const codes = styles.map(({ code }) => code).join("");
  if (!lists.has(codes)) lists.set(codes, styles);
  return lists.get(codes) ?? styles;
}

export const styledCharsFromTokens = remembering((tokens: readonly Token[]): StyledChar[] => {
  const characters: StyledChar[] = [];
  let styles = PLAIN;
  for (const token of tokens) {
    if (token.type === "ansi") styles = shared(library.reduceAnsiCodesIncremental(styles, [token]));
    else characters.push({ type: "char", value: token.value, fullWidth: token.fullWidth, styles });
  }
  return characters;
});

const changeFrom = remembering((from: AnsiCode[]) =>
  remembering((to: AnsiCode[]) => library.ansiCodesToString(library.diffAnsiCodes(from, to))),
);

export function styledCharsToString(characters: readonly StyledChar[]): string {
  let [text, current] = ["", PLAIN];
  for (const { value, styles } of characters) {
    const next = styles.length === 0 ? PLAIN : styles;
    if (next !== current) text += changeFrom(current)(next);
    current = next;
    text += value;
  }
  return text + changeFrom(current)(PLAIN);
}
