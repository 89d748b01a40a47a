import { type Dice, pickFrom, shuffled } from "../../dice/stream.ts";

export const numbersFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => first + step);

export const between = (dice: Dice, least: number, most: number): number => least + dice.pick(most - least + 1);

export const someOf = <Item>(dice: Dice, items: readonly Item[], count: number): Item[] =>
  shuffled(dice, items).slice(0, count);

/** Generators settle the answers first and build the question around one, so nothing in the list gives it away. */
export function drawAnswer<Item>(dice: Dice, items: readonly Item[]): { right: Item; correct: number } {
  const right = pickFrom(dice, items);
  return { right, correct: items.indexOf(right) };
}
