/** Each style's codes. Only the terminal's own palette is used, so themes keep their contrast. */
const STYLES = {
  plain: "",
  faint: "2",
  strong: "1",
  key: "1;36",
  good: "32",
  bad: "31",
  notice: "33",
  magic: "35",
  yellow: "33",
  red: "31",
  green: "32",
  blue: "34",
  magenta: "35",
  cyan: "36",
  title: "1;33",
  foe: "1;31",
  selected: "7",
  hurt: "1;33",
  hero: "1;36",
  flash: "1;7;33",
  target: "1;7;31",
} as const;
export type Style = keyof typeof STYLES;

/** One code a sequence, each with its own end, which is the form that wrapping can carry across lines. */
function bracketsFor(codes: string): [start: string, end: string] {
  const starts = codes.split(";").filter(Boolean);
  const ends = starts.map((code) => (code === "7" ? "27" : code.length === 1 ? "22" : "39")).reverse();
  const sequences = (list: string[]): string => list.map((code) => `\x1b[${code}m`).join("");
  return [sequences(starts), sequences(ends)];
}

const BRACKETS = new Map(Object.entries(STYLES).map(([style, codes]) => [style, bracketsFor(codes)]));

/** Styles a string, which can then be wrapped, scrolled and shown in a `<Text>`. */
export function paint(style: Style, text: string): string {
  const [start, end] = BRACKETS.get(style) ?? ["", ""];
  return text && start + text + end;
}

export const keyHint = (key: string, label: string): string => `${paint("key", key)} ${label}`;

/** The characters that things are drawn with: in Unicode, and in ASCII. */
const GLYPHS = {
  rule: ["─", "-"],
  full: ["■", "#"],
  empty: ["·", "-"],
  floor: ["·", "."],
  wall: ["██", "##"],
  oldWall: ["▒▒", "##"],
  pointer: ["▸", ">"],
  scrolls: ["⋮", ":"],
  north: ["↑", "^"],
  east: ["→", ">"],
  south: ["↓", "v"],
  west: ["←", "<"],
};
export type Glyphs = Record<keyof typeof GLYPHS, string>;

export const glyphsFor = (ascii: boolean): Glyphs =>
  Object.fromEntries(Object.entries(GLYPHS).map(([name, forms]) => [name, forms[ascii ? 1 : 0]])) as Glyphs;
