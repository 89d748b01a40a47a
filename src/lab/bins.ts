import { sum } from "../base/lists.ts";

/** The values `from` to `to`, and their weight together. */
export interface Bin {
  from: number;
  to: number;
  weight: number;
}

/** A whole number with its weight. Lists of them are in rising order. */
export type Weighted = readonly [value: number, weight: number];

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

export const binLabel = ({ from, to }: Pick<Bin, "from" | "to">): string =>
  from === to ? String(from) : `${from} to ${to}`;

export const oneBin = (values: readonly Weighted[]): Bin => ({
  from: values[0]?.[0] ?? 0,
  to: values.at(-1)?.[0] ?? 0,
  weight: sum(values, ([, weight]) => weight),
});

/** The largest step that lands on every value, such as 10 for 1d100 × 10. */
export function strideOf(values: readonly Weighted[]): number {
  const { from } = oneBin(values);
  return values.reduce((stride, [value]) => commonDivisor(stride, value - from), 0) || 1;
}

/** At most `most` bins of one width, empty ones included. The width is a multiple of the stride, so none is favoured. */
export function evenBins(values: readonly Weighted[], most: number, stride = 1): Bin[] {
  const { from, to } = oneBin(values);
  const width = Math.ceil(((to - from) / stride + 1) / most) * stride;
  const bins = Array.from({ length: Math.floor((to - from) / width) + 1 }, (_, index) => ({
    from: from + index * width,
    to: Math.min(to, from + (index + 1) * width - stride),
    weight: 0,
  }));
  for (const [value, weight] of values) {
    const bin = bins[Math.floor((value - from) / width)];
    if (bin) bin.weight += weight;
  }
  return bins;
}
