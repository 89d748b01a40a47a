import type * as z from "zod";
import type { Content } from "./content.ts";
import type { ContentFault } from "./fault.ts";
import { referencesIn } from "./schema/naming.ts";
import { isList, LISTS, MAPS, type Section } from "./schema/pack.ts";
import { type Row, rowSchema } from "./schema/tables.ts";

type Broken = Pick<ContentFault, "missing" | "message">;

const broken = (content: Content, schema: z.ZodType, value: unknown): Broken[] =>
  (referencesIn(schema, value) as [Section, string][]).flatMap(([among, wanted]) =>
    Object.hasOwn(content[among], wanted)
      ? []
      : { missing: [among, wanted], message: `"${wanted}" is not among the ${among}` },
  );

/** The ids that an entry names and the content lacks. A table's rows are checked by `brokenInRow`. */
export const brokenIn = (content: Content, section: Section, entry: unknown): Broken[] =>
  isList(section)
    ? broken(content, LISTS[section], { ...(entry as object), rows: undefined })
    : broken(content, MAPS[section], entry);

export const brokenInRow = (content: Content, row: Partial<Row>): Broken[] => broken(content, rowSchema, row);
