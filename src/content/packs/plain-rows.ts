/** A row exactly as `pack import` writes it. */
const PLAIN_ROW = /^( +- )\{on: (-?[1-9]\d{0,8}|0|\[-?\d{1,9}, -?\d{1,9}\]), label: (".*")\}$/gm;
const MARK = "\ue000";
const TICKET = /\ue000(\d+)/g;
const MOST_LIFTED = 100_000;

export interface Lifted {
  /** The file with a short ticket in place of each plain row, on the same line. */
  text: string;
  /** The row that a ticket stands for. Any other text comes back as it was written. */
  redeem(text: string): string | { on: unknown; label: string };
}

/** Imported tables run to thousands of rows, which JSON's parser reads in a fraction of YAML's time and memory. */
export function liftPlainRows(text: string): Lifted {
  if (text.includes(MARK)) return { text, redeem: (same) => same };
  const rows: { written: string; on: unknown; label: string }[] = [];
  const lift = (line: string, dash: string, on: string, label: string): string => {
    if (rows.length >= MOST_LIFTED) return line;
    try {
      rows.push({ written: line.slice(dash.length), on: JSON.parse(on), label: JSON.parse(label) });
      return `${dash}${MARK}${rows.length - 1}`;
    } catch {
      return line;
    }
  };
  return {
    text: text.replace(PLAIN_ROW, lift),
    redeem(found) {
      if (!found.includes(MARK)) return found;
      const row = found.startsWith(MARK) ? rows[Number(found.slice(1))] : undefined;
      // What looked like a row may have been a line of a longer text.
      if (!row) return found.replace(TICKET, (ticket, index: string) => rows[Number(index)]?.written ?? ticket);
      return { on: row.on, label: row.label };
    },
  };
}
