import { inWords, listed } from "../../base/words.ts";
import type { GameEvent } from "../../rules/events.ts";
import { nameOf, slotsOf } from "./slots.ts";
import type { Voice } from "./voice.ts";

/** The events at the head of a list that all pass a test. */
export function runOf(events: readonly GameEvent[], belongs: (event: GameEvent) => boolean): GameEvent[] {
  const end = events.findIndex((event) => !belongs(event));
  return events.slice(0, end < 0 ? undefined : end);
}

/** The prose key for telling several of this event at once, if it is of a kind that comes in batches. */
function batchKey(event: GameEvent): string | undefined {
  if (event.type === "condition" || event.type === "flight") return `together.${event.type}`;
  if (event.type === "marker") return "together.marker";
  if (event.type === "unharmed" || event.type === "check") return `together.${event.type}.${event.variant}`;
  return event.type === "action" && event.variant === "draws" ? "together.draws" : undefined;
}

/** The events just after this one in which the same thing happens to someone else. */
export function alike(event: GameEvent, later: readonly GameEvent[]): GameEvent[] {
  if (!batchKey(event) || !("who" in event)) return [];
  const variantOf = (other: GameEvent): string => ("variant" in other ? (other.variant ?? "") : "");
  return runOf(later, (other) => batchKey(other) !== undefined).filter(
    (other) =>
      other.type === event.type &&
      variantOf(other) === variantOf(event) &&
      "who" in other &&
      other.who.id !== event.who.id &&
      other.who.side === event.who.side,
  );
}

/** "Brann, Pip and Oda are asleep", rather than three sentences. */
export function tellTogether(voice: Voice, event: GameEvent, others: readonly GameEvent[]): string {
  const everyone = [
    ...new Map(
      [event, ...others].flatMap((each) => ("who" in each ? [[each.who.id, each.who] as const] : [])),
    ).values(),
  ];
  const [first] = everyone;
  const alikeKind = everyone.every(({ name }) => name === first?.name);
  const kind = alikeKind ? Object.values(voice.content.monsters).find(({ name }) => name === first?.name) : undefined;
  const who =
    first?.side === "party" ? listed(everyone.map(nameOf)) : `${inWords(everyone.length)} ${kind?.plural ?? "foes"}`;
  return voice.say(batchKey(event) ?? "", { ...slotsOf(event).slots, who });
}
