import { entry } from "../../content/content.ts";
import type { CreatureEffect, EffectOf } from "../../content/schema/effects.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { loseLevel } from "../party/heroes.ts";
import { addMarker, liftMarkers } from "../party/stress.ts";
import type { Creature, Hero } from "../state/creatures.ts";
import { MERCIFUL_DEPTHS, MINUTES } from "../tuning.ts";
import { resists } from "./checks.ts";
import { addCondition, hasCondition } from "./conditions.ts";
import { harm, heal, isGone, type Source, strikeDown } from "./harm.ts";
import { kindOf, wholeHitDice } from "./monsters.ts";
import { half, isImmune } from "./stats.ts";

function applyDamage(game: Game, effect: EffectOf<"damage">, target: Creature, source: Source): void {
  const saved = effect.resist !== undefined && resists(game, target, effect.resist, effect.bonus);
  if (saved && !effect.half) {
    game.emit({ type: "unharmed", variant: "resisted", who: who(target) });
    return;
  }
  let rolled = 0;
  for (let times = effect.byDepth ? Math.ceil(game.state.level.depth / 2) : 1; times > 0; times--)
    rolled += game.roll(effect.dice, "damage");
  if (source.deadly) rolled *= 2;
  harm(game, target, saved ? half(rolled) : rolled, { ...source, tags: [...source.tags, ...(effect.tags ?? [])] });
}

/** Whether a creature's nature keeps a condition off it, with no roll. */
export function shrugsOff(
  world: World,
  effect: EffectOf<"condition">,
  target: Creature,
  tags: Source["tags"],
): boolean {
  if (isImmune(world, target, [...tags, ...(effect.tags ?? [])])) return true;
  if (target.side === "party") return target.ancestry === effect.spares;
  return wholeHitDice(kindOf(world, target)) > (effect.maxHitDice ?? Infinity);
}

function applyCondition(game: Game, effect: EffectOf<"condition">, target: Creature, source: Source): void {
  if (target.hp <= 0) return;
  if (shrugsOff(game, effect, target, source.tags)) {
    game.emit({ type: "unharmed", variant: "immune", who: who(target) });
  } else if (effect.resist && resists(game, target, effect.resist, effect.bonus)) {
    game.emit({ type: "unharmed", variant: "resisted", who: who(target) });
  } else {
    const { id, name, lasts } = entry(game.content.conditions, effect.id);
    const fresh = !hasCondition(target, id);
    const rounds = effect.rounds ? game.roll(effect.rounds, `rounds ${name}`) : null;
    addCondition(game, target, {
      id,
      rounds,
      source: source.by?.id ?? null,
      ...(lasts === "day" && { until: game.state.clock + MINUTES.day }),
    });
    if (fresh) game.emit({ type: "condition", variant: id, who: who(target), name });
  }
}

function applyDoom(game: Game, effect: EffectOf<"slay" | "drain">, hero: Hero, source: Source): void {
  const tags = [...source.tags, ...(effect.do === "slay" ? (effect.tags ?? []) : [])];
  const { level, setup } = game.state;
  if (isImmune(game, hero, tags)) game.emit({ type: "unharmed", variant: "immune", who: who(hero) });
  else if (effect.resist && resists(game, hero, effect.resist, effect.bonus))
    game.emit({ type: "unharmed", variant: "resisted", who: who(hero) });
  else if (effect.do === "drain") loseLevel(game, hero);
  else strikeDown(game, hero, { ...source, tags }, setup.asPrinted || level.depth > MERCIFUL_DEPTHS);
}

export function applyEffect(game: Game, effect: CreatureEffect, target: Creature, source: Source): void {
  if (isGone(target)) return;
  if (effect.do === "damage") applyDamage(game, effect, target, source);
  else if (effect.do === "condition") applyCondition(game, effect, target, source);
  else if (target.side === "monsters") return;
  else if (effect.do === "slay" || effect.do === "drain") applyDoom(game, effect, target, source);
  else if (effect.do === "heal") heal(game, target, game.roll(effect.dice, "healing"), effect.cures);
  else if (effect.do === "adjust") addMarker(game, target, effect.marker);
  else liftMarkers(game, target, effect.markers);
}
