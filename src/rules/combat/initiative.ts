import { sum } from "../../base/lists.ts";
import { bonusOf } from "../creature/influences.ts";
import type { Game, World } from "../game.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookOf, modifierAmong, traitsOf } from "../traits/registry.ts";
import { heroesIn } from "./field.ts";

/** What a creature adds to its side's die. */
function modifierOf(world: World, fight: Fight, creature: Creature): number {
  if (creature.side === "monsters") return sum(traitsOf(world, creature), (trait) => trait.initiative?.(fight) ?? 0);
  const own = bonusOf(world, creature, "initiative");
  if (creature.conditions.length === 0) return own;
  return own + modifierAmong(world, fight.band.monsters, (trait) => trait.heroInitiative?.(creature));
}

/** One d10 a side, low first, rolled again on a tie. Returns everyone in the order that they act. */
export function rollInitiative(game: Game, fight: Fight, monsters: readonly Monster[]): Creature[] {
  const heroes = heroesIn(game);
  const last = monsters.filter((monster) => hookOf(game, monster, "actsLast"));
  const rolling = last.length === 0 ? monsters : monsters.filter((monster) => !last.includes(monster));
  const inOrder = (partyFirst: boolean): Creature[] => {
    const order: Creature[] = [];
    for (const creature of partyFirst ? heroes : rolling) order.push(creature);
    for (const creature of partyFirst ? rolling : heroes) order.push(creature);
    return last.length === 0 ? order : [...order, ...last];
  };
  const firstStrike = fight.round === 1 ? fight.firstStrike : null;
  if (firstStrike || rolling.length === 0) return inOrder(firstStrike !== "monsters");
  const modified = (creature: Creature): boolean => modifierOf(game, fight, creature) !== 0;
  const bySides = !heroes.some(modified) && !rolling.some(modified);
  for (;;) {
    const party = game.roll("1d10", "party's initiative", "initiative", "party");
    const theirs = game.roll("1d10", "monsters' initiative", "initiative", "monsters");
    if (bySides && party !== theirs) return inOrder(party < theirs);
    if (bySides) continue;
    const totals = new Map<Creature, number>();
    for (const hero of heroes) totals.set(hero, party + modifierOf(game, fight, hero));
    const taken = new Set(totals.values());
    for (const monster of rolling) totals.set(monster, theirs + modifierOf(game, fight, monster));
    const total = (creature: Creature): number => totals.get(creature) ?? 0;
    if (!rolling.some((monster) => taken.has(total(monster))))
      return [...[...totals.keys()].sort((a, b) => total(a) - total(b)), ...last];
  }
}
