import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error.ts";
import type { Content } from "./content.ts";
import { type Combined, combine } from "./packs/combine.ts";
import { readPack } from "./packs/read.ts";
import { describeFault, type Fault, MOST_FAULTS, type Pack } from "./packs/source.ts";

export { packJsonSchema } from "./schema/pack.ts";

const MOST_FAULTS_SHOWN = 20;

interface Checked extends Combined {
  packs: Pack[];
}

const inFileOrder = (a: Fault, b: Fault): number => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0);

function listed(faults: Fault[]): Fault[] {
  const first = faults.toSorted(inFileOrder).slice(0, MOST_FAULTS);
  const last = first.at(-1);
  if (!last || faults.length <= MOST_FAULTS) return first;
  return first.with(-1, { ...last, message: `${last.message} (checking stopped here, and there are more faults)` });
}

/** Reads packs in order, lays them over `base`, and finds every fault. */
export function checkPacks(paths: readonly string[], base?: Content): Checked {
  const read = paths.map(readPack);
  const packs = read.map(({ pack }) => pack);
  const { content, faults, counts } = combine(packs, base);
  return { packs, content, counts, faults: listed([...read.flatMap((each) => each.faults), ...faults]) };
}

export function refuseFaults(faults: readonly Fault[]): void {
  if (faults.length === 0) return;
  const left = faults.length - MOST_FAULTS_SHOWN;
  const more = left > 0 ? [`And ${left} more. "underhaven pack check" lists them.`] : [];
  throw new InputError([...faults.slice(0, MOST_FAULTS_SHOWN).map(describeFault), ...more].join("\n"));
}

/** The game's own packs, one in each folder under this one. */
export function loadPacks(folder: string): Content {
  const { content, faults } = checkPacks(
    readdirSync(folder, { withFileTypes: true })
      .flatMap((each) => (each.isDirectory() ? each.name : []))
      .sort()
      .map((pack) => join(folder, pack)),
  );
  refuseFaults(faults);
  return content;
}
