import { remove } from "../../base/lists.ts";
import { makeCheck } from "../creature/checks.ts";
import { isHelpless } from "../creature/conditions.ts";
import { isGone } from "../creature/harm.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong } from "../traits/registry.ts";
import { heroStrikes, partingAttack, partingAttackers } from "./attack.ts";
import { inReach, Moves, occupantsOf, standOn } from "./field.ts";
import { roleOf } from "./roles.ts";
import { footingAt } from "./terrain.ts";
import { meleeWeapon } from "./weapons.ts";

/** Those who get a blow at a creature that leaves for this square. Whoever has only just come up gets none. */
export const leftBehind = (world: World, fight: Fight, mover: Creature, to: Square): Creature[] =>
  partingAttackers(world, fight, mover).filter((foe) => !inReach(foe, { at: to }) && !fight.moved.includes(foe.id));

/** Moves a creature with no blows struck. */
export function shift(game: Game, fight: Fight, creature: Creature, to: Square): void {
  const from = creature.at;
  if (from === to) return;
  standOn(game, fight, creature, to);
  fight.moved.push(creature.id);
  if (from !== null && game.recording) game.emit({ type: "move", who: who(creature), from, to });
}

export const entersWebs = ({ webs }: Fight, { at }: Hero, to: Square): boolean =>
  webs.includes(to) && at !== null && !webs.includes(at);

/** Moves a hero, who must notice any webs on the way in. Returns whether the hero is still free. */
export function walk(game: Game, fight: Fight, hero: Hero, to: Square): boolean {
  const intoWebs = entersWebs(fight, hero, to);
  shift(game, fight, hero, to);
  if (!intoWebs || makeCheck(game, { hero, ability: "wis", modifier: 0 })) return true;
  hookAmong(game, fight.band.monsters, "onSnared")?.(game, hero);
  return false;
}

/** A move that may leave foes behind, each of whom gets a blow. Moving into a full square swaps with an ally. */
export function withdraw(game: Game, fight: Fight, hero: Hero, to: Square): boolean {
  const from = hero.at;
  if (from === to) return true;
  for (const foe of leftBehind(game, fight, hero, to)) partingAttack(game, foe, hero);
  if (hero.hp <= 0) return false;
  const displaced = new Moves(game, fight, hero).canStop(to) ? undefined : occupantsOf(game, fight, to).at(-1);
  if (displaced?.side === "monsters") return false;
  if (displaced) displaced.at = from;
  return walk(game, fight, hero, to) && !isHelpless(game, hero);
}

/** Where a hero would stand to touch something, after half a move: where they are, or the nearest safe place. */
export function postFor(
  world: World,
  fight: Fight,
  hero: Hero,
  target: Pick<Creature, "at">,
  moves?: Moves,
): Square | undefined {
  const isSafe = (at: Square): boolean => !footingAt(world, fight, at).blaze;
  if (hero.at !== null && inReach(hero, target) && isSafe(hero.at)) return hero.at;
  const posts = (moves ?? new Moves(world, fight, hero)).postsBy(target, half(moveOf(world, hero)));
  return posts.find(isSafe) ?? posts[0] ?? (inReach(hero, target) ? (hero.at ?? undefined) : undefined);
}

/** The square that a hero has been told to step to before acting, if it can still be had. */
export function stepOf(world: World, fight: Fight, hero: Hero): Square | undefined {
  const to = fight.steps[hero.id];
  if (to === undefined) return undefined;
  const moves = new Moves(world, fight, hero);
  return moves.stepsTo(to) <= half(moveOf(world, hero)) && moves.canStop(to) ? to : undefined;
}

/** Half a move to get within reach, or failing that a whole move to close in. Returns whether the hero can still act. */
export function approach(game: Game, fight: Fight, hero: Hero, target: Creature): boolean {
  if (fight.open || (hero.id in fight.steps && inReach(hero, target))) return true;
  if (hero.id in fight.steps) return false;
  const post = postFor(game, fight, hero, target);
  if (post !== undefined) return withdraw(game, fight, hero, post);
  const nearer = new Moves(game, fight, hero).closingOn(fight, target, moveOf(game, hero));
  if (nearer !== undefined && nearer !== hero.at) withdraw(game, fight, hero, nearer);
  else game.emit({ type: "tactic", variant: "idle", who: who(hero), target: who(target) });
  return false;
}

/** A hero who is holding a square, and has yet to act, strikes first at whatever comes up to it. */
function meetBraced(game: Game, fight: Fight, monster: Monster): void {
  for (const hero of partingAttackers(game, fight, monster)) {
    const braced = fight.stances[hero.id]?.kind === "hold" && fight.queue.includes(hero.id);
    if (!braced || hero.side !== "party" || isGone(monster)) continue;
    remove(fight.queue, hero.id);
    game.emit({ type: "tactic", variant: "braced", who: who(hero), target: who(monster), ruling: "stances" });
    heroStrikes(game, hero, monster, meleeWeapon(game, hero));
  }
}

/** Moves a monster past whatever blows that brings. Returns whether it can still act. */
export function prowl(game: Game, fight: Fight, monster: Monster, to: Square): boolean {
  if (to === monster.at) return true;
  if (!roleOf(game, monster).keepsAway)
    for (const hero of leftBehind(game, fight, monster, to)) partingAttack(game, hero, monster);
  if (isGone(monster)) return false;
  shift(game, fight, monster, to);
  meetBraced(game, fight, monster);
  return !isGone(monster) && !isHelpless(game, monster);
}
