import type { EffectOf } from "../../content/schema/effects.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { noteWound } from "../combat/wind-ups.ts";
import { who } from "../events.ts";
import { currentFight, type Game, heroesOf, rule, type World } from "../game.ts";
import { noMarkers } from "../pressure/stress.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import { hookOf, traitsOf } from "../traits/registry.ts";
import { conditionWith, endConditions, endOn } from "./conditions.ts";
import type { Source } from "./source.ts";
import { half, isImmune, isResistant } from "./stats.ts";

export function killHero(game: Game, hero: Hero): void {
  Object.assign(hero, {
    dead: true,
    bleeding: false,
    conditions: [],
    markers: noMarkers(),
    at: null,
  } satisfies Partial<Hero>);
  game.emit({ type: "death", variant: "party", who: who(hero) });
}

export function letGo(game: Game, holder: Creature, held: Creature): void {
  if (held.conditions.length > 0)
    endConditions(game, held, ({ endsOn }, { source }) => source === holder.id && endsOn?.includes("released"));
}

/** The tally that says where a monster died. */
export const FELL_AT = "fell-at";

/** Takes a monster out of the fight, and lets go of anyone it held. */
export function removeMonster(game: Game, monster: Monster, gone: "dead" | "fled"): void {
  if (gone === "dead" && monster.at !== null) monster.tally[FELL_AT] = monster.at;
  monster.gone = gone;
  monster.at = null;
  for (const hero of heroesOf(game)) letGo(game, monster, hero);
}

/** Kills a monster outright, whatever it could have mended. */
export function slayMonster(game: Game, monster: Monster, variant: string): void {
  monster.hp = 0;
  removeMonster(game, monster, "dead");
  game.emit({ type: "ability", variant, who: who(monster) });
}

function hurtHero(game: Game, hero: Hero, amount: number, { cause, by }: Source): void {
  const wasStanding = hero.hp > 0;
  const fight = currentFight(game);
  hero.hp -= amount;
  hero.hurtBy = by?.side === "monsters" ? { cause: by.name, monster: by.kind } : { cause, monster: null };
  fight?.struck.push(hero.id);
  if (hero.hp > 0) return;
  if (fight && wasStanding) {
    fight.interrupted = true;
    fight.felled.push(hero.id);
    for (const monster of fight.band.monsters) letGo(game, hero, monster);
  }
  if (hero.hp <= rule(game, "death.at") || (fight && hero.fell === "stand")) {
    killHero(game, hero);
    return;
  }
  hero.bleeding = true;
  if (fight && wasStanding) fight.falls += 1;
  if (fight && !fight.open) hero.fell = "down";
  if (wasStanding) game.emit({ type: "fall", who: who(hero), ruling: "falling" });
}

function hurtMonster(game: Game, monster: Monster, amount: number, source: Source): void {
  const fight = currentFight(game);
  monster.hp = Math.max(0, monster.hp - amount);
  if (fight?.band.yields && monster.title && monster.hp > 0 && monster.hp * 2 <= monster.maxHp) fight.yielded = true;
  for (const trait of traitsOf(game, monster)) trait.onHurt?.(game, monster, source);
  if (monster.hp > 0 || hookOf(game, monster, "undying")) return;
  removeMonster(game, monster, "dead");
  game.emit({ type: "death", variant: "monsters", who: who(monster) });
}

const DEATHS = { statue: "stone", dust: "dust", nothing: "vanished" } as const;

/** Drops a hero to 0 hit points, or to death, without any damage being rolled. */
export function strikeDown(
  game: Game,
  hero: Hero,
  source: Source,
  outright: boolean,
  leaves?: EffectOf<"slay">["leaves"],
): void {
  const plain = source.tags.includes("stone") ? "stone" : "death";
  game.emit({
    type: "struck-down",
    variant: !outright ? "spared" : leaves ? DEATHS[leaves] : plain,
    who: who(hero),
    ruling: "mercy",
  });
  hurtHero(game, hero, Math.max(0, hero.hp - (outright ? rule(game, "death.at") : 0)), source);
}

const WEAPON_TAGS: readonly Tag[] = ["edged", "piercing", "blunt", "silver"];

/** Whether a blow is too little enchanted to hurt this creature. Fire and spells always can, and silver sometimes. */
export function isTooPlain(world: World, victim: Creature, { tags, plus }: Pick<Source, "tags" | "plus">): boolean {
  const needed = hookOf(world, victim, "plusNeeded");
  if (needed === undefined || plus === undefined || plus >= needed) return false;
  if (tags.includes("silver") && hookOf(world, victim, "silverServes")) return false;
  return tags.every((tag) => WEAPON_TAGS.includes(tag));
}

/** Deals damage, after immunities and resistances. Anything that hurts at all does at least 1. */
export function harm(game: Game, victim: Creature, rolled: number, source: Source): void {
  if (isImmune(game, victim, source.tags)) {
    game.emit({ type: "unharmed", variant: "immune", who: who(victim) });
    return;
  }
  if (isTooPlain(game, victim, source)) {
    const [variant, ruling] = hookOf(game, victim, "silverServes")
      ? ["needs-silver", "silver"]
      : ["shrugs", "magic-to-hit"];
    game.emit({ type: "ability", variant, who: who(victim), ruling });
    return;
  }
  if (victim.side === "monsters")
    for (const trait of traitsOf(game, victim)) if (trait.absorbs?.(game, victim, source)) return;
  const amount = isResistant(game, victim, source.tags, source.plus) ? half(rolled) : Math.max(1, rolled);
  if (game.recording) game.emit({ type: "damage", who: who(victim), amount });
  endOn(game, victim, "hurt");
  noteWound(game, victim);
  if (victim.side === "party") hurtHero(game, victim, amount, source);
  else hurtMonster(game, victim, amount, source);
}

export function bind(hero: Hero): void {
  hero.hp = 0;
  hero.bleeding = false;
}

/** Healing starts from 0, so any at all wakes the fallen. A cure spends itself on a disease first. */
export function heal(game: Game, hero: Hero, rolled: number, cures = false): void {
  if (conditionWith(game, hero, "blocksHealing")) {
    if (cures) endOn(game, hero, "cure");
    game.emit({ type: "heal", variant: cures ? "cured" : "blocked", who: who(hero), amount: 0, ruling: "disease" });
    return;
  }
  const fallen = hero.hp <= 0;
  if (fallen) bind(hero);
  const amount = Math.min(rolled, hero.maxHp - hero.hp);
  hero.hp += amount;
  game.emit({ type: "heal", variant: fallen ? "woken" : "healed", who: who(hero), amount });
}

export const isGone = (creature: Creature): boolean =>
  creature.side === "party" ? creature.dead : creature.gone !== null;
