import { collect } from "../../base/lists.ts";
import { blockFor, canThink, newBand, threatOf } from "../creature/monsters.ts";
import { entranceOf, routesFrom, wayBetween } from "../dungeon/routes.ts";
import { expectedStrength } from "../dungeon/threat.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, rule } from "../game.ts";
import { guardsOf } from "../quest/goal.ts";
import type { Band } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import { kindOf } from "../traits/registry.ts";
import { mournAgent } from "../villain/dealings.ts";
import { alarmOf, raiseAlarm } from "./alarm.ts";
import { factionOf, patrollersOf, rivalOf, tellOf } from "./factions.ts";

/** The places that the group would walk through to get home, nearest first. */
function wayHome(world: World): Area[] {
  const { level } = world.state;
  const areas: Area[] = [];
  for (let leg = routesFrom(level, currentArea(world)).get(entranceOf(level).id) ?? null; leg; leg = leg.via)
    areas.unshift(leg.to);
  return areas;
}

/** Bars one of the ways that the party came by, out of its sight. A door is better than an arch. */
export function barTheWay(game: Game): void {
  const { level } = game.state;
  const areas = wayHome(game).slice(1);
  const ways = collect(areas.entries(), ([index, area]) => wayBetween(level, area, areas[index + 1])).filter(
    ({ barrier }) => !barrier,
  );
  const way = ways.find(({ kind }) => kind === "door") ?? ways[0];
  alarmOf(game).barred = true;
  if (way) way.wedged = "unseen";
}

/** A band of the level's own, sized to a share of the party that set out. */
export function bandOfKind(world: World, id: string, share: number): Band["rolled"] {
  const budget = expectedStrength(world, world.state.level.depth) * share;
  return [{ kind: id, count: Math.max(1, Math.floor(budget / threatOf(blockFor(world, id)))) }];
}

function layAmbush(game: Game): void {
  const rooms = wayHome(game)
    .slice(2)
    .filter(({ kind, safe, bands }) => kind === "room" && !safe && bands.length === 0);
  const room = rooms[Math.floor(rooms.length / 2)];
  const kind = patrollersOf(game)[0]?.kind ?? guardsOf(game).at(-1)?.kind;
  if (!room || !kind || blockFor(game, kind).onlyByName) return;
  const rolled = bandOfKind(game, kind, rule(game, "alarm.ambush"));
  room.bands.push({ ...newBand(rolled, "lair"), sent: "ambush", hostile: true, ambush: true });
}

/** The whole level turns out, and the way home is no longer as it was left. */
export function rouse(game: Game): void {
  if (!rule(game, "alarm.on") || alarmOf(game).roused) return;
  const alarm = Object.assign(alarmOf(game), { roused: true, quietSince: game.state.clock, patrolled: null });
  alarm.level = Math.max(alarm.level, rule(game, "alarm.alert"));
  game.emit({ type: "alarm", variant: "roused", level: alarm.level, ruling: "roused" });
  if (!game.state.setup.oneShot && game.state.campaign.delves.length === 0)
    game.emit({ type: "villain", variant: "card" });
  barTheWay(game);
  layAmbush(game);
}

/** What the level makes of a fight: who died, who lived to tell of it, and whose home it was. */
export function reactToFight(game: Game, { band }: Fight, won: boolean): void {
  const slain = band.monsters.filter(({ gone }) => gone === "dead");
  const told = band.monsters.some(
    (monster) => (won ? monster.gone === "fled" : !monster.gone) && canThink(kindOf(game, monster)),
  );
  if (told || slain.length > 0) raiseAlarm(game, told ? "escape" : "bodies");
  mournAgent(game, slain);
  const [first] = band.monsters;
  if (won && first && band.role === "lair" && !band.sent && !band.comesFrom && canThink(kindOf(game, first)))
    currentArea(game).robbed = first.kind;
  const faction = factionOf(game, band);
  if (!faction || slain.length === 0) return;
  const rival = rivalOf(game, faction);
  if (rival) rival.avenged = true;
  if (slain.some(({ title }) => title === faction.chief)) {
    faction.mood = "leaderless";
    tellOf(game, faction, "leaderless");
    rouse(game);
  } else if (faction.mood === "friend") {
    faction.mood = "foe";
    tellOf(game, faction, "foe");
  }
}
