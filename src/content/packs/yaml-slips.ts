import type { YAMLError } from "yaml";
import { Refusal, TOO_DEEP } from "./source.ts";

const MOST_SYNTAX_FAULTS = 100;
export const CURLY_QUOTES = 'curly quotes do not quote in YAML. Use straight ones (")';
const NO_BREAK = "this line has a no-break space where YAML needs an ordinary one";

/** What pasting leaves behind. The parser stumbles some lines after it, so it is looked for in the whole file. */
const PASTING_SLIPS: [RegExp, string][] = [
  [/^```/m, "this line is Markdown, and not YAML. Remove it"],
  [/^ *\t[\t ]*[^\s#]/m, "this line is indented with a tab. YAML takes only spaces"],
  [/^[^\n"'#]*:\u00a0/m, NO_BREAK],
];

/** The parser's words, unless the line shows a likelier cause. */
function causeOf({ code, message, pos: [at] }: YAMLError, text: string): string {
  if (code === "MULTIPLE_DOCS") return 'a file holds one document; remove this "---"';
  if (code === "RESOURCE_EXHAUSTION") return TOO_DEEP;
  const [line = ""] = text.slice(text.lastIndexOf("\n", at - 1) + 1, at + 200).split("\n", 1);
  if (/: +[“„‘]/.test(line)) return CURLY_QUOTES;
  if (/^[^"]*\{\{/.test(line)) return "text with {{ in it needs quotes round it";
  if (code === "BLOCK_AS_IMPLICIT_KEY")
    return "not valid YAML: text with a colon in it needs quotes, and the lines of an entry must line up";
  return `not valid YAML: ${message}`;
}

/** The parser may take these for part of a key, and find no fault. */
export function refuseNoBreakSpaces(text: string): void {
  const offset = text.search(/^ *\u00a0|^ *(?:-|[\w./-]+:)\u00a0/m);
  if (offset >= 0) throw new Refusal(NO_BREAK, offset);
}

/** Why the parser gave up, in words for someone who is new to YAML. */
export function syntaxSlips(errors: readonly YAMLError[], text: string): [offset: number, message: string][] {
  const pasted = PASTING_SLIPS.find(([slip]) => slip.test(text));
  if (pasted) return [[text.search(pasted[0]), pasted[1]]];
  return errors.slice(0, MOST_SYNTAX_FAULTS).map((error) => [error.pos[0], causeOf(error, text)]);
}
