import { expect, test } from "vitest";
import { articlesIn, SHELVES, searchArticles } from "../../src/lab/reference.ts";
import { content } from "../support/content.ts";

const articles = articlesIn(content);

test.each(SHELVES)("every %s has an article, which its name finds", (shelf) => {
  const own = articles.filter(({ kind }) => kind === shelf);
  expect(own.map(({ id }) => id).sort()).toEqual(Object.keys(content[`${shelf}s`]).sort());
  expect(own.filter((article) => !searchArticles(own, article.name).includes(article))).toEqual([]);
  expect(own.flatMap(({ lines }) => lines).filter((line) => /undefined|NaN|\[object/.test(line))).toEqual([]);
});

test("what is named for a word comes before what only mentions it", () => {
  const found = searchArticles(articles, "TROLL");
  expect(found[0]).toMatchObject({ kind: "monster", name: "Troll" });
  expect(found.map(({ id }) => id)).toContain("classic/n");
});

test("each word narrows a search, and a kind counts as a word", () => {
  expect(searchArticles(articles, "spell sleep").map(({ id }) => id)).toContain("sleep");
  expect(searchArticles(articles, "spell sleep").length).toBeLessThan(searchArticles(articles, "sleep").length);
  expect(searchArticles(articles, "")).toHaveLength(articles.length);
  expect(searchArticles(articles, "troll (xyzzy")).toEqual([]);
});
