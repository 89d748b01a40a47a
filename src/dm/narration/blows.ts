import { sum } from "../../base/lists.ts";
import type { EventOf, GameEvent, Who } from "../../rules/events.ts";
import { nameOf } from "./slots.ts";
import { runOf } from "./together.ts";
import type { Voice } from "./voice.ts";

/** One attack or one wound, and what came of it. */
export interface Exchange {
  attack?: EventOf<"attack">;
  target: Who;
  amount: number;
  end?: "kill" | "fall";
}

const isEnd = (event: GameEvent): boolean =>
  event.type === "fall" || (event.type === "death" && event.variant === "monsters");

/** The exchange that an event begins, if it is an attack or a wound, and the later events that are part of it. */
export function exchangeAt(event: GameEvent, later: readonly GameEvent[]): [Exchange, GameEvent[]] | undefined {
  if (event.type !== "attack" && event.type !== "damage" && !isEnd(event)) return undefined;
  if (!("who" in event)) return undefined;
  const target = event.type === "attack" ? event.target : event.who;
  const missed = event.type === "attack" && !event.hit;
  const parts = runOf(
    later,
    (next) => !missed && (next.type === "damage" || isEnd(next)) && "who" in next && next.who.id === target.id,
  );
  const all = [event, ...parts];
  const end = all.find(isEnd);
  const exchange: Exchange = {
    attack: event.type === "attack" ? event : undefined,
    target,
    amount: sum(all, (part) => (part.type === "damage" ? part.amount : 0)),
    end: end && (end.type === "fall" ? "fall" : "kill"),
  };
  return [exchange, parts];
}

export function tellExchange(voice: Voice, { attack, target, amount, end }: Exchange): string {
  if (!attack) return voice.say(`hurt.${end ?? "wound"}`, { target: nameOf(target), amount });
  const slots = { who: nameOf(attack.who), target: nameOf(target), weapon: attack.weapon, amount };
  if (!attack.hit) return voice.say(attack.parting ? "miss.parting" : `miss.${attack.who.side}`, slots);
  if (amount === 0) return voice.say("blow.touch", slots);
  if (attack.who.side === "party" && target.side === "party") return voice.say(`blow.friend.${end ?? "wound"}`, slots);
  if (attack.who.side === target.side) return voice.say(`blow.turncoat.${end ?? "wound"}`, slots);
  if (attack.who.side === "party" && attack.weapon === voice.content.items.torch?.name)
    return voice.say(`blow.torch.${end ?? "wound"}`, slots);
  const manner = attack.great ? "great" : attack.parting ? "parting" : attack.missile ? "shot" : attack.who.side;
  return voice.say(`blow.${manner}.${end ?? "wound"}`, slots);
}
