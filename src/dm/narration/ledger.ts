import { noteOf } from "../../base/words.ts";
import type { GameEvent, Tactic, Who } from "../../rules/events.ts";
import type { Side } from "../../rules/state/fight.ts";
import type { Exchange } from "./blows.ts";

/** A line of a round's ledger. The DM speaks aloud only the one that has most `weight`. */
export interface Entry {
  text: string;
  weight: number;
  /** The side that it went well for, if either. */
  favours?: Side;
}

const [SLIGHT, NOTABLE, DECISIVE] = [0, 20, 40];

const shortName = ({ name, ordinal, title }: Who): string => title ?? (ordinal ? `${name} ${ordinal}` : name);
const against = ({ side }: Who): Side => (side === "party" ? "monsters" : "party");

export function entryForExchange({ attack, target, amount, end }: Exchange): Entry {
  const outcome = noteOf(amount > 0 && String(amount), end && (end === "kill" ? "dead" : "DOWN"));
  const weight = amount + (end === "fall" ? 2 * DECISIVE : end ? NOTABLE : SLIGHT);
  if (!attack) return { text: `${shortName(target)} takes ${outcome}`, weight, favours: against(target) };
  const manner = attack.parting ? "parting " : attack.great ? "great " : "";
  const blow = `${shortName(attack.who)} > ${shortName(target)}  ${manner}`;
  if (!attack.hit) return { text: `${blow}miss (${attack.natural})`, weight: SLIGHT };
  return {
    text: `${blow}hit (${attack.natural})${outcome && ` for ${outcome}`}`,
    weight: weight + 1,
    favours: against(target),
  };
}

/** How each tactic is written down, and whether it went well for whoever it was. */
const TACTICS: Partial<Record<Tactic, [words: string, well?: boolean]>> = {
  "shove-passed": ["shoves", true],
  "shove-failed": ["fails to shove"],
  "trip-passed": ["trips", true],
  "trip-failed": ["fails to trip"],
  "taunt-passed": ["goads", true],
  "taunt-failed": ["fails to goad"],
  "topple-passed": ["crushes", true],
  "topple-failed": ["fails to crush"],
  guards: ["guards"],
  shields: ["steps in for"],
  "falls-back": ["falls back"],
  braced: ["is braced for"],
  broken: ["is thrown off", false],
  dodged: ["hits nobody", false],
  idle: ["cannot reach"],
};

/** The short form of anything else that a ledger has a line for. What has none is told in full. */
export function entryFor(event: GameEvent): Entry | undefined {
  if (event.type === "ground") {
    const text = `${shortName(event.who)} ${event.variant === "wall" ? "reels" : `is in ${event.thing}`}`;
    return { text, weight: event.variant === "wall" ? NOTABLE : DECISIVE, favours: against(event.who) };
  }
  if (event.type === "unharmed")
    return {
      text: `${shortName(event.who)} ${event.variant === "immune" ? "is immune" : "resists"}`,
      weight: 1,
      favours: event.who.side,
    };
  if (event.type === "talent") return { text: `${event.who.name}: ${event.name}`, weight: 1, favours: "party" };
  if (event.type === "bleed") return { text: `${event.who.name} bleeds, ${event.hp}`, weight: 1, favours: "monsters" };
  if (event.type === "recovered") return { text: `${shortName(event.who)} is no longer ${event.name}`, weight: SLIGHT };
  const [words, well] = (event.type === "tactic" && TACTICS[event.variant]) || [];
  if (event.type !== "tactic" || !words) return undefined;
  return {
    text: `${shortName(event.who)} ${words}${event.target ? ` ${shortName(event.target)}` : ""}`,
    weight: well === undefined ? 2 : NOTABLE + 10,
    ...(well !== undefined && { favours: well ? event.who.side : against(event.who) }),
  };
}
