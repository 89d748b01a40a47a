import { graphemesOf, isNarrow, widthOf } from "./text.ts";

/** Each style's codes: with colour, and without. Only the terminal's own palette is used, so themes keep their contrast. */
const STYLES = {
  plain: ["", ""],
  faint: ["2", "2"],
  strong: ["1", "1"],
  key: ["1;36", "1"],
  good: ["32", ""],
  bad: ["31", ""],
  notice: ["33", ""],
  magic: ["35", ""],
  yellow: ["33", ""],
  red: ["31", ""],
  green: ["32", ""],
  blue: ["34", ""],
  magenta: ["35", ""],
  cyan: ["36", ""],
  title: ["1;33", "1"],
  foe: ["1;31", "1"],
  selected: ["7", "7"],
  target: ["1;7;31", "1;7"],
} as const;
export type Style = keyof typeof STYLES;

type Brackets = [start: string, end: string];

/** One code a sequence, each with its own end, which is the form that wrapping can carry across lines. */
function bracketsFor(codes: string): Brackets {
  const starts = codes.split(";").filter(Boolean);
  const ends = starts.map((code) => (code === "7" ? "27" : code.length === 1 ? "22" : "39")).reverse();
  const sequences = (list: string[]): string => list.map((code) => `\x1b[${code}m`).join("");
  return [sequences(starts), sequences(ends)];
}

const UNICODE = {
  rule: "─",
  divider: "│",
  full: "■",
  empty: "·",
  floor: "·",
  wall: "██",
  oldWall: "▒▒",
  pointer: "▸",
  more: "…",
  scrolls: "⋮",
  north: "↑",
  east: "→",
  south: "↓",
  west: "←",
};
const ASCII: typeof UNICODE = {
  rule: "-",
  divider: "|",
  full: "#",
  empty: "-",
  floor: ".",
  wall: "##",
  oldWall: "##",
  pointer: ">",
  more: "~",
  scrolls: ":",
  north: "^",
  east: ">",
  south: "v",
  west: "<",
};

const SHORTEST_TITLE = 14;

export class Theme {
  readonly glyphs: typeof UNICODE;

  private readonly brackets: Record<Style, Brackets>;

  constructor(
    colour: boolean,
    readonly ascii: boolean,
  ) {
    this.glyphs = ascii ? ASCII : UNICODE;
    const styles = Object.entries(STYLES).map(([style, codes]) => [style, bracketsFor(codes[colour ? 0 : 1])]);
    this.brackets = Object.fromEntries(styles) as Record<Style, Brackets>;
  }

  paint(style: Style, text: string): string {
    const [start, end] = this.brackets[style];
    return text && start + text + end;
  }

  /** Cuts unstyled text to a width. */
  clip(text: string, width: number): string {
    if (widthOf(text) <= width) return text;
    const characters = (isNarrow(text) ? [...text] : graphemesOf(text)).slice(0, Math.max(0, width));
    while (characters.length > 0 && widthOf(characters.join("")) >= width) characters.pop();
    return `${characters.join("")}${this.glyphs.more}`;
  }

  /** A line across the screen, with a title near its start and a remark near its end. */
  rule(width: number, title = "", remark = ""): string {
    const { rule } = this.glyphs;
    // In a narrow window the remark gives way first.
    const right = remark && ` ${this.clip(remark, width - 8 - Math.min(widthOf(title), SHORTEST_TITLE))} `;
    const left = title && ` ${this.clip(title, width - 6 - Math.max(2, widthOf(right)))} `;
    const between = rule.repeat(Math.max(0, width - 4 - widthOf(left) - widthOf(right)));
    return [
      this.paint("faint", rule.repeat(2)),
      this.paint("strong", left),
      this.paint("faint", between),
      this.paint("key", right),
      this.paint("faint", rule.repeat(2)),
    ].join("");
  }

  keyHint(key: string, label: string): string {
    return `${this.paint("key", key)} ${label}`;
  }
}
