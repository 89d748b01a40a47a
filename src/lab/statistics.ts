const Z_95 = 1.96;

/** Wilson's 95% interval for a rate, which stays sensible near 0 and 1. */
export function interval(successes: number, trials: number): [number, number] {
  const rate = successes / trials;
  const spread = (Z_95 * Z_95) / trials;
  const margin = Z_95 * Math.sqrt((rate * (1 - rate)) / trials + spread / (4 * trials));
  const bound = (sign: number): number => Math.min(1, Math.max(0, (rate + spread / 2 + sign * margin) / (1 + spread)));
  return [Math.min(rate, bound(-1)), Math.max(rate, bound(1))];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
