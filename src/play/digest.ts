import { createHash } from "node:crypto";
import type { GameEvent, GameState } from "../dm/dm.ts";

/** A fingerprint of what the rules made of one step. Wording is left out, so that new prose never fails a replay. */
export function digestOf({ dice, clock, heroes, campaign }: GameState, events: readonly GameEvent[]): string {
  const happened = events.map((event) => [
    event.type,
    "variant" in event && event.variant,
    event.rolls.map(({ total }) => total),
  ]);
  const party = Object.values(heroes).map(({ hp, xp, items }) => [hp, xp, items.map(({ count }) => count)]);
  const facts = [happened, party, clock, campaign.purse, dice.c, dice.s0, dice.s1, dice.s2];
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 8);
}
