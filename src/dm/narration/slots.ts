import { sum } from "../../base/lists.ts";
import type { Counted } from "../../base/words.ts";
import { counted, listed } from "../../base/words.ts";
import type { GameEvent, Who } from "../../rules/events.ts";
import type { Slots } from "./voice.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

export function nameOf({ name, side, ordinal, title }: Who): string {
  if (side === "party" || title) return title ?? name;
  if (!ordinal) return `the ${name}`;
  return ordinal > ORDINALS.length ? `${name} ${ordinal}` : `the ${ORDINALS[ordinal - 1]} ${name}`;
}

const theKinds = (kinds: Counted[]): string =>
  `the ${listed(kinds.map(({ name, plural, count }) => (count === 1 ? name : plural)))}`;

/**
 * What a line of prose can name: every plain field of its event, the creatures in `who`, `target`, `leader` and
 * `heroes`, and the things in `foes` and `items`. `theFoes` and `kinds` are the foes without their number.
 */
export function slotsOf(event: GameEvent): { slots: Slots; count: number } {
  const slots: Slots = {};
  let count = 1;
  for (const [field, value] of Object.entries(event)) {
    if (typeof value === "string" || typeof value === "number") slots[field] = value;
  }
  if ((event.type === "listen" || event.type === "goal-near") && event.letter)
    slots.direction = `${event.direction} (${event.letter})`;
  if ("who" in event) slots.who = nameOf(event.who);
  if ("target" in event && event.target) slots.target = nameOf(event.target);
  if ("leader" in event) slots.leader = nameOf(event.leader);
  // A line written for a room may be said of a hero, and the other way round.
  const subject = slots.who ?? slots.leader;
  if (subject) Object.assign(slots, { who: subject, leader: subject });
  if (event.type === "attempt" && event.plural) count = 2;
  if ("heroes" in event) {
    slots.heroes = listed(event.heroes.map(nameOf));
    count = event.heroes.length;
  }
  if ("items" in event) {
    slots.items = listed(event.items.map(counted));
    count = sum(event.items, (item) => item.count);
  }
  if ("foes" in event) {
    slots.foes = listed(event.foes.map(counted));
    slots.theFoes = theKinds(event.foes);
    slots.kinds = listed(event.foes.map(({ plural }) => plural));
    count = sum(event.foes, (foe) => foe.count);
  }
  return { slots, count };
}
