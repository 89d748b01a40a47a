import { htmlLine } from "../escaping.ts";
import { FloorPlan, STEPS } from "./floor-plan.ts";
import { type Doorway, type Key, type KeyedLevel, type Place, placesOf, subtitleOf } from "./keyed-level.ts";
import { defineSymbols, INK, placeSymbol, UNIT } from "./svg-symbols.ts";
import { type MapSymbol, SYMBOLS, symbolOf, symbolsIn } from "./symbols.ts";

/** The title and legend are laid out for a sheet this wide, and scaled up with a wider map. */
const SHEET = 760;
const MARGIN = 36;
const HEADER = 104;
const LEGEND = { columns: 5, row: 30, top: 34 };
const SCALE_SQUARES = 5;
/** A room of so many squares has space for a bigger number. */
const SPACIOUS = 12;
const ROCK = `<pattern id="rock" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(35)"><rect width="20" height="20" fill="#efece6"/><path d="M.8 1.7h8.4M.8 5h8.4M.8 8.3h8.4M11.7 .8v8.4M15 .8v8.4M18.3 .8v8.4M1.7 10.8v8.4M5 10.8v8.4M8.3 10.8v8.4M10.8 11.7h8.4M10.8 15h8.4M10.8 18.3h8.4" stroke="#77716a" stroke-width=".7"/></pattern>`;

const centre = (square: number): number => (square + 0.5) * UNIT;
const rounded = (value: number): number => Math.round(value * 100) / 100;

function wallPath(plan: FloorPlan): string {
  return plan
    .walls()
    .map((loop) => `M${loop.slice(1).map(([x, y]) => `${x * UNIT} ${y * UNIT}`)}z`)
    .join("");
}

function gridPath(plan: FloorPlan): string {
  return plan.squares
    .map(([x, y]) => {
      const [top, left] = [plan.isFloor(x, y - 1), plan.isFloor(x - 1, y)];
      if (left) return `M${x * UNIT} ${(y + 1) * UNIT}v-${UNIT}${top ? `h${UNIT}` : ""}`;
      return top ? `M${x * UNIT} ${y * UNIT}h${UNIT}` : "";
    })
    .join("");
}

function drawDoorway(doorway: Doorway): string {
  const symbol = symbolOf(doorway);
  const [x, y] = [centre(doorway.at[0]), centre(doorway.at[1])];
  const [dx, dy] = STEPS[doorway.direction];
  const door = symbol ? placeSymbol(symbol, x, y, dx === 0 ? "" : " rotate(90)") : "";
  return door + (doorway.trapped ? placeSymbol("trap", x - 9 * dx, y - 9 * dy, " scale(.6)") : "");
}

function drawLabel({ label, labelAt: [x, y] }: Key, { marks, squares }: Place, linked: boolean): string {
  // In a place too small for both, the number stands off to one side of the symbol.
  const aside = marks.some(({ at }) => at[0] === x && at[1] === y) ? 0.7 * UNIT : 0;
  const spacious = squares.length >= SPACIOUS && marks.every(({ at }) => Math.abs(at[0] - x) + Math.abs(at[1] - y) > 1);
  const roomSize = spacious ? 24 : Math.max(12, 19 - 2 * label.length);
  const size = label.startsWith("C") ? 12 : roomSize;
  const text = `<text x="${centre(x) + aside}" y="${rounded(centre(y) - aside + size * 0.36)}" font-size="${size}">${htmlLine(label)}</text>`;
  return linked ? `<a href="#key-${htmlLine(label)}">${text}</a>` : text;
}

function drawMap(level: KeyedLevel, plan: FloorPlan, linked: boolean): string[] {
  const places = placesOf(level);
  return [
    `<use xlink:href="#walls" fill="none" stroke="url(#rock)" stroke-width="${UNIT + 2}" stroke-linejoin="round"/>`,
    `<use xlink:href="#walls" fill="#fff" fill-rule="evenodd"/>`,
    `<path d="${gridPath(plan)}" fill="none" stroke="#a3b1be" stroke-width=".8"/>`,
    `<use xlink:href="#walls" fill="none" stroke="${INK}" stroke-width="2.8"/>`,
    ...level.doorways.map(drawDoorway),
    ...places.flatMap(({ marks }) => marks.map(({ kind, at: [x, y] }) => placeSymbol(kind, centre(x), centre(y)))),
    `<g font-family="Helvetica, Arial, sans-serif" font-weight="bold" text-anchor="middle" fill="#8a2412" stroke="#fff" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke">`,
    ...places.map((place) => (place.key ? drawLabel(place.key, place, linked) : "")),
    "</g>",
  ];
}

