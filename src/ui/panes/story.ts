import { type JournalLine, type JournalStep, paragraphs } from "../../play/journal-lines.ts";
import { briefRoll, visibleRolls } from "../../play/why.ts";
import type { Stage } from "../screen.ts";
import { wrap } from "../text.ts";

/** One step's narration, wrapped. What is `past` is faint, so that the eye finds what is new. An open puzzle is shown with its answers instead. */
function wrapStep({ theme, keys }: Stage, { lines }: JournalStep, width: number, past: boolean): string[] {
  const tell = ({ heading, text, tone }: JournalLine): string[] =>
    [
      heading && theme.paint(past ? "plain" : "strong", heading),
      text && theme.paint(past ? "plain" : (tone ?? "plain"), text),
    ].flatMap((part) => part || []);
  const told = paragraphs(lines.filter(({ type }) => past || type !== "puzzle")).flatMap((paragraph) =>
    wrap(` ${paragraph.flatMap(tell).join(" ")}`, width),
  );
  if (past) return told.map((line) => theme.paint("faint", line));
  return [
    ...told,
    ...lines.flatMap(({ hint }) => (hint ? wrap(` ${theme.paint("magic", `Hint: ${keys.fill(hint)}`)}`, width) : [])),
  ];
}

const wrapped = new WeakMap<JournalStep, Map<string, string[]>>();

/** Wrapping is the slowest part of a frame, and the story is the same from one step to the next. */
function stepLines(stage: Stage, step: JournalStep, width: number, past = false): string[] {
  const forms = wrapped.get(step) ?? new Map<string, string[]>();
  const form = `${width} ${past}`;
  const lines = forms.get(form) ?? wrapStep(stage, step, width, past);
  wrapped.set(step, forms.set(form, lines));
  return lines;
}

/** What the DM has just said, and behind it what was said before. */
export class Story {
  readonly latest: string[];
  private readonly earlier: JournalStep[];
  private readonly dice: string;

  constructor(
    private readonly stage: Stage,
    recent: readonly JournalStep[],
    private readonly width: number,
  ) {
    const { theme } = stage;
    this.earlier = recent.filter(({ lines }) => lines.some(({ text }) => text));
    const last = this.earlier.pop();
    this.latest = last ? stepLines(stage, last, width) : [];
    // There is room for only a few, so they are those behind the last thing told, and what led up to it.
    const telling =
      last?.lines.slice(
        Math.max(
          0,
          last.lines.findLastIndex(({ heading }) => heading),
        ),
      ) ?? [];
    const rolls = visibleRolls(
      telling.flatMap((line) => line.rolls.filter(({ purpose }) => !purpose.startsWith("chance"))),
      false,
    );
    this.dice =
      rolls.length > 0 ? theme.paint("faint", theme.clip(`   ${rolls.map(briefRoll).join(" | ")}`, width)) : "";
  }

  /** How many more pages follow this one. */
  pagesAfter(page: number, rows: number): number {
    return Math.max(0, Math.ceil(this.latest.length / Math.max(1, rows)) - 1 - page);
  }

  lines(page: number, rows: number): string[] {
    if (this.latest.length > rows) {
      const start = Math.min(page * rows, this.latest.length - rows);
      return this.latest.slice(start, start + rows);
    }
    const lines = this.latest.length < rows && this.dice ? [...this.latest, this.dice] : [...this.latest];
    for (const step of this.earlier.toReversed()) {
      if (lines.length >= rows) break;
      lines.unshift(...stepLines(this.stage, step, this.width, true));
    }
    return lines.slice(Math.max(0, lines.length - rows));
  }
}
