import { entry } from "../../content/content.ts";
import type { EventOf } from "../../rules/events.ts";
import { slotsOf } from "./slots.ts";
import { fill, type Voice } from "./voice.ts";

const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** A room's outline if it has one worth telling, or else its size. */
function outlineKey(voice: Voice, { form, feet: [width, length] }: EventOf<"room">): string {
  if (voice.has(`shape.${form}`)) return `shape.${form}`;
  const squares = (width * length) / 100;
  if (squares > 2 && Math.max(width, length) >= 2 * Math.min(width, length)) return "room.long";
  return squares <= 4 ? "room.small" : squares >= 12 ? "room.large" : "room.middling";
}

/**
 * No two rooms of a delve read alike. One that the tables leave unnamed has a scene of its own, and one that a row
 * names, which can come again, gets a detail that has not been used.
 */
export function tellRoom(voice: Voice, event: EventOf<"room">): string {
  const { scenes, quests } = voice.content;
  const [width, length] = event.feet;
  const slots = { ...slotsOf(event).slots, width, length };
  const features = event.features.map((id) => voice.say(`feature.${id}`, slots));
  if (event.goal)
    return sentences(Object.values(quests).find(({ room }) => room.name === event.name)?.room.text, ...features);
  const outline = outlineKey(voice, event);
  if (event.place === null)
    return sentences(
      voice.say(outline, slots),
      event.scene !== null && fill(entry(scenes, event.scene).text, slots, 1),
      ...features,
    );
  return sentences(
    outline.startsWith("shape.") && voice.say(outline, slots),
    voice.say(event.place, slots),
    voice.say("detail", slots),
    ...features,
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
