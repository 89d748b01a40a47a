import { listed, withArticle } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { EventOf, ThingTold } from "../../rules/events.ts";
import { slotsOf } from "./slots.ts";
import { fill, type Slots, type Voice } from "./voice.ts";

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** A room's outline if it has one worth telling, or else its size. */
function outlineKey(voice: Voice, { form, squares, feet: [width, length] }: EventOf<"room">): string {
  if (voice.has(`shape.${form}`)) return `shape.${form}`;
  // Two measurements describe only a room that fills its box.
  if (squares * 100 < width * length) return "room.uneven";
  if (squares > 2 && Math.max(width, length) >= 2 * Math.min(width, length)) return "room.long";
  return squares <= 4 ? "room.small" : squares >= 12 ? "room.large" : "room.middling";
}

/** A thing whose own lines are used up is pointed out by name. */
function tellFeatures(voice: Voice, { features, featureNames }: EventOf<"room">, slots: Slots): string[] {
  return features.map(
    (id, index) =>
      voice.sayFresh(`feature.${id}`, slots) ??
      voice.say("feature.again", { name: featureNames[index]?.toLowerCase() ?? "" }),
  );
}

/** What the room is: its row's description or its scene, for as long as there is one that has not been told. */
function tellCharacter(voice: Voice, { place, scene }: EventOf<"room">, slots: Slots): string | undefined {
  if (place !== null) return voice.sayFresh(place, slots);
  return scene !== null && voice.isFirst(`scene.${scene}`)
    ? fill(entry(voice.content.scenes, scene).text, slots, 1)
    : undefined;
}

const withSome = ({ name, some }: ThingTold): string => (some ? `some ${name}` : withArticle(name));

/** Names whatever a passage has left out, and hints at whatever is hidden. */
export function tellThings(voice: Voice, things: readonly ThingTold[], passage = ""): string {
  const said = passage.toLowerCase();
  const isTold = ({ name, words }: ThingTold): boolean =>
    [
      name
        .replace(/ of .*/, "")
        .split(" ")
        .at(-1) ?? name,
      ...words,
    ].some((word) => said.includes(word.replace(/s$/, "")));
  const untold = things.filter((thing) => !isTold(thing));
  const count = untold.length > 1 || untold[0]?.some === "plural" ? 2 : 1;
  return sentences(
    untold.length > 0 &&
      voice.say(
        passage && untold.length < things.length ? "things.also" : "things",
        { things: listed(untold.map(withSome)) },
        count,
      ),
    ...things.map(
      ({ name, some, sign }) =>
        sign && voice.say(`attempt.sign-${sign}`, { thing: `the ${name}` }, some === "plural" ? 2 : 1),
    ),
  );
}

/** No sentence is said of two rooms while there is a fresh one to say. A detail fills out what would be too short. */
export function tellRoom(voice: Voice, event: EventOf<"room">): string {
  const [width, length] = event.feet;
  const slots = { ...slotsOf(event).slots, width, length };
  const features = tellFeatures(voice, event, slots);
  const withThings = (passage: string): string => sentences(passage, tellThings(voice, event.things, passage));
  if (event.goal)
    return withThings(
      sentences(
        Object.values(voice.content.quests).find(({ room }) => room.name === event.name)?.room.text,
        ...features,
      ),
    );
  const outlined = outlineKey(voice, event);
  const outline = event.place === null || outlined.startsWith("shape.") ? voice.sayFresh(outlined, slots) : undefined;
  const character = tellCharacter(voice, event, slots);
  const detail = !character && event.things.length === 0 && voice.say("detail", slots);
  return withThings(sentences(outline, character, detail, ...features));
}

/** A way that has been walked so often that nothing new can be said of it is only named. */
export function tellReturn(voice: Voice, event: EventOf<"revisit-check">): string {
  const slots = { ...slotsOf(event).slots, of: event.memory?.of ?? "" };
  if (event.cause) return voice.say(`aftermath.${event.cause}`, slots);
  const finding = event.encounter ? "refilled" : (event.memory?.kind ?? "same");
  return (
    voice.sayFresh(`revisit-check.${finding}`, slots) ??
    (event.encounter ? undefined : voice.sayFresh("revisit-check.same", slots)) ??
    fill("{place}.", slots, 1)
  );
}

export function tellCorridor(voice: Voice, event: EventOf<"corridor">): string {
  const { slots } = slotsOf(event);
  return sentences(
    voice.say(`corridor.${event.variant}`, slots),
    event.narrow && voice.say("corridor.narrow"),
    event.wide && voice.say("corridor.wide"),
    ...event.features.map((id) => voice.say(`feature.${id}`, slots)),
  );
}
