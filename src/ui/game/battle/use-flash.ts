import { useLayoutEffect, useRef, useState } from "react";
import type { Battle, GameEvent } from "../../../dm/dm.ts";
import type { Session } from "../../../play/session.ts";
import type { Square } from "../../../rules/geometry.ts";
import { useDisplay } from "../../kit/use-display.ts";
import type { Style } from "../../theme.ts";
import { useAfterStep } from "../use-game.tsx";

/** One moment of a round, shown where it happened. */
export interface Flash {
  at: Square;
  text: string;
  style: Style;
}

const BEAT_MS = 130;
/** However long the round, it is over in about a second. */
const MOST_BEATS = 9;

const placesIn = (battle: Battle | undefined): Map<string, Square> =>
  new Map([...(battle?.standing ?? [])].flatMap(([at, ids]) => ids.map((id) => [id, at] as const)));

/**
 * The hits, falls and moves of the last round told, in order. The map shows how things stand `after` it, so a flash
 * goes where its creature is now, or else where it was, unless it would be taken for somebody else's.
 */
export function flashesOf(events: readonly GameEvent[], before: Battle | undefined, after: Battle): Flash[] {
  const [places, now] = [placesIn(before), placesIn(after)];
  const isEmpty = (at: Square): boolean => !after.standing.get(at)?.length;
  const flashes: Flash[] = [];
  for (const event of events) {
    if (event.type === "initiative") flashes.length = 0;
    if (event.type === "move") places.set(event.who.id, event.to);
    if (event.type === "move" && isEmpty(event.from)) flashes.push({ at: event.from, text: "..", style: "selected" });
    const id = "who" in event ? event.who.id : "";
    const at = now.get(id) ?? places.get(id);
    if (at === undefined || (!now.has(id) && !isEmpty(at))) continue;
    if (event.type === "damage")
      flashes.push({ at, text: `-${event.amount}`, style: event.who.side === "party" ? "target" : "flash" });
    else if (event.type === "fall" || event.type === "death")
      flashes.push({ at, text: event.type === "fall" ? "DOWN" : "DEAD", style: "target" });
  }
  return flashes.length > MOST_BEATS ? flashes.filter(({ text }) => text !== "..").slice(-MOST_BEATS) : flashes;
}

/** Plays out each step on the map, a beat at a time. It never holds up a key, and `skip` ends it. */
export function useFlash(session: Session): { flash: Flash | undefined; skip(): void } {
  const { flash: wanted } = useDisplay();
  const [left, setLeft] = useState<Flash[]>([]);
  const battle = session.view.foes.length > 0 ? session.chart().battle : undefined;
  const before = useRef(battle);
  useAfterStep(() => {
    if (wanted && battle) setLeft(flashesOf(session.latest, before.current, battle));
    before.current = battle;
  });
  useLayoutEffect(() => {
    const timer = left.length > 0 ? setTimeout(() => setLeft(left.slice(1)), BEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [left]);
  return { flash: battle && left[0], skip: () => setLeft((old) => (old.length > 0 ? [] : old)) };
}
