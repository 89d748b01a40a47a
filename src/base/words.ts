const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (odds: number): string => `${Math.round(odds * 100)}%`;
export const inWords = (count: number): string => SMALL_NUMBERS[count] ?? String(count);
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function withArticle(noun: string): string {
  if (/^(the |\p{Lu}\w+'s )/u.test(noun) || /(mail|armour)$/.test(noun)) return noun;
  return `${/^(?!uni)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** A name that brings its own "the", for a sentence that supplies one. */
export const withoutArticle = (noun: string): string => noun.replace(/^the /, "");

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function duration(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  return minutes % 60 === 0 ? `${minutes / 60} h` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Joins the parts of a note, leaving out those that do not apply. */
export const noteOf = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(", ");

/** Words that only make a question of a query. */
const ASKING = ["how", "what", "do", "does", "i", "is", "a", "the", "to", "can"];

/** A test for text that mentions every word of a query, in any of its endings. */
export function matcher(query: string): (text: string) => boolean {
  const words = query
    .toLowerCase()
    .split(/\s+/)
    .filter((word) => word !== "" && !ASKING.includes(word));
  const stems = words.map((word) => word.replace(/(?<=.{3})(ing|es|ed|s|e)$/, ""));
  return (text) => stems.every((stem) => text.toLowerCase().includes(stem));
}

export const signed = (amount: number): string => (amount < 0 ? String(amount) : `+${amount}`);

/** Some number of one kind of monster or thing. */
export interface Counted {
  name: string;
  plural: string;
  count: number;
  worth?: number;
}

/** "a goblin", "three goblins", "a gem worth 100 gp". */
export function counted({ name, plural: many, count, worth }: Counted): string {
  const phrase = count === 1 ? withArticle(name) : `${inWords(count)} ${many}`;
  return worth === undefined ? phrase : `${phrase} worth ${worth} gp${count > 1 ? " each" : ""}`;
}

/** "torch", "6 torches": for lists and labels. */
export function tallied({ name, plural: many, count, worth }: Counted): string {
  return `${count === 1 ? name : `${count} ${many}`}${worth === undefined ? "" : ` (${worth} gp)`}`;
}
