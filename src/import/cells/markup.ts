import { decodeHTMLAttribute } from "entities/decode";
import { withoutMarkdown } from "./markdown-text.ts";

// No pattern here can run past its own opening mark, which keeps each of them linear.
const BREAKING_TAG =
  /<\/?(?:br|hr|p|div|li|[uod]l|d[td]|h[1-6]|table|t[rdh]|tbody|thead|blockquote|section)(?:[\s/][^<>]*)?>/gi;
const INLINE_TAG =
  /<\/?(?:[abisuq]|em|strong|span|su[bp]|small|code|font|img|mark|del|ins|abbr|cite)(?:[\s/][^<>]*)?>/gi;
/** Other words in angle brackets, such as `<name>`, are blanks to fill in, and stay. */
const EVIDENT_TAG = /<\/[a-z][\w-]*>|<[a-z][\w-]*\s[^<>=]*=[^<>]*>|<!--[^<>]*>/gi;
const SCRIPT = /<(script|style)\b[^<>]*>[^<]*<\/\1>/gi;
const MARKDOWN_MARK = /[[*_`~=\\]/;
/** Anything but single spaces, and Latin, Greek and Cyrillic letters and signs, may need tidying. */
const MAYBE_UNTIDY = /[^ -~\u00a1-\u00ac\u00ae-\u02af\u0391-\u03c9\u0400-\u045f\u2010-\u2027]| {2}/;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;
const INVISIBLE = /[\p{Cc}\p{Cs}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe\uffff]/gu;

const withoutTags = (text: string): string =>
  text.replace(SCRIPT, "").replace(BREAKING_TAG, " ").replace(INLINE_TAG, "").replace(EVIDENT_TAG, "");

export function oneLine(text: string): string {
  if (!MAYBE_UNTIDY.test(text)) return text.trim();
  const visible = text
    .replace(TERMINAL_COLOUR, "")
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(INVISIBLE, "");
  return visible
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .normalize("NFC");
}

export const MARKUP = /[<&[*_`~=\\]/g;

/** Text on one line, with no HTML, Markdown or control characters. */
export function plainText(text: string): string {
  if (text.search(MARKUP) < 0) return oneLine(text);
  // As in an attribute, "salt&notes" holds no entity.
  const decoded = decodeHTMLAttribute(withoutTags(text));
  return oneLine(MARKDOWN_MARK.test(decoded) ? withoutMarkdown(decoded) : decoded);
}
