import { changedAt } from "../base/disk.ts";
import { type Level, levelSchema } from "../rules/state/dungeon.ts";
import { writeWithCopy } from "./copies.ts";
import type { SaveDocument } from "./document.ts";
import { FileReader, vetting } from "./reading.ts";
import type { SaveFiles } from "./save-files.ts";

type Stamps = SaveDocument["levels"];
type Levels = Record<string, Level>;

/**
 * The levels that the party is not on. Each has a file of its own, and stays there until the rules ask for it, so
 * that neither a step nor resuming costs more as the delve goes deeper.
 */
export class LevelShelf {
  private lastRead: { path: string; level: Level } | undefined;

  constructor(
    private readonly files: SaveFiles,
    private readonly reader = new FileReader(),
    private readonly vet: (level: Level) => void = () => {},
  ) {}

  read<Value>(depth: string, leftOnStep: number, check: (json: unknown) => Value): Value {
    return this.reader.part(`level ${depth}`, this.files.level(depth, leftOnStep), check);
  }

  private level(depth: string, leftOnStep: number): Level {
    const path = this.files.level(depth, leftOnStep);
    if (this.lastRead?.path !== path)
      this.lastRead = { path, level: this.read(depth, leftOnStep, vetting(levelSchema, this.vet)) };
    return this.lastRead.level;
  }

  private shelve(levels: Levels, depth: string, leftOnStep: number): void {
    const get = (): Level => this.level(depth, leftOnStep);
    Object.defineProperty(levels, depth, { get, enumerable: true, configurable: true });
  }

  /** A level is written before the document that names it, so one that is newer has been touched, and is checked now. */
  open(stamps: Stamps): Levels {
    const savedAt = changedAt(this.files.document);
    const levels: Levels = {};
    for (const [depth, step] of Object.entries(stamps)) {
      if (this.reader.thorough || !(changedAt(this.files.level(depth, step)) <= savedAt)) this.level(depth, step);
      this.shelve(levels, depth, step);
    }
    return levels;
  }

  /**
   * Writes the levels that have just been left, each to a new file that the last save knows nothing of.
   * Returns `saved` itself if it still holds.
   */
  put(levels: Levels, saved: Stamps): Stamps {
    const depths = Object.keys(levels);
    const isShelved = (depth: string): boolean =>
      saved[depth] !== undefined && Object.getOwnPropertyDescriptor(levels, depth)?.get !== undefined;
    if (depths.length === Object.keys(saved).length && depths.every(isShelved)) return saved;
    const stamps: Stamps = {};
    for (const depth of depths) {
      const level = isShelved(depth) ? undefined : levels[depth];
      if (level) writeWithCopy(this.files.level(depth, level.leftOnStep), JSON.stringify(level));
      stamps[depth] = level?.leftOnStep ?? saved[depth] ?? 0;
    }
    return stamps;
  }

  /** Lets go of levels that are safely on the disk. */
  release(levels: Levels, stamps: Stamps): void {
    this.lastRead = undefined;
    for (const [depth, step] of Object.entries(stamps)) this.shelve(levels, depth, step);
  }
}
