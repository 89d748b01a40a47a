import { DICE_LIMITS, keptOf, type Pool } from "./formula.ts";

export interface RolledDie {
  /** More than one if it exploded. */
  faces: number[];
  value: number;
  kept: boolean;
}

/** The dice of a pool in the order they fell. Each finishes exploding before the next is rolled. */
export function rollPool(pool: Pool, rollDie: (sides: number) => number): { total: number; dice: RolledDie[] } {
  const dice = Array.from({ length: pool.count }, (): RolledDie => {
    const faces = [rollDie(pool.sides)];
    while (pool.explodes && faces.at(-1) === pool.sides && faces.length <= DICE_LIMITS.explosions) {
      faces.push(rollDie(pool.sides));
    }
    return { faces, value: faces.reduce((total, face) => total + face), kept: false };
  });
  const { kept, highest } = keptOf(pool);
  let total = 0;
  for (const die of dice.toSorted((a, b) => (highest ? b.value - a.value : a.value - b.value)).slice(0, kept)) {
    die.kept = true;
    total += die.value;
  }
  return { total, dice };
}
