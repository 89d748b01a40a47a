import type { MapSymbol } from "./symbols.ts";

/** The side of a square, in the drawing's own units. */
export const UNIT = 20;
export const INK = "#1d1b19";

/** Drawn rather than set in type, so that it is the same on every printer. */
const LETTER_S = "M4.2-5.2C1.2-9-4.9-7.4-4.2-3.4C-3.6-.3 3.6.3 4.2 3.4C4.9 7.4-1.2 9-4.2 5.2";
const JAMBS = `<path d="M-10 0h4M6 0h4" stroke-width="3"/>`;
const leaf = (fill: string): string => `${JAMBS}<rect x="-6.5" y="-3.2" width="13" height="6.4" fill="${fill}"/>`;
const treads = (widths: number[]): string =>
  `<path stroke-width="1.5" d="${widths.map((width, step) => `M${-width / 2} ${step * 3.5 - 7}h${width}`).join("")}"/>`;

/** Each is centred on 0,0. Doors are drawn for a way that runs north, and turned to suit. */
const DRAWINGS: Record<MapSymbol, string> = {
  archway: `<path d="M-10 0h4.5M5.5 0h4.5" stroke-width="4"/>`,
  door: leaf("#fff"),
  shut: leaf(INK),
  bars: `${JAMBS}<path d="M-3.8 0h0M0 0h0M3.8 0h0" stroke-width="2.8" stroke-linecap="round"/>`,
  secret: `<path d="M-10 0h20" stroke-width="2.4"/><path d="${LETTER_S}" stroke-width="2" stroke-linecap="round"/>`,
  blind: `${leaf("#fff")}<path d="M-6.5-3.2l13 6.4m0-6.4l-13 6.4" stroke-width="1"/>`,
  trap: `<rect x="-6.5" y="-6.5" width="13" height="13" fill="#fff"/><path d="M-6.5-6.5l13 13m0-13l-13 13"/>`,
  feature: `<path d="M0-5l5 5-5 5-5-5z" fill="#b9b4aa" stroke-width="1.1"/>`,
  up: `${treads([17, 17, 17, 17, 17])}<path d="M0-6l5.5 10h-11z" fill="${INK}" stroke="#fff"/>`,
  down: treads([17, 13.5, 10, 6.5, 3]),
};

export const defineSymbols = (symbols: MapSymbol[]): string =>
  symbols
    .map((symbol) => `<g id="${symbol}" fill="none" stroke="${INK}" stroke-width="1.3">${DRAWINGS[symbol]}</g>`)
    .join("\n");

/** A symbol with its centre at x, y. */
export const placeSymbol = (symbol: MapSymbol, x: number, y: number, transform = ""): string =>
  `<use xlink:href="#${symbol}" transform="translate(${x} ${y})${transform}"/>`;
