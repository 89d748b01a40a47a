import { best, without } from "../../base/lists.ts";
import type { Hook, HookDeed, Moment } from "../../content/schema/influences.ts";
import { DEEDS } from "../../content/schema/influences.ts";
import { conditionWith } from "../creature/conditions.ts";
import { gearOf } from "../creature/gear.ts";
import { applyEffect } from "../effects/registry.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { currentFight, type Game, heroesOf, isConscious, standing } from "../game.ts";
import { stepsBetween } from "../geometry.ts";
import type { Creature, Hero } from "../state/creatures.ts";

type Doing = (game: Game, hero: Hero, target: Creature) => void;

type Need = (world: World, target: Creature) => boolean;

const DOINGS = new Map<HookDeed, Doing>();
const NEEDS: Partial<Record<HookDeed, Need>> = {};

/** Deeds are registered, since they call on the very rules that set them off. `needs` say when one would do anything. */
export function defineDeeds(doings: Record<HookDeed, Doing>, needs: typeof NEEDS): void {
  Object.assign(NEEDS, needs);
  for (const deed of DEEDS) DOINGS.set(deed, doings[deed]);
}

/** What stays the same for as long as a hook may go off only once. No time passes in a fight. */
function stampOf(world: World, { once }: Hook): string {
  const { clock, lastRest } = world.state;
  if (once === "day") return String(lastRest);
  return once === "fight" ? String(clock) : `${clock} ${currentFight(world)?.round ?? 0}`;
}

function targetsOf(world: World, hero: Hero, { to, effects }: Hook, other?: Creature): Creature[] {
  const foes = currentFight(world)?.band.monsters.filter(({ gone, at }) => !gone && at !== null) ?? [];
  const living = heroesOf(world).filter(({ dead }) => !dead);
  const wounded = living.filter(({ hp, maxHp }) => hp < maxHp);
  switch (to) {
    case "self":
      return [hero];
    case "other":
      return other && (other.side === "party" ? !other.dead : !other.gone) ? [other] : [];
    case "near":
      return foes.filter(({ at }) => hero.at !== null && at !== null && stepsBetween(hero.at, at) <= 1);
    case "foes":
      // Harm to all of them spares sleepers, or it would undo the spell that set it off.
      return effects.some((effect) => effect.do === "damage")
        ? foes.filter((foe) => !conditionWith(world, foe, "fragile"))
        : foes;
    case "allies":
      return living.filter(isConscious);
    case "weakest":
      return [best(wounded, ({ hp, maxHp }) => -hp / maxHp) ?? []].flat();
  }
}

const wouldMatter = (world: World, { effects, does }: Hook, target: Creature): boolean =>
  effects.length > 0 || does.some((deed) => NEEDS[deed]?.(world, target) ?? true);

/** Sets off whatever a hero has for this moment. `other` is the foe or the friend that it is about. */
export function spring(game: Game, hero: Hero, moment: Moment, other?: Creature): void {
  let named: string | undefined;
  for (const [index, { name, hook }] of gearOf(game, hero).hooks.entries()) {
    if (hook.when !== moment || !isConscious(hero)) continue;
    const [key, stamp] = [`${name} ${index}`, stampOf(game, hook)];
    const targets = hero.sprung?.[key] === stamp ? [] : targetsOf(game, hero, hook, other);
    if (!targets.some((target) => wouldMatter(game, hook, target)) || (hook.odds && !game.chance(hook.odds, name)))
      continue;
    hero.sprung = { ...hero.sprung, [key]: stamp };
    if (name !== named) game.emit({ type: "talent", variant: "sprung", who: who(hero), name, ruling: "talents" });
    named = name;
    // A free blow is one blow, however many are in reach.
    for (const target of hook.does.includes("strike") ? targets.slice(0, 1) : targets) {
      for (const effect of hook.effects)
        applyEffect(game, effect, target, { cause: name, by: hero, tags: [], level: hero.level });
      for (const deed of hook.does) DOINGS.get(deed)?.(game, hero, target);
    }
  }
}

export function springForAll(game: Game, moment: Moment, other?: Creature): void {
  for (const hero of standing(game)) spring(game, hero, moment, other);
}

/** A trick that comes off is also an opening for any friend beside the foe. */
export function springTrick(game: Game, hero: Hero, trick: Moment, foe: Creature): void {
  spring(game, hero, trick, foe);
  for (const friend of without(standing(game), hero))
    if (friend.at !== null && foe.at !== null && stepsBetween(friend.at, foe.at) <= 1)
      spring(game, friend, "opening", foe);
}
