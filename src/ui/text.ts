import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Latin letters, arrows, box drawing and the like: one code unit and one column each, in every terminal. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u2010-\u2026\u2190-\u2193\u2212\u22ee\u2500-\u25b8]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a style starts with Esc
export const STYLE = /(\x1b\[\d+m)/g;
const REMEMBERED = 500;

let segmenter: Intl.Segmenter | undefined;

export const isNarrow = (text: string): boolean => NARROW.test(text);

function graphemesOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A function that keeps its recent answers, since most of a frame is the same as the last. */
export function remembering<Question, Answer>(work: (question: Question) => Answer): (question: Question) => Answer {
  const answers = new Map<Question, Answer>();
  return (question) => {
    let answer = answers.get(question);
    if (answer !== undefined) return answer;
    if (answers.size > REMEMBERED) answers.clear();
    answer = work(question);
    answers.set(question, answer);
    return answer;
  };
}

/** The columns that styled text takes. Measuring in full is slow, and nearly all of a frame has no need of it. */
export const widthOf = remembering((text: string): number => {
  const bare = text.replace(STYLE, "");
  return isNarrow(bare) ? bare.length : stringWidth(bare);
});

export const pad = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Cuts unstyled text to a width. */
export function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = (isNarrow(text) ? [...text] : graphemesOf(text)).slice(0, Math.max(0, width));
  while (characters.length > 0 && widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** Wraps a paragraph, keeping its indent on every line. */
export function wrap(text: string, width: number): string[] {
  const indent = /^ */.exec(text)?.[0] ?? "";
  if (widthOf(text) <= width) return [text];
  return wrapAnsi(text.trimStart(), Math.max(2, width - indent.length), { hard: true })
    .split("\n")
    .map((line) => indent + line);
}

const wrapperFor = remembering((columns: number) => remembering((text: string) => wrap(` ${text}`, columns - 1)));

/** Wraps paragraphs, with a margin of one column on each side. */
export const wrapAll = (text: readonly string[], columns: number): string[] => text.flatMap(wrapperFor(columns));

/** Lays items side by side, starting a new line when one will not fit. */
export function flow(items: readonly string[], width: number, gap = "  "): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + item) <= width) lines[lines.length - 1] = last + gap + item;
    else lines.push(item);
  }
  return lines;
}

/** As many of the first items as fit on a line, so that none is cut. */
export function fitting(items: readonly string[], width: number, gap = " "): string {
  const [line = "", rest] = flow(items, width, gap);
  return widthOf(line) > width ? "" : rest === undefined ? line : line.replace(/[,;:]$/, "");
}
