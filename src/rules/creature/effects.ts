import { entry } from "../../content/content.ts";
import type { CreatureEffect, EffectOf } from "../../content/schema/effects.ts";
import type { Tag } from "../../content/schema/terms.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { DAY, rule } from "../game.ts";
import { liftCurses } from "../party/equipment.ts";
import { loseLevel } from "../party/heroes.ts";
import { addMarker, liftMarkers } from "../pressure/stress.ts";
import type { Condition, Creature } from "../state/creatures.ts";
import { kindOf } from "../traits/registry.ts";
import { resists } from "./checks.ts";
import { addCondition, endConditions, hasCondition } from "./conditions.ts";
import { harm, heal, isGone, slayMonster, strikeDown } from "./harm.ts";
import type { Source } from "./source.ts";
import { half, isImmune, levelOf, strengthOf } from "./stats.ts";

type Assault = EffectOf<"damage" | "condition" | "slay">;

/** How many times the dice are rolled for a caster of this level. */
export const timesRolled = ({ scales }: EffectOf<"damage" | "heal">, level = 1): number =>
  scales ? Math.min(scales.most, Math.ceil(level / scales.every)) : 1;

function rollRepeatedly(game: Game, dice: string, times: number, purpose: string): number {
  if (times === 1) return game.roll(dice, purpose);
  return game.roll(/^1d\d+$/.test(dice) ? times + dice.slice(1) : Array(times).fill(dice).join("+"), purpose);
}

/** Whether an effect is meant for some other type of creature altogether. */
export const passesBy = (world: World, { only }: Assault, target: Creature): boolean =>
  only !== undefined && (target.side === "party" || kindOf(world, target).type !== only);

const isTooGreat = (world: World, { maxHitDice }: Assault, target: Creature): boolean =>
  maxHitDice !== undefined && levelOf(world, target) > maxHitDice;

/** Whether a creature's nature keeps an effect off it, with no roll. */
export function shrugsOff(world: World, effect: Assault, target: Creature, tags: readonly Tag[]): boolean {
  if (isImmune(world, target, [...tags, ...(effect.tags ?? [])])) return true;
  if (effect.do === "condition" && target.side === "party" && target.ancestry === effect.spares) return true;
  return isTooGreat(world, effect, target);
}

/** Rolls whatever the target is allowed, and reports it if that is the end of the matter. */
function withstands(game: Game, effect: Assault | EffectOf<"drain">, target: Creature, source: Source): boolean {
  const immune = effect.do !== "drain" && shrugsOff(game, effect, target, source.tags);
  if (!immune && !(effect.resist && resists(game, target, effect.resist, effect.bonus, source.by))) return false;
  const condition = effect.do === "condition" ? entry(game.content.conditions, effect.id) : undefined;
  // One who is paralysed already has escaped nothing.
  if (condition && hasCondition(target, condition.id)) return true;
  const variant = immune ? "immune" : "resisted";
  game.emit({ type: "unharmed", variant, who: who(target), ...(condition && { name: condition.name }) });
  return true;
}

const tagged = (source: Source, { tags }: Assault): Source =>
  tags ? { ...source, tags: [...source.tags, ...tags] } : source;

function applyDamage(game: Game, effect: EffectOf<"damage">, target: Creature, source: Source): void {
  if (isTooGreat(game, effect, target)) {
    game.emit({ type: "unharmed", variant: "immune", who: who(target) });
    return;
  }
  const saved = effect.resist !== undefined && resists(game, target, effect.resist, effect.bonus, source.by);
  if (saved && !effect.half) {
    game.emit({ type: "unharmed", variant: "resisted", who: who(target) });
    return;
  }
  const times = effect.byDepth ? Math.ceil(game.state.level.depth / 2) : timesRolled(effect, source.level);
  const rolled = rollRepeatedly(game, effect.dice, times * (source.times ?? 1), "damage") * (source.deadly ? 2 : 1);
  harm(game, target, saved ? half(rolled) : rolled, tagged(source, effect));
}

function applyCondition(game: Game, effect: EffectOf<"condition">, target: Creature, source: Source): void {
  if (target.hp <= 0 || withstands(game, effect, target, source)) return;
  const { id, name, lasts } = entry(game.content.conditions, effect.id);
  const fresh = !hasCondition(target, id);
  const rounds = effect.rounds ? game.roll(effect.rounds, `rounds ${name}`) : null;
  const condition: Condition = { id, rounds, source: source.by?.id ?? null };
  if (lasts === "day") condition.until = game.state.clock + DAY;
  if (effect.resist === "grapple" && source.by) condition.grip = strengthOf(game, source.by);
  addCondition(game, target, condition);
  if (fresh) game.emit({ type: "condition", variant: id, who: who(target), name });
}

function slay(game: Game, effect: EffectOf<"slay">, target: Creature, source: Source): void {
  if (withstands(game, effect, target, source)) return;
  if (target.side === "monsters") slayMonster(game, target, "slain");
  else strikeDown(game, target, tagged(source, effect), game.state.level.depth > rule(game, "mercy.depth"));
}

function cleanse(game: Game, { conditions, curses }: EffectOf<"cleanse">, target: Creature): void {
  endConditions(game, target, ({ id, name }) => {
    if (conditions.includes(id)) game.emit({ type: "recovered", who: who(target), name });
    return conditions.includes(id);
  });
  if (curses && target.side === "party") liftCurses(game, target);
}

export function applyEffect(game: Game, effect: CreatureEffect, target: Creature, source: Source): void {
  if (isGone(target) || ("only" in effect && passesBy(game, effect, target))) return;
  if (effect.do === "damage") applyDamage(game, effect, target, source);
  else if (effect.do === "condition") applyCondition(game, effect, target, source);
  else if (effect.do === "slay") slay(game, effect, target, source);
  else if (effect.do === "cleanse") cleanse(game, effect, target);
  else if (target.side === "monsters") return;
  else if (effect.do === "adjust") addMarker(game, target, effect.marker);
  else if (effect.do === "remove") liftMarkers(game, target, effect.markers);
  else if (effect.do === "heal")
    heal(game, target, rollRepeatedly(game, effect.dice, timesRolled(effect, source.level), "healing"), effect.cures);
  else if (!withstands(game, effect, target, source)) loseLevel(game, target);
}
