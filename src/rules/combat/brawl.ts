import { endPassingConditions, isFreeToAct } from "../creature/conditions.ts";
import { Game } from "../game.ts";
import type { Band, Monster } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";
import { monsterStrikes } from "./attack.ts";
import { bestRoutine } from "./routines.ts";

const MOST_ROUNDS = 10;

const onTheirFeet = (band: Band): Monster[] => band.monsters.filter(({ gone, hp }) => gone === null && hp > 0);

/** Two bands fight each other off the map, until one is down or both have had enough. The first strikes first. */
export function brawl({ content, state, dice }: Game, bands: [Band, Band]): void {
  const unwatched = new Game(content, state, dice, false);
  for (let turn = 0; turn < 2 * MOST_ROUNDS; turn++) {
    const [side, others] = turn % 2 === 0 ? bands : [bands[1], bands[0]];
    for (const monster of onTheirFeet(side).filter((fighter) => isFreeToAct(unwatched, fighter))) {
      for (const strike of bestRoutine(kindOf(unwatched, monster), monster, ({ shots }) => !shots)?.strikes ?? []) {
        const [target] = onTheirFeet(others);
        if (target) monsterStrikes(unwatched, monster, target, strike, { missile: false, parting: false });
      }
    }
  }
  for (const band of bands) {
    band.monsters = onTheirFeet(band);
    for (const monster of band.monsters) {
      monster.facing = null;
      endPassingConditions(unwatched, monster);
    }
  }
}
