import { closest, distance } from "fastest-levenshtein";
import { InputError } from "../dice/input-error.ts";
import type { Catalogue } from "./content.ts";

const MOST_LISTED = 12;
const plain = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, " ");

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

  const nearest = closest(wanted, entries.flatMap(namesOf));
  let hint = "";
  if (entries.length <= MOST_LISTED) hint = ` Choose from: ${entries.map((entry) => entry.id).join(", ")}.`;
  else if (distance(wanted, plain(nearest)) <= Math.max(2, wanted.length / 2)) hint = ` Did you mean "${nearest}"?`;
  else hint = ` The nearest is "${nearest}".`;
  throw new InputError(`There is no ${noun} called ${JSON.stringify(typed)}.${hint}`);
}
