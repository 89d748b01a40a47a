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

/** Ranks from 1, with ties given the mean of their places. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 + 1);
}

/** Spearman's correlation. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number {
  const middle = (xs.length + 1) / 2;
  const [a = [], b = []] = [xs, ys].map((values) => ranks(values).map((rank) => rank - middle));
  const dot = (left: number[], right: number[]): number =>
    left.reduce((total, value, index) => total + value * (right[index] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}
