import { pickFrom } from "../../dice/stream.ts";
import { exitsOf, isKnown, isShut } from "../dungeon/routes.ts";
import { who } from "../events.ts";
import type { Game } from "../game.ts";
import { activeGroup, currentArea, leaderOf, rule } from "../game.ts";
import { opposite } from "../geometry.ts";
import { addItem } from "../party/items.ts";
import type { Exit } from "../state/dungeon.ts";
import type { Barrier } from "../state/things.ts";
import { leaveAs } from "./things.ts";

function report(game: Game, variant: string, exit: Exit): void {
  const direction = exit.from === activeGroup(game).area ? exit.direction : opposite(exit.direction);
  game.emit({
    type: "attempt",
    variant,
    who: who(leaderOf(game)),
    thing: `the way ${direction}`,
    plural: false,
    ruling: "barriers",
  });
}

export function undoBarrier(game: Game, exit: Exit): Barrier | undefined {
  const { barrier } = exit;
  const [area = "", id] = barrier?.thing ?? [];
  const thing = game.state.level.areas[area]?.things?.find((each) => each.id === id);
  if (thing) leaveAs(thing, "moved", "blocking the way");
  delete exit.barrier;
  return barrier;
}

/** The party clears away its own barrier, and keeps the rope or the spike. */
export function clearBarrier(game: Game, exit: Exit): void {
  const barrier = undoBarrier(game, exit);
  if (!barrier) return;
  if (barrier.item) addItem(leaderOf(game).items, { kind: barrier.item, count: 1 });
  report(game, "cleared", exit);
}

/** Wanderers come by any way but one that is sealed. Returns whether what the party has put there keeps them out. */
export function holdsOff(game: Game): boolean {
  const { level } = game.state;
  const ways = exitsOf(level, currentArea(game)).filter(
    (exit) => exit.barrier || (isKnown(level, exit) && exit.to !== null && !isShut(exit)),
  );
  const way = ways.some(({ barrier }) => barrier) ? pickFrom(game.dice, ways) : undefined;
  const by = way?.barrier?.by;
  if (!way || !by) return false;
  if (by !== "roped across" && !game.chance([rule(game, `barrier.${by}`), 6], "wanderers break in")) {
    report(game, "holds", way);
    return true;
  }
  undoBarrier(game, way);
  if (way.state === "closed" && way.to !== null && level.areas[way.to]?.entered) way.state = "open";
  activeGroup(game).ready = true;
  report(game, by === "roped across" ? "trips" : "breaks-in", way);
  return false;
}
