import { remove } from "../../base/lists.ts";
import { brawl } from "../combat/brawl.ts";
import { blockFor, countMonsters, newBand } from "../creature/monsters.ts";
import { exitsOf } from "../dungeon/routes.ts";
import { isTooStrong, muster, rollMonsters, threatBudget } from "../dungeon/threat.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, currentFight, type Game, leaderOf, rule, type World } from "../game.ts";
import type { Band, Hero } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import { catchInTrap } from "../things/catching.ts";
import { rollAcquaintance } from "./acquaintances.ts";
import { bandsIn } from "./bands.ts";
import { startTalk } from "./conversation.ts";
import { meet } from "./encounters.ts";

/** Two kinds are at odds when they are of different types and either is hostile by nature. */
function atOdds(world: World, ...bands: [Band, Band]): boolean {
  const [one, other] = bands.map(({ rolled }) => blockFor(world, rolled[0]?.kind ?? ""));
  return one?.type !== other?.type && [one, other].some((kind) => kind?.attitude === "hostile");
}

/** Dwellers in this area or the next, whom wanderers would have to pass on their way to the party. */
function rivalsOf(world: World, wanderers: Band): { area: Area; band: Band } | undefined {
  const { level } = world.state;
  const here = currentArea(world);
  const near = exitsOf(level, here).flatMap(({ from, to }) => level.areas[from === here.id ? (to ?? "") : from] ?? []);
  return [here, ...near]
    .flatMap((area) => bandsIn(world, area).map((band) => ({ area, band })))
    .find(({ band }) => band.role === "lair" && atOdds(world, wanderers, band));
}

/** Wanderers may fall on other monsters first. Whatever is left of them comes on to the party. */
export function wanderIn(game: Game, wanderers: Band, victim?: Hero): void {
  const avoided = wanderers.rolled.some(({ kind }) => isTooStrong(game, blockFor(game, kind)));
  const infighting = rule(game, "oed.infighting");
  const rivals = infighting > 0 && !avoided ? rivalsOf(game, wanderers) : undefined;
  if (rivals && game.chance([infighting, 6], "monsters fight each other")) {
    const { area, band } = rivals;
    for (const side of [wanderers, band]) if (side.monsters.length === 0) muster(game, side, threatBudget(game, side));
    const foes = countMonsters(game, wanderers.monsters);
    const theirs = countMonsters(game, band.monsters)[0]?.plural ?? "";
    brawl(game, [wanderers, band]);
    const variant = wanderers.monsters.length === 0 ? "dwellers" : band.monsters.length === 0 ? "wanderers" : "drawn";
    game.emit({ type: "brawl", variant, foes, rivals: theirs, ruling: "infighting" });
    if (band.monsters.length === 0) remove(area.bands, band);
    if (wanderers.monsters.length === 0) return;
  }
  if (!avoided) catchInTrap(game, wanderers);
  if (wanderers.rolled.length === 0) return;
  const group = activeGroup(game);
  if (group.ready) group.busy = false;
  meet(game, wanderers, victim);
  const fight = currentFight(game);
  if (!group.ready || !fight) return;
  delete group.ready;
  // Set after the sides are laid out, so that they keep their armour.
  fight.band.surprised = true;
  fight.firstStrike = "party";
  game.emit({
    type: "attempt",
    variant: "ambush",
    who: who(leaderOf(game)),
    thing: "",
    plural: false,
    ruling: "barriers",
  });
}

/** A friend stops to talk, and an enemy has brought company. Returns whether either came. */
export function meetOldFace(game: Game): boolean {
  const known = rollAcquaintance(game);
  if (known?.mood === "friend") startTalk(game, { monster: known.kind, count: 1 }, "friend");
  else if (known) {
    const rolled = rollMonsters(game, game, { do: "encounter", monster: known.kind }, false);
    meet(game, { ...newBand(rolled, "wanderers"), chief: known.name, speaks: true, refused: ["talk"] });
  }
  return known !== undefined;
}
