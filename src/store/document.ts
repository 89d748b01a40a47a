import { basename } from "node:path";
import * as z from "zod";
import type { Pack } from "../content/packs/source.ts";
import { type GameState, gameStateSchema } from "../rules/state/game.ts";
import { type LevelSource, migrate, SAVE_FORMAT } from "./migrations.ts";
import { conform, DamagedSave, NewerSave } from "./reading.ts";
import { writeWithCopy } from "./save-files.ts";

const documentSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  name: z.string(),
  savedAt: z.string(),
  /** How much of the journal file belongs to this state. Anything after it was never shown. */
  journalBytes: z.int().min(0),
  told: z.record(z.string(), z.int()),
  /** For each level that the party is not on, the step on which it left. That names the level's own file. */
  levels: z.record(z.string().regex(/^\d+$/), z.int()),
  /** The step that names the file of the campaign's delves and graves, if they are not in the state. */
  history: z.int().optional(),
  state: gameStateSchema.omit({ otherLevels: true }),
});
export type SaveDocument = z.infer<typeof documentSchema>;

/** A document with its other levels in reach. */
export type Save = SaveDocument & { state: GameState };

/** Checks the whole of a document, after bringing it up from whichever format it is in. */
export function documentFrom(json: unknown, levelAt: LevelSource): SaveDocument {
  const { format } = (json ?? {}) as { format?: unknown };
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1)
    throw new DamagedSave("the file is not an Underhaven save");
  if (format > SAVE_FORMAT)
    throw new NewerSave(`it is in format ${format}, from a newer Underhaven; update the game to open it`);
  return conform(documentSchema, migrate(json, format, levelAt));
}

export const packsSchema = z.array(
  z.object({ name: z.string(), files: z.array(z.object({ path: z.string(), data: z.unknown() })) }),
);

/** Written once, before the save's first step. Only the files' own names go in, since a save may be passed on. */
export function writePacks(path: string, packs: readonly Pack[]): void {
  const carried = packs.map(({ name, files }) => ({
    name,
    files: files.map((file) => ({ path: basename(file.path), data: file.data })),
  }));
  writeWithCopy(path, JSON.stringify(carried));
}
