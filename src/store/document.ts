import * as z from "zod";
import { InputError } from "../dice/input-error.ts";
import { type GameState, gameStateSchema } from "../rules/state/game.ts";
import { parsePrintable } from "./printable.ts";

export const SAVE_FORMAT = 1;

const documentSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  name: z.string(),
  savedAt: z.string(),
  /** How much of the journal file belongs to this state. Anything after it was never shown. */
  journalBytes: z.int().min(0),
  told: z.record(z.string(), z.int()),
  /** The other levels are in files of their own, so that a step costs the same however deep the delve has gone. */
  levels: z.record(z.string().regex(/^\d+$/), z.int()),
  state: gameStateSchema.omit({ otherLevels: true }),
});
export type SaveDocument = z.infer<typeof documentSchema>;

/** A document with its other levels read in. */
export type Save = SaveDocument & { state: GameState };

/** A save that cannot be opened. Its message says why. */
export class DamagedSave extends InputError {}

export function decode(bytes: Buffer): string {
  // Windows tools add a byte-order mark, and some write UTF-16.
  const encoding =
    bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function parseDocument(bytes: Buffer): SaveDocument {
  let json: unknown;
  try {
    json = parsePrintable(decode(bytes));
  } catch {
    throw new DamagedSave(bytes.length === 0 ? "the file is empty" : "the file is cut short or is not JSON");
  }
  const format = z.object({ format: z.int() }).safeParse(json).data?.format;
  if (format === undefined) throw new DamagedSave("the file is not an Underhaven save");
  if (format > SAVE_FORMAT)
    throw new DamagedSave(`it is in format ${format}, from a newer Underhaven; update the game to open it`);
  const result = documentSchema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new DamagedSave(`${issue?.path.join(".")} is wrong (${issue?.message})`);
}
