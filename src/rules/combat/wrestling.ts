import type { ConditionKind } from "../../content/schema/powers.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { makeCheck, overpowers } from "../creature/checks.ts";
import { addCondition, endConditions } from "../creature/conditions.ts";
import { capacityOf, loadOf, strengthOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import { type Game, heroesOf, queueEffects, rule, type World } from "../game.ts";
import type { Condition, Creature, Hero, Monster } from "../state/creatures.ts";
import { rollAttack } from "./attack-roll.ts";

/** A grapple is broken by an opposed roll, and any other hold by a Strength check. Returns whether it was. */
export function struggle(game: Game, creature: Creature, hold: Condition): boolean {
  const free =
    creature.side === "party" && hold.grip === undefined
      ? makeCheck(game, { hero: creature, ability: "str", modifier: kindOfCondition(game, hold).escape ?? 0 })
      : overpowers(game, creature, hold.grip ?? rule(game, "attack.bonds"), hold.source ?? undefined);
  if (free) endConditions(game, creature, (_, condition) => condition === hold);
  const ruling = hold.grip === undefined ? {} : { ruling: "grappling" };
  game.emit({ type: "action", variant: free ? "escapes" : "struggles", who: who(creature), ...ruling });
  return free;
}

/** OED's grapple: an attack roll, then an opposed roll to pin the foe or to push it. Returns whether it won. */
export function wrestle(game: Game, hero: Hero, foe: Creature, aim: "grapple" | "shove"): boolean {
  if (aim === "grapple" && foe.conditions.some(({ id, source }) => id === "grappled" && source === hero.id))
    return true;
  if (!rollAttack(game, hero, foe, { weapon: "bare hands", plus: 0, missile: false, parting: false })) return false;
  const won = overpowers(game, hero, strengthOf(game, foe), foe.id);
  const variant = !won ? "outwrestled" : aim === "grapple" ? "grapples" : "shoves";
  game.emit({ type: "action", variant, who: who(hero), target: who(foe), ruling: "grappling" });
  if (won && aim === "grapple")
    addCondition(game, foe, { id: "grappled", rounds: null, source: hero.id, grip: strengthOf(game, hero) });
  return won;
}

export const canCarryOff = (world: World, monster: Monster, hero: Hero): boolean =>
  capacityOf(world, monster) >= rule(world, "hero.weight") + loadOf(world, hero);

/** The hero is dropped somewhere else once the fight is over, and has to find the way back. */
export function carryOff(game: Game, monster: Monster, hero: Hero): void {
  game.emit({ type: "ability", variant: "drags", who: who(monster), target: who(hero), ruling: "dragging" });
  queueEffects(game, [{ do: "separate", who: "target" }], { targets: [hero.id] });
}

/** A charm also lasts as long as its maker, but holds nobody in its arms. */
const isGrip = ({ held, fragile }: ConditionKind): boolean => held === true && !fragile;

export const heldBy = (world: World, monster: Monster): Hero[] =>
  heroesOf(world).filter((hero) =>
    hero.conditions.some((condition) => condition.source === monster.id && isGrip(kindOfCondition(world, condition))),
  );
