import { escapeMarkdown } from "../escaping.ts";
import type { Chronicle, Passage } from "./chronicle.ts";

function passageOf({ heading, text, own }: Passage): string {
  const line = [heading && `**${escapeMarkdown(heading)}**`, escapeMarkdown(text)].filter(Boolean).join(" ");
  return own ? `> ${line}` : line;
}

export function journalMarkdown({ title, summary, parts, maps }: Chronicle): string {
  const blocks = [
    `# ${escapeMarkdown(title)}`,
    summary.map((line) => `- ${escapeMarkdown(line)}`).join("\n"),
    ...parts.flatMap((part) => [`## ${escapeMarkdown(part.title)}`, ...part.passages.map(passageOf)]),
    ...maps.flatMap((map) => [`## ${escapeMarkdown(map.title)}`, ["```", ...map.lines, "```"].join("\n")]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
