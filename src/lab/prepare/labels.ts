import { exitsOf, isShut } from "../../rules/dungeon/routes.ts";
import { isHidden } from "../../rules/prepared/excavate.ts";
import { across } from "../../rules/prepared/finish.ts";
import type { Area, Exit, Level } from "../../rules/state/dungeon.ts";

/** A web of bare corridors can touch half the level, and a GM wants only the nearest few places. */
const MOST_DESTINATIONS = 4;

const holdsAnything = (area: Area): boolean =>
  [area.bands, area.traps, area.features, area.stairs, area.loot, area.prelude, area.arrival].some(
    (things) => things.length > 0,
  );

/** Every door must be in some key, and one between two corridors is in no room's. */
function needsKey(level: Level, corridor: Area): boolean {
  const matters = (exit: Exit): boolean =>
    (exit.kind !== "passage" && exit.kind !== "opening") ||
    isHidden(exit) ||
    isShut(exit) ||
    exit.to === null ||
    exit.opening.length > 0;
  const isUntold = (exit: Exit): boolean =>
    exit.from === corridor.id && (across(level, corridor, exit)?.kind ?? "corridor") === "corridor";
  return holdsAnything(corridor) || exitsOf(level, corridor).some((exit) => isUntold(exit) && matters(exit));
}

/**
 * Every place, with its label or null. They are numbered along one branch at a time, so that neighbours on the map are
 * mostly neighbours in the key.
 */
export function labelPlaces(level: Level, entrance: Area): Map<Area, string | null> {
  const labels = new Map<Area, string | null>();
  let [rooms, corridors] = [0, 0];
  const waiting = [entrance];
  for (let area = waiting.pop(); area; area = waiting.pop()) {
    if (area.kind !== "corridor") labels.set(area, String(++rooms));
    else labels.set(area, needsKey(level, area) ? `C${++corridors}` : null);
    for (const exit of exitsOf(level, area).reverse()) {
      const next = across(level, area, exit);
      if (next && next.exits[0] === exit.id && exit.from === area.id && next !== entrance) waiting.push(next);
    }
  }
  return labels;
}

/** The nearest labels beyond `first`, for someone coming from `from`. */
export function destinations(level: Level, labels: Map<Area, string | null>, from: Area, first: Area): string[] {
  const found: string[] = [];
  const seen = new Set([first]);
  for (const area of seen) {
    const label = labels.get(area);
    if (label) found.push(label);
    if (found.length === MOST_DESTINATIONS) break;
    for (const exit of label ? [] : exitsOf(level, area)) {
      const next = across(level, area, exit);
      if (next && next !== from) seen.add(next);
    }
  }
  return found;
}
