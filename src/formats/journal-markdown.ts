import type { Chronicle, Passage } from "./chronicle.ts";

/** Leaves nothing that Markdown, or the HTML inside it, would act on. */
function plain(text: string): string {
  // The last two marks are those that would turn a bare address into a link.
  return text.replace(/[\\`*_[\]<>&|~#$]|:(?=\/\/)|(?<=www)\./gi, "\\$&").replace(/^(\s*\d*)([-+=.)])/, "$1\\$2");
}

function passageOf({ heading, text, own }: Passage): string {
  const line = [heading && `**${plain(heading)}**`, plain(text)].filter(Boolean).join(" ");
  return own ? `> ${line}` : line;
}

export function journalMarkdown({ title, summary, parts, maps }: Chronicle): string {
  const blocks = [
    `# ${plain(title)}`,
    summary.map((line) => `- ${plain(line)}`).join("\n"),
    ...parts.flatMap((part) => [`## ${plain(part.title)}`, ...part.passages.map(passageOf)]),
    ...maps.flatMap((map) => [`## ${plain(map.title)}`, ["```", ...map.lines, "```"].join("\n")]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
