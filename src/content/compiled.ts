import type { Content } from "./content.ts";

// The built-in packs as the build writes them: a line of JSON that lists each section's ids, then a line for each entry.

export function compile(content: Content): string {
  const sections = Object.entries(content);
  const ids = Object.fromEntries(sections.map(([name, entries]) => [name, Object.keys(entries)]));
  return [ids, ...sections.flatMap(([, entries]) => Object.values(entries))]
    .map((value) => JSON.stringify(value))
    .join("\n");
}

function parseWhenRead(entries: object, id: string, json: string): void {
  const get = (): unknown => {
    const value: unknown = JSON.parse(json);
    Object.defineProperty(entries, id, { value, writable: true });
    return value;
  };
  Object.defineProperty(entries, id, { get, enumerable: true, configurable: true });
}

/** A game meets few of the entries, so each is parsed when it is first read. */
export function openCompiled(text: string): Content {
  const lines = text.split("\n");
  const content: Record<string, object> = {};
  let line = 0;
  for (const [name, ids] of Object.entries<string[]>(JSON.parse(lines[line++] ?? ""))) {
    const entries: object = Object.create(null);
    for (const id of ids) parseWhenRead(entries, id, lines[line++] ?? "");
    content[name] = entries;
  }
  return content as unknown as Content;
}
