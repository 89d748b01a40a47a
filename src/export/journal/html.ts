import { escapeHtml } from "../escaping.ts";
import { htmlPage, linkedSections } from "../html-page.ts";
import type { Chronicle, Passage } from "./chronicle.ts";

const STYLE = `
:root { color-scheme: light dark; --ink: #26211b; --paper: #f7f2e7; --accent: #8a3b12; --wall: #8d8272; --floor: #fffdf7; }
@media (prefers-color-scheme: dark) { :root { --ink: #e4dccb; --paper: #1c1a17; --accent: #e5a065; --wall: #5c5446; --floor: #2b2822; } }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1.05rem/1.55 Georgia, serif; color: var(--ink); background: var(--paper); }
h1, h2, b, a { color: var(--accent); }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--wall); }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid var(--accent); font-style: italic; }
svg { max-width: 100%; height: auto; }
svg text { font: bold 0.75px monospace; fill: var(--accent); text-anchor: middle; }
`;
const PIXELS_PER_SQUARE = 14;

function passageOf({ heading, text, own }: Passage): string {
  const tag = own ? "blockquote" : "p";
  return `<${tag}>${heading ? `<b>${escapeHtml(heading)}</b> ` : ""}${escapeHtml(text)}</${tag}>`;
}

/** Draws the game's own map, whose squares are two characters wide. */
function mapOf({ title, lines }: Chronicle["maps"][number]): string {
  const paths = { wall: "", floor: "" };
  const labels: string[] = [];
  const width = Math.ceil(Math.max(...lines.map((line) => line.length)) / 2);
  for (const [y, line] of lines.entries()) {
    for (const [x, cell] of (line.match(/..?/g) ?? []).entries()) {
      const mark = cell.replace(/[.:#]/g, "").trim();
      if (cell.trim() !== "") paths[cell === "##" ? "wall" : "floor"] += `M${x} ${y}h1v1h-1z`;
      if (mark) labels.push(`<text x="${x + 0.5}" y="${y + 0.75}">${escapeHtml(mark)}</text>`);
    }
  }
  return [
    `<svg role="img" aria-label="${escapeHtml(title)}" viewBox="0 0 ${width} ${lines.length}" width="${width * PIXELS_PER_SQUARE}">`,
    `<path fill="var(--wall)" d="${paths.wall}"/>`,
    `<path fill="var(--floor)" stroke="var(--wall)" stroke-width="0.03" d="${paths.floor}"/>`,
    ...labels,
    "</svg>",
  ].join("");
}

export function journalHtml({ title, summary, parts, maps }: Chronicle): string {
  const sections = [
    ...parts.map((part) => ({ title: part.title, body: part.passages.map(passageOf).join("\n") })),
    ...maps.map((map) => ({ title: map.title, body: mapOf(map) })),
  ].map((section, index) => ({ id: `s${index}`, title: escapeHtml(section.title), body: section.body }));
  return htmlPage(escapeHtml(title), STYLE, [
    `<h1>${escapeHtml(title)}</h1>`,
    `<ul>${summary.map((line) => `<li>${escapeHtml(line)}</li>`).join("")}</ul>`,
    ...linkedSections(sections),
  ]);
}
