import { Transform } from "ink";
import { type ReactElement, useRef } from "react";
import { collect, sum } from "../../../base/lists.ts";
import type { Battle, Chart, Patch, Tile, View } from "../../../dm/dm.ts";
import type { Square } from "../../../rules/geometry.ts";
import { square } from "../../../rules/geometry.ts";
import type { Size } from "../../kit/use-display.ts";
import { useDisplay } from "../../kit/use-display.ts";
import { fitting, pad, widthOf } from "../../text.ts";
import type { Glyphs, Style } from "../../theme.ts";
import { paint } from "../../theme.ts";
import type { Marks } from "../map.tsx";
import type { Token } from "./tokens.ts";
import { tokensIn } from "./tokens.ts";
import type { Flash } from "./use-flash.ts";
import { layOut } from "./zoom.ts";

const PATCH_STYLES: Record<Patch["kind"], Style> = {
  blaze: "foe",
  hazard: "notice",
  height: "good",
  cover: "good",
  water: "blue",
  oil: "notice",
  thing: "faint",
};
/** A mark and its sign. */
const TOKEN = 3;
/** From this width a square has room for words. */
const ROOMY = 12;

interface Scenery {
  chart: Chart;
  battle: Battle;
  tokens: Map<string, Token>;
  marks: Marks;
  glyphs: Glyphs;
  flash: Flash | undefined;
}

const centred = (text: string, width: number): string =>
  pad(" ".repeat(Math.max(0, Math.floor((width - widthOf(text)) / 2))) + text, width);

/** The whole of a name, or else its last word, or else nothing. */
const shortened = (name: string, width: number): string =>
  [name, name.split(" ").at(-1) ?? ""].find((form) => widthOf(form) <= width) ?? "";

/** Those who stand on a square: a line each if there is room for words, or else their marks over their notes. */
function occupants({ tokens, marks }: Scenery, ids: readonly string[], width: number): [string, string] {
  const span = width >= 2 * TOKEN ? TOKEN : TOKEN - 1;
  const shown = collect(ids, (id) => {
    const token = tokens.get(id);
    const style = id === marks.target ? "target" : id === marks.hero ? "selected" : token?.style;
    return token && { ...token, mark: paint(style ?? "plain", token.mark) };
  });
  if (width >= ROOMY) {
    const [first = "", second = ""] = shown.map(({ mark, note, noteStyle, word, style }) =>
      fitting([mark + paint(noteStyle, note), paint(style, word)].filter(Boolean), width - 1),
    );
    return [first, second];
  }
  const side = shown.slice(0, Math.floor(width / span));
  return [
    side.map(({ mark, sign, style }) => mark + paint(style, sign.slice(0, span - 2))).join(""),
    side.map(({ note, noteStyle }) => pad(paint(noteStyle, note), span)).join(""),
  ];
}

/** What an empty square shows in its middle: a doorway, a thing, a foe's reach or bare floor. */
function floorOf({ battle, glyphs, marks }: Scenery, tile: Tile, at: Square, width: number, height: number): string[] {
  const patch = battle.ground.get(at);
  const [slain] = battle.slain.get(at)?.slice(-1) ?? [];
  if (slain && (!patch || patch.kind === "thing")) return [paint("faint", `%${slain}`)];
  if (patch) {
    const style = patch.name === "webs" ? "faint" : PATCH_STYLES[patch.kind];
    // What covers many squares is named once.
    const [first] =
      [...battle.ground].find(([other, { name }]) => name === patch.name && !battle.standing.has(other)) ?? [];
    const name = first === at ? shortened(patch.name, width - (height > 1 ? 1 : 2)) : "";
    const glyph = patch.kind === "thing" ? patch.glyph : patch.glyph.repeat(Math.min(3, width - 2));
    return (height > 1 ? [glyph, name] : [name ? patch.glyph + name : glyph]).map((text) => paint(style, text));
  }
  if (tile.terrain === "door" || tile.terrain === "exit") return [paint("notice", tile.text.trim())];
  if (tile.terrain === "stairs" || tile.terrain === "treasure") return [paint("title", tile.text.charAt(0))];
  if (marks.open?.includes(at)) return [paint("good", "o")];
  return [battle.reach.includes(at) ? paint("bad", ":") : paint("faint", glyphs.floor)];
}

