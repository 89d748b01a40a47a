import { listed } from "../../../base/words.ts";
import type { Row, Table } from "../../../content/schema/tables.ts";
import { parseDice } from "../../../dice/notation.ts";
import { stageFight, stageRow } from "../../../dm/dm.ts";
import {
  askOracle,
  diceBehind,
  LIKELIHOODS,
  type Likelihood,
  nextLikelihood,
  ORACLE_ODDS,
} from "../../../dm/oracle.ts";
import { oddsLines } from "../../../lab/bars.ts";
import { ChainRoller, chainLines } from "../../../lab/chain.ts";
import { tableOddsLines } from "../../../lab/odds.ts";
import { rolledLine } from "../../../lab/rolled.ts";
import { type GameResult, playNumbered, summarise } from "../../../lab/simulate.ts";
import { simulationLines } from "../../../lab/simulation-report.ts";
import { findRow, rowTitle, tableMeant } from "../../../lab/tables.ts";
import { describeTrials, fightAfterFight, parseMonsters } from "../../../lab/trial.ts";
import type { Bench } from "./bench.ts";
import { JobScreen } from "./job.tsx";
import { PromptScreen } from "./prompt.tsx";

const FIGHTS = 10_000;
export const GAMES = 100;
const REMEMBERED_LINES = 200;

/** Puts the latest result above the earlier ones. */
function history(): (lines: string[]) => string[] {
  let kept: string[] = [];
  return (lines) => {
    kept = [...lines, ...kept.slice(0, REMEMBERED_LINES)];
    return kept;
  };
}

export function roller(bench: Bench, text?: string): PromptScreen {
  const { content, dice, stage } = bench;
  const chains = new ChainRoller(content, bench.nextSetup(), dice);
  const remember = history();
  const roll = (typed: string): string[] => {
    const table = tableMeant(content, typed);
    return remember(
      table ? [...chainLines(table, chains.roll(table)), ""] : [rolledLine(dice, parseDice(typed), stage.theme.ascii)],
    );
  };
  const odds = (typed: string, width: number): string[] => {
    const table = tableMeant(content, typed);
    return table ? tableOddsLines(table, width, stage.theme.ascii) : oddsLines(typed, width, stage.theme.ascii);
  };
  return new PromptScreen(bench, {
    title: "Roll, or see the odds",
    advice: [
      "Type dice, such as 2d6+1, 4d6kh3, d66, 3d6! or 2d6 x 10.",
      "Or type a table, such as Basic Dungeon or classic/b.",
    ],
    enter: { label: "roll", run: roll },
    tab: { label: "exact odds", run: odds },
    text,
  });
}

export function arena(bench: Bench, text?: string): PromptScreen {
  const { content, stage } = bench;
  const party = `${listed(bench.partyNames)} at level ${bench.wishes.level ?? 1}`;
  const byHand = (typed: string): undefined => {
    bench.play(typed, stageFight(content, bench.nextSetup(), parseMonsters(content, typed)));
  };
  const many = (typed: string): undefined => {
    const trial = { setup: bench.nextSetup(), ground: "room", monsters: parseMonsters(content, typed) } as const;
    function* work(): Generator<number, () => string[]> {
      const summary = yield* fightAfterFight(content, trial, FIGHTS);
      return () => ["", describeTrials(party, summary)];
    }
    stage.open(new JobScreen(stage, `Against ${typed}`, FIGHTS, work()));
  };
  return new PromptScreen(bench, {
    title: "A trial fight",
    advice: [`Who shall face ${party}?`, "Type any monsters, such as 3 orcs, ogre."],
    enter: { label: "play it", run: byHand },
    tab: { label: "run it 10,000 times", run: many },
    text,
  });
}

export const walkInto = (bench: Bench, table: Table, row: Row): void =>
  bench.play(rowTitle(table, row), stageRow(bench.content, bench.nextSetup(), table, row));

export function rowFinder(bench: Bench): PromptScreen {
  const run = (typed: string): undefined => {
    const { table, row } = findRow(bench.content, typed);
    walkInto(bench, table, row);
  };
  return new PromptScreen(bench, {
    title: "Walk into a row",
    advice: [
      "Type a table and a roll on it, such as Basic Dungeon 69.",
      "Any row can also be picked from its table, under Browse.",
    ],
    enter: { label: "walk in", run },
  });
}

export function oracle(bench: Bench): PromptScreen {
  const remember = history();
  let odds: Likelihood = "even";
  const ask = (typed: string): string[] => {
    const { theme } = bench.stage;
    const answer = askOracle(bench.dice, typed, odds);
    const said = `${answer.question} (${odds}) ${theme.paint("notice", answer.text)}`;
    return remember([said, theme.paint("faint", `  ${diceBehind(answer)}`)]);
  };
  const change = (): undefined => {
    odds = nextLikelihood(odds);
  };
  return new PromptScreen(bench, {
    title: "Ask the oracle",
    advice: [
      "Ask a yes-or-no question.",
      `The chance of a yes: ${LIKELIHOODS.map((name) => `${name} ${ORACLE_ODDS[name]}%`).join(", ")}.`,
    ],
    enter: { label: "ask", run: ask },
    tab: { label: () => `odds are ${odds}`, run: change },
  });
}

export function simulation(bench: Bench): JobScreen {
  const { content, stage } = bench;
  const setup = bench.nextSetup();
  function* work(): Generator<number, (width: number) => string[]> {
    const results: GameResult[] = [];
    while (results.length < GAMES) yield results.push(playNumbered(content, setup, "auto", results.length + 1));
    return (width) => simulationLines(summarise(setup, results), width, stage.theme.ascii);
  }
  return new JobScreen(stage, "The built-in player's delves", GAMES, work());
}
