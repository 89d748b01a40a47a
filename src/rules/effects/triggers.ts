import type { Effect } from "../../content/schema/effects.ts";
import { activeGroup, closeFrame, type Game, type World } from "../game.ts";
import type { Trap } from "../state/dungeon.ts";
import { rollRow } from "./rows.ts";

/** A trap met in play has no door, chest or bait to be on. */
const UNDERFOOT: readonly Trap["trigger"][] = ["floor", "plate", "tripwire", "proximity"];

const isTrigger = (effect: Effect): boolean => effect.do === "trigger";

const rollsTrigger = ({ content }: World, effect: Effect): boolean =>
  effect.do === "roll" && content.tables[effect.table]?.rows.every(({ effects }) => effects.some(isTrigger)) === true;

/** A row gives a trap's trigger after the trap, so one met in play takes it from what is waiting to be run. */
export function takeTrigger(game: Game, place: string | undefined): Trap["trigger"] {
  const frame = activeGroup(game).frames.at(-1);
  const next = frame?.kind === "effects" ? frame.effects[0] : undefined;
  if (frame?.kind !== "effects" || !next || !(isTrigger(next) || rollsTrigger(game, next))) return "floor";
  frame.effects.shift();
  if (frame.effects.length === 0) closeFrame(game);
  const misfits = (effect: Effect): boolean => effect.do === "trigger" && !UNDERFOOT.includes(effect.by);
  const [found] =
    next.do === "roll"
      ? rollRow(game, game.rollerFor(place && `${place} trigger`), next, {
          holds: () => false,
          rerolls: misfits,
          turns: game.state,
        })
      : [next];
  return found?.do === "trigger" && !misfits(found) ? found.by : "floor";
}
