import { InputError } from "../../base/input-error.ts";
import { findNamed } from "../../content/names.ts";
import { articlesIn, type Shelf, searchArticles } from "../../lab/reference.ts";
import { findTable, tableLines } from "../../lab/tables.ts";
import { columns } from "../columns.ts";
import { contentFor } from "../content.ts";
import type { Flags } from "../flags.ts";
import { print, printAll, printJson } from "../output.ts";

export async function tables(id: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const chosen = id ? [findTable(content, id)] : Object.values(content.tables).sort((a, b) => a.id.localeCompare(b.id));
  if (flags.json) {
    printJson(
      chosen.map(({ id, source, name, dice, rows }) => ({
        id,
        source,
        name,
        dice,
        rows: rows.map(({ from, to, label }) => ({ from, to, label })),
      })),
    );
  } else if (id) {
    printAll(chosen.flatMap((table) => tableLines(content, table)));
  } else {
    printAll(columns(chosen.map(({ id, dice, name }) => [id, dice, name])));
  }
}

/** Lists the spells, the items or the rulings, or shows one. */
export async function shelf(kind: Shelf, name: string, flags: Flags): Promise<void> {
  const articles = articlesIn(await contentFor(flags)).filter((article) => article.kind === kind);
  const byId = Object.fromEntries(articles.map((article) => [article.id, article]));
  const chosen = name ? [findNamed(byId, kind, name, (article) => [article.name])] : articles;
  if (flags.json) printJson(chosen);
  else if (name) printAll(chosen.flatMap(({ lines }) => lines));
  else printAll(columns(chosen.map((article) => [article.name, article.summary])));
}

export async function search(query: string, flags: Flags): Promise<void> {
  if (query.trim() === "") throw new InputError('Give some words to look for, as in "search troll".');
  const found = searchArticles(articlesIn(await contentFor(flags)), query);
  if (flags.json) printJson(found);
  else if (found.length === 0) print("Nothing mentions that.");
  else printAll(columns(found.map(({ kind, name, summary }) => [kind, name, summary])));
}
