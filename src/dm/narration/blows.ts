import { inWords, listed } from "../../base/words.ts";
import type { EventOf, GameEvent, Who } from "../../rules/events.ts";
import { nameOf } from "./slots.ts";
import type { Voice } from "./voice.ts";

/** One creature's hits on another, added together, and what came of them. */
interface Exchange {
  attack?: EventOf<"attack">;
  target: Who;
  amount: number;
  end?: "kill" | "fall";
}

/** Whether an event is told as part of a passage of blows, rather than by a line of its own. */
export function isBlow(event: GameEvent): boolean {
  return ["attack", "damage", "fall"].includes(event.type) || (event.type === "death" && event.variant === "monsters");
}

function exchangesIn(events: readonly GameEvent[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const event of events) {
    const last = exchanges.at(-1);
    if (event.type === "attack") {
      const again = last?.attack?.who.id === event.who.id && last.target.id === event.target.id;
      if (event.hit && !again) exchanges.push({ attack: event, target: event.target, amount: 0 });
    } else if (event.type === "damage") {
      if (last?.target.id === event.who.id) last.amount += event.amount;
      else exchanges.push({ target: event.who, amount: event.amount });
    } else if (last) {
      last.end = event.type === "fall" ? "fall" : "kill";
    }
  }
  return exchanges;
}

function tellExchange(voice: Voice, { attack, target, amount, end }: Exchange): string {
  if (!attack) return voice.say(`hurt.${end ?? "wound"}`, { target: nameOf(target), amount });
  const slots = { who: nameOf(attack.who), target: nameOf(target), weapon: attack.weapon, amount };
  if (amount === 0) return voice.say("blow.touch", slots);
  if (attack.who.side === "party" && target.side === "party") return voice.say(`blow.friend.${end ?? "wound"}`, slots);
  if (attack.who.side === target.side) return voice.say(`blow.turncoat.${end ?? "wound"}`, slots);
  if (attack.who.side === "party" && attack.weapon === voice.content.items.torch?.name)
    return voice.say(`blow.torch.${end ?? "wound"}`, slots);
  const manner = attack.parting ? "parting" : attack.missile ? "shot" : attack.who.side;
  return voice.say(`blow.${manner}.${end ?? "wound"}`, slots);
}

/** Those on one side who landed nothing share a sentence. */
function tellMisses(
  voice: Voice,
  attacks: EventOf<"attack">[],
  side: Who["side"],
  plurals: Map<string, string>,
): string {
  const landed = new Set(attacks.filter(({ hit }) => hit).map(({ who }) => who.id));
  const missed = [...new Map(attacks.map(({ who }) => [who.id, who])).values()].filter(
    (who) => who.side === side && !landed.has(who.id),
  );
  const [first] = missed;
  if (!first) return "";
  const others = attacks.some(({ who, hit }) => hit && who.side === side);
  const many = `${others ? `${inWords(missed.length)} more` : "the"} ${(missed.every(({ name }) => name === first.name) && plurals.get(first.name)) || "foes"}`;
  const monsters = missed.length > 1 ? many : nameOf(first);
  return voice.say(`miss.${side}`, { who: side === "party" ? listed(missed.map(nameOf)) : monsters }, missed.length);
}

/** Tells a run of attacks and wounds as a few sentences, in the order that the sides acted. */
export function tellBlows(voice: Voice, events: readonly GameEvent[]): string {
  const attacks = events.filter((event) => event.type === "attack");
  const plurals = new Map(Object.values(voice.content.monsters).map(({ name, plural }) => [name, plural]));
  const exchanges = exchangesIn(events);
  const sides = [...new Set(attacks.map(({ who }) => who.side))];
  const sentences = [
    ...exchanges.filter(({ attack }) => !attack).map((exchange) => tellExchange(voice, exchange)),
    ...sides.flatMap((side) => [
      ...exchanges.filter(({ attack }) => attack?.who.side === side).map((exchange) => tellExchange(voice, exchange)),
      tellMisses(voice, attacks, side, plurals),
    ]),
  ];
  return sentences.filter(Boolean).join(" ");
}
