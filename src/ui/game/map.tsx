import { Transform } from "ink";
import type { ReactElement } from "react";
import { type Chart, type Choice, type Figure, type Terrain, type Tile, textOf } from "../../dm/dm.ts";
import { type Square, square, xOf, yOf } from "../../rules/geometry.ts";
import { type Size, useDisplay } from "../kit/hooks.ts";
import { type Glyphs, paint, type Style } from "../theme.ts";

/** What the map picks out: the hero about to act, their target, and a cursor. */
export interface Marks {
  hero?: string;
  target?: string;
  cursor?: Square;
  area?: Square[];
  /** The squares that can be chosen. */
  open?: Square[];
  /** The theme's colour for lit walls. */
  walls?: Style;
}

export const marksOf = (choice: Choice | undefined): Marks => ({
  hero: choice?.hero,
  target: choice?.target,
  cursor: choice?.at,
  area: choice?.area,
});

const TERRAIN_STYLES: Record<Terrain, [lit: Style, remembered: Style]> = {
  wall: ["notice", "faint"],
  floor: ["plain", "faint"],
  label: ["plain", "faint"],
  door: ["notice", "faint"],
  exit: ["key", "key"],
  stairs: ["strong", "strong"],
  feature: ["magic", "magic"],
  thing: ["good", "faint"],
  handled: ["faint", "faint"],
  fire: ["bad", "notice"],
  trap: ["bad", "bad"],
  treasure: ["title", "title"],
  web: ["plain", "faint"],
};
const FIGURE_STYLES: Record<Figure["tone"], Style> = { hero: "strong", fallen: "bad", hostile: "foe", calm: "good" };

/** The camera holds still until what it follows nears an edge and then centres on it, so that most steps redraw little. */
export class Camera {
  left: number | undefined;
  top: number | undefined;

  follow(at: Square, width: number, height: number): { left: number; top: number } {
    const hold = (start: number | undefined, position: number, span: number): number => {
      const margin = Math.floor(span / 3);
      const inView = start !== undefined && position >= start + margin && position < start + span - margin;
      return inView ? start : position - Math.floor(span / 2);
    };
    this.left = hold(this.left, xOf(at), width);
    this.top = hold(this.top, yOf(at), height);
    return { left: this.left, top: this.top };
  }
}

function runsOf(glyphs: Glyphs, tile: Tile | undefined, marks: Marks, at: Square): [Style, string][] {
  const underCursor = at === marks.cursor;
  if (!tile) return [[underCursor ? "selected" : "plain", "  "]];
  if (marks.area?.includes(at) && tile.terrain !== "wall")
    return [["target", tile.figures.length > 0 ? textOf(tile) : "**"]];
  if (tile.figures.length > 0 && !underCursor) {
    const styleOf = ({ id, tone }: Figure): Style =>
      id === marks.target ? "target" : id === marks.hero ? "selected" : FIGURE_STYLES[tone];
    const runs = tile.figures.slice(0, 2).map((figure): [Style, string] => [styleOf(figure), figure.glyph]);
    return runs.length === 1 ? [...runs, ["plain", " "]] : runs;
  }
  const wall = tile.lit ? glyphs.wall : glyphs.oldWall;
  const text = tile.terrain === "wall" ? wall : textOf(tile).replaceAll(".", glyphs.floor).replace("#", wall.charAt(0));
  const themed = tile.lit && tile.terrain === "wall" ? marks.walls : undefined;
  return [[underCursor ? "selected" : (themed ?? TERRAIN_STYLES[tile.terrain][tile.lit ? 0 : 1]), text]];
}

interface Props extends Size {
  chart: Chart;
  camera: Camera;
  marks: Marks;
}

/** The part of the map that fits, two columns to a square. */
export function DungeonMap({ chart, camera, marks, columns, rows }: Props): ReactElement {
  const { glyphs } = useDisplay();
  const width = Math.floor(columns / 2);
  const { left, top } = camera.follow(marks.cursor ?? chart.focus, width, rows);
  const lines = Array.from({ length: rows }, (_, row) => {
    let line = "";
    let [style, run]: [Style, string] = ["plain", ""];
    for (let column = 0; column < width; column++) {
      const at = square(left + column, top + row);
      for (const [next, text] of runsOf(glyphs, chart.tiles.get(at), marks, at)) {
        if (next !== style) [line, style, run] = [line + paint(style, run), next, ""];
        run += text;
      }
    }
    return (line + paint(style, run)).trimEnd();
  });
  // Ink measures blank rows, and the squares go in as it draws. It would keep every row that it measured for ever.
  return <Transform transform={(_, row) => lines[row] ?? ""}>{"\n".repeat(Math.max(0, rows - 1))}</Transform>;
}
