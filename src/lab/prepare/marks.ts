import type { Doorway, Mark, Point } from "../../export/level/keyed-level.ts";
import { type Square, stepsBetween, xOf, yOf } from "../../rules/geometry.ts";
import { isHidden } from "../../rules/prepared/excavate.ts";
import type { Area, Exit } from "../../rules/state/dungeon.ts";

export const pointOf = (at: Square): Point => [xOf(at), yOf(at)];

export function doorwayOf(exit: Exit, from: Area): Doorway {
  const { at, direction, kind, state, to, id } = exit;
  const trapped = from.traps.some((trap) => trap.exit === id);
  return { at: pointOf(at), direction, kind, state, secret: isHidden(exit), trapped, blind: to === null };
}

/**
 * Gives each symbol and the label a square of its own while there are any. Stairs choose first, so that where they are
 * on the players' map never depends on a trap.
 */
export function layOutMarks(area: Area): { marks: Mark[]; labelAt: Point } {
  const free = new Set(area.squares);
  const claim = (wanted: Square): Point => {
    let nearest: Square | undefined;
    for (const at of free)
      if (nearest === undefined || stepsBetween(at, wanted) < stepsBetween(nearest, wanted)) nearest = at;
    free.delete(nearest ?? wanted);
    return pointOf(nearest ?? wanted);
  };
  const marks = area.stairs.map(({ to, at }): Mark => ({ kind: to === "down" ? "down" : "up", at: claim(at) }));
  for (const { at, exit } of area.traps) if (exit === null) marks.push({ kind: "trap", at: claim(at) });
  // A corridor's heart is its far end, where a label would seem to belong to the next place.
  const middle =
    area.kind === "corridor" && area.form === null ? area.squares[area.squares.indexOf(area.heart) >> 1] : undefined;
  const labelAt = claim(middle ?? area.heart);
  for (const { at, name, glyph } of area.features)
    if (free.size > 0) marks.push({ kind: "feature", at: claim(at), name, glyph });
  return { marks, labelAt };
}
