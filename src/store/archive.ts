import * as z from "zod";
import { ifPossible } from "../base/disk.ts";
import type { Pack } from "../content/packs/source.ts";
import { levelSchema } from "../rules/state/dungeon.ts";
import { documentFrom, packsSchema, type Save } from "./document.ts";
import { type JournalStep, stepSchema } from "./journal.ts";
import { conform, DamagedSave, parseJson, readSaveFile } from "./reading.ts";

export const ARCHIVE_MEGABYTES = 256;
const KIND = "underhaven-save";

/** The whole of a save, as it goes into one file. */
export interface Archive {
  save: Save;
  packs: readonly Pack[];
  journal: readonly JournalStep[];
}

export const isArchive = (text: string): boolean => new RegExp(`"kind":\\s*"${KIND}"`).test(text);

export const holdsArchive = (path: string): boolean =>
  isArchive(ifPossible(() => readSaveFile(path, ARCHIVE_MEGABYTES)) ?? "");

export function archiveText({ save, packs, journal }: Archive): string {
  const { otherLevels: levels, ...state } = save.state;
  return `${JSON.stringify({ kind: KIND, document: { ...save, history: undefined, state }, levels, packs, journal })}\n`;
}

export function parseArchive(text: string): Archive {
  const json = parseJson(text);
  if (!isArchive(text)) throw new DamagedSave('it was not written by "underhaven saves export"');
  // The document says which format the rest is in, so it is read first.
  const parts = conform(z.object({ document: z.unknown(), levels: z.record(z.string(), z.unknown()) }), json);
  const document = documentFrom(parts.document, (depth) => parts.levels[depth]);
  const { levels, packs, journal } = conform(
    z.object({ levels: z.record(z.string(), levelSchema), packs: packsSchema, journal: z.array(stepSchema) }),
    json,
  );
  if (Object.keys(levels).join() !== Object.keys(document.levels).join())
    throw new DamagedSave("its levels are not those that its game has been to");
  if (packs.length > 0 !== (document.state.setup.packs !== undefined))
    throw new DamagedSave("its packs are not those that its game uses");
  return { save: { ...document, state: { ...document.state, otherLevels: levels } }, packs, journal };
}
