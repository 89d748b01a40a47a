import { changedAt } from "../base/disk.ts";
import { type Level, levelSchema } from "../rules/state/dungeon.ts";
import type { GameState } from "../rules/state/game.ts";
import type { SaveDocument } from "./document.ts";
import { FileReader, vetting } from "./reading.ts";
import { type SaveFiles, writeWithCopy } from "./save-files.ts";

type Stamps = SaveDocument["levels"];
type Levels = GameState["otherLevels"];

/**
 * The levels that the party is not on. Each has a file of its own, and stays there until it is fetched, so that neither
 * a step nor resuming costs more as the delve goes deeper.
 */
export class LevelShelf {
  constructor(
    private readonly files: SaveFiles,
    private readonly reader = new FileReader(),
    private readonly vet: (level: Level) => void = () => {},
  ) {}

  read<Value>(depth: string, leftOnStep: number, check: (json: unknown) => Value): Value {
    return this.reader.part(`level ${depth}`, this.files.level(depth, leftOnStep), check);
  }

  /** Reads into `levels` those of these depths that are on the disk. */
  fetch(levels: Levels, depths: readonly (number | string)[]): void {
    for (const depth of depths) {
      const level = levels[depth];
      if (level && !("areas" in level))
        levels[depth] = this.read(String(depth), level.leftOnStep, vetting(levelSchema, this.vet));
    }
  }

  /** A level is written before the document that names it, so one that is newer has been touched, and is checked now. */
  open(stamps: Stamps): Levels {
    const savedAt = changedAt(this.files.document);
    const levels: Levels = {};
    this.release(levels, stamps);
    for (const [depth, step] of Object.entries(stamps))
      if (this.reader.thorough || !(changedAt(this.files.level(depth, step)) <= savedAt)) this.fetch(levels, [depth]);
    return levels;
  }

  /**
   * Writes the levels that have just been left, each to a new file that the last save knows nothing of.
   * Returns `saved` itself if it still holds.
   */
  put(levels: Levels, saved: Stamps): Stamps {
    const all = Object.entries(levels);
    const fresh = all.filter(([depth, { leftOnStep }]) => saved[depth] !== leftOnStep);
    if (fresh.length === 0 && all.length === Object.keys(saved).length) return saved;
    for (const [depth, level] of fresh) writeWithCopy(this.files.level(depth, level.leftOnStep), JSON.stringify(level));
    return Object.fromEntries(all.map(([depth, { leftOnStep }]) => [depth, leftOnStep]));
  }

  /** Lets go of levels that are safely on the disk. */
  release(levels: Levels, stamps: Stamps): void {
    for (const [depth, leftOnStep] of Object.entries(stamps)) levels[depth] = { leftOnStep };
  }
}
