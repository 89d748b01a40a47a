import { htmlLine } from "../escaping.ts";
import { htmlPage, linkedSections } from "../html-page.ts";
import { keyLines, type Markup, sentences, wanderersHeading } from "./key-lines.ts";
import { type Key, type KeyedLevel, keysOf, type StatBlock } from "./keyed-level.ts";
import type { Outline } from "./outline.ts";
import { svgSheet } from "./svg.ts";

const STYLE = `
:root { --ink: #1d1b19; --accent: #8a2412; --rule: #c9c2b4; --wash: #f5f1e8; }
body { max-width: 64rem; margin: 1.5rem auto; padding: 0 1rem; font: 0.97rem/1.42 Georgia, "Times New Roman", serif; color: var(--ink); background: #fff; overflow-wrap: break-word; }
svg { display: block; width: 100%; }
svg a:hover text { fill: var(--ink); }
nav { text-align: center; margin: 0.5rem 0; }
a { color: var(--accent); text-decoration: none; font-weight: bold; }
a:hover { text-decoration: underline; }
h2 { margin: 1.6rem 0 0.8rem; border-bottom: 2px solid var(--ink); break-after: avoid; }
h3 { margin: 0 0 0.3rem; font-size: 1.08em; border-bottom: 1px solid var(--rule); break-after: avoid; }
h3 b { color: var(--accent); }
h3 small { font-weight: normal; font-style: italic; font-size: 0.8em; margin-left: 0.4em; }
.columns { columns: 24rem 2; column-gap: 2rem; }
article { break-inside: avoid; margin-bottom: 1.1rem; }
article:target { outline: 2px solid var(--accent); outline-offset: 0.4rem; scroll-margin: 2rem; }
p, ul, ol { margin: 0.25rem 0; }
ul, ol { padding-left: 1.4rem; }
blockquote { margin: 0.35rem 0; padding: 0.3rem 0.6rem; background: var(--wash); border-left: 3px solid var(--rule); font-style: italic; }
.stats p { white-space: pre-wrap; }
@page { margin: 14mm; }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt; }
  nav { display: none; }
  svg { max-height: 96vh; }
  #key { break-before: page; margin-top: 0; }
  .columns { columns: 2; column-gap: 7mm; }
}
`;

const list = (tag: "ul" | "ol", items: string[]): string =>
  items.length === 0 ? "" : `<${tag}>${items.map((item) => `<li>${item}</li>`).join("")}</${tag}>`;

const nested = ({ text, items }: Outline): string => text + list("ul", items.map(nested));

const LINKED: Markup = {
  text: htmlLine,
  place: (label) => `<a href="#key-${htmlLine(label)}">${htmlLine(label)}</a>`,
  monster: (id, name) => `<a href="#monster-${htmlLine(id)}">${htmlLine(name)}</a>`,
};

function keyArticle(key: Key): string {
  return [
    `<article id="key-${htmlLine(key.label)}">`,
    `<h3><b>${htmlLine(key.label)}.</b> ${htmlLine(key.name)} <small>${htmlLine(key.size)}</small></h3>`,
    key.description && `<blockquote>${htmlLine(key.description)}</blockquote>`,
    ...keyLines(key, LINKED).map(
      ({ heading, text, items }) => `<p><b>${heading}.</b> ${text}</p>${list("ul", items.map(nested))}`,
    ),
    "</article>",
  ].join("");
}

function statArticle({ id, lines: [title = "", ...lines] }: StatBlock): string {
  const [name = "", ...kind] = title.split(` (${id}): `);
  const heading = `<h3>${htmlLine(name)} <small>${htmlLine(kind.join(""))}</small></h3>`;
  const body = lines.map((line) => `<p>${htmlLine(line).replace(/^- /, "&#8226; ")}</p>`).join("");
  return `<article class="stats" id="monster-${htmlLine(id)}">${heading}${body}</article>`;
}

const inColumns = (articles: string[]): string =>
  articles.length === 0 ? "" : `<div class="columns">\n${articles.join("\n")}\n</div>`;

export function levelHtml(level: KeyedLevel): string {
  const wanderers = level.wanderers.map((row) => nested(sentences(row, LINKED)));
  const sections = [
    {
      id: "overview",
      title: "At a glance",
      body: level.overview.map((paragraph) => `<p>${htmlLine(paragraph)}</p>`).join(""),
    },
    { id: "key", title: "Key", body: inColumns(keysOf(level).map(keyArticle)) },
    { id: "wanderers", title: wanderersHeading(level.wanderers), body: list("ol", wanderers) },
    { id: "monsters", title: "Monsters", body: inColumns(level.statBlocks.map(statArticle)) },
    { id: "notes", title: "Running the level", body: list("ul", level.notes.map(htmlLine)) },
  ].filter(({ body }) => body !== "");
  return htmlPage(htmlLine(level.title), STYLE, [svgSheet(level, true), ...linkedSections(sections)]);
}
