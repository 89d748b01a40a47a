import { noteOf, percent, plural } from "../base/words.ts";
import { settingsOf } from "../content/rule-values.ts";
import { binLabel, evenBins, type Weighted } from "./bins.ts";
import { type BarRow, barChart, wrapped } from "./chart.ts";
import { type Figure, OUTCOMES, type Simulation } from "./simulate.ts";
import type { Interval } from "./statistics.ts";

const MOST_CAUSES = 10;
const MOST_BINS = 8;

const SEEN: [keyof Simulation["seen"], label: string][] = [
  ["stress", "saw stress"],
  ["revisitCheck", "saw a revisit check"],
  ["delay", "were delayed"],
  ["separation", "were separated"],
  ["breaking", "had a hero break"],
];

const FIGURES: [keyof Simulation["perGame"], title: string][] = [
  ["rooms", "Rooms"],
  ["deaths", "Deaths"],
  ["stress", "Stress"],
  ["delays", "Delays"],
  ["separations", "Separations"],
];

/** Some lines of text, and the chart under them. */
interface Section {
  text: string[];
  rows?: BarRow[];
}

const between = ([low, high]: Interval): string => `(${percent(low)} to ${percent(high)})`;

function setupSection({ games, seed, setup }: Simulation): Section {
  const { style, theme, rules, party, level, oneShot, asPrinted, packs, player } = setup;
  return {
    text: [
      games === 1 ? `1 game, seed ${seed}-1` : `${games} games, seeds ${seed}-1 to ${seed}-${games}`,
      noteOf(
        oneShot ? "Single delves" : "Campaigns",
        `style ${style}`,
        theme !== null && `theme ${theme}`,
        `rules ${rules}`,
        asPrinted && "as printed",
        ...settingsOf(setup.set),
        packs && `with ${packs.join(" and ")}`,
        `player ${player}`,
      ),
      `Party at level ${level}: ${party.join(", ")}`,
      "Percentages are shares of games, and brackets hold 95% intervals.",
    ],
  };
}

function outcomeSection({ games, outcomes, stuck, intervals }: Simulation): Section {
  const row = (name: string, count: number, interval: Interval): BarRow => ({
    label: `${name}: ${count}`,
    share: count / games,
    note: between(interval),
  });
  return {
    text: ["Outcomes"],
    rows: [
      ...OUTCOMES.map((name) => row(name, outcomes[name], intervals.outcomes[name])),
      row("stuck", stuck, intervals.stuck),
    ],
  };
}

function lengthSection({ median, campaigns, outcomes }: Simulation): Section {
  const { rooms, fights, hours, steps } = median;
  const counts = [plural(rooms, "room"), plural(fights, "fight"), plural(hours, "hour"), plural(steps, "step")];
  const text = [`Median game: ${counts.join(", ")}`];
  if (campaigns && outcomes.won > 0) text.push(`Median win: ${plural(campaigns.delves, "delve")}`);
  const depths = Object.entries(campaigns?.endedAt ?? {}).map(([depth, count]) => `depth ${depth}: ${count}`);
  if (depths.length > 0) text.push(`Games not won ended at ${depths.join(", ")}`);
  return { text };
}

function causeSection({ games, causesOfDeath }: Simulation): Section {
  if (causesOfDeath.length === 0) return { text: ["Causes of death: nobody died"] };
  const some = causesOfDeath.length > MOST_CAUSES ? `, the top ${MOST_CAUSES} of ${causesOfDeath.length}` : "";
  return {
    text: [`Causes of death${some}: heroes killed, and games with such a death`],
    rows: causesOfDeath.slice(0, MOST_CAUSES).map((toll) => ({
      label: `${toll.cause}: ${toll.deaths}`,
      share: toll.games / games,
      note: between(toll.interval),
    })),
  };
}

const seenSection = ({ seen, intervals }: Simulation): Section => ({
  text: ["At least once in a game"],
  rows: SEEN.map(([name, label]) => ({ label, share: seen[name], note: between(intervals.seen[name]) })),
});

function figureSection(title: string, { mean, interval, median, histogram }: Figure, games: number): Section {
  const bounds = interval ? ` (${interval.map((bound) => bound.toFixed(2)).join(" to ")})` : "";
  const counts = histogram.map((entry): Weighted => [entry.value, entry.games]);
  return {
    text: [`${title} per game: mean ${mean.toFixed(2)}${bounds}, median ${median}`],
    rows: evenBins(counts, MOST_BINS).map((bin) => ({ label: binLabel(bin), share: bin.weight / games })),
  };
}

/** The report on a simulation. Its order and its scale never change, so that two can be read side by side. */
export function simulationLines(result: Simulation, width: number, ascii: boolean): string[] {
  const sections = [
    setupSection(result),
    outcomeSection(result),
    lengthSection(result),
    causeSection(result),
    seenSection(result),
    ...FIGURES.map(([name, title]) => figureSection(title, result.perGame[name], result.games)),
  ];
  return sections.flatMap(({ text, rows = [] }, index) => [
    ...(index > 0 ? [""] : []),
    ...text.flatMap((line) => wrapped(line, width)),
    ...barChart(rows, width, ascii, { decimals: 1, fullShare: 1 }),
  ]);
}
