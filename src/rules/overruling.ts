import type { Row } from "../content/schema/tables.ts";
import { stepIn } from "./combat/field.ts";
import { removeMonster } from "./creature/harm.ts";
import { newBand, numberMonsters, survivors } from "./creature/monsters.ts";
import { muster } from "./dungeon/threat.ts";
import { improvise } from "./effects/plain-labels.ts";
import { currentArea, currentFight, type Game, queueEffects } from "./game.ts";
import { meet } from "./meeting/encounters.ts";
import type { Band, Creature, Monster } from "./state/creatures.ts";

// What a referee can do to a game, whatever the dice say.

export const noteOverruling = (game: Game, line: string): void => game.emit({ type: "overruling", line });

export function setHitPoints(game: Game, creature: Creature, hp: number): void {
  creature.maxHp = Math.max(creature.maxHp, hp);
  creature.hp = hp;
  if (creature.side === "party") creature.bleeding = false;
  else if (hp <= 0) removeMonster(game, creature, "dead");
}

/** They join any fight that is on, and otherwise come as wanderers do, in just this number. */
export function addMonsters(game: Game, rolled: Band["rolled"]): void {
  const band: Band = { ...newBand(rolled, "wanderers"), hostile: true };
  const fight = currentFight(game);
  muster(game, band, Infinity);
  if (!fight) {
    meet(game, band);
    return;
  }
  fight.band.monsters.push(...band.monsters);
  numberMonsters(fight.band);
  for (const monster of band.monsters) stepIn(game, fight, monster, fight.entries.monsters);
}

export function takeAwayMonster(game: Game, monster: Monster): void {
  const area = currentArea(game);
  monster.xp = 0;
  removeMonster(game, monster, "fled");
  area.bands = area.bands.filter((band) => band.mood === "unmet" || survivors(band).length > 0);
}

/** Plays one row of a table where the party stands. */
export const playRow = (game: Game, { effects, label, told }: Row): void =>
  queueEffects(game, told ? improvise(game.content, game, label) : effects, { passing: true });
