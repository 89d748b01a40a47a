import { listed, signed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { EventOf, Who } from "../../rules/events.ts";
import { nameOf, slotsOf } from "./slots.ts";
import { fill, type Voice } from "./voice.ts";

/** A sure lead is told by where it came from, and any other by how it picks out the way. */
export function tellLead(voice: Voice, event: EventOf<"lead">): string {
  const slots = {
    ...slotsOf(event).slots,
    spoor: voice.say(`spoor.${event.spoor}`).replace(/^./, (first) => first.toLowerCase()),
  };
  return voice.say(event.variant === "sure" ? `lead.sure-${event.source}` : `lead.${event.variant}`, slots);
}

export function tellFaction(voice: Voice, event: EventOf<"faction">): string {
  const { slots } = slotsOf(event);
  if (event.variant !== "met") return voice.say(`faction.${event.variant}`, slots);
  // Both sides of a quarrel must tell of the same one, so the second only disputes it.
  const quarrels = entry(voice.content.prose, "faction.quarrel");
  const quarrel = voice.isFirst(`quarrel.${event.quarrel}`)
    ? fill(quarrels[event.quarrel % quarrels.length] ?? "", slots, 2)
    : voice.say("faction.quarrel-again", slots);
  return [voice.say("faction.met", slots), quarrel, voice.say(`faction.wants-${event.want}`, slots)].join(" ");
}

export function tellStrain(voice: Voice, event: EventOf<"strain">): string {
  const { slots, count } = slotsOf(event);
  const cause = voice.say(`strain.${event.variant}`, slots, count);
  const gain = cause.replace(/\.?$/, ` (${signed(event.amount)} strain${count > 1 ? " each" : ""}).`);
  const outcome = (key: string, heroes: readonly Who[] = []): string[] =>
    heroes.length > 0 ? [voice.say(key, { heroes: listed(heroes.map(nameOf)) }, heroes.length)] : [];
  return [gain, ...outcome("strain.shaken", event.shaken), ...outcome("strain.spent", event.spent)].join(" ");
}
