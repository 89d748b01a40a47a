/** Safe between tags and inside quoted attributes, in HTML and in SVG. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Leaves nothing that Markdown, or the HTML inside it, would act on. */
export function escapeMarkdown(text: string): string {
  // The last two marks are those that would turn a bare address into a link.
  return text.replace(/[\\`*_[\]<>&|~#$]|:(?=\/\/)|(?<=www)\./gi, "\\$&").replace(/^(\s*\d*)([-+=.)])/, "$1\\$2");
}

/** Text on one line, with a mark for anything that a terminal would obey or that XML forbids. */
export const oneLine = (text: string): string =>
  text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "?");

export const htmlLine = (text: string): string => escapeHtml(oneLine(text));
