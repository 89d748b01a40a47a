/** The item that scores highest; the earliest wins a tie. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let found: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (found !== undefined && value <= highest) continue;
    found = item;
    highest = value;
  }
  return found;
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

export function remove<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

export const without = <Item>(items: readonly Item[], item: Item): Item[] => items.filter((other) => other !== item);

/** For a value that the rules guarantee. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}