/** A line of the heading, in smaller type if it would otherwise run into the compass. */
function headingLine(text: string, y: number, size: number, style: string): string {
  const fitted = Math.min(size, (SHEET - 4 * MARGIN) / (0.55 * text.length));
  return `<text x="${MARGIN}" y="${y}" font-size="${rounded(fitted)}" ${style}>${htmlLine(text)}</text>`;
}

const drawHeader = (level: KeyedLevel): string[] => [
  headingLine(level.title, 60, 28, 'font-weight="bold"'),
  headingLine(subtitleOf(level), 82, 13, 'font-style="italic"'),
  `<g transform="translate(${SHEET - MARGIN - 16} 70)" stroke="${INK}"><circle r="13" fill="none"/><path d="M0-22L7 12 0 6z"/><path d="M0-22L-7 12 0 6z" fill="#fff"/><text y="-26" font-size="13" font-weight="bold" text-anchor="middle" stroke="none">N</text></g>`,
];

/** The scale bar keeps the map's own size, however much the rest of the legend is enlarged. */
function drawLegend(symbols: MapSymbol[], zoom: number): string[] {
  const column = (SHEET - 2 * MARGIN) / LEGEND.columns;
  const step = rounded(UNIT / zoom);
  const bar = Array.from(
    { length: SCALE_SQUARES },
    (_, index) =>
      `<rect x="${rounded(MARGIN + index * step)}" y="-3" width="${step}" height="5" fill="${index % 2 ? "#fff" : INK}" stroke="${INK}" stroke-width=".7"/>`,
  );
  return [
    ...bar,
    `<text x="${rounded(MARGIN + SCALE_SQUARES * step + 8)}" y="3" font-size="11">${SCALE_SQUARES * 10} feet. One square is 10 feet.</text>`,
    `<path d="M${MARGIN} 13H${SHEET - MARGIN}" stroke="${INK}" stroke-width=".6"/>`,
    ...symbols.map((symbol, index) => {
      const x = rounded(MARGIN + (index % LEGEND.columns) * column);
      const y = LEGEND.top + Math.floor(index / LEGEND.columns) * LEGEND.row;
      return `${placeSymbol(symbol, x + 10, y)}<text x="${x + 27}" y="${y + 4}" font-size="11">${SYMBOLS[symbol].name}</text>`;
    }),
  ];
}

/** The whole sheet as one element. Where it is `linked`, each number leads to the element with the id `key-NUMBER`. */
export function svgSheet(level: KeyedLevel, linked: boolean): string {
  const plan = new FloorPlan(level);
  const symbols = symbolsIn(level);
  const [mapWidth, mapHeight] = [level.width * UNIT, level.height * UNIT];
  const zoom = Math.ceil(100 * Math.max(1, mapWidth / (SHEET - 2 * MARGIN), mapHeight / (1.2 * SHEET))) / 100;
  const legendTop = Math.round((HEADER + 22) * zoom + mapHeight);
  const legendHeight = LEGEND.top + Math.ceil(symbols.length / LEGEND.columns) * LEGEND.row + 8;
  const [width, height] = [Math.round(SHEET * zoom), Math.round(legendTop + legendHeight * zoom)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 ${width} ${height}" font-family="Georgia, 'Times New Roman', serif" fill="${INK}">`,
    `<title>${htmlLine(level.title)}</title>`,
    `<defs>${ROCK}${defineSymbols(symbols)}<path id="walls" d="${wallPath(plan)}"/></defs>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    `<g transform="scale(${zoom})">`,
    `<rect x="12" y="12" width="${SHEET - 24}" height="${rounded(height / zoom - 24)}" fill="none" stroke="${INK}" stroke-width="1.2"/>`,
    ...drawHeader(level),
    `</g><g transform="translate(${Math.round((width - mapWidth) / 2)} ${Math.round(HEADER * zoom)})">`,
    ...drawMap(level, plan, linked).filter(Boolean),
    `</g><g transform="translate(0 ${legendTop}) scale(${zoom})">`,
    ...drawLegend(symbols, zoom),
    "</g></svg>",
  ].join("\n");
}

export const levelSvg = (level: KeyedLevel): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${svgSheet(level, false)}\n`;
