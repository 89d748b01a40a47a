import MarkdownIt, { type StateInline, type Token } from "markdown-it";

// The build sets this module apart, so that starting a game does not read the parser.
const parser = new MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks", "link", "image", "escape"]);
// No address is kept, so none is unsafe.
parser.validateLink = () => true;

/** In a table, the stars of "1d6*10 or 1d4*5" multiply, and "**Trap:**darts" is meant as bold. */
parser.inline.State = class extends MarkdownIt.StateInline {
  override scanDelims(start: number, canSplitWord: boolean): ReturnType<StateInline["scanDelims"]> {
    const run = super.scanDelims(start, canSplitWord);
    if (this.src[start] !== "*") return run;
    const [before, after] = [this.src[start - 1] ?? " ", this.src[start + run.length] ?? " "];
    return { ...run, can_open: /\D/.test(before) && /\S/.test(after), can_close: /[^\s([]/.test(before) };
  }
};

/** Obsidian's own marks, which the parser does not know. */
const WIKI_LINK = /!?\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g;
const HIGHLIGHT = /==([^=]+)==/g;
/** With a space in its address, the parser would see no link. */
const ADDRESS = /((?<![[\\])\[[^[\]]*(?<!\\)\])\([^()]*\)/g;

const textOf = ({ children, content }: Token): string => children?.map(textOf).join("") ?? content;

export function withoutMarkdown(text: string): string {
  const standard = text.replace(ADDRESS, "$1()").replace(WIKI_LINK, "$1").replace(HIGHLIGHT, "$1");
  return parser.parseInline(standard, {}).map(textOf).join("");
}
