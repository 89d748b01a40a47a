import type { Trait } from "../../content/schema/monsters.ts";
import { conditionWith, isHelpless } from "../creature/conditions.ts";
import { type TraitOf, traitOf } from "../creature/monsters.ts";
import type { Game } from "../game.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { foesOf } from "./field.ts";

/** A monster in a fight, as its traits see it. */
export interface Actor {
  game: Game;
  fight: Fight;
  monster: Monster;
}

export interface Behaviour<Settings> {
  /** Runs as its turn begins. Returns true if that was its action. */
  act?(actor: Actor, trait: Settings): boolean;
  afterAttacking?(actor: Actor, trait: Settings): void;
  endOfRound?(actor: Actor, trait: Settings): void;
}

export type Behaviours = { [Name in Trait["trait"]]?: Behaviour<TraitOf<Name>> };

/** Tallies under this prefix are forgotten when a new fight begins. */
export const THIS_FIGHT = "fight:";

/** Heroes it can pick out, leaving the helpless for last. */
export function quarry({ game, fight, monster }: Actor): Creature[] {
  const foes = foesOf(game, fight, monster);
  if (foes.every(({ conditions }) => conditions.length === 0)) return foes;
  const sensed = foes.filter((hero) => !conditionWith(game, hero, "unseen") || traitOf(game, monster, "sonar"));
  const active = sensed.filter((hero) => !isHelpless(game, hero));
  return active.length > 0 ? active : sensed;
}
