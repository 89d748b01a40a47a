import type { Content } from "./content.ts";
import type { Row } from "./schema/tables.ts";

/** Something wrong with one entry. The row, the missing id and the text help to find its line. */
export interface ContentFault {
  section: keyof Content;
  id: string;
  message: string;
  row?: Row;
  missing?: [section: keyof Content, id: string];
  text?: string;
}
