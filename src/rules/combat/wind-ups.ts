import { who } from "../events.ts";
import { currentFight, type Game } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import type { Fight, Intent } from "../state/fight.ts";

// What a foe has wound up for comes last in the round, and until then it can be spoiled.

export const BROKEN: Intent = { kind: "wait", name: "thrown off" };

export function breakWindUp(game: Game, fight: Fight, creature: Creature): void {
  if (!fight.intents[creature.id]?.windUp || creature.hp <= 0) return;
  fight.intents[creature.id] = BROKEN;
  game.emit({ type: "tactic", variant: "broken", who: who(creature), ruling: "wind-ups" });
}

/** Any wound spoils a spell, and shows that the fight is no stand-off. */
export function noteWound(game: Game, victim: Creature): void {
  const fight = currentFight(game);
  if (!fight || fight.open) return;
  fight.bloodIn = fight.round;
  if (fight.intents[victim.id]?.windUp === "spell") breakWindUp(game, fight, victim);
}
