import { remove } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { conditionWith, isFreeToAct } from "../creature/conditions.ts";
import { gearOf } from "../creature/gear.ts";
import { isGone, killHero } from "../creature/harm.ts";
import { countMonsters, survivors } from "../creature/monsters.ts";
import { applyEffect } from "../effects/registry.ts";
import { who } from "../events.ts";
import { type Game, heroesOf, isConscious, rule, standing, type World } from "../game.ts";
import { hasFlame } from "../light.ts";
import { spellOf } from "../magic/spellbook.ts";
import { exposeToDaylight } from "../magic/utility.ts";
import type { Condition, Creature, Monster } from "../state/creatures.ts";
import type { Fight, Order } from "../state/fight.ts";
import { springForAll } from "../talents/hooks.ts";
import { traitsOf } from "../traits/registry.ts";
import { creatureById, heroesIn, squeezeIn, stepIn } from "./field.ts";
import { scorch } from "./hazards.ts";
import { heroTurn } from "./hero-turn.ts";
import { rollInitiative } from "./initiative.ts";
import { intentsOf, readyMonsters } from "./intents.ts";
import { monsterTurn } from "./monster-turn.ts";
import { checkMorale } from "./morale.ts";
import { spookMounts } from "./mounts.ts";
import { orderFor } from "./orders.ts";
import { stirNeighbours } from "./reinforcements.ts";
import { castOrdered } from "./spell-orders.ts";
import { isStance, takeStance } from "./stances.ts";

/** Orders that hold until they are changed. Every other is for one round. */
const LASTING_ORDERS: Order["kind"][] = ["attack", "hold", "torch", "grapple", "guard"];
/** Orders that set a foe up, and so are carried out before the rest of the side's. */
const OPENERS: (Order["kind"] | undefined)[] = ["shove", "trip", "topple", "stunt"];

/** The place in the queue, after the heroes, where their spells land. */
const SPELLS = "*spells";

/** Who has won, once someone has. A troll that is down and cannot be burned is left behind. */
export function resultOf(world: World, fight: Fight): "won" | "lost" | undefined {
  if (!heroesOf(world).some(isConscious)) return "lost";
  if (fight.yielded) return "won";
  for (const monster of fight.band.monsters) {
    if (monster.gone === null && (!conditionWith(world, monster, "awaitsFire") || hasFlame(world))) return undefined;
  }
  return "won";
}

/** What happens once, as the first blows are about to fall. */
function openFight(game: Game, fight: Fight, monsters: Monster[]): void {
  if (game.recording) game.emit({ type: "fight-start", foes: countMonsters(game, monsters) });
  if (!fight.open) spookMounts(game, fight);
  for (const hero of heroesOf(game)) {
    for (const { opensWith: id } of gearOf(game, hero).influences) {
      if (id) applyEffect(game, { do: "condition", id }, hero, { cause: "a curse", tags: [] });
    }
  }
  for (const monster of monsters)
    for (const trait of traitsOf(game, monster)) trait.onFightStart?.({ game, fight, monster });
  exposeToDaylight(game, monsters);
  springForAll(game, "fight-start");
}

/** Both sides are held to what was shown before the round. */
function fixThePlan(world: World, fight: Fight): void {
  fight.intents = intentsOf(world, fight);
  for (const hero of standing(world)) {
    const order = hero.at !== null && !fight.orders[hero.id] && orderFor(world, fight, hero);
    if (order && "target" in order) fight.aims[hero.id] = order.target;
  }
}

function beginRound(game: Game, fight: Fight): void {
  const monsters = survivors(fight.band);
  if (fight.round === 0) openFight(game, fight, monsters);
  if (!fight.open) fixThePlan(game, fight);
  fight.band.mood = "hostile";
  fight.round += 1;
  fight.struck = [];
  fight.felled = [];
  fight.beset = [];
  fight.interrupted = false;
  const freeRound = fight.band.surprised === true;
  if (freeRound) {
    delete fight.band.surprised;
    fight.firstStrike = "party";
  }
  const order = freeRound ? heroesIn(game) : rollInitiative(game, fight, monsters);
  const lastHero = order.findLast(({ side }) => side === "party");
  for (const creature of order) {
    fight.queue.push(creature.id);
    if (creature === lastHero) fight.queue.push(SPELLS);
  }
  game.emit({ type: "initiative", variant: order[0]?.side ?? "party", round: fight.round, ruling: "initiative" });
  if (fight.open) return;
  for (const hero of heroesIn(game)) {
    const given = hero.at !== null && isFreeToAct(game, hero) && (fight.orders[hero.id] || hero.habit === "hold");
    const order = given && orderFor(game, fight, hero);
    if (order && isStance(order)) takeStance(game, fight, hero, order);
  }
  fight.queue = inOrderOfPlay(game, fight);
}

