import { oneLine } from "../escaping.ts";
import { keyLines, sentences, wanderersHeading } from "./key-lines.ts";
import { type Key, type KeyedLevel, keysOf, subtitleOf } from "./keyed-level.ts";
import type { Outline } from "./outline.ts";
import { textLegend, textMap } from "./text-map.ts";

const COLUMNS = 80;

/** Fills lines, with `lead` before the first and as many spaces before the rest. */
function wrapped(text: string, lead = ""): string {
  const fullLine = new RegExp(`\\S.{0,${Math.max(0, COLUMNS - lead.length - 1)}}(?= |$)|\\S+`, "g");
  const lines = oneLine(text).match(fullLine) ?? [];
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

const nested = (items: Outline[], indent: string): string[] =>
  items.flatMap((item) => [wrapped(item.text, `${indent}- `), ...nested(item.items, `${indent}  `)]);

function numbered(row: string, index: number): string {
  const { text, items } = sentences(row, { text: oneLine });
  return [wrapped(text, `${index + 1}. `), ...nested(items, "   ")].join("\n");
}

function keyBlock(key: Key): string {
  const lines = keyLines(key, { text: oneLine }).flatMap(({ heading, text, items }) => [
    wrapped(`${heading}: ${text}`.trimEnd(), "  "),
    ...nested(items, "    "),
  ]);
  const description = key.description === "" ? [] : [wrapped(key.description, "  ")];
  return [wrapped(`${key.label}. ${key.name} (${key.size})`), ...description, ...lines].join("\n");
}

const section = (title: string, blocks: string[], gap = "\n\n"): string[] =>
  blocks.length === 0 ? [] : [`${title}\n${"-".repeat(title.length)}`, blocks.join(gap)];

export function levelText(level: KeyedLevel): string {
  const { wanderers, statBlocks, notes } = level;
  const blocks = [
    `${wrapped(level.title)}\n${wrapped(subtitleOf(level))}`,
    ...section(
      "At a glance",
      level.overview.map((paragraph) => wrapped(paragraph)),
    ),
    textMap(level).join("\n"),
    textLegend(level).join("\n"),
    ...section("Key", keysOf(level).map(keyBlock)),
    ...section(wanderersHeading(wanderers), wanderers.map(numbered), "\n"),
    ...section(
      "Monsters",
      statBlocks.map(({ lines }) => lines.map((line, index) => wrapped(line, index === 0 ? "" : "  ")).join("\n")),
    ),
    ...section(
      "Running the level",
      notes.map((note) => wrapped(note, "- ")),
      "\n",
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}
