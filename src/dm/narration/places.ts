import { entry } from "../../content/content.ts";
import type { EventOf } from "../../rules/events.ts";
import { slotsOf } from "./slots.ts";
import { fill, type Slots, type Voice } from "./voice.ts";

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** A room's outline if it has one worth telling, or else its size. */
function outlineKey(voice: Voice, { form, feet: [width, length] }: EventOf<"room">): string {
  if (voice.has(`shape.${form}`)) return `shape.${form}`;
  const squares = (width * length) / 100;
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

/** No sentence is said of two rooms while there is a fresh one to say. A detail fills out what would be too short. */
export function tellRoom(voice: Voice, event: EventOf<"room">): string {
  const [width, length] = event.feet;
  const slots = { ...slotsOf(event).slots, width, length };
  const features = tellFeatures(voice, event, slots);
  if (event.goal)
    return sentences(
      Object.values(voice.content.quests).find(({ room }) => room.name === event.name)?.room.text,
      ...features,
    );
  const outlined = outlineKey(voice, event);
  const outline = event.place === null || outlined.startsWith("shape.") ? voice.sayFresh(outlined, slots) : undefined;
  const character = tellCharacter(voice, event, slots);
  const detail = (event.place !== null || !character) && voice.say("detail", slots);
  return sentences(outline, character, detail, ...features);
}

/** A way that has been walked so often that nothing new can be said of it is only named. */
export function tellReturn(voice: Voice, event: EventOf<"revisit-check">): string {
  const slots = { ...slotsOf(event).slots, of: event.memory?.of ?? "" };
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
