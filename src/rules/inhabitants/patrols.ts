import { pickFrom } from "../../dice/stream.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { newBand } from "../creature/monsters.ts";
import { goalOf } from "../dungeon/build.ts";
import { rollMonsters } from "../dungeon/threat.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, leaderOf, rule, standing } from "../game.ts";
import { wanderIn } from "../meeting/wanderers.ts";
import { passTime } from "../party/clock.ts";
import { reunite } from "../party/groups.ts";
import { addStrain } from "../pressure/strain.ts";
import { stageOf } from "../quest/quest.ts";
import type { Hero } from "../state/creatures.ts";
import type { Alarm } from "../state/inhabitants.ts";
import { holdsOff } from "../things/barriers.ts";
import { agentOf } from "../villain/dealings.ts";
import { alarmOf, lowerAlarm, warinessOf } from "./alarm.ts";
import { factionsOf, patrollersOf } from "./factions.ts";
import { barTheWay, rouse } from "./rousing.ts";

/** Minutes until a patrol that has been heard arrives. */
export function patrolIn({ state }: World): number | null {
  const due = state.level.alarm?.patrolDue ?? null;
  return due === null ? null : Math.max(0, due - state.clock);
}

function report(game: Game, variant: EventOf<"patrol">["variant"], hero = leaderOf(game)): void {
  game.emit({ type: "patrol", variant, who: who(hero), minutes: patrolIn(game) ?? 0, ruling: "patrols" });
}

function standDown(world: World): void {
  Object.assign(alarmOf(world), { patrolDue: null, patrolled: world.state.clock } satisfies Partial<Alarm>);
}

/** Whoever has been left to hold a door turns the patrol back, or is driven in on the others. Returns whether it held. */
function meetsRearguard(game: Game): boolean {
  const rearguard = game.state.groups.find((group) => group.errand === "hold" && group !== activeGroup(game));
  const [hero] = rearguard ? standing(game, rearguard) : [];
  if (!rearguard || !hero) return false;
  const held = makeCheck(game, holdingCheck(game, hero));
  report(game, held ? "held" : "forced", hero);
  if (!held) reunite(game, activeGroup(game), rearguard, "found");
  return held;
}

export const holdingCheck = (world: World, hero: Hero): Check => ({
  hero,
  ability: "str",
  modifier: rule(world, "check.hold-door"),
});

function arrive(game: Game): void {
  standDown(game);
  if (meetsRearguard(game) || holdsOff(game)) return;
  const senders = patrollersOf(game);
  const monster = senders.length > 0 ? pickFrom(game.dice, senders).kind : undefined;
  const rolled = rollMonsters(game, game, { do: "encounter", ...(monster && { monster }) }, true);
  if (rolled.length > 0)
    wanderIn(game, {
      ...newBand(rolled, "wanderers"),
      sent: "patrol",
      hostile: true,
      ...(agentOf(game) && { chief: agentOf(game) }),
    });
}

function isPatrolDue(world: World, { level, patrolled }: Alarm): boolean {
  const sending = factionsOf(world).length === 0 || patrollersOf(world).length > 0;
  const wait = rule(world, "alarm.patrols") / (1 + level - rule(world, "alarm.wary"));
  return sending && warinessOf(world) !== "quiet" && (patrolled === null || world.state.clock - patrolled >= wait);
}

/** Between one thing and the next, the level answers what the party has done. Returns whether it did. */
export function answerAlarm(game: Game): boolean {
  if (!rule(game, "alarm.on")) return false;
  const { level, quest, clock } = game.state;
  if (
    !level.alarm?.roused &&
    level.depth === quest.depth &&
    goalOf(game)?.entered &&
    ["carrying", "done"].includes(stageOf(game))
  )
    rouse(game);
  const { alarm } = level;
  if (!alarm) return false;
  if (warinessOf(game) === "alert" && !alarm.barred) barTheWay(game);
  if (alarm.patrolDue === null) {
    if (!isPatrolDue(game, alarm)) return false;
    alarm.patrolDue = clock + rule(game, "alarm.warning");
    report(game, "heard");
    addStrain(game, "hunted");
  } else if (clock < alarm.patrolDue) return false;
  else if (warinessOf(game) === "quiet" || (factionsOf(game).length > 0 && patrollersOf(game).length === 0)) {
    standDown(game);
    report(game, "gone");
  } else arrive(game);
  return true;
}

/** A room that has been made safe is easier to hide in. */
export const lyingLowCheck = (world: World): Check =>
  bestCheck(
    world,
    "dex",
    rule(world, "check.lie-low") +
      (standing(world).length - 1) * (currentArea(world).safe ? 0 : rule(world, "check.sneak-thief")),
    "lie-low",
  );

/** A patrol that finds nobody reports that all is well. One that finds the party has it cornered. */
export function hideFromPatrol(game: Game, check: Check): void {
  passTime(game, patrolIn(game) ?? 0, true);
  const passed = makeCheck(game, check);
  report(game, passed ? "hidden" : "seen", check.hero);
  if (passed) {
    standDown(game);
    lowerAlarm(game, rule(game, "alarm.escape"));
    return;
  }
  activeGroup(game).busy = true;
  arrive(game);
}

export function waylayPatrol(game: Game): void {
  passTime(game, patrolIn(game) ?? 0, true);
  report(game, "waylaid");
  activeGroup(game).ready = true;
  arrive(game);
}
