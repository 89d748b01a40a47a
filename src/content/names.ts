import { distance } from "fastest-levenshtein";
import { InputError } from "../base/input-error.ts";
import type { Catalogue } from "./content.ts";

const MOST_LISTED = 12;
const MOST_SUGGESTED = 3;
export const plain = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

/** The likeliest few, one name for each entry. A name that contains what was typed counts as very near. */
function nearest(wanted: string, namesByEntry: string[][]): string[] {
  const gap = (name: string): number =>
    plain(name).includes(wanted) ? name.length / 100 : distance(wanted, plain(name));
  const byGap = (a: string, b: string): number => gap(a) - gap(b);
  return namesByEntry
    .flatMap((names) => names.toSorted(byGap).slice(0, 1))
    .sort(byGap)
    .slice(0, MOST_SUGGESTED);
}

/** Finds what someone meant by a name, in any letter case, or says what they could have typed. */
export function findNamed<Entry extends { id: string }>(
  catalogue: Catalogue<Entry>,
  noun: string,
  typed: string,
  otherNames: (entry: Entry) => string[] = () => [],
): Entry {
  const entries = Object.values(catalogue);
  const namesOf = (entry: Entry): string[] => [entry.id, ...otherNames(entry)];
  const wanted = plain(typed).slice(0, 100);
  const found = entries.find((entry) => namesOf(entry).some((name) => plain(name) === wanted));
  if (found) return found;

  const hint =
    entries.length <= MOST_LISTED
      ? `Choose from: ${entries.map((entry) => entry.id).join(", ")}.`
      : `Did you mean ${nearest(wanted, entries.map(namesOf))
          .map((name) => `"${name}"`)
          .join(" or ")}?`;
  throw new InputError(`There is no ${noun} called ${JSON.stringify(typed)}. ${hint}`);
}
