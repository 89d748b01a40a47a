import { constants, fdatasyncSync, fstatSync, ftruncateSync, readSync, writeSync } from "node:fs";
import * as z from "zod";
import { ifPossible, sizeOf, withFile, writeWhole } from "../base/disk.ts";
import { rollSchema } from "../rules/state/roll.ts";
import { parsePrintable } from "./printable.ts";
import { type Damage, ONCE, readSaveFile } from "./reading.ts";
import { draftOf } from "./save-files.ts";

const MOST_MEGABYTES = 256;
/** Enough of the file's end to hold its longest line. */
const LAST_LINE_BYTES = 256 * 1024;

const lineSchema = z.object({
  type: z.string(),
  text: z.string(),
  rolls: z.array(rollSchema),
  ruling: z.string().optional(),
  hint: z.string().optional(),
  /** Starts a new paragraph, under this heading. */
  heading: z.string().optional(),
  tone: z.enum(["good", "bad", "notice"]).optional(),
  /** Its line in a round's ledger. */
  entry: z
    .object({
      text: z.string(),
      brief: z.string().optional(),
      weight: z.number(),
      favours: z.enum(["party", "monsters"]).optional(),
    })
    .optional(),
});
export type JournalLine = z.infer<typeof lineSchema>;

export const stepSchema = z.object({
  step: z.int(),
  /** Null for the opening, and for a note of the player's own. */
  choice: z.string().nullable(),
  /** A digest of what the rules made of the step, which a replay is checked against. */
  digest: z.string().optional(),
  lines: z.array(lineSchema),
});

/** One step of a game: what was chosen, and what the DM said. */
export type JournalStep = z.infer<typeof stepSchema>;

const parseStep = (line: string): JournalStep | undefined =>
  ifPossible(() => stepSchema.safeParse(parsePrintable(line), ONCE).data);

/** A game does not depend on its journal, so bad lines are skipped. */
const parseSteps = (text: string): JournalStep[] => text.split("\n").flatMap((line) => parseStep(line) ?? []);

/** A crash can leave the journal one step past the save, and that step was never shown. More than that were. */
export const wereShown = (stepsPastSave: number): boolean => stepsPastSave > 1;

const linesOf = (steps: readonly JournalStep[]): string => steps.map((step) => `${JSON.stringify(step)}\n`).join("");

/** A save's journal: a file that only grows, of which the first `end` bytes belong to the save. */
export class Journal {
  /** The steps of a file that is not as the game left it, such as one that was cut or given other line endings. */
  private salvaged: JournalStep[] | undefined;

  constructor(
    private readonly path: string,
    public end = 0,
    /** The step that the save is on. A new one has yet to take its first. */
    private readonly step = -1,
  ) {
    try {
      // One spoilt byte must not change how the accents in every other line are read.
      if (step >= 0 && end + this.size > 0 && !this.endsInPlace())
        this.salvaged = parseSteps(readSaveFile(path, MOST_MEGABYTES, "utf-8"));
    } catch {
      this.salvaged = [];
    }
  }

  get size(): number {
    return sizeOf(this.path);
  }

  private text(from: number, to: number): string {
    const bytes = Buffer.alloc(Math.max(0, Math.min(to, this.size) - from));
    if (bytes.length > 0) withFile(this.path, "r", (file) => readSync(file, bytes, 0, bytes.length, from));
    return bytes.toString("utf8");
  }

  /** The step of the last whole line in the first `size` bytes. */
  lastStep(size = this.size): number | undefined {
    const lines = this.text(Math.max(0, size - LAST_LINE_BYTES), size).split("\n");
    return parseStep(lines.at(-2) ?? "")?.step;
  }

  private endsInPlace(): boolean {
    return this.text(Math.max(0, this.end - 2), this.end) === "}\n" && this.lastStep(this.end) === this.step;
  }

  /** The steps up to the save, or those in its last few bytes. */
  read(mostBytes = Infinity): JournalStep[] {
    return (
      this.salvaged?.filter(({ step }) => step <= this.step) ??
      parseSteps(this.text(Math.max(0, this.end - mostBytes), this.end))
    );
  }

  /** The steps that were written after the save, in the first `size` bytes. */
  later(size: number): JournalStep[] {
    return this.salvaged?.filter(({ step }) => step > this.step) ?? parseSteps(this.text(this.end, size));
  }

  /** Says so if steps are missing. Unless it is asked to read `everything`, it knows only of damage that moved the end. */
  damage(everything: boolean): Damage | undefined {
    if (!this.salvaged && !everything) return undefined;
    const missing = this.step + 1 - new Set(this.read().flatMap(({ step, digest }) => (digest ? step : []))).size;
    return missing > 0 ? { path: this.path, problem: `it lacks ${missing} of its ${this.step + 1} steps` } : undefined;
  }

  /** Adds steps at the end of the save's part, over anything that a crash left there. */
  append(steps: readonly JournalStep[]): void {
    if (this.salvaged) this.rewrite();
    const bytes = Buffer.from(linesOf(steps));
    this.end = withFile(this.path, constants.O_RDWR | constants.O_CREAT, (file) => {
      const { size } = fstatSync(file);
      const start = Math.min(this.end, size);
      for (let written = 0; written < bytes.length; )
        written += writeSync(file, bytes, written, bytes.length - written, start + written);
      if (size > start + bytes.length) ftruncateSync(file, start + bytes.length);
      fdatasyncSync(file);
      return start + bytes.length;
    });
  }

  private rewrite(): void {
    const text = linesOf(this.read());
    writeWhole(this.path, text, { draft: draftOf(this.path) });
    this.end = Buffer.byteLength(text);
    this.salvaged = undefined;
  }
}
