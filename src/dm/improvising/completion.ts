import type { World } from "../../rules/game.ts";
import { heroesOf } from "../../rules/game.ts";
import { VERB_NAMES } from "../../rules/things/verbs.ts";
import { aroundOf } from "./attempts.ts";
import { vocabularyOf, wordsIn } from "./lexicon.ts";

/** The rest of the word that a sentence being typed most likely ends in: a verb at its start, and later a thing or a hero. */
export function completion(world: World, typed: string): string {
  const [, start = ""] = /(\p{L}{2,})$/u.exec(typed.toLowerCase()) ?? [];
  const names = aroundOf(world).flatMap(({ name }) => wordsIn(name));
  const heroes = heroesOf(world).flatMap(({ name }) => wordsIn(name));
  const hasVerb = wordsIn(typed)
    .slice(0, -1)
    .some((word) => !heroes.includes(word) && word.length > 2);
  const words = hasVerb ? [...names, ...VERB_NAMES] : [...heroes, ...VERB_NAMES, ...names];
  return start === "" || vocabularyOf(world.content).has(start)
    ? ""
    : (words.find((word) => word.startsWith(start))?.slice(start.length) ?? "");
}
