import {
  closeSync,
  constants,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  writeSync,
} from "node:fs";
import * as z from "zod";
import { rollSchema } from "../rules/state/roll.ts";
import { parsePrintable } from "./printable.ts";

const lineSchema = z.object({
  type: z.string(),
  text: z.string(),
  rolls: z.array(rollSchema),
  ruling: z.string().optional(),
  hint: z.string().optional(),
  /** Starts a new paragraph, under this heading. */
  heading: z.string().optional(),
  tone: z.enum(["good", "bad", "notice"]).optional(),
});
export type JournalLine = z.infer<typeof lineSchema>;

const stepSchema = z.object({
  step: z.int(),
  /** Null for the opening, and for a note of the player's own. */
  choice: z.string().nullable(),
  /** A digest of what the rules made of the step, which a replay is checked against. */
  digest: z.string().optional(),
  lines: z.array(lineSchema),
});

/** One step of a game: what was chosen, and what the DM said. */
export type JournalStep = z.infer<typeof stepSchema>;

function endsMidLine(file: number, length: number): boolean {
  const last = Buffer.alloc(1);
  return length > 0 && readSync(file, last, 0, 1, length - 1) === 1 && last.toString() !== "\n";
}

/** Adds steps at `offset`, over anything that a crash left there. Returns the new length. */
export function appendJournal(path: string, offset: number, steps: readonly JournalStep[]): number {
  const lines = steps.map((step) => `${JSON.stringify(step)}\n`).join("");
  const file = openSync(path, constants.O_RDWR | constants.O_CREAT);
  try {
    const { size } = fstatSync(file);
    const start = Math.min(offset, size);
    // A journal that was cut or edited must not take the next step down with its broken line.
    const bytes = Buffer.from(endsMidLine(file, start) ? `\n${lines}` : lines);
    if (size > start) ftruncateSync(file, start);
    for (let written = 0; written < bytes.length; ) {
      written += writeSync(file, bytes, written, bytes.length - written, start + written);
    }
    fdatasyncSync(file);
    return start + bytes.length;
  } finally {
    closeSync(file);
  }
}

function parseStep(line: string): JournalStep | undefined {
  try {
    return stepSchema.safeParse(parsePrintable(line)).data;
  } catch {
    return undefined;
  }
}

/** The steps in the last `most` bytes before `end`. A game does not depend on its journal, so bad lines are skipped. */
export function readJournal(path: string, end: number, most = Infinity): JournalStep[] {
  const length = Math.min(end, statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  if (length === 0) return [];
  const bytes = Buffer.alloc(Math.min(length, most));
  const file = openSync(path, "r");
  try {
    readSync(file, bytes, 0, bytes.length, length - bytes.length);
  } finally {
    closeSync(file);
  }
  return bytes
    .toString("utf8")
    .split("\n")
    .flatMap((line) => parseStep(line) ?? []);
}
