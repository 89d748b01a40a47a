import lemmatize from "wink-lemmatizer";
import { effectsIn } from "../../src/content/packs/effects-in.ts";
import { content } from "../support/content.ts";

const withText = (entries, key, text) => Object.values(entries).map((each) => [key(each), [text(each)]]);

const places = effectsIn(content).filter(({ effect }) => effect.do === "place");
const placeKeys = new Set(places.map(({ effect }) => effect.key));

/** What a row says as well as describing its room. It needs fittings only if it names a thing. */
export const asides = places
  .flatMap(({ row }) => row?.effects ?? [])
  .flatMap((effect) => (effect.do === "say" && !placeKeys.has(effect.key) ? effect.key : []));

const describes = (key) =>
  placeKeys.has(key) || asides.includes(key) || (key.startsWith("feature.") && key !== "feature.again");

/** Every description of a place or of something in one, under the key that its fittings have. */
export const descriptions = Object.fromEntries([
  ...withText(
    content.scenes,
    ({ id }) => `scene.${id}`,
    ({ text }) => text,
  ),
  ...withText(
    content.quests,
    ({ id }) => `quest.${id}`,
    ({ room }) => room.text,
  ),
  ...Object.entries(content.prose).filter(([key]) => describes(key)),
]);

// Words are read as nouns only: as a verb, "runes" would be a form of "run".
const singular = (word) => lemmatize.noun(word);
const nounsIn = (text) => new Set((text.toLowerCase().match(/\p{L}+/gu) ?? []).map(singular));
const headOf = ({ name }) =>
  name
    .replace(/ of .*/, "")
    .split(/[ -]/)
    .at(-1);
const nouns = [
  ...new Set(
    Object.values(content.things)
      .filter(({ id }) => !id.startsWith("house/"))
      .map(headOf)
      .map(singular),
  ),
];

/** The nouns of things that a description uses, and that nothing in its fittings answers to. */
export function unplacedIn(key) {
  const said = nounsIn(descriptions[key].join(" "));
  const placed = (content.fittings[key] ?? []).map((id) => content.things[id]);
  const answered = nounsIn(placed.flatMap(({ name, words }) => [name, ...words]).join(" "));
  return nouns.filter((noun) => said.has(noun) && !answered.has(noun));
}