/** Heroes who set a foe up go ahead of their friends, and whatever is being wound up comes last of all. */
function inOrderOfPlay({ state }: World, { queue, orders, intents }: Fight): string[] {
  const opens = (id: string): number => Number(OPENERS.includes(orders[id]?.kind));
  const heroes = queue.filter((id) => id in state.heroes).sort((a, b) => opens(b) - opens(a));
  const sorted = queue.map((id) => (id in state.heroes ? (heroes.shift() ?? id) : id));
  return [...sorted.filter((id) => !intents[id]?.windUp), ...sorted.filter((id) => intents[id]?.windUp)];
}

/** A caster hit before acting keeps the spell and may do something else. */
function spoilSpells(game: Game, fight: Fight): void {
  for (const id of fight.struck) {
    const order = fight.orders[id];
    if (order?.kind !== "cast" || spellOf(game, order.spell).innate) continue;
    const hero = entry(game.state.heroes, id);
    delete fight.orders[hero.id];
    remove(fight.casting, hero.id);
    if (!isConscious(hero)) continue;
    fight.interrupted = true;
    game.emit({ type: "action", variant: "disrupted", who: who(hero), ruling: "spells" });
  }
}

function landSpells(game: Game, fight: Fight): void {
  for (let id = fight.casting.shift(); id !== undefined; id = fight.casting.shift()) {
    const hero = entry(game.state.heroes, id);
    const order = fight.orders[id];
    if (order?.kind === "cast" && isFreeToAct(game, hero)) castOrdered(game, fight, hero, order);
  }
  if (!fight.open) Object.assign(fight, { steps: {}, ordered: [] } satisfies Partial<Fight>);
  for (const id in fight.orders) if (!LASTING_ORDERS.includes(entry(fight.orders, id).kind)) delete fight.orders[id];
}

/** Conditions run down on their owner's turn, so that one lasting a round always costs an action. */
function runDown(game: Game, creature: Creature, conditions: Condition[]): void {
  for (const condition of conditions) {
    if (condition.rounds === null || !creature.conditions.includes(condition)) continue;
    condition.rounds -= 1;
    if (condition.rounds > 0) continue;
    remove(creature.conditions, condition);
    if (creature.hp > 0)
      game.emit({ type: "recovered", who: who(creature), name: kindOfCondition(game, condition).name });
  }
}

function takeTurn(game: Game, fight: Fight, creature: Creature): void {
  if (isGone(creature)) return;
  const conditions = creature.conditions.length > 0 ? [...creature.conditions] : undefined;
  // A hero healed where a monster now stands has to find room again.
  const crowded =
    creature.side === "party" && creature.hp > 0 && fight.band.monsters.some(({ at }) => at === creature.at);
  if (creature.at === null || crowded) stepIn(game, fight, creature, fight.entries[creature.side]);
  if (creature.at === null && creature.side === "monsters") squeezeIn(game, fight, creature);
  if (creature.side === "party") {
    heroTurn(game, fight, creature);
  } else {
    checkMorale(game, fight);
    if (!fight.yielded) monsterTurn({ game, fight, monster: creature });
  }
  if (conditions && !isGone(creature)) runDown(game, creature, conditions);
}

function endRound(game: Game, fight: Fight): void {
  for (const hero of heroesOf(game)) {
    if (!hero.bleeding || fight.felled.includes(hero.id)) continue;
    hero.hp -= rule(game, "death.bleeding");
    if (hero.hp <= rule(game, "death.at")) killHero(game, hero);
    else game.emit({ type: "bleed", who: who(hero), hp: hero.hp, ruling: "falling" });
  }
  for (const monster of fight.band.monsters)
    if (!monster.gone) for (const trait of traitsOf(game, monster)) trait.endOfRound?.({ game, fight, monster });
  if (fight.open) return;
  scorch(game, fight);
  checkMorale(game, fight);
  Object.assign(fight, { stances: {}, aims: {}, intents: {}, moved: [] } satisfies Partial<Fight>);
  if (resultOf(game, fight)) return;
  stirNeighbours(game, fight);
  readyMonsters(game, fight);
}

/**
 * Plays a round, or the rest of one. It stops early, with the queue unfinished, when the monsters have felled a hero
 * or spoiled a spell before the heroes act, so that orders can be changed.
 */
export function playRound(game: Game, fight: Fight): void {
  if (fight.queue.length === 0) beginRound(game, fight);
  for (let next = fight.queue[0]; next !== undefined; next = fight.queue[0]) {
    if (resultOf(game, fight)) {
      fight.queue = [];
      return;
    }
    const creature = next === SPELLS ? undefined : creatureById(game, fight, next);
    if (creature?.side !== "monsters" && fight.struck.length > 0) spoilSpells(game, fight);
    if (creature?.side === "party" && fight.interrupted && fight.casting.length === 0) {
      fight.interrupted = false;
      if (standing(game).some((hero) => isFreeToAct(game, hero))) return;
    }
    fight.queue.shift();
    if (creature) takeTurn(game, fight, creature);
    else landSpells(game, fight);
  }
  if (!resultOf(game, fight)) endRound(game, fight);
}
