import type { GameEvent } from "./events.ts";
import type { GameState, Tallied } from "./state/game.ts";

/** What an event counts as, if it is one that a party would look back on. */
function countsAs(event: GameEvent): Tallied | false {
  switch (event.type) {
    case "room":
      return "rooms";
    case "fight-start":
      return "fights";
    case "fall":
      return event.who.side === "party" && "falls";
    case "attack":
      return event.great === true && event.hit && event.who.side === "monsters" && "blows";
    case "tactic":
      return (event.variant === "broken" || event.variant === "dodged") && "foiled";
    case "cast":
      return event.who.side === "party" && "spells";
    case "parley":
      return event.variant.endsWith("-passed") && "avoided";
    case "stress":
      return event.variant !== "place" && "stress";
    case "encounter":
      return (event.variant === "patrol" || event.variant === "ambush") && "patrols";
    case "lead":
      return event.variant === "lost" && "strayed";
    case "trap-sprung":
      return "traps";
    case "ability":
      return (event.variant === "corrodes" || event.variant === "rots") && "ruined";
    case "fight-end":
      return event.variant === "fled" && event.rounds > 1 && "fled";
    default:
      return false;
  }
}

/** Adds a step's events to the count for this delve. Nothing in the rules reads it. */
export function addToTally(state: GameState, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.type === "town" && event.variant === "set-out") delete state.tally;
    const kind = countsAs(event);
    // A side branch that pays off was not a wrong turn.
    if (kind && !(kind === "strayed" && events.some(({ type }) => type === "pull")))
      state.tally = { ...state.tally, [kind]: (state.tally?.[kind] ?? 0) + 1 };
  }
}
