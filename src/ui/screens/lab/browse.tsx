import type { ReactElement } from "react";
import { entry } from "../../../content/content.ts";
import { type Article, articlesIn, SHELVES, searchArticles } from "../../../lab/reference.ts";
import { rangeOf } from "../../../lab/tables.ts";
import { Menu, type MenuItem } from "../../menu.ts";
import { Lines } from "../../panes/lines.tsx";
import type { Screen, Size } from "../../screen.ts";
import type { KeyName } from "../../terminal/key-reader.ts";
import { wrap } from "../../text.ts";
import { TextField } from "../../text-field.ts";
import { Pager } from "../pager.tsx";
import type { Bench } from "./bench.ts";
import { ListScreen } from "./list.tsx";
import { arena, roller, walkInto } from "./tools.ts";

const LONGEST_QUERY = 40;
const FILTERS = [undefined, ...SHELVES];

function tableScreen(bench: Bench, { id, lines: [title = "", ...rest] }: Article): Screen {
  const { stage, content } = bench;
  const table = entry(content.tables, id);
  const opening = (key: KeyName) => (): void => {
    const screen = roller(bench, id);
    stage.open(screen);
    screen.press(key);
  };
  const items: MenuItem[] = [
    { key: "r", label: "Roll it", pick: opening("enter") },
    { key: "o", label: "See its odds", pick: opening("tab") },
    { key: "t", label: "Read it, with its rulings", pick: () => stage.open(new Pager(stage, [{ title, text: rest }])) },
    ...table.rows.map((row) => ({ label: `${rangeOf(row)}  ${row.label}`, pick: () => walkInto(bench, table, row) })),
  ];
  return new ListScreen(stage, new Menu(stage, title, items), ["Choose a row to walk the trial party into it."]);
}

/** Every table, monster, spell, item and ruling, narrowed as words are typed. */
export class BrowseScreen implements Screen {
  readonly takesText = true;
  private readonly query = new TextField(LONGEST_QUERY);
  private readonly articles: Article[];
  private readonly menu: Menu;
  private found: Article[] = [];
  private filter = 0;

  constructor(private readonly bench: Bench) {
    this.menu = new Menu(bench.stage, "", []);
    this.articles = articlesIn(bench.content);
    this.search();
  }

  private screenFor(article: Article): Screen {
    const { bench } = this;
    const { stage } = bench;
    const [title = "", ...text] = article.lines;
    if (article.kind === "table") return tableScreen(bench, article);
    if (article.kind !== "monster") return new Pager(stage, [{ title, text }]);
    const fight = { key: "f", label: "Fight it", pick: () => stage.open(arena(bench, article.id)) };
    return new ListScreen(stage, new Menu(stage, article.name, [fight]), article.lines);
  }

  private search(): void {
    const shelf = FILTERS[this.filter];
    this.found = searchArticles(this.articles, this.query.text).filter(({ kind }) => kind === (shelf ?? kind));
    this.menu.index = 0;
    this.menu.items = this.found.map((article) => ({
      key: "",
      label: article.name,
      note: `${article.kind}${article.kind === "table" || article.kind === "monster" ? `, ${article.id}` : ""}`,
      pick: () => this.bench.stage.open(this.screenFor(article)),
    }));
  }

  press(key: KeyName): void {
    if (key === "tab") this.filter = (this.filter + 1) % FILTERS.length;
    if (key === "tab" || this.query.press(key)) this.search();
    else if (key === "esc") this.bench.stage.close();
    else if (this.found.length > 0) this.menu.press(key);
  }

  render({ columns, rows }: Size): ReactElement {
    const { theme } = this.bench.stage;
    const previewRows = Math.floor(rows * 0.35);
    const listRows = rows - previewRows - 4;
    const list = this.found.length > 0 ? this.menu.lines(columns, listRows) : [" Nothing mentions that."];
    const preview = (this.found[this.menu.index]?.lines ?? [])
      .slice(0, previewRows)
      .flatMap((line) => wrap(` ${line}`, columns - 1));
    const shelf = FILTERS[this.filter];
    const lines = [
      theme.rule(columns, `Browse ${shelf ? `${shelf}s` : "everything"}: ${this.found.length}`, "Type to search"),
      ` ${theme.paint("key", "/")} ${this.query.shown(theme, columns - 5)}`,
      ...Array.from({ length: listRows }, (_, row) => list[row] ?? ""),
      theme.rule(columns),
      ...Array.from({ length: previewRows }, (_, row) => preview[row] ?? ""),
      theme.rule(columns, "", "Enter: open  Tab: next kind  Esc: back"),
    ];
    return <Lines width={columns} lines={lines} />;
  }
}
