import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPacks } from "../../src/rules/load-packs.ts";
import { content } from "./content.ts";
import { scratchFolder } from "./folders.ts";

/** Checks packs of one file each, named 0.yaml and so on, over the game's own content. */
export function checked(...files) {
  const folder = scratchFolder();
  const paths = files.map((file, index) => {
    const path = join(folder, `${index}.yaml`);
    writeFileSync(path, file);
    return path;
  });
  return { ...checkPacks(paths, content), paths };
}

/** A pack whose one row, on line 7, stocks every room. */
export const stocking = (row) => `tables:
  - id: mine/t
    name: T
    dice: 1d6
    stocks: [1, 1]
    rows:
      - { on: 1-6, ${row} }
`;

export const doing = (effects) => stocking(`label: Row, effects: [${effects}]`);
