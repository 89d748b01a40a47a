import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { copyOf } from "./disk.ts";

const DOCUMENT = /\.save\.json(\.bak)?$/;
const PART =
  /^(save\.json|journal\.jsonl|packs\.json|(level-\d+|history)-\d+\.json)(\.bak|\.tmp|\.old|\.damaged-\d+)?$/;
const NAMED_BY_STEP = /^(level-\d+|history)-\d+\.json(\.bak|\.tmp)?$/;

/** The stem of the save that a file is the document of, or the last good copy of that. */
export const stemOfFile = (file: string): string | undefined =>
  DOCUMENT.test(file) ? file.replace(DOCUMENT, "") : undefined;

/** Where the files of one save are. */
export class SaveFiles {
  readonly document: string;
  readonly journal: string;
  readonly packs: string;

  constructor(
    readonly folder: string,
    readonly stem: string,
  ) {
    this.document = this.path("save.json");
    this.journal = this.path("journal.jsonl");
    this.packs = this.path("packs.json");
  }

  path(ending: string): string {
    return join(this.folder, `${this.stem}.${ending}`);
  }

  level(depth: string, leftOnStep: number): string {
    return this.path(`level-${depth}-${leftOnStep}.json`);
  }

  history(step: number): string {
    return this.path(`history-${step}.json`);
  }

  /** Removes the files of levels and histories as they used to be, given those that a document names. */
  sweep({ levels, history }: { levels: Record<string, number>; history?: number }): void {
    const named = Object.entries(levels).map(([depth, step]) => this.level(depth, step));
    if (history !== undefined) named.push(this.history(history));
    const needed = new Set([...named, ...named.map(copyOf)]);
    try {
      for (const ending of this.endings(NAMED_BY_STEP))
        if (!needed.has(this.path(ending))) rmSync(this.path(ending), { force: true });
    } catch {
      // The game is saved all the same, and the next sweep tries again.
    }
  }

  /** The endings of those on the disk that match. By default that is all of them but the lock. */
  endings(pattern = PART): string[] {
    return readdirSync(this.folder)
      .filter((file) => file.startsWith(`${this.stem}.`))
      .map((file) => file.slice(this.stem.length + 1))
      .filter((ending) => pattern.test(ending));
  }
}
