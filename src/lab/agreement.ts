import { rankCorrelation } from "./statistics.ts";

export interface Reading {
  id: string;
  name: string;
  /** OED's figure, for the blocks that have one. */
  published: number | null;
  measured: number;
  /** OED marks its figure as depending heavily on the situation. */
  situational: boolean;
}

export const tolerance = (published: number): number => Math.max(1, 0.7 * Math.sqrt(published));

export const isOutlier = ({ published, measured, situational }: Reading): boolean =>
  published !== null && !situational && Math.abs(measured - published) > tolerance(published);

/** How well measurements agree with OED's list, leaving out its situational entries. */
export function agreement(readings: readonly Reading[]): { compared: number; correlation: number; within: number } {
  const compared = readings.filter(({ published, situational }) => published !== null && !situational);
  return {
    compared: compared.length,
    correlation: rankCorrelation(
      compared.map(({ published }) => published ?? 0),
      compared.map(({ measured }) => measured),
    ),
    within: 1 - compared.filter(isOutlier).length / compared.length,
  };
}