function cellOf(scenery: Scenery, at: Square, width: number, height: number): string[] {
  const { chart, battle, marks, glyphs, flash } = scenery;
  const tile = chart.tiles.get(at);
  const filled = (text: string): string[] => Array.from({ length: height }, () => text);
  if (!tile) return filled(" ".repeat(width));
  if (tile.terrain === "wall") return filled(paint("faint", glyphs.oldWall.charAt(0).repeat(width)));
  const ids = battle.standing.get(at) ?? [];
  const patch = battle.ground.get(at);
  let lines = floorOf(scenery, tile, at, width, height);
  if (ids.length > 0 && width >= 4) {
    const [who, notes] = occupants(scenery, ids, width);
    const underfoot = patch && patch.kind !== "thing" ? patch : undefined;
    const beneath = (text: string | undefined): string => paint(PATCH_STYLES[underfoot?.kind ?? "thing"], text ?? "");
    const footnote =
      height === 2 && underfoot
        ? pad(notes.trimEnd(), Math.max(widthOf(notes) - 1, 2)) + beneath(underfoot.glyph)
        : notes;
    lines = [who, footnote, beneath(underfoot && shortened(underfoot.name, width - 1))];
  }
  if (flash?.at === at)
    lines = lines.with(Math.min(lines.length, height, 2) - 1, paint(flash.style, fitting([flash.text], width)));
  const top = Math.max(0, Math.floor((height - (ids.length > 0 ? 3 : 2)) / 2));
  const rows = filled("").map((_, row) => centred(lines[row - top] ?? "", width));
  const backdrop =
    at === marks.cursor ? "selected" : marks.area?.includes(at) || battle.areas.includes(at) ? "target" : undefined;
  // A backdrop fills only the blanks, so that what stands there can still be read.
  return backdrop
    ? rows.map((row) =>
        row.replace(/^ +| +$/g, (blank) => paint(backdrop, (at === marks.cursor ? " " : "*").repeat(blank.length))),
      )
    : rows;
}

interface Props extends Size {
  chart: Chart;
  battle: Battle;
  view: View;
  marks: Marks;
  flash?: Flash;
}

/** A fight close up, as large as the window allows. */
export function BattleMap({ chart, battle, view, marks, flash, ...room }: Props): ReactElement {
  const { glyphs } = useDisplay();
  const scenery = { chart, battle, tokens: tokensIn(view), marks, glyphs, flash };
  // Within a fight the view may draw back, but it does not close in again, so that its scale does not jump about.
  const scene = `${room.columns} ${room.rows} ${view.place.name}`;
  const held = useRef({ scene, distance: 0 });
  const least = held.current.scene === scene ? held.current.distance : 0;
  const fighters = [...battle.standing.keys()];
  const { columns, rows, distance } = layOut(battle.stage, fighters, room, marks.cursor, least);
  if (marks.cursor === undefined) held.current = { scene, distance };
  const margin = " ".repeat(Math.max(0, Math.floor((room.columns - sum(columns, ({ size }) => size)) / 2)));
  const drawn = rows.flatMap((row) => {
    const cells = columns.map(({ place, size }) => cellOf(scenery, square(place, row.place), size, row.size));
    return Array.from({ length: row.size }, (_, line) => margin + cells.map((cell) => cell[line]).join(""));
  });
  const top = Math.floor((room.rows - drawn.length) / 2);
  return (
    <Transform transform={(_, row) => drawn[row - top] ?? ""}>{"\n".repeat(Math.max(0, room.rows - 1))}</Transform>
  );
}
