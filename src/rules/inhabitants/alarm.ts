import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Alarm } from "../state/inhabitants.ts";

const MOST_ALARM = 10;

export const alarmLevel = ({ state }: World): number => state.level.alarm?.level ?? 0;

export type Wariness = "quiet" | "wary" | "alert";

export function warinessOf(world: World): Wariness {
  const level = alarmLevel(world);
  return level >= rule(world, "alarm.alert") ? "alert" : level >= rule(world, "alarm.wary") ? "wary" : "quiet";
}

export function alarmOf({ state }: World): Alarm {
  state.level.alarm ??= {
    level: 0,
    quietSince: state.clock,
    patrolled: null,
    patrolDue: null,
    roused: false,
    barred: false,
  };
  return state.level.alarm;
}

export type Disturbance = "noise" | "bodies" | "escape" | "battering" | "theft";

export function raiseAlarm(game: Game, cause: Disturbance): void {
  if (!rule(game, "alarm.on")) return;
  const alarm = alarmOf(game);
  const before = warinessOf(game);
  alarm.level = Math.min(MOST_ALARM, alarm.level + rule(game, `alarm.${cause === "theft" ? "battering" : cause}`));
  alarm.quietSince = game.state.clock;
  const now = warinessOf(game);
  game.emit({
    type: "alarm",
    variant: now === before || now === "quiet" ? cause : now,
    level: alarm.level,
    ruling: "alarm",
  });
}

/** A level that has been roused stays wary. */
export function lowerAlarm(game: Game, points: number): void {
  const { alarm } = game.state.level;
  if (!alarm) return;
  const before = warinessOf(game);
  alarm.level = Math.min(alarm.level, Math.max(alarm.roused ? rule(game, "alarm.wary") : 0, alarm.level - points));
  if (warinessOf(game) === before) return;
  alarm.barred = false;
  game.emit({ type: "alarm", variant: "calmer", level: alarm.level, ruling: "alarm" });
}

/** Takes off whatever the quiet since the last noise has earned. */
export function quieten(game: Game): void {
  const { level, clock } = game.state;
  if (!level.alarm) return;
  const spells = Math.floor((clock - level.alarm.quietSince) / rule(game, "alarm.quiet"));
  level.alarm.quietSince += spells * rule(game, "alarm.quiet");
  if (spells > 0) lowerAlarm(game, spells);
}

/** Days without intruders take down the bars and call in the ambushes. */
export function settleAlarm({ state: { level } }: World): void {
  delete level.alarm;
  for (const exit of Object.values(level.exits)) delete exit.wedged;
  for (const area of Object.values(level.areas)) area.bands = area.bands.filter(({ sent }) => sent !== "ambush");
}
