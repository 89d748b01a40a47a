import { lemmasOf } from "../../src/base/word-forms.ts";
import { content } from "../support/content.ts";

const withText = (entries, key, text) => Object.values(entries).map((each) => [key(each), [text(each)]]);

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
  ...Object.entries(content.prose).filter(([key]) => /^(place|feature)\./.test(key) && key !== "feature.again"),
]);

const lemmasIn = (text) => new Set((text.toLowerCase().match(/\p{L}+/gu) ?? []).flatMap(lemmasOf));
const headOf = ({ name }) =>
  name
    .replace(/ of .*/, "")
    .split(/[ -]/)
    .at(-1);
const nouns = [...new Set(Object.values(content.things).map(headOf))];

/** The nouns of things that a description uses, and that nothing in its fittings answers to. */
export function unplacedIn(key) {
  const said = lemmasIn(descriptions[key].join(" "));
  const placed = (content.fittings[key] ?? []).map((id) => content.things[id]);
  const answered = lemmasIn(placed.flatMap(({ name, words }) => [name, ...words]).join(" "));
  return nouns.filter(
    (noun) => lemmasOf(noun).some((lemma) => said.has(lemma)) && !lemmasOf(noun).some((lemma) => answered.has(lemma)),
  );
}
