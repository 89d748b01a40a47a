import { inAscii } from "../../base/ascii.ts";

const BUILT_IN_SOURCES = ["classic", "swords", "d66", "oed", "house"];
const LONGEST_SLUG = 48;

/** Only letters and digits are spelled out, since an emoji would come out as its name. */
function slug(name: string): string {
  return name
    .replace(/(?:(?!\p{ASCII})[\p{L}\p{M}\p{N}])+/gu, (letters) => inAscii(letters))
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, LONGEST_SLUG)
    .replace(/^-|-$/g, "");
}

/** The part of an id before the slash. It never names a built-in pack, whose tables it could replace. */
export function sourceFor(name: string): string {
  const source = slug(name) || "imported";
  return BUILT_IN_SOURCES.includes(source) ? `my-${source}` : source;
}

/** Returns a function that gives each name an id of its own. */
export function idMaker(source: string): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    const base = `${source}/${slug(name) || "table"}`;
    let id = base;
    for (let repeat = 2; taken.has(id); repeat++) id = `${base}-${repeat}`;
    taken.add(id);
    return id;
  };
}
