import { oneLine } from "../escaping.ts";
import { keyLines, wanderersHeading } from "./key-lines.ts";
import { type Key, type KeyedLevel, keysOf, subtitleOf } from "./keyed-level.ts";
import { textLegend, textMap } from "./text-map.ts";

const COLUMNS = 80;

/** Fills lines, with `lead` before the first and as many spaces before the rest. */
function wrapped(text: string, lead = ""): string {
  const lines: string[] = [];
  let line = "";
  for (const word of oneLine(text).split(" ")) {
    if (line !== "" && lead.length + line.length + word.length >= COLUMNS) {
      lines.push(line);
      line = word;
    } else line = line === "" ? word : `${line} ${word}`;
  }
  lines.push(line);
  return lead + lines.join(`\n${" ".repeat(lead.length)}`);
}

function keyBlock(key: Key): string {
  const lines = keyLines(key, { text: oneLine }).flatMap(({ heading, text, items }) => [
    wrapped(`${heading}: ${text}`.trimEnd(), "  "),
    ...items.map((item) => wrapped(item, "    - ")),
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
    textMap(level).join("\n"),
    textLegend(level).join("\n"),
    ...section("Key", keysOf(level).map(keyBlock)),
    ...section(
      wanderersHeading(wanderers),
      wanderers.map((row, index) => wrapped(row, `${index + 1}. `)),
      "\n",
    ),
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
