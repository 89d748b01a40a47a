/** A line of a key, and the outcomes or later steps that are listed under it. */
export interface Outline {
  text: string;
  items: Outline[];
}

export const leaf = (text: string): Outline => ({ text, items: [] });

/** As a `KeyedLevel` holds it: each item is on a new line after "- ", and two spaces further in than its parent. */
export const outlineText = ({ text, items }: Outline): string =>
  [text, ...items.map((item) => `- ${outlineText(item).replaceAll("\n", "\n  ")}`)].join("\n");

/** Reads what `outlineText` wrote, and puts each line through `spell`. */
export function outlineOf(written: string, spell = (text: string): string => text): Outline {
  const [text = "", ...items] = written.split("\n- ");
  return { text: spell(text), items: items.map((item) => outlineOf(item.replaceAll("\n  ", "\n"), spell)) };
}
