import { type Doorway, type KeyedLevel, placesOf } from "./keyed-level.ts";

/** Everything that a map can show, in the order of its legend. */
export const SYMBOLS = {
  archway: { name: "Archway", glyph: "'" },
  door: { name: "Door", glyph: "+" },
  shut: { name: "Locked or stuck", glyph: "=" },
  bars: { name: "Portcullis or grille", glyph: "%" },
  secret: { name: "Secret door", glyph: "S" },
  blind: { name: "False door", glyph: "x" },
  trap: { name: "Trap", glyph: "^" },
  feature: { name: "Feature", glyph: "&" },
  up: { name: "Way up", glyph: "<" },
  down: { name: "Way down", glyph: ">" },
} as const;
export type MapSymbol = keyof typeof SYMBOLS;

/** A plain passage has none. */
export function symbolOf({ kind, state, secret, blind }: Doorway): MapSymbol | undefined {
  if (secret) return "secret";
  if (blind) return "blind";
  if (kind === "door") return state === "open" || state === "closed" ? "door" : "shut";
  return ({ passage: undefined, opening: "archway", gate: "bars", bars: "bars" } as const)[kind];
}

/** Only those on the map, so that a legend gives nothing away. */
export function symbolsIn(level: KeyedLevel): MapSymbol[] {
  const used = new Set<MapSymbol | undefined>(level.doorways.map(symbolOf));
  for (const { marks } of placesOf(level)) for (const { kind } of marks) used.add(kind);
  if (level.doorways.some(({ trapped }) => trapped)) used.add("trap");
  return (Object.keys(SYMBOLS) as MapSymbol[]).filter((symbol) => used.has(symbol));
}
