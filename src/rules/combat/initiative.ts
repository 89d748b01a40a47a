import { hasCondition } from "../creature/conditions.ts";
import { traitOf } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { heroesIn } from "./field.ts";

/** What a creature adds to its side's die. A stench lingers after whatever made it is dead. */
function modifierOf(world: World, fight: Fight, creature: Creature): number {
  if (creature.side === "monsters") {
    const quick = traitOf(world, creature, "quick-start");
    return quick && (quick.everyRound || fight.round === 1) ? quick.modifier : 0;
  }
  const stenches = fight.band.monsters.flatMap((monster) => traitOf(world, monster, "stench") ?? []);
  return stenches.find(({ condition }) => hasCondition(creature, condition))?.initiative ?? 0;
}

/** One d10 a side, low first, rolled again on a tie. Returns everyone in the order that they act. */
export function rollInitiative(game: Game, fight: Fight, monsters: readonly Monster[]): Creature[] {
  const heroes = heroesIn(game);
  const last = monsters.filter((monster) => traitOf(game, monster, "acts-last"));
  const rolling = monsters.filter((monster) => !last.includes(monster));
  const firstStrike = fight.round === 1 ? fight.firstStrike : null;
  if (firstStrike === "monsters") return [...rolling, ...heroes, ...last];
  if (firstStrike === "party" || rolling.length === 0) return [...heroes, ...rolling, ...last];
  for (;;) {
    const dice = {
      party: game.roll("1d10", "party's initiative"),
      monsters: game.roll("1d10", "monsters' initiative"),
    };
    const total = (creature: Creature): number => dice[creature.side] + modifierOf(game, fight, creature);
    if (rolling.every((monster) => heroes.every((hero) => total(hero) !== total(monster)))) {
      return [...[...heroes, ...rolling].sort((a, b) => total(a) - total(b)), ...last];
    }
  }
}
