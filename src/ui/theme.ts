import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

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

export class Theme {
  readonly glyphs: typeof UNICODE;

  constructor(
    private readonly colour: boolean,
    readonly ascii: boolean,
  ) {
    this.glyphs = ascii ? ASCII : UNICODE;
  }

  paint(style: Style, text: string): string {
    const codes = STYLES[style][this.colour ? 0 : 1];
    if (!codes || !text) return text;
    // One code a sequence, each with its own end, which is the form that wrapping can carry across lines.
    const end = (code: string): string => (code === "7" ? "27" : code.length === 1 ? "22" : "39");
    return codes.split(";").reduce((inner, code) => `\x1b[${code}m${inner}\x1b[${end(code)}m`, text);
  }

  /** Cuts unstyled text to a width. */
  clip(text: string, width: number): string {
    if (stringWidth(text) <= width) return text;
    const characters = [...text].slice(0, width);
    while (characters.length > 0 && stringWidth(characters.join("")) >= width) characters.pop();
    return `${characters.join("")}${this.glyphs.more}`;
  }

  /** A line across the screen, with a title near its start and a remark near its end. */
  rule(width: number, title = "", remark = ""): string {
    const { rule } = this.glyphs;
    const left = title && ` ${this.clip(title, width - 8 - remark.length)} `;
    const right = remark && ` ${remark} `;
    const between = rule.repeat(Math.max(0, width - 4 - stringWidth(left) - right.length));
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

export const pad = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - stringWidth(text)));

/** Wraps a paragraph, keeping its indent on every line. */
export function wrap(text: string, width: number): string[] {
  const indent = /^ */.exec(text)?.[0] ?? "";
  if (stringWidth(text) <= width) return [text];
  return wrapAnsi(text.trimStart(), width - indent.length, { hard: true })
    .split("\n")
    .map((line) => indent + line);
}

/** Lays items side by side, starting a new line when one will not fit. */
export function flow(items: readonly string[], width: number, gap = "  "): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && stringWidth(last + gap + item) <= width) lines[lines.length - 1] = last + gap + item;
    else lines.push(item);
  }
  return lines;
}
