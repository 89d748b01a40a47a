import { sum } from "../base/lists.ts";
import { percent } from "../base/words.ts";
import type { Hero } from "../rules/state/creatures.ts";
import type { Bout } from "./arena.ts";
import { barChart } from "./chart.ts";
import type { Interval } from "./statistics.ts";
import { interval } from "./statistics.ts";

/** What one fight cost. */
export interface Toll extends Bout {
  /** The ids of those who fell, and of those who died. A party that loses is all dead. */
  fallen: string[];
  dead: string[];
  /** As a share of the party's. */
  hpLost: number;
  spellsSpent: number;
}

/** What a fight costs, over many tries. */
export interface Price {
  fights: number;
  winRate: number;
  interval: Interval;
  meanRounds: number;
  /** The shares of fights in which a hero fell, and in which one died. */
  fallRate: number;
  deathRate: number;
  hpLost: number;
  spellsSpent: number;
  verdict: keyof typeof VERDICTS;
  /** The most at risk first. */
  heroes: { id: string; name: string; fallRate: number; deathRate: number }[];
}

const VERDICTS = {
  trivial: "Trivial: hardly a scratch",
  easy: "Easy: it costs a little, and seldom a fall",
  fair: "Fair: someone may fall, and a death is rare",
  hard: "Hard: expect a fall, and perhaps a death",
  deadly: "Deadly: expect a death, or worse",
};

function verdictOn({ fallRate, deathRate, hpLost }: Omit<Price, "verdict">): Price["verdict"] {
  if (deathRate >= 0.3) return "deadly";
  if (deathRate >= 0.07 || fallRate >= 0.6) return "hard";
  return fallRate >= 0.15 || hpLost >= 0.3 ? "fair" : hpLost >= 0.05 ? "easy" : "trivial";
}

export function priceFrom(tolls: readonly Toll[], party: readonly Hero[]): Price {
  const mean = (of: (toll: Toll) => number | boolean): number => sum(tolls, (toll) => Number(of(toll))) / tolls.length;
  const heroes = party.map(({ id, name }) => ({
    id,
    name,
    fallRate: mean(({ fallen }) => fallen.includes(id)),
    deathRate: mean(({ dead }) => dead.includes(id)),
  }));
  const price = {
    fights: tolls.length,
    winRate: mean(({ won }) => won),
    interval: interval(tolls.filter(({ won }) => won).length, tolls.length),
    meanRounds: mean(({ rounds }) => rounds),
    fallRate: mean(({ fallen }) => fallen.length > 0),
    deathRate: mean(({ dead }) => dead.length > 0),
    hpLost: mean(({ hpLost }) => hpLost),
    spellsSpent: mean(({ spellsSpent }) => spellsSpent),
    heroes: heroes.sort((a, b) => b.fallRate - a.fallRate),
  };
  return { ...price, verdict: verdictOn(price) };
}

export function priceLines(party: string, price: Price, width: number, ascii: boolean): string[] {
  const {
    fights,
    winRate,
    interval: [low, high],
    meanRounds,
    heroes,
  } = price;
  const [worst] = heroes;
  const rows = heroes.map(({ name, fallRate, deathRate }) => ({
    label: name,
    share: fallRate,
    note: percent(deathRate),
  }));
  return [
    `${party} won ${percent(winRate)} of ${fights} fights (${percent(low)} to ${percent(high)}), in ${meanRounds.toFixed(1)} rounds on average.`,
    `${VERDICTS[price.verdict]}.`,
    `A hero fell in ${percent(price.fallRate)} and died in ${percent(price.deathRate)}. It cost ${percent(price.hpLost)} of the hit points and ${price.spellsSpent.toFixed(1)} spells.`,
    ...(worst?.fallRate
      ? [`Most at risk: ${worst.name}.`, "", ...barChart(rows, width, ascii, { headings: ["hero", "falls", "dies"] })]
      : []),
  ];
}
