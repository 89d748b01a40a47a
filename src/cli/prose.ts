import { type JournalLine, paragraphs } from "../play/journal-lines.ts";

/** A step's narration as unstyled paragraphs, followed by any hints. */
export function prose(lines: readonly JournalLine[]): string[] {
  return [
    ...paragraphs(lines).map((paragraph) =>
      paragraph
        .flatMap(({ heading, text }) => [heading, text])
        .filter(Boolean)
        .join(" "),
    ),
    ...lines.flatMap(({ hint }) => (hint ? [`Hint: ${hint}`] : [])),
  ];
}

/** For a story that is only read, where a hint would name keys that do nothing. */
export const unhinted = (line: JournalLine): JournalLine => ({ ...line, hint: undefined });
