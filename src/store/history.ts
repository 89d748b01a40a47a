import { type Campaign, campaignSchema } from "../rules/state/campaign.ts";
import { type FileReader, vetting } from "./reading.ts";
import { type SaveFiles, writeWithCopy } from "./save-files.ts";

/** Up to this many delves and graves stay in the document. */
const MOST_IN_THE_DOCUMENT = 16;

export type History = Pick<Campaign, "delves" | "graves">;

const sameEntries = (a: readonly object[], b: readonly object[]): boolean =>
  a.length === b.length && a.every((entry, place) => entry === b[place]);

/** A long campaign's delves and graves. They change only in Haven, so they have a file that other steps leave alone. */
export class HistoryFile {
  /** What is on the disk. Entries come and go but are never edited, so it is enough to know which they were. */
  private filed: (History & { step: number }) | undefined;

  constructor(private readonly files: SaveFiles) {}

  private remember({ delves, graves }: History, step: number): void {
    this.filed = { delves: [...delves], graves: [...graves], step };
  }

  read(step: number, reader: FileReader, vet: (history: History) => void): History {
    const schema = campaignSchema.pick({ delves: true, graves: true });
    const history = reader.part("history", this.files.history(step), vetting(schema, vet));
    this.remember(history, step);
    return history;
  }

  /** Writes a changed history to a new file. Returns the step that names its file, unless it is too short for one. */
  put({ delves, graves }: History, step: number): number | undefined {
    const { filed } = this;
    if (delves.length + graves.length <= MOST_IN_THE_DOCUMENT) return undefined;
    if (filed && sameEntries(filed.delves, delves) && sameEntries(filed.graves, graves)) return filed.step;
    writeWithCopy(this.files.history(step), JSON.stringify({ delves, graves }));
    this.remember({ delves, graves }, step);
    return step;
  }
}
