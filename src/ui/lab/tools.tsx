import { type ReactElement, useRef, useState } from "react";
import { listed } from "../../base/words.ts";
import { parseMonsters } from "../../content/monster-lists.ts";
import type { Row, Table } from "../../content/schema/tables.ts";
import { findRow } from "../../content/table-names.ts";
import { parseDice } from "../../dice/notation.ts";
import { stageFight, stageRow } from "../../dm/dm.ts";
import { askOracle, diceBehind, LIKELIHOODS, type Likelihood, nextLikelihood, ORACLE_ODDS } from "../../dm/oracle.ts";
import { LEVEL_WRITERS } from "../../export/level/writers.ts";
import { oddsLines } from "../../lab/bars.ts";
import { ChainRoller, chainLines } from "../../lab/chain.ts";
import { tableOddsLines } from "../../lab/odds.ts";
import { prepareLevel } from "../../lab/prepare/prepare-level.ts";
import { priceLines } from "../../lab/price.ts";
import { rolledLine } from "../../lab/rolled.ts";
import { type GameResult, playNumbered, summarise } from "../../lab/simulate.ts";
import { simulationLines } from "../../lab/simulation-report.ts";
import { rowTitle, tableMeant } from "../../lab/tables.ts";
import { fightAfterFight } from "../../lab/trial.ts";
import { Pager } from "../kit/components.ts";
import { useDisplay, useScreens } from "../kit/hooks.ts";
import { Prompt } from "../kit/prompt.tsx";
import { paint } from "../theme.ts";
import { Job, type Work } from "./job.tsx";
import type { Bench } from "./use-bench.tsx";

const FIGHTS = 10_000;
export const GAMES = 100;
export const ROOMS = 12;
const REMEMBERED_LINES = 200;

interface Props {
  bench: Bench;
  text?: string;
}

/** Returns a function that puts the latest result above the earlier ones. */
function useHistory(): (lines: string[]) => string[] {
  const kept = useRef<string[]>([]);
  return (lines) => {
    kept.current = [...lines, ...kept.current.slice(0, REMEMBERED_LINES)];
    return kept.current;
  };
}

export function Roller({ bench, text, first }: Props & { first?: "enter" | "tab" }): ReactElement {
  const { content, dice } = bench;
  const { ascii, columns } = useDisplay();
  const [chains] = useState(() => new ChainRoller(content, bench.nextSetup(), dice));
  const remember = useHistory();
  const roll = (typed: string): string[] => {
    const table = tableMeant(content, typed);
    return remember(
      table ? [...chainLines(table, chains.roll(table)), ""] : [rolledLine(dice, parseDice(typed), ascii)],
    );
  };
  const odds = (typed: string): string[] => {
    const table = tableMeant(content, typed);
    return table ? tableOddsLines(table, columns - 3, ascii) : oddsLines(typed, columns - 3, ascii);
  };
  return (
    <Prompt
      title="Roll, or see the odds"
      advice={[
        "Type dice, such as 2d6+1, 4d6kh3, d66, 3d6! or 2d6 x 10.",
        "Or type a table, such as Basic Dungeon or classic/b.",
      ]}
      enter={{ label: "roll", run: roll }}
      tab={{ label: "exact odds", run: odds }}
      text={text}
      first={first}
    />
  );
}

export function Arena({ bench, text }: Props): ReactElement {
  const { content } = bench;
  const { open } = useScreens();
  const { ascii } = useDisplay();
  const party = `${listed(bench.partyNames)} at level ${bench.level}`;
  const byHand = (typed: string): undefined => {
    bench.play(typed, stageFight(content, bench.nextSetup(), parseMonsters(content, typed)));
  };
  const many = (typed: string): undefined => {
    const trial = { setup: bench.nextSetup(), ground: "room", monsters: parseMonsters(content, typed) } as const;
    function* work(): Work {
      const summary = yield* fightAfterFight(content, trial, FIGHTS);
      return (width) => ["", ...priceLines(party, summary, width, ascii)];
    }
    open(<Job title={`Against ${typed}`} total={FIGHTS} work={work()} />);
  };
  return (
    <Prompt
      title="A trial fight"
      advice={[`Who shall face ${party}?`, "Type any monsters, such as 3 orcs, ogre, or 2d4 goblins."]}
      enter={{ label: "play it", run: byHand }}
      tab={{ label: "run it 10,000 times", run: many }}
      text={text}
    />
  );
}

export const walkInto = (bench: Bench, table: Table, row: Row): void =>
  bench.play(rowTitle(table, row), stageRow(bench.content, bench.nextSetup(), table, row));

export function RowFinder({ bench }: Props): ReactElement {
  const run = (typed: string): undefined => {
    const { table, row } = findRow(bench.content, typed);
    walkInto(bench, table, row);
  };
  const advice = [
    "Type a table and a roll on it, such as Basic Dungeon 69.",
    "Any row can also be picked from its table, under Browse.",
  ];
  return <Prompt title="Walk into a row" advice={advice} enter={{ label: "walk in", run }} />;
}

export function LabOracle({ bench }: Props): ReactElement {
  const remember = useHistory();
  const [odds, setOdds] = useState<Likelihood>("even");
  const ask = (typed: string): string[] => {
    const answer = askOracle(bench.dice, typed, odds);
    const said = `${answer.question} (${odds}) ${paint("notice", answer.text)}`;
    return remember([said, paint("faint", `  ${diceBehind(answer)}`)]);
  };
  const chances = LIKELIHOODS.map((name) => `${name} ${ORACLE_ODDS[name]}%`).join(", ");
  return (
    <Prompt
      title="Ask the oracle"
      advice={[
        "Ask a yes-or-no question, or a who, what or why for a prompt. In the lab it sees no game.",
        `The chance of a yes: ${chances}.`,
      ]}
      enter={{ label: "ask", run: ask }}
      tab={{ label: `odds are ${odds}`, run: () => void setOdds(nextLikelihood) }}
    />
  );
}

export function Simulation({ bench }: Props): ReactElement {
  const { ascii } = useDisplay();
  const [work] = useState(function* (): Work {
    const setup = bench.nextSetup();
    const results: GameResult[] = [];
    while (results.length < GAMES) yield results.push(playNumbered(bench.content, setup, "auto", results.length + 1));
    return (width) => simulationLines(summarise(setup, results), width, ascii);
  });
  return <Job title="The built-in player's delves" total={GAMES} work={work} />;
}

export function KeyedLevel({ bench }: Props): ReactElement {
  const [pages] = useState(() => {
    const level = prepareLevel(bench.content, { ...bench.nextSetup(), depth: bench.level, prepared: ROOMS });
    const advice = 'To print one, or take it to a virtual tabletop, see "underhaven generate --help".';
    return [{ title: "A keyed level", text: [advice, "", ...LEVEL_WRITERS.text(level).split("\n")] }];
  });
  return <Pager pages={pages} laidOut />;
}
