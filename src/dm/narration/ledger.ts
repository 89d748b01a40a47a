import { noteOf } from "../../base/words.ts";
import type { EventOf, GameEvent, Tactic, Who } from "../../rules/events.ts";
import type { Side } from "../../rules/state/fight.ts";
import type { Exchange } from "./blows.ts";

/** A line of a round's ledger. The DM speaks aloud only the one that has most `weight`. */
export interface Entry {
  text: string;
  /** What stands for it in a crowded round, if not its text. An empty one is left out. */
  brief?: string;
  weight: number;
  /** The side that it went well for, if either. */
  favours?: Side;
}

/** All that a crowded round keeps of a miss is that there was one. */
export const MISS = "miss";

const [SLIGHT, PLAIN, VIVID, NOTABLE, TELLING, DECISIVE] = [0, 2, 12, 20, 30, 40];

const shortName = ({ name, ordinal, title }: Who): string => title ?? (ordinal ? `${name} ${ordinal}` : name);
/** In a crowded round, a gray ooze is an ooze. */
const briefName = (who: Who): string =>
  shortName(who.side === "party" ? who : { ...who, name: who.name.split(" ").at(-1) ?? "" });
const against = ({ side }: Who): Side => (side === "party" ? "monsters" : "party");

export function entryForExchange({ attack, target, amount, end }: Exchange): Entry {
  const outcome = noteOf(amount > 0 && String(amount), end && (end === "kill" ? "dead" : "DOWN"));
  const weight = amount + (end === "fall" ? 2 * DECISIVE : end ? NOTABLE : SLIGHT);
  if (!attack) {
    const harm = `${amount > 0 ? "takes" : "is"} ${outcome}`;
    return {
      text: `${shortName(target)} ${harm}`,
      brief: `${briefName(target)} ${harm}`,
      weight,
      favours: against(target),
    };
  }
  const manner = attack.parting ? "parting " : attack.great ? "great " : "";
  const blow = `${shortName(attack.who)} > ${shortName(target)}`;
  if (!attack.hit) return { text: `${blow}  ${manner}miss (${attack.natural})`, brief: MISS, weight: SLIGHT };
  return {
    text: `${blow}  ${manner}hit (${attack.natural})${outcome && ` for ${outcome}`}`,
    brief: `${briefName(attack.who)} > ${briefName(target)} ${outcome ? `for ${outcome}` : "hit"}`,
    weight: weight + 1,
    favours: against(target),
  };
}

/** How a deed is written down, its weight, and whether it went well for whoever did it. */
type Wording = [words: string, weight: number, well?: boolean];

const TACTICS: Partial<Record<Tactic, Wording>> = {
  "shove-passed": ["shoves", TELLING, true],
  "shove-failed": ["fails to shove", PLAIN],
  "trip-passed": ["trips", TELLING, true],
  "trip-failed": ["fails to trip", PLAIN],
  "taunt-passed": ["goads", TELLING, true],
  "taunt-failed": ["fails to goad", PLAIN],
  "topple-passed": ["crushes", TELLING, true],
  "topple-failed": ["fails to crush", PLAIN],
  guards: ["guards", PLAIN],
  shields: ["steps in for", SLIGHT],
  "falls-back": ["falls back", PLAIN],
  braced: ["is braced for", PLAIN],
  broken: ["is thrown off", TELLING, false],
  dodged: ["hits nobody", TELLING, false],
  idle: ["cannot reach", PLAIN],
};

const ACTIONS: Partial<Record<EventOf<"action">["variant"], Wording>> = {
  draws: ["changes weapon", SLIGHT],
  struggles: ["is held fast", SLIGHT],
  escapes: ["gets free", PLAIN, true],
  disrupted: ["loses the casting", TELLING, false],
  backstabs: ["backstabs", PLAIN, true],
  snipes: ["takes aim at", SLIGHT],
};

/** The abilities that come round after round. The rest are rare enough to be told in full. */
const ABILITIES: Record<string, Wording> = { saps: ["saps", PLAIN, true], mends: ["regenerates", PLAIN, true] };

function wordingOf(event: GameEvent): Wording | undefined {
  switch (event.type) {
    case "tactic":
      return TACTICS[event.variant];
    case "action":
      return ACTIONS[event.variant];
    case "ability":
      return ABILITIES[event.variant];
    case "cast":
      return [`casts ${event.name}`, VIVID];
    case "use":
      return [`${event.variant} ${event.items[0]?.name}`, VIVID];
    case "turning":
      return event.variant === "passed" ? ["turns them", TELLING, true] : ["fails to turn", PLAIN];
    case "ground":
      return event.variant === "wall" ? ["reels", NOTABLE, false] : [`is in ${event.thing}`, DECISIVE, false];
    case "unharmed":
      return [event.variant === "immune" ? "is immune" : "resists", PLAIN, true];
    case "heal":
      if (event.variant === "woken") return [`is up, +${event.amount} hp`, TELLING, true];
      return event.variant === "healed" ? [`+${event.amount} hp`, PLAIN, true] : undefined;
    case "condition":
      return [`is ${event.name}`, VIVID];
    case "recovered":
      return event.name === "asleep" ? ["wakes", NOTABLE, true] : [`is no longer ${event.name}`, SLIGHT];
    case "bleed":
      return [`bleeds, ${event.hp}`, PLAIN, false];
    case "stress":
      return ["rolls for stress", SLIGHT];
    case "marker":
      return [`+1 ${event.variant}`, NOTABLE, false];
    case "flight":
      return ["is gone", NOTABLE, false];
    default:
      return undefined;
  }
}

/**
 * The short form of anything else that a ledger has a line for, and of the `others` that it happened to as well. What
 * has none is told in full.
 */
export function entryFor(event: GameEvent, others: number): Entry | undefined {
  if (event.type === "talent") return { text: `${event.who.name}: ${event.name}`, weight: PLAIN, favours: "party" };
  if (event.type === "morale" && event.variant === "holds") return { text: "their morale holds", weight: PLAIN };
  const [words, weight = SLIGHT, well] = wordingOf(event) ?? [];
  if (!words || !("who" in event)) return undefined;
  const aimed = event.type !== "cast" && event.type !== "use" && "target" in event && event.target;
  const told = (name: typeof shortName): string =>
    `${name(event.who)} ${words}${aimed ? ` ${name(aimed)}` : ""}${others > 0 ? `, and ${others} more` : ""}`;
  const [text, brief] = [told(shortName), weight === SLIGHT ? "" : told(briefName)];
  return {
    text,
    ...(brief !== text && { brief }),
    weight,
    ...(well !== undefined && { favours: well ? event.who.side : against(event.who) }),
  };
}
