import { best, remove } from "../../base/lists.ts";
import type { Check } from "../creature/checks.ts";
import { makeCheck } from "../creature/checks.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight, Intent, Order } from "../state/fight.ts";
import { spring } from "../talents/hooks.ts";
import { HARD } from "../things/deed.ts";
import { kindOf } from "../traits/registry.ts";
import { apart, creatureById, foesOf, inReach, Moves } from "./field.ts";
import { postFor, stepOf, walk } from "./moving.ts";
import { appealOf, footingAt } from "./terrain.ts";

// Orders that are taken up as a round begins, before either side acts, and that hold for all of it.

export const isStance = ({ kind }: Order): boolean => ["guard", "fall-back", "hold", "taunt"].includes(kind);

/** Whoever is taking the blows that are meant for this hero. */
export function guardOf(world: World, fight: Fight, ward: Creature): Hero | undefined {
  return heroesOf(world).find((hero) => {
    const stance = fight.stances[hero.id];
    return stance?.kind === "guard" && stance.target === ward.id && inReach(hero, ward) && isFreeToAct(world, hero);
  });
}

/** Whoever takes an attack that was meant for this creature: its guard steps in, if it has one. */
export function interpose<Ward extends Creature>(game: Game, fight: Fight, ward: Ward): Ward | Hero {
  const guard = guardOf(game, fight, ward);
  if (guard) game.emit({ type: "tactic", variant: "shields", who: who(guard), target: who(ward), ruling: "stances" });
  return guard ?? ward;
}

/** The best square within half a move: out of any area that is shown, out of reach, and on good ground. */
export function placeOfSafety(world: World, fight: Fight, hero: Hero, intents: readonly Intent[]): Square | undefined {
  const foes = foesOf(world, fight, hero);
  const safety = (at: Square): number =>
    appealOf(footingAt(world, fight, at), true) +
    3 * Math.min(3, ...foes.map((foe) => apart(foe, { at }))) -
    (intents.some(({ area }) => area?.includes(at)) ? 100 : 0) -
    (fight.webs.includes(at) ? 10 : 0);
  return best(new Moves(world, fight, hero).within(half(moveOf(world, hero))), safety);
}

/** The square that a hero takes up a stance on. */
export function squareFor(
  world: World,
  fight: Fight,
  hero: Hero,
  order: Order,
  intents: readonly Intent[],
): Square | undefined {
  if (order.kind === "fall-back") return placeOfSafety(world, fight, hero, intents);
  const ward = order.kind === "guard" && world.state.heroes[order.target];
  return ward ? postFor(world, fight, hero, ward) : stepOf(world, fight, hero);
}

export const canBeTaunted = (world: World, foe: Monster): boolean =>
  kindOf(world, foe).mind !== "mindless" && isFreeToAct(world, foe);

export function tauntingCheck(world: World, hero: Hero, foe: Monster): Check {
  const shrewd = kindOf(world, foe).mind === "high" ? HARD : 0;
  return { hero, ability: "cha", knack: "taunt", modifier: rule(world, "check.taunt") + shrewd };
}

function taunt(game: Game, fight: Fight, hero: Hero, foe: Monster): void {
  const passed = makeCheck(game, tauntingCheck(game, hero, foe));
  const variant = passed ? "taunt-passed" : "taunt-failed";
  game.emit({ type: "tactic", variant, who: who(hero), target: who(foe), ruling: "stances" });
  if (!passed) return;
  fight.intents[foe.id] = { kind: "attack", target: hero.id, goaded: true };
  spring(game, hero, "taunt", foe);
}

export function takeStance(game: Game, fight: Fight, hero: Hero, order: Order): void {
  const to = squareFor(game, fight, hero, order, Object.values(fight.intents));
  const target = "target" in order ? creatureById(game, fight, order.target) : undefined;
  fight.stances[hero.id] = order;
  if (order.kind === "fall-back") {
    remove(fight.queue, hero.id);
    game.emit({ type: "tactic", variant: "falls-back", who: who(hero), ruling: "stances" });
  } else if (order.kind === "guard" && target) {
    game.emit({ type: "tactic", variant: "guards", who: who(hero), target: who(target), ruling: "stances" });
  }
  // Giving ground in good order draws no parting blows.
  if (to !== undefined && to !== hero.at) walk(game, fight, hero, to);
  if (order.kind === "guard" || order.kind === "fall-back") spring(game, hero, order.kind, target);
  if (order.kind === "taunt" && target?.side === "monsters") taunt(game, fight, hero, target);
}
