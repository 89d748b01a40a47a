import { best } from "../../base/lists.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { removeMonster } from "../creature/harm.ts";
import { hasDropped, kindOf } from "../creature/monsters.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { inSight, type Square } from "../geometry.ts";
import type { Creature } from "../state/creatures.ts";
import { type Actor, type Behaviours, quarry } from "./actor.ts";
import { monsterStrikes } from "./attack.ts";
import { apart, foesOf, inReach, Moves, onField } from "./field.ts";

/** Where a charge at `target` would end, if no wall or hero is in the line and it need not swerve. */
function endOfRun({ game, fight, monster }: Actor, moves: Moves, target: Creature): Square | undefined {
  const foes = foesOf(game, fight, monster);
  const clear = (at: Square): boolean => onField(fight, at) && foes.every((foe) => foe.at !== at);
  if (monster.at === null || target.at === null || !inSight(monster.at, target.at, clear)) return undefined;
  return moves.nextTo(target, Math.min(half(moveOf(game, monster)), apart(monster, target) - 1));
}

function fallOn({ game, monster }: Actor, target: Creature, strike: Strike, variant: string, ruling: string): void {
  game.emit({ type: "ability", variant, who: who(monster), target: who(target), ruling });
  monsterStrikes(game, monster, target, strike, { missile: false, parting: false });
}

export function teleport({ game, monster }: Actor): void {
  removeMonster(game, monster, "fled");
  game.emit({ type: "ability", variant: "teleports", who: who(monster), ruling: "teleporting" });
}

/** Traits that carry a monster suddenly into a fight, or out of it. */
export const LEAPS: Behaviours = {
  charges: {
    act(actor, { from, strike }) {
      const { game, fight, monster } = actor;
      const heroes = quarry(actor);
      if (fight.open && fight.round === 1 && heroes.length > 0) {
        fallOn(actor, pickFrom(game.dice, heroes), strike, "charges", "charge");
        return true;
      }
      if (heroes.some((hero) => inReach(monster, hero))) return false;
      const moves = new Moves(game, fight, monster);
      const runs = heroes.flatMap((target) => {
        const end = apart(monster, target) >= from ? endOfRun(actor, moves, target) : undefined;
        return end === undefined ? [] : [{ target, end }];
      });
      const run = best(runs, ({ target }) => -apart(monster, target));
      if (!run) return false;
      monster.at = run.end;
      fallOn(actor, run.target, strike, "charges", "charge");
      return true;
    },
  },
  drops: {
    act(actor) {
      const { game, fight, monster } = actor;
      const strike = kindOf(game, monster).routines[0]?.strikes[0];
      if (!strike || hasDropped(game, monster)) return true;
      // It was overhead all along, so distance is no object, but it needs floor to land on.
      const moves = new Moves(game, fight, monster);
      const below = quarry(actor).filter((hero) => fight.open || moves.nextTo(hero, Infinity) !== undefined);
      if (below.length === 0) return true;
      const target = pickFrom(game.dice, below);
      if (!fight.open) monster.at = moves.nextTo(target, Infinity) ?? monster.at;
      fallOn(actor, target, strike, "drops", "piercer");
      return true;
    },
  },
  teleports: {
    act(actor) {
      const beaten = actor.monster.hp * 2 <= actor.monster.maxHp;
      if (beaten) teleport(actor);
      return beaten;
    },
  },
};
