import { useMemo } from "react";
import { sum } from "../../base/lists.ts";
import { type JournalLine, type JournalStep, paragraphs } from "../../play/journal-lines.ts";
import { briefRoll, visibleRolls } from "../../play/why.ts";
import type { KeyMap } from "../key-map.ts";
import { type Size, SMALLEST, useDisplay } from "../kit/hooks.ts";
import { fitting, wrapAll } from "../text.ts";
import { paint } from "../theme.ts";
import { gistOfRound, isRound, roundLines } from "./battle/ledger.ts";
import { useGame } from "./use-game.tsx";

const LEAST_MAP_ROWS = 10;
/** Under a panel taller than this, such as a puzzle, the map gives way to the story. */
const TALL_PANEL = 7;
/** The header and the two rules. */
const FIXED_ROWS = 3;
/** In a fight the map keeps this share of the rows whatever is under it, so that its scale holds. The ledger has the rest. */
const BATTLE_SHARE = 0.5;
const MOST_LEDGER_ROWS = 12;
/** For the round that ends a fight, which shares its page with what comes of it. */
const LAST_ROUND_ROWS = 8;

function rowsForALedger({ columns, rows }: Size, panelRows: number): number {
  const map = Math.max(
    Math.floor(rows * BATTLE_SHARE),
    rows - FIXED_ROWS - MOST_LEDGER_ROWS,
    columns < SMALLEST.columns ? 2 * LEAST_MAP_ROWS : 0,
  );
  return Math.max(0, rows - FIXED_ROWS - panelRows - map);
}

/** How many rows the story gets: its usual share, more if it needs them, and less if the panel below is tall. */
function storyRows({ columns, rows }: Size, needed: number, panelRows: number): number {
  const leastMapRows = LEAST_MAP_ROWS * (columns < SMALLEST.columns ? 2 : 1);
  const mapRows = Math.min(leastMapRows, Math.floor(rows * (needed > 0 && panelRows > TALL_PANEL ? 0.2 : 0.42)));
  const usual = 6 + Math.max(0, Math.floor((rows - 24) / 3)) - Math.max(0, panelRows - 2);
  return Math.max(0, Math.min(rows - FIXED_ROWS - panelRows - mapRows, Math.max(usual, needed)));
}

/** One step's narration. What is `past` is faint, so that the eye finds what is new. An open puzzle is shown with its answers instead. */
function wrapStep(keys: KeyMap, { lines }: JournalStep, room: Size, past: boolean): string[] {
  const { columns } = room;
  const tell = ({ heading, text, tone }: JournalLine): string[] =>
    [paint(past ? "plain" : "strong", heading ?? ""), paint(past ? "plain" : (tone ?? "plain"), text)].filter(Boolean);
  const all = paragraphs(lines.filter(({ type }) => past || type !== "puzzle"));
  const latestRound = past ? undefined : all.findLast(isRound);
  const inProse = (paragraph: readonly JournalLine[]): string[] =>
    wrapAll([(isRound(paragraph) ? gistOfRound(paragraph) : paragraph).flatMap(tell).join(" ")], columns);
  const spoken = sum(all, (paragraph) => (isRound(paragraph) ? 0 : inProse(paragraph).length));
  const rows = room.rows < Infinity ? room.rows - spoken : LAST_ROUND_ROWS;
  const passages = all.map((paragraph) =>
    paragraph === latestRound ? roundLines(paragraph, { columns, rows }, tell) : inProse(paragraph),
  );
  // In a fight, rounds that were played past give way to the last. The journal has them all.
  while (
    room.rows < Infinity &&
    passages.flat().length > room.rows &&
    all[0] !== latestRound &&
    isRound(all[0] ?? [])
  ) {
    all.shift();
    passages.shift();
  }
  const told = passages.flat();
  if (past) return told.map((line) => paint("faint", line));
  const hints = lines.flatMap(({ hint }) => (hint ? paint("magic", `Hint: ${keys.fill(hint)}`) : []));
  return [...told, ...wrapAll(hints, columns)];
}

/** There is room for only a few rolls, so they are those behind the last thing told, and what led up to it. */
function diceLine(lines: readonly JournalLine[], width: number): string {
  const lastHeading = lines.findLastIndex(({ heading }) => heading);
  const rolled = lines.slice(Math.max(0, lastHeading)).flatMap(({ rolls }) => rolls);
  const telling = rolled.filter(({ purpose }) => !purpose.startsWith("chance"));
  // A ledger has shown its dice already.
  if (lines.some(({ entry }) => entry)) return "";
  const shown = fitting(visibleRolls(telling, false).map(briefRoll), width - 3, " | ");
  return shown && paint("faint", `   ${shown}`);
}

export interface Story {
  /** The rows that it leaves for the panel beneath, and those that it takes. */
  panelRows: number;
  rows: number;
  lines: string[];
  remark: string;
  hasMore: boolean;
  /** Turns to the next page of a long passage, and from the last back to the first. */
  readOn(): void;
}

/** A passage and what came before it, in so many rows. */
function pageOf(
  keys: KeyMap,
  steps: readonly JournalStep[],
  latest: string[],
  start: number,
  { columns, rows }: Size,
): string[] {
  const [last, ...earlier] = steps;
  const from = Math.max(0, Math.min(start, latest.length - rows));
  const lines = latest.slice(from, from + rows);
  const dice = lines.length < rows && diceLine(last?.lines ?? [], columns - 1);
  if (dice) lines.push(dice);
  for (const step of earlier) {
    if (lines.length >= rows) break;
    lines.unshift(...wrapStep(keys, step, { columns, rows: Infinity }, true).slice(lines.length - rows));
  }
  return lines;
}

/**
 * What the DM has just said, and behind it what was said before. `insist` gives it the room to be read whole. A panel
 * that `waits` lends it all but one of its rows until the last page.
 */
export function useStory(panelRows: number, insist = false, waits = false): Story {
  const display = useDisplay();
  const { columns, keys } = display;
  const { session, reading, setReading } = useGame();
  const { recent, view } = session;
  const fighting = view.foes.some(({ intent }) => intent);
  const { unread, overflows, ...page } = useMemo(() => {
    const steps = recent.filter(({ lines }) => lines.some(({ text }) => text)).reverse();
    const room = { columns, rows: fighting ? rowsForALedger(display, panelRows) : Infinity };
    const latest = steps[0] ? wrapStep(keys, steps[0], room, false) : [];
    const rowsOver = (panel: number): number =>
      fighting ? rowsForALedger(display, panel) : storyRows(display, insist ? latest.length : 0, panel);
    const lends = waits && !reading.again;
    const start = reading.page * Math.max(1, rowsOver(lends ? 1 : panelRows));
    const unread = latest.length - start > Math.max(1, rowsOver(panelRows));
    const panel = lends && unread ? 1 : panelRows;
    const rows = rowsOver(panel);
    const lines = pageOf(keys, steps, latest, start, { columns, rows });
    return { panelRows: panel, rows, lines, unread, overflows: latest.length > rowsOver(panelRows) };
  }, [recent, display, insist, waits, panelRows, fighting, reading.page, reading.again]);

  const remark = insist && overflows ? `${keys.label("readOn")}: ${unread ? "more" : "back to the top"}` : "";
  const readOn = (): void =>
    setReading(({ page, again }) => (unread ? { page: page + 1, again } : { page: 0, again: true }));
  return { ...page, remark, hasMore: unread && !reading.again, readOn };
}
