import { escapeMarkdown, oneLine } from "../escaping.ts";
import { keyLines, sentences, wanderersHeading } from "./key-lines.ts";
import { type Key, type KeyedLevel, keysOf, type StatBlock, subtitleOf } from "./keyed-level.ts";
import { type Outline, outlineText } from "./outline.ts";
import { textLegend, textMap } from "./text-map.ts";

const plain = (text: string): string => escapeMarkdown(oneLine(text).trim());
const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join("\n");
const nested = (items: Outline[]): string => outlineText({ text: "", items }).trimStart();
const numbered = (row: string, index: number): string =>
  `${index + 1}. ${outlineText(sentences(row, { text: plain })).replaceAll("\n", "\n   ")}`;
const section = (title: string, blocks: string[]): string[] => (blocks.some(Boolean) ? [`## ${title}`, ...blocks] : []);

const keyBlocks = (key: Key): string[] => [
  `### ${key.label}. ${plain(key.name)}`,
  `*${plain(key.size)}*`,
  key.description && `> ${plain(key.description)}`,
  ...keyLines(key, { text: plain }).flatMap(({ heading, text, items }) => [
    `**${heading}.** ${text}`.trimEnd(),
    nested(items),
  ]),
];

const statBlocks = ({ lines: [name = "", ...lines] }: StatBlock): string[] => [
  `### ${plain(name)}`,
  bullets(lines.map((line) => plain(line.replace(/^- /, "").replace(/ {3}/g, ", ")))),
];

export function levelMarkdown(level: KeyedLevel): string {
  const blocks = [
    `# ${plain(level.title)}`,
    plain(subtitleOf(level)),
    ...section("At a glance", level.overview.map(plain)),
    ["```", ...textMap(level), "", ...textLegend(level), "```"].join("\n"),
    ...section("Key", keysOf(level).flatMap(keyBlocks)),
    ...section(wanderersHeading(level.wanderers), [level.wanderers.map(numbered).join("\n")]),
    ...section("Monsters", level.statBlocks.flatMap(statBlocks)),
    ...section("Running the level", [bullets(level.notes.map(plain))]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
