import { withArticle } from "../../base/words.ts";
import { findAmongOutcomes } from "../../content/effect-tree.ts";
import { addCondition } from "../creature/conditions.ts";
import { harm } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import type { Source } from "../creature/source.ts";
import { applyEffect } from "../effects/registry.ts";
import type { Assault } from "../effects/resisting.ts";
import { who } from "../events.ts";
import { spendTrap } from "../exploring/traps.ts";
import type { World } from "../game.ts";
import { type Game, rule, standing } from "../game.ts";
import type { Square } from "../geometry.ts";
import { bearing, toward } from "../geometry.ts";
import type { Creature } from "../state/creatures.ts";
import type { Trap } from "../state/dungeon.ts";
import type { Fight } from "../state/fight.ts";
import { hookOf, kindOf } from "../traits/registry.ts";
import { occupantsOf, onField } from "./field.ts";
import { shift } from "./moving.ts";
import type { Hazard } from "./terrain.ts";
import { footingAt } from "./terrain.ts";
import { breakWindUp } from "./wind-ups.ts";

export const [PRONE, REELING] = ["house/prone", "house/reeling"];

/** What a trap with no harm of its own, such as a cage, does to whoever blunders into it. */
const BRUISES: Assault = { do: "damage", dice: "1d6" };

export function harmOfTrap({ content }: World, trap: Trap): Assault {
  const [effect = BRUISES] = findAmongOutcomes({ content, slot: () => [] }, trap.effects, (each) =>
    each.do === "damage" || each.do === "slay" ? each : undefined,
  );
  return effect;
}

export function knockDown(game: Game, fight: Fight, creature: Creature): void {
  if (creature.hp <= 0) return;
  addCondition(game, creature, { id: PRONE, rounds: rule(game, "orders.prone"), source: null });
  breakWindUp(game, fight, creature);
}

/** It loses its next action. */
export function stagger(game: Game, fight: Fight, creature: Creature): void {
  if (creature.hp <= 0) return;
  addCondition(game, creature, { id: REELING, rounds: 1, source: null });
  breakWindUp(game, fight, creature);
}

/** The dice of harm that a hazard does, if it does any. */
export function diceOfHazard(world: World, { kind, trap }: Hazard): string | undefined {
  const effect = trap && harmOfTrap(world, trap);
  if (effect) return effect.do === "damage" ? effect.dice : rule(world, "ground.drop");
  return kind === "drop" || kind === "flame" ? rule(world, `ground.${kind}`) : undefined;
}

/** Fliers cannot be dropped, swimmers ducked or weavers snared. */
export function isAtHomeIn(world: World, creature: Creature, { kind }: Hazard): boolean {
  if (creature.side === "party") return false;
  const { fly, swim } = kindOf(world, creature);
  return Boolean({ drop: fly, trap: fly, water: swim, webs: hookOf(world, creature, "onSnared"), flame: false }[kind]);
}

export function blunder(game: Game, fight: Fight, victim: Creature, hazard: Hazard, by?: Creature): void {
  const { kind, name, trap } = hazard;
  const dice = diceOfHazard(game, hazard);
  const source: Source = { cause: withArticle(name), by, tags: kind === "flame" ? ["fire"] : [] };
  game.emit({ type: "ground", variant: kind, who: who(victim), thing: `the ${name}`, ruling: "ground" });
  if (trap) {
    spendTrap(trap);
    applyEffect(game, { ...harmOfTrap(game, trap), resist: undefined }, victim, source);
  } else if (dice) harm(game, victim, game.roll(dice, `damage from the ${name}`, "damage", by?.id), source);
  stagger(game, fight, victim);
  if (kind !== "flame") knockDown(game, fight, victim);
}

/** Where a push would send someone: onto a hazard, onto clear floor, or against whatever is behind them. */
export interface Landing {
  to: Square;
  hazard?: Hazard;
  slams?: "wall" | "crush";
}

export function landingOf(world: World, fight: Fight, from: Square, victim: Creature): Landing {
  const at = victim.at ?? from;
  const behind = toward(at, bearing(from, at));
  const there = occupantsOf(world, fight, behind);
  const large = (creature: Creature): boolean => creature.side === "monsters" && kindOf(world, creature).large === true;
  const shares = there.length === 1 && there[0]?.side === victim.side && ![victim, ...there].some(large);
  const open = onField(fight, behind) && (there.length === 0 || (shares && !fight.narrow.includes(behind)));
  // Whoever stands at the edge of something is pushed into that.
  for (const to of open ? [at, behind] : [at]) {
    const { hazard } = footingAt(world, fight, to);
    if (hazard && !isAtHomeIn(world, victim, hazard)) return { to, hazard };
  }
  return open ? { to: behind } : { to: at, slams: onField(fight, behind) ? "crush" : "wall" };
}

/** Drives someone a square back. A wall or a hazard costs them their next action, and any push their wind-up. */
export function driveBack(game: Game, fight: Fight, pusher: Creature, victim: Creature): void {
  if (pusher.at === null) return;
  const { to, hazard, slams } = landingOf(game, fight, pusher.at, victim);
  shift(game, fight, victim, to);
  if (hazard) blunder(game, fight, victim, hazard, pusher);
  else if (slams) {
    game.emit({ type: "ground", variant: "wall", who: who(victim), thing: `the ${slams}`, ruling: "shoving" });
    const source: Source = { cause: "a shove", by: pusher, tags: ["blunt"], plus: 0 };
    harm(game, victim, game.roll(rule(game, "ground.wall"), "damage", "damage", pusher.id), source);
    stagger(game, fight, victim);
  }
  breakWindUp(game, fight, victim);
}

/** Burns everyone who is standing in a fire, or with `at`, in that one. */
export function scorch(game: Game, fight: Fight, at?: Square, dice: string = rule(game, "ground.flame")): void {
  for (const creature of [...standing(game), ...survivors(fight.band)]) {
    const { blaze } = footingAt(game, fight, creature.at);
    if (!blaze || (at !== undefined && creature.at !== at)) continue;
    game.emit({ type: "ground", variant: "blaze", who: who(creature), thing: `the ${blaze}`, ruling: "ground" });
    harm(game, creature, game.roll(dice, "damage from the fire", "damage"), { cause: "a fire", tags: ["fire"] });
  }
}
