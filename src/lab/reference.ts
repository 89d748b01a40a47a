import { capitalised, listed, matcher, noteOf } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { rulingOf } from "../content/rule-values.ts";
import type { ItemKind, Power, Spell } from "../content/schema/powers.ts";
import { figuresOf, statBlock } from "../dm/dm.ts";
import { tableLines } from "./tables.ts";

export const SHELVES = ["table", "monster", "spell", "item", "talent", "thing", "plan", "ruling"] as const;
export type Shelf = (typeof SHELVES)[number];

/** One thing that can be looked up. The first of its lines names it. */
export interface Article {
  kind: Shelf;
  id: string;
  name: string;
  summary: string;
  lines: string[];
}

const AIMS: Record<Power["target"], string> = {
  foe: "at one foe",
  square: "at one square",
  foes: "at a group of foes",
  line: "along a line",
  self: "on oneself",
  ally: "on one hero",
  allies: "on the whole group",
  door: "at a door",
};
const TIMES: Record<Power["when"], string> = { fight: "in a fight", explore: "while exploring", any: "at any time" };

const usage = ({ target, when }: Power): string => `Used ${AIMS[target]}, ${TIMES[when]}.`;

const plainArticle = (kind: Shelf, id: string, name: string, summary: string, about: string): Article => ({
  kind,
  id,
  name,
  summary,
  lines: [`${name} (${id}): ${summary}`, about],
});

function spellArticle({ id, name, about, level, class: calling, power }: Spell): Article {
  const summary = `level ${level} ${calling} spell`;
  return { kind: "spell", id, name, summary, lines: [`${name} (${id}), ${summary}`, about, usage(power)] };
}

function itemArticle(item: ItemKind): Article {
  const { id, kind, price, weight, charges, about, power, cursed } = item;
  const name = capitalised(item.name);
  const summary = noteOf(
    kind,
    price !== undefined && `${price} gp`,
    `${weight} lb`,
    charges && `${charges} charges`,
    cursed && "cursed",
  );
  const details = [figuresOf(item), about, power && usage(power)].flatMap((line) => line || []);
  return { kind: "item", id, name, summary, lines: [`${name} (${id}): ${summary}`, ...details] };
}

export function articlesIn(content: Content): Article[] {
  const shelves: Article[][] = [
    Object.values(content.tables).map((table) => ({
      kind: "table",
      id: table.id,
      name: table.name,
      summary: `${table.id}, ${table.dice}`,
      lines: tableLines(content, table),
    })),
    Object.values(content.monsters).map((kind) => ({
      kind: "monster",
      id: kind.id,
      name: capitalised(kind.name),
      summary: `${kind.id}, AC ${kind.ac}, HD ${kind.hitDice}`,
      lines: statBlock(content, kind),
    })),
    Object.values(content.spells).map(spellArticle),
    Object.values(content.items).map(itemArticle),
    Object.values(content.talents).map(({ id, name, about, scar, classes }) =>
      plainArticle("talent", id, name, scar ? "scar" : `${listed(classes) || "any hero's"} talent`, about),
    ),
    Object.values(content.things).map(({ id, name, about, is }) =>
      plainArticle("thing", id, capitalised(name), is.join(", "), about),
    ),
    Object.values(content.plans).map(({ id, name, about }) =>
      plainArticle("plan", id, capitalised(name), "a plan of Restad's", about),
    ),
    Object.keys(content.rulings).map((id) => {
      const text = rulingOf(content, id) ?? "";
      const name = capitalised(id.replaceAll("-", " "));
      return { kind: "ruling", id, name, summary: text, lines: [name, text] };
    }),
  ];
  return shelves.flatMap((shelf) => shelf.sort((a, b) => a.name.localeCompare(b.name, "en")));
}

/** The articles that mention every word. Those named for it come first. */
export function searchArticles(articles: readonly Article[], query: string): Article[] {
  const mentions = matcher(query);
  const rank = ({ name, id }: Article): number =>
    name.toLowerCase() === query.trim().toLowerCase() ? 0 : mentions(`${name} ${id}`) ? 1 : 2;
  return articles.filter(({ kind, lines }) => mentions(`${kind} ${lines.join(" ")}`)).sort((a, b) => rank(a) - rank(b));
}
