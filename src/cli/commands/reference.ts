import { InputError } from "../../base/input-error.ts";
import { pick } from "../../base/lists.ts";
import type { Content } from "../../content/content.ts";
import { entry } from "../../content/content.ts";
import { findMonster } from "../../content/monster-names.ts";
import { findNamed, plain } from "../../content/names.ts";
import { aboutRule, findRule } from "../../content/rule-values.ts";
import type { RuleValue } from "../../content/ruleset.ts";
import { RULESET, rulesFor } from "../../content/ruleset.ts";
import type { Table } from "../../content/schema/tables.ts";
import { findTable } from "../../content/table-names.ts";
import { statBlock } from "../../dm/dm.ts";
import { articlesIn, type Shelf, searchArticles } from "../../lab/reference.ts";
import { tableLines } from "../../lab/tables.ts";
import { ruleWishesFrom } from "../../play/setup.ts";
import { columns } from "../columns.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { print, printAll, printJson } from "../output.ts";

async function printAsPack(section: string, named: string, [first]: readonly { id: string }[]): Promise<void> {
  if (!named || !first)
    throw new InputError(`Name the one to print, after the command. Without --yaml it lists all the ${section}.`);
  process.stdout.write((await import("../../lab/examples.ts")).entryAsPack(section, first));
}

export async function tables(id: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const chosen = id ? [findTable(content, id)] : Object.values(content.tables).sort((a, b) => a.id.localeCompare(b.id));
  const printed = (table: Table): object => ({
    ...pick(table, "id", "source", "name", "dice"),
    rows: table.rows.map((row) => pick(row, "from", "to", "label")),
  });
  if (flags.yaml) await printAsPack("tables", id, chosen);
  else if (flags.json) printJson(chosen.map(printed));
  else if (id) printAll(chosen.flatMap((table) => tableLines(content, table)));
  else printAll(columns(chosen.map(({ id, dice, name }) => [id, dice, name])));
}

async function contentByRules(flags: Flags): Promise<Content> {
  const content = await contentFor(flags);
  return { ...content, rules: rulesFor(content, ruleWishesFrom(flags)) };
}

/** A name such as `wandering` stands for all the rules that begin with it. */
export async function houseRules(name: string | undefined, flags: Flags): Promise<void> {
  const { rules } = await contentByRules(flags);
  const group = Object.values(RULESET).filter(({ id }) => name === undefined || id.startsWith(`${plain(name)}.`));
  const chosen = group.length > 0 ? group : [findRule(name ?? "")];
  if (flags.yaml) {
    const changed = chosen.filter(({ id, default: usual }) => name !== undefined || rules[id] !== usual);
    return void process.stdout.write(
      (await import("../../lab/examples.ts")).rulesAsPack(
        Object.fromEntries(changed.map(({ id }) => [id, rules[id] as RuleValue])),
      ),
    );
  }
  if (flags.json)
    return printJson(
      chosen.map(({ id, min, max, ...rule }) => ({
        name: id,
        value: rules[id],
        ...rule,
        ...(typeof rule.default === "number" && { min, max }),
      })),
    );
  if (name !== undefined)
    return printAll(
      chosen.flatMap((rule) => [`${rule.id} = ${rules[rule.id]}`, ...aboutRule(rule).map((line) => `  ${line}`)]),
    );
  const marked = ({ id, default: usual }: (typeof chosen)[number]) => `${rules[id]}${rules[id] === usual ? "" : "*"}`;
  printAll(columns(chosen.map((rule) => [rule.id, marked(rule), rule.about])));
  print("", 'Change one with --set NAME=VALUE, or under "rules:" in a pack. A * marks one that is changed.');
}

/** Lists the spells, the items or the rulings, or shows one. */
export async function shelf(kind: Shelf, name: string, flags: Flags): Promise<void> {
  const content = await contentByRules(flags);
  const articles = articlesIn(content).filter((article) => article.kind === kind);
  const byId = Object.fromEntries(articles.map((article) => [article.id, article]));
  const chosen = name ? [findNamed(byId, kind, name, (article) => [article.name])] : articles;
  if (flags.yaml && kind !== "ruling")
    await printAsPack(
      `${kind}s`,
      name,
      chosen.map(({ id }) => entry<{ id: string }>(content[`${kind}s`], id)),
    );
  else if (flags.json) printJson(chosen);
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

const FIGURES = ["ac", "hitDice", "thac0", "save", "move", "xp", "ehd", "type", "habitat"] as const;

export async function bestiary(name: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const chosen = name
    ? [findMonster(content, name)]
    : Object.values(content.monsters).sort((a, b) => a.id.localeCompare(b.id));
  if (flags.yaml) return printAsPack("monsters", name, chosen);
  if (flags.json) return printJson(chosen.map((kind) => pick(kind, "id", "source", "name", ...FIGURES, "about")));
  if (name) return printAll(chosen.flatMap((kind) => statBlock(content, kind)));
  const rows = chosen.map((kind) => [kind.id, `${kind.ac}`, kind.hitDice, `${kind.ehd}`, kind.type, kind.habitat]);
  printAll(columns([["ID", "AC", "HD", "EHD", "TYPE", "HABITAT"], ...rows]));
}
