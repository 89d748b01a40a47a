import { entry } from "../../content/content.ts";
import { exitsOf } from "../dungeon/routes.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import { isHidden } from "./excavate.ts";

/** The place on the other side of an exit, if it is not a false door. */
export const across = (level: Level, area: Area, exit: Exit): Area | undefined =>
  level.areas[(exit.from === area.id ? exit.to : exit.from) ?? ""];

function wallUp(level: Level, exit: Exit): void {
  const area = entry(level.areas, exit.from);
  area.exits = area.exits.filter((id) => id !== exit.id);
  area.traps = area.traps.filter((trap) => trap.exit !== exit.id);
  delete level.exits[exit.id];
}

/** Only a door in plain view can be a false one. */
const dangles = (exit: Exit): boolean =>
  exit.to === null && (exit.beyond !== null || exit.kind !== "door" || exit.state === "open" || isHidden(exit));

/** Walls up the exits that were never built on, and fills in the corridors that led only to them. */
function trim(level: Level): void {
  const shortened = new Set<string>();
  for (const exit of Object.values(level.exits).filter(dangles)) {
    wallUp(level, exit);
    shortened.add(exit.from);
  }
  // The newest come first, so that a chain of corridors is filled in from its far end.
  for (const area of Object.values(level.areas).reverse()) {
    const [way, ...onward] = exitsOf(level, area);
    if (!way || onward.length > 0 || area.kind !== "corridor" || !shortened.has(area.id) || area.stairs.length > 0)
      continue;
    wallUp(level, way);
    shortened.add(way.from);
    delete level.areas[area.id];
  }
}

/** A barred door opens only from its far side, so one that is the only way there is merely stuck. */
function unbar(level: Level, entrance: Area): void {
  const reached = new Set<Area>();
  const barred: Exit[] = [];
  const spread = (start: Area): void => {
    const found = [start];
    reached.add(start);
    for (const area of found) {
      for (const exit of exitsOf(level, area)) {
        const next = across(level, area, exit);
        if (!next || reached.has(next)) continue;
        if (exit.state === "barred" && exit.from === area.id) barred.push(exit);
        else {
          found.push(next);
          reached.add(next);
        }
      }
    }
  };
  spread(entrance);
  for (const exit of barred) {
    const behind = entry(level.areas, exit.to ?? "");
    if (reached.has(behind)) continue;
    exit.state = "stuck";
    spread(behind);
  }
}

/** Closes a level off, so that every exit leads somewhere and every place can be got to. Nothing can be built after. */
export function finish(level: Level, entrance: Area): void {
  trim(level);
  unbar(level, entrance);
}
