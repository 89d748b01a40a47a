import { entry } from "../../content/content.ts";
import { hasCondition, isFreeToAct, kindOfCondition } from "../creature/conditions.ts";
import { isGone, killHero } from "../creature/harm.ts";
import { countMonsters, survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { type Game, isConscious, isLit, standing, type World } from "../game.ts";
import { remove } from "../lists.ts";
import type { Condition, Creature } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { DEATH_AT } from "../tuning.ts";
import { runTraits } from "./abilities.ts";
import { creatureById, heroesIn, occupantsOf, stepIn } from "./field.ts";
import { castOrdered, heroTurn } from "./hero-turn.ts";
import { rollInitiative } from "./initiative.ts";
import { monsterTurn } from "./monster-turn.ts";
import { checkMorale } from "./morale.ts";

/** The place in the queue, after the heroes, where their spells land. */
const SPELLS = "*spells";

/** Who has won, once someone has. A troll that is down and cannot be burned is left behind. */
export function resultOf(world: World, fight: Fight): "won" | "lost" | undefined {
  if (standing(world).length === 0) return "lost";
  const canBurn = isLit(world);
  return survivors(fight.band).every((monster) => !canBurn && hasCondition(monster, "down")) ? "won" : undefined;
}

function beginRound(game: Game, fight: Fight): void {
  const monsters = survivors(fight.band);
  if (fight.round === 0) game.emit({ type: "fight-start", foes: countMonsters(game, monsters) });
  fight.band.mood = "hostile";
  fight.round += 1;
  fight.struck = [];
  fight.felled = [];
  fight.interrupted = false;
  const freeRound = fight.band.surprised === true;
  delete fight.band.surprised;
  const order = freeRound ? heroesIn(game) : rollInitiative(game, fight, monsters);
  fight.queue = order.map(({ id }) => id);
  fight.queue.splice(order.findLastIndex(({ side }) => side === "party") + 1, 0, SPELLS);
  game.emit({
    type: "initiative",
    variant: order[0]?.side ?? "party",
    round: fight.round,
    ruling: "initiative",
  });
}

/** A caster hit before acting keeps the spell and may do something else. */
function spoilSpells(game: Game, fight: Fight): void {
  for (const hero of heroesIn(game)) {
    const order = fight.orders[hero.id];
    if (order?.kind !== "cast" || !fight.struck.includes(hero.id) || entry(game.content.spells, order.spell).innate)
      continue;
    delete fight.orders[hero.id];
    remove(fight.casting, hero.id);
    if (!isConscious(hero)) continue;
    fight.interrupted = true;
    game.emit({ type: "action", variant: "disrupted", who: who(hero), ruling: "spells" });
  }
}

function landSpells(game: Game, fight: Fight): void {
  for (const id of fight.casting.splice(0)) {
    const hero = entry(game.state.heroes, id);
    const order = fight.orders[id];
    if (order?.kind === "cast" && isFreeToAct(game, hero)) castOrdered(game, fight, hero, order);
  }
  // Every other order is for one round.
  for (const [id, { kind }] of Object.entries(fight.orders)) {
    if (kind !== "attack" && kind !== "hold" && kind !== "torch") delete fight.orders[id];
  }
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
  const conditions = [...creature.conditions];
  // A hero healed where another now stands has to find room again.
  const crowded =
    creature.at !== null &&
    creature.hp > 0 &&
    occupantsOf(game, fight, creature.at).some(({ side }) => side !== creature.side);
  if (creature.at === null || (crowded && creature.side === "party"))
    stepIn(game, fight, creature, fight.entries[creature.side]);
  if (creature.side === "party") {
    heroTurn(game, fight, creature);
  } else {
    checkMorale(game, fight);
    monsterTurn({ game, fight, monster: creature });
  }
  if (!isGone(creature)) runDown(game, creature, conditions);
}

function endRound(game: Game, fight: Fight): void {
  for (const hero of heroesIn(game)) {
    if (!hero.bleeding || fight.felled.includes(hero.id)) continue;
    hero.hp -= 1;
    if (hero.hp <= DEATH_AT) killHero(game, hero);
    else game.emit({ type: "bleed", who: who(hero), hp: hero.hp, ruling: "falling" });
  }
  for (const monster of survivors(fight.band)) runTraits({ game, fight, monster }, "endOfRound");
  checkMorale(game, fight);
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
    const creature = creatureById(game, fight, next);
    if (creature?.side !== "monsters") spoilSpells(game, fight);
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
