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
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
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

/** A record with a value for each key. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueFor(key);
  return record;
}

/** Only the named fields, in the order that they are named. */
export const pick = <Whole, Key extends keyof Whole & string>(whole: Whole, ...keys: Key[]): Pick<Whole, Key> =>
  recordOf(keys, (key) => whole[key]) as Pick<Whole, Key>;

/** What `make` gives for each item, where it gives anything. V8 does this several times faster than `flatMap`. */
export function collect<Item, Made>(items: Iterable<Item>, make: (item: Item) => Made | undefined): Made[] {
  const all: Made[] = [];
  for (const item of items) {
    const made = make(item);
    if (made !== undefined) all.push(made);
  }
  return all;
}
