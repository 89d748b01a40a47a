import { without } from "../../base/lists.ts";
import { capitalised } from "../../base/words.ts";
import { oneLine } from "../escaping.ts";
import { FloorPlan } from "./floor-plan.ts";
import { type KeyedLevel, keysOf, type Point, placesOf } from "./keyed-level.ts";
import { SYMBOLS, symbolOf, symbolsIn } from "./symbols.ts";

/** The map in ASCII, two columns to a square, as the game draws it. */
export function textMap(level: KeyedLevel): string[] {
  const plan = new FloorPlan(level);
  const rows = Array.from({ length: level.height }, () => Buffer.alloc(2 * level.width, " "));
  const put = ([x, y]: Point, text: string, column = 0): void => void rows[y]?.write(text, 2 * x + column, "latin1");
  for (const [x, y] of plan.squares) for (const dy of [-1, 0, 1]) put([x - 1, y + dy], "######");
  for (const at of plan.squares) put(at, ". ");
  for (const doorway of level.doorways) {
    const symbol = symbolOf(doorway);
    if (symbol) put(doorway.at, SYMBOLS[symbol].glyph);
    if (doorway.trapped) put(doorway.at, SYMBOLS.trap.glyph, 1);
  }
  for (const { marks, key } of placesOf(level)) {
    for (const { kind, at, glyph } of marks) {
      const underLabel = key?.labelAt[0] === at[0] && key.labelAt[1] === at[1];
      put(at, signFor(glyph) ?? SYMBOLS[kind].glyph, underLabel ? key.label.length : 0);
    }
  }
  for (const { label, labelAt } of keysOf(level)) put(labelAt, oneLine(label));
  return rows.map((row) => row.toString("latin1").trimEnd());
}

/** A feature keeps its own sign, unless the map already means something else by that. */
const signFor = (glyph?: string): string | undefined =>
  glyph &&
  (/[#.\dC]/.test(glyph) || Object.values(SYMBOLS).some((symbol) => symbol.glyph === glyph)
    ? SYMBOLS.feature.glyph
    : glyph);

export function textLegend(level: KeyedLevel): string[] {
  const features = new Map<string, Set<string>>();
  for (const { name, glyph } of placesOf(level).flatMap(({ marks }) => marks)) {
    const sign = signFor(glyph);
    if (sign && name) features.set(sign, (features.get(sign) ?? new Set()).add(oneLine(name).toLowerCase()));
  }
  return [
    "North is up. A square is two characters wide, and 10 feet.",
    ...without(symbolsIn(level), "feature").map((symbol) => `${SYMBOLS[symbol].glyph} ${SYMBOLS[symbol].name}`),
    ...[...features].flatMap(
      ([sign, names]) => `${sign} ${capitalised([...names].join(", "))}`.match(/\S.{0,78}(?= |$)|\S+/g) ?? [],
    ),
  ];
}
