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
