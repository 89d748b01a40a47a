import { InputError } from "../base/input-error.ts";
import { readAnyFormat } from "./detect/format.ts";
import type { Draft } from "./draft.ts";
import { type Imported, settleTables } from "./import-tables.ts";
import { checkLimit, type FileName, type ImportOptions, Reading } from "./reading.ts";
import { rowsOf } from "./settle/references.ts";

export interface FolderFile extends FileName {
  path: string;
  read(): string;
}

function placedIn({ path, stem }: FolderFile, draft: Draft): Draft {
  for (const row of rowsOf(draft)) row.place = `${path}, ${row.place}`;
  return { ...draft, place: `${path}, ${draft.place}`, file: path, within: draft.within ?? stem };
}

/** Reads a folder as one pack, so that its files can refer to each other. One that cannot be read is left out. */
export function importFolder(files: FolderFile[], options: ImportOptions): Imported {
  checkLimit("files", files.length);
  const reading = new Reading(options);
  const formats = new Set<string>();
  const drafts = files.flatMap((file) => {
    try {
      const found = reading.within(file, () => readAnyFormat(file.read(), reading));
      formats.add(found.format);
      return found.drafts.map((draft) => placedIn(file, draft));
    } catch (error) {
      if (!(error instanceof InputError) || reading.isSpent) throw error;
      reading.warn(file.path, `${error.message} This file is left out.`);
      return [];
    }
  });
  return { format: [...formats].join(", "), tables: settleTables(drafts, reading), warnings: reading.warnings };
}
