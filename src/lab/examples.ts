import { Document, stringify, visit } from "yaml";
import type { RuleChanges } from "../content/ruleset.ts";
import type { Row } from "../content/schema/tables.ts";

const WIDTH = 120;

export const rulesAsPack = (rules: RuleChanges): string => stringify({ rules });

const asWritten = ({ from, to, told: _, effects, ...row }: Row): object => ({
  on: from === to ? from : [from, to],
  ...row,
  ...(effects.length > 0 && { effects }),
});

/** An entry as a pack would add it, under an id of its own so that it stands beside the original. */
export function entryAsPack(
  section: string,
  { source: _, counterpart: __, ...entry }: { id: string; source?: string; counterpart?: string; rows?: Row[] },
): string {
  const copy = {
    ...entry,
    id: `mine/${entry.id.replace(/.*\//, "")}${entry.id.startsWith("mine/") ? "-2" : ""}`,
    ...(entry.rows && { rows: entry.rows.map(asWritten) }),
  };
  const pack = new Document({ [section]: [copy] }, { aliasDuplicateObjects: false });
  // Whatever is inside a field goes on one line if it fits.
  visit(pack, {
    Collection: (_key, node, path) =>
      void Object.assign(node, { flow: path.length > 4 && JSON.stringify(node).length < WIDTH - 2 * path.length }),
  });
  pack.commentBefore = ` A copy of ${entry.id}. To change that one instead, give this its id and put it under "replace:".`;
  return pack.toString({ lineWidth: WIDTH });
}
