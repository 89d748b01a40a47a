import type { Content } from "../content/content.ts";
import { capitalised } from "../dm/words.ts";

/** Words that only make a question of a query. */
const ASKING = ["how", "what", "do", "does", "i", "is", "a", "the", "to", "can"];

export interface Topic {
  title: string;
  text: string;
}

function topicsIn({ rulings, classes, spells, conditions, temperaments, items }: Content): Topic[] {
  const named = (kind: string, entries: { name: string; about: string }[]): Topic[] =>
    entries.map(({ name, about }) => ({ title: `${capitalised(name)} (${kind})`, text: about }));
  return [
    ...Object.entries(rulings).map(([id, text]) => ({ title: capitalised(id.replaceAll("-", " ")), text })),
    ...named("class", Object.values(classes)),
    ...Object.values(spells).flatMap((spell) => named(`level ${spell.level} ${spell.class} spell`, [spell])),
    ...named("condition", Object.values(conditions)),
    ...named(
      "character",
      Object.values(temperaments).map(({ id, about }) => ({ name: id, about })),
    ),
    ...named(
      "item",
      Object.values(items).filter(({ kind }) => kind !== "prize" && kind !== "valuable"),
    ),
  ];
}

/** The rules that mention every word asked for, in any of its endings. Those with it in their title come first. */
export function searchRules(content: Content, query: string): Topic[] {
  const stems = query
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== "" && !ASKING.includes(word))
    .map((word) => word.replace(/(?<=.{3})(ing|es|ed|s|e)$/, ""));
  const mentions = (text: string): boolean => stems.every((stem) => text.toLowerCase().includes(stem));
  const found = topicsIn(content).filter(({ title, text }) => mentions(`${title} ${text}`));
  return found.sort((a, b) => Number(mentions(b.title)) - Number(mentions(a.title)));
}
