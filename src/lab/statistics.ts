export const Z_95 = 1.96;

export type Interval = [low: number, high: number];

/** Wilson's 95% interval for a rate, which stays sensible near 0 and 1. */
export function interval(successes: number, trials: number): Interval {
  const rate = successes / trials;
  const spread = (Z_95 * Z_95) / trials;
  const margin = Z_95 * Math.sqrt((rate * (1 - rate)) / trials + spread / (4 * trials));
  const bound = (sign: number): number => Math.min(1, Math.max(0, (rate + spread / 2 + sign * margin) / (1 + spread)));
  return [Math.min(rate, bound(-1)), Math.max(rate, bound(1))];
}

/** Student's t at 95% for 1 to 5 degrees of freedom, where the series below is not close enough. */
const SMALL_T_95 = [12.706, 4.303, 3.182, 2.776, 2.571];

const studentsT = (freedom: number): number =>
  SMALL_T_95[freedom - 1] ?? Z_95 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;

export const average = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0) / values.length;

/** Student's 95% interval for a mean. One value says nothing of the spread, and has none. */
export function meanInterval(values: readonly number[]): Interval | null {
  const freedom = values.length - 1;
  if (freedom < 1) return null;
  const mean = average(values);
  const margin = studentsT(freedom) * Math.sqrt(average(values.map((value) => (value - mean) ** 2)) / freedom);
  return [mean - margin, mean + margin];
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
