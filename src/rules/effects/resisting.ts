import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { EffectOf } from "../../content/schema/effects.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { resists, rollName, saveOdds } from "../creature/checks.ts";
import { hasCondition } from "../creature/conditions.ts";
import type { Source } from "../creature/source.ts";
import { isImmune, levelOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";

export type Assault = EffectOf<"damage" | "condition" | "slay">;
type Resisted = Assault | EffectOf<"drain">;

/** Whether an effect is meant for some other type of creature altogether. */
export const passesBy = (world: World, { only }: Assault, target: Creature): boolean =>
  only !== undefined && (target.side === "party" || kindOf(world, target).type !== only);

export const isTooGreat = (world: World, { maxHitDice }: Assault, target: Creature): boolean =>
  maxHitDice !== undefined && levelOf(world, target) > maxHitDice;

/** Whether a creature's nature keeps an effect off it, with no roll. */
function shrugsOff(world: World, effect: Assault, target: Creature, tags: readonly Tag[]): boolean {
  if (isImmune(world, target, [...tags, ...(effect.tags ?? [])])) return true;
  if (effect.do === "condition" && target.side === "party" && target.ancestry === effect.spares) return true;
  return isTooGreat(world, effect, target);
}

/** Rolls whatever the target is allowed, and reports it if that is the end of the matter. */
export function withstands(game: Game, effect: Resisted, target: Creature, source: Source): boolean {
  const immune = effect.do !== "drain" && shrugsOff(game, effect, target, source.tags);
  if (!immune && !(effect.resist && resists(game, target, effect.resist, effect.bonus, source.by))) return false;
  const condition = effect.do === "condition" ? entry(game.content.conditions, effect.id) : undefined;
  // One who is paralysed already has escaped nothing.
  if (condition && hasCondition(target, condition.id)) return true;
  const variant = immune ? "immune" : "resisted";
  game.emit({ type: "unharmed", variant, who: who(target), ...(condition && { name: condition.name }) });
  return true;
}

/** The odds that it takes hold, or nothing if it never could. */
export function oddsOfTaking(
  world: World,
  effect: Assault,
  target: Creature,
  tags: readonly Tag[],
): number | undefined {
  if (passesBy(world, effect, target) || shrugsOff(world, effect, target, tags)) return undefined;
  return effect.resist ? 1 - saveOdds(world, target, effect.bonus) : 1;
}

/** For the player: adds how an effect is resisted. */
export function withRelief(words: string, effect: Resisted): string {
  const { resist } = effect;
  if (!resist) return words;
  if ("half" in effect && effect.half) return `${words} (save halves)`;
  return `${words} (${resist === "save" || resist === "grapple" ? resist : `${resist} check`})`;
}

/** For a key: adds how an effect is resisted, and whom it spares. */
export function qualified(words: string, effect: Resisted): string {
  const limits = noteOf(
    effect.resist &&
      `${rollName(effect.resist, effect.bonus)} ${"half" in effect && effect.half ? "halves" : "avoids"}`,
    "only" in effect && effect.only && `${effect.only} only`,
    "maxHitDice" in effect && effect.maxHitDice !== undefined && `up to level ${effect.maxHitDice}`,
    "spares" in effect && effect.spares !== undefined && `no ${effect.spares} is touched`,
  );
  return limits ? `${words} (${limits})` : words;
}
