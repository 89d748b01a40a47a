import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Level, levelSchema } from "../rules/state/dungeon.ts";
import { writeSynced } from "./adapter.ts";
import { DamagedSave, decode, type Save, type SaveDocument } from "./document.ts";
import { parsePrintable } from "./printable.ts";

/** For each level that the party is not on, the step on which it left. That names the level's file. */
export type LevelStamps = Record<string, number>;

const pathOf = (base: string, depth: string, stamp: number): string => `${base}.level-${depth}-${stamp}.json`;

/**
 * Writes the levels that have changed since `saved`. Each goes to a new file, so that the document on the disk still
 * finds the old one until it is replaced itself.
 */
export function writeLevels(base: string, levels: Record<string, Level>, saved: LevelStamps): LevelStamps {
  const stamps: LevelStamps = {};
  for (const [depth, level] of Object.entries(levels)) {
    stamps[depth] = level.leftOnStep;
    if (saved[depth] !== level.leftOnStep) writeSynced(pathOf(base, depth, level.leftOnStep), JSON.stringify(level));
  }
  return stamps;
}

function readLevels(base: string, stamps: LevelStamps): Record<string, Level> {
  return Object.fromEntries(
    Object.entries(stamps).map(([depth, stamp]) => {
      const path = pathOf(base, depth, stamp);
      try {
        return [depth, levelSchema.parse(parsePrintable(decode(readFileSync(path))))];
      } catch {
        throw new DamagedSave(`its level ${depth}, in ${basename(path)}, is missing or damaged`);
      }
    }),
  );
}

export function removeOldLevels(base: string, stamps: LevelStamps): void {
  const current = Object.entries(stamps).map(([depth, stamp]) => basename(pathOf(base, depth, stamp)));
  for (const file of readdirSync(dirname(base))) {
    const old =
      file.startsWith(`${basename(base)}.level-`) && /\.level-\d+-\d+\.json$/.test(file) && !current.includes(file);
    if (old) rmSync(join(dirname(base), file), { force: true });
  }
}

export function withLevels(base: string, document: SaveDocument | null): Save | null {
  return document && { ...document, state: { ...document.state, otherLevels: readLevels(base, document.levels) } };
}
