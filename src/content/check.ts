import { tableFaults } from "./check-tables.ts";
import type { Content } from "./content.ts";
import type { ContentFault } from "./fault.ts";
import { brokenIn, brokenInRow } from "./references.ts";
import { SECTIONS } from "./schema/pack.ts";

/** Every gap, overlap and broken reference in the loaded packs. */
export const contentFaults = (content: Content): ContentFault[] => [
  ...tableFaults(content),
  ...SECTIONS.flatMap((section) =>
    Object.entries(content[section]).flatMap(([id, entry]) =>
      brokenIn(content, section, entry).map((fault) => ({ section, id, ...fault })),
    ),
  ),
  ...Object.values(content.tables).flatMap(({ id, rows }) =>
    rows.flatMap((row) =>
      brokenInRow(content, row).map((fault): ContentFault => ({ section: "tables", id, row, ...fault })),
    ),
  ),
];
