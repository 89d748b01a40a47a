import { type ReactElement, useState } from "react";
import { entry } from "../../content/content.ts";
import { type Article, articlesIn, SHELVES, searchArticles } from "../../lab/reference.ts";
import { rangeOf } from "../../lab/tables.ts";
import { Field, MenuPage, Pager, SearchPage } from "../kit/components.ts";
import { useField, useKeys, useMenu, useScreens } from "../kit/hooks.ts";
import { Arena, Roller, walkInto } from "./tools.tsx";
import type { Bench } from "./use-bench.tsx";

const FILTERS = [undefined, ...SHELVES];

function ArticlePage({ bench, article: { kind, id, name, lines } }: { bench: Bench; article: Article }): ReactElement {
  const { open } = useScreens();
  const [title = "", ...text] = lines;
  const reading = <Pager pages={[{ title, text }]} />;
  if (kind === "monster") {
    const fight = { key: "f", label: "Fight it", pick: () => open(<Arena bench={bench} text={id} />) };
    return <MenuPage title={name} about={lines} items={[fight]} />;
  }
  if (kind !== "table") return reading;
  const table = entry(bench.content.tables, id);
  const items = [
    { key: "r", label: "Roll it", pick: () => open(<Roller bench={bench} text={id} first="enter" />) },
    { key: "o", label: "See its odds", pick: () => open(<Roller bench={bench} text={id} first="tab" />) },
    { key: "t", label: "Read it, with its rulings", pick: () => open(reading) },
    ...table.rows.map((row) => ({ label: `${rangeOf(row)}  ${row.label}`, pick: () => walkInto(bench, table, row) })),
  ];
  return <MenuPage title={title} about={["Choose a row to walk the trial party into it."]} items={items} />;
}

/** Every table, monster, spell, item and ruling, narrowed as words are typed. */
export function Browse({ bench }: { bench: Bench }): ReactElement {
  const { open, close } = useScreens();
  const [articles] = useState(() => articlesIn({ ...bench.content, rules: bench.rules }));
  const query = useField();
  const [filter, setFilter] = useState(0);
  const shelf = FILTERS[filter];
  const found = searchArticles(articles, query.text).filter(({ kind }) => kind === (shelf ?? kind));
  const menu = useMenu(
    found.map((article) => ({
      key: "",
      label: article.name,
      note: `${article.kind}${article.kind === "table" || article.kind === "monster" ? `, ${article.id}` : ""}`,
      pick: () => open(<ArticlePage bench={bench} article={article} />),
    })),
  );
  useKeys((key) => {
    if (key === "tab") setFilter((filter + 1) % FILTERS.length);
    if (key === "tab" || query.press(key)) menu.moveTo(0);
    else if (key === "esc") close();
    else menu.press(key);
  }, true);

  return (
    <SearchPage
      title={`Browse ${shelf ? `${shelf}s` : "everything"}: ${found.length}`}
      keys="Enter: open  Tab: next kind  Esc: back"
      menu={menu}
      preview={found[menu.index]?.lines ?? []}
    >
      <Field field={query} prompt="/" />
    </SearchPage>
  );
}
