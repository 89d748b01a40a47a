import { best, remove } from "../../base/lists.ts";
import { isGone, removeMonster } from "../creature/harm.ts";
import { blockFor, countMonsters, createMonster, newBand, numberMonsters, survivors } from "../creature/monsters.ts";
import { exitsOf, isShut } from "../dungeon/routes.ts";
import { isTooStrong, muster, threatBudget } from "../dungeon/threat.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { currentArea, faceArea, type Game, newId, rule } from "../game.ts";
import type { Direction, Square } from "../geometry.ts";
import { bearing, opposite } from "../geometry.ts";
import { bandsIn } from "../meeting/bands.ts";
import type { Band } from "../state/creatures.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import type { Actor } from "../traits/hooks.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";
import { kindOf } from "../traits/registry.ts";
import { partingAttack, partingAttackers } from "./attack.ts";
import { onField } from "./field.ts";

/** Dwellers in the next area who could come through to the party. */
export interface Neighbours {
  area: Area;
  band: Band;
  exit: Exit;
  direction: Direction;
}

export function neighboursNear(world: World): Neighbours[] {
  const { level } = world.state;
  const here = currentArea(world);
  return exitsOf(level, here).flatMap((exit) => {
    const outward = exit.from === here.id;
    const area = level.areas[(outward ? exit.to : exit.from) ?? ""];
    if (!area || exit.secret || exit.barrier || isShut(exit)) return [];
    const direction = outward ? exit.direction : opposite(exit.direction);
    return bandsIn(world, area)
      .filter((band) => band.mood === "hostile" || (band.mood === "unmet" && isRestless(world, band)))
      .map((band) => ({ area, band, exit, direction }));
  });
}

/** Of monsters not yet met, only those come looking who would attack on sight and are a match for the depth. */
const isRestless = (world: World, { role, rolled, ambush, surprised }: Band): boolean =>
  role === "lair" &&
  !ambush &&
  !surprised &&
  rolled.every(
    ({ kind }) => blockFor(world, kind).attitude === "hostile" && !isTooStrong(world, blockFor(world, kind)),
  );

/** They leave their lair, and its treasure, behind. */
function drawOut(game: Game, { area, band }: Neighbours): Band {
  remove(area.bands, band);
  if (band.monsters.length === 0) muster(game, band, threatBudget(game, band));
  return Object.assign(band, { mood: "hostile", comesFrom: area.id } satisfies Partial<Band>);
}

function setOnTheirWay(world: World, fight: Fight, band: Band, at: Square): void {
  fight.coming = { band, round: fight.round + rule(world, "neighbours.rounds"), at };
  fight.reinforced = true;
}

/** Marks one who has gone for help, which its band does not count as a loss. */
export const FETCHING = `${THIS_FIGHT}fetching`;

/** A coward that gets away brings back the neighbours, or else more of its own kind. */
export function fetchHelp({ game, fight, monster }: Actor): void {
  for (const hero of partingAttackers(game, fight, monster))
    if (!fight.moved.includes(hero.id)) partingAttack(game, hero, monster);
  if (isGone(monster)) return;
  const near = neighboursNear(game).find(({ band }) => band.role !== "guards");
  const band = near ? drawOut(game, near) : newBand([], "wanderers");
  for (let left = near ? 0 : game.roll(rule(game, "foes.help"), "helpers"); left > 0; left--)
    band.monsters.push(createMonster(game, kindOf(game, monster)));
  band.monsters.push({ ...structuredClone(monster), id: newId(game.state, "m"), at: null, conditions: [] });
  band.mood = "hostile";
  monster.xp = 0;
  monster.tally[FETCHING] = 1;
  removeMonster(game, monster, "fled");
  setOnTheirWay(game, fight, band, near?.exit.at ?? fight.entries.monsters);
  game.emit({ type: "tactic", variant: "help", who: who(monster), ruling: "neighbours" });
}

function joinIn(game: Game, fight: Fight, { band, at }: NonNullable<Fight["coming"]>): void {
  const monsters = survivors(band);
  delete fight.coming;
  fight.band.monsters.push(...monsters);
  fight.entries.monsters = onField(fight, at) ? at : fight.entries.monsters;
  numberMonsters(fight.band);
  const direction = bearing(currentArea(game).heart, fight.entries.monsters);
  game.emit({
    type: "neighbours",
    variant: "arrive",
    foes: countMonsters(game, monsters),
    direction,
    ruling: "neighbours",
  });
}

/** At the end of a round: those who are on their way arrive, and a fight that drags on may be heard next door. */
export function stirNeighbours(game: Game, fight: Fight): void {
  if (fight.coming && fight.round >= fight.coming.round) joinIn(game, fight, fight.coming);
  if (fight.reinforced || fight.round !== rule(game, "neighbours.noise")) return;
  const near = neighboursNear(game).find(({ band }) => band.role !== "guards");
  if (!near || !game.chance([rule(game, "neighbours.hear"), 6], "the neighbours hear")) return;
  const band = drawOut(game, near);
  setOnTheirWay(game, fight, band, near.exit.at);
  const foes = countMonsters(game, survivors(band));
  game.emit({ type: "neighbours", variant: "heard", foes, direction: near.direction, ruling: "neighbours" });
}

/** Those who come too late for one fight start another. */
export function arriveLate(world: World, fight: Fight): void {
  if (!fight.coming) return;
  currentArea(world).bands.push(fight.coming.band);
  delete fight.coming;
  faceArea(world, currentArea(world));
}

/** The chance in 6 that they find a camp. */
export const chanceToFindCamp = (world: World, { band }: Neighbours): number =>
  rule(world, band.mood === "hostile" ? "neighbours.camp" : "neighbours.hear");

/** Guards stay at their post, but nobody sleeps beside them. Returns whether the night is spoiled. */
export function raidCamp(game: Game): boolean {
  const near = best(neighboursNear(game), (each) => chanceToFindCamp(game, each));
  if (!near || !game.chance([chanceToFindCamp(game, near), 6], "the neighbours find the camp")) return false;
  const stays = near.band.role === "guards";
  if (!stays) {
    currentArea(game).bands.push(drawOut(game, near));
    faceArea(game, currentArea(game));
  }
  const foes = countMonsters(game, survivors(near.band));
  game.emit({
    type: "neighbours",
    variant: stays ? "sleepless" : "camp",
    foes,
    direction: near.direction,
    ruling: "neighbours",
  });
  return true;
}
