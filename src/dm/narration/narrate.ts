import { capitalised, inWords, listed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { GameEvent } from "../../rules/events.ts";
import { exchangeAt, tellExchange } from "./blows.ts";
import type { Entry } from "./ledger.ts";
import { entryFor, entryForExchange } from "./ledger.ts";
import { tellCorridor, tellReturn, tellRoom, tellThings } from "./places.ts";
import { tellFaction, tellLead, tellStrain } from "./pressures.ts";
import { slotsOf } from "./slots.ts";
import { alike, runOf, tellTogether } from "./together.ts";
import { fill, type Voice } from "./voice.ts";

/** An event with its words. `text` is empty where another event's passage tells it. */
export type Narrated = GameEvent & {
  text: string;
  /** Teaches a rule the first time that it matters. */
  hint?: string;
  /** Its line in the ledger, if it is part of a round. */
  entry?: Entry;
};

const MOST_RECALLED = 4;

/** Events whose story is told by what follows them, or that are too routine to tell. */
function isSilent(event: GameEvent, later: readonly GameEvent[], events: readonly GameEvent[]): boolean {
  const previous = events[events.length - later.length - 2];
  switch (event.type) {
    case "wandering-check":
      return event.variant !== "near" || later.some(({ type }) => type === "patrol");
    case "revisit-check":
      return !event.encounter && later.some(({ type }) => type === "revisit-check" || type === "room");
    case "as-left":
      return later.some(({ type }) => type === "as-left" || type === "room" || type === "corridor");
    case "corridor":
      return event.features.length === 0 && later.some(({ type }) => type === "corridor" || type === "room");
    case "door":
      return event.variant === "opened" && later.some(({ type }) => type === "room" || type === "door");
    case "note":
      return event.key === "passing.nothing" && previous?.type === "note";
    case "lead":
      // A level's first lead is beside the map, and its opening is long enough.
      if (previous?.type === "things") return true;
      // A detour that pays off was not a wrong turn.
      if (event.variant === "lost" && events.some(({ type }) => type === "pull")) return true;
      // A corridor that is walked without a stop needs no directions, and only the last are worth giving.
      return (
        event.variant !== "crossed" &&
        later.some(
          ({ type }) => type === "room" || type === "corridor" || (type === "lead" && event.variant === "sure"),
        )
      );
    case "listen":
      return (
        event.variant !== "heard" && later.some(({ type }) => type === "room" || type === "corridor" || type === "door")
      );
    case "strain":
      // The sidebar counts down to the hours' next turn.
      return event.variant === "hours" && event.shaken.length === 0 && !event.spent;
    case "ruling":
      return (
        event.variant === "outnumbered" || (event.variant === "panel" && later.some(({ type }) => type === "ruling"))
      );
    case "alarm":
      return event.variant === "calmer" && later.some(({ type }) => type === "alarm");
    case "reveal":
      return event.variant === "map" && later.some((other) => other.type === "reveal" && other.variant === "map");
    case "xp":
      return later[0]?.type === "end";
    case "move":
    case "initiative":
    case "fight-start":
      return true;
    default:
      return false;
  }
}

/** The most particular prose that there is for an event: `type.variant`, or else `type`. */
function keyOf(voice: Voice, event: GameEvent): string {
  if (event.type === "note") return event.key;
  if ((event.type === "door" || event.type === "door-attempt") && event.key) return event.key;
  if (event.type === "loss" && event.blameless) return "loss.spent";
  if (event.type === "unharmed" && event.name) return `escaped.${event.variant}`;
  const particular = "variant" in event ? `${event.type}.${event.variant}` : event.type;
  return voice.has(particular) ? particular : event.type;
}

/** These come often, and the sidebar shows them anyway, so they fall silent once their lines are used up. */
const NEVER_TWICE = new Set(["alarm.bodies", "ruling.panel"]);

function tell(voice: Voice, event: GameEvent): string {
  const { slots, count } = slotsOf(event);
  const { quests, monsters, chapters, secrets } = voice.content;
  switch (event.type) {
    case "room":
      return tellRoom(voice, event);
    case "corridor":
      return tellCorridor(voice, event);
    case "things":
      return tellThings(voice, event.things);
    case "as-left":
      return voice.say("as-left", { left: listed(event.left.slice(-MOST_RECALLED)) });
    case "told":
      return capitalised(/[.!?"']$/.test(event.line) ? event.line : `${event.line}.`);
    case "overruling":
      return event.line;
    case "puzzle":
      return event.question;
    case "trap-found":
      return [
        voice.say(keyOf(voice, event), slots),
        voice.has(`trigger.${event.trigger}`) && voice.say(`trigger.${event.trigger}`),
      ]
        .filter(Boolean)
        .join(" ");
    case "quest":
      return fill(entry(quests, event.quest).brief, slots, count);
    case "sign":
      return entry(quests, event.quest).signs[event.index] ?? "";
    case "end":
      if (event.ending === "bargain" || event.ending === "fallen") return voice.say(`end.${event.ending}`);
      if (event.quest === null) return voice.say(`end.campaign-${event.variant}`);
      return event.variant === "won" ? entry(quests, event.quest).ending : voice.say(`end.${event.variant}`);
    case "quest-turn":
      return (
        entry(quests, event.quest)[event.variant] ?? (event.variant === "failure" ? voice.say("chief-escapes") : "")
      );
    case "chapter":
      return entry(chapters, event.chapter)[event.variant];
    case "villain":
      // He does not repeat himself: with nothing new to say, he sends no letter.
      return (
        event.line ??
        (event.variant.startsWith("letter")
          ? (voice.sayFresh(`villain.${event.variant}`, slots) ?? "")
          : voice.say(`villain.${event.variant}`, slots))
      );
    case "find": {
      const told = voice.say(event.variant ? `find.${event.variant}` : "find", slots);
      return event.variant === "lost" ? told : `${told} ${entry(voice.content.items, event.item).find?.history ?? ""}`;
    }
    case "town": {
      const told = voice.say(keyOf(voice, event), slots, count);
      return event.variant === "restocked" && event.name ? `${told} ${voice.say("town.dearest", slots)}` : told;
    }
    case "identified":
      return `${voice.say("identified", slots)} ${event.about ?? ""}`.trim();
    case "matter":
      return entry(voice.content.heroes, event.hero).matter?.settled ?? "";
    case "secret":
      return entry(secrets, event.secret).text;
    case "revisit-check":
      return tellReturn(voice, event);
    case "lead":
      return tellLead(voice, event);
    case "faction":
      return tellFaction(voice, event);
    case "strain":
      return tellStrain(voice, event);
    case "landmark":
      return voice.say(event.kind ? `landmark.${event.kind}` : "landmark.again", slots);
    case "encounter": {
      // The first sight of a kind of monster in its lair shows it doing something of its own.
      const kind = Object.values(monsters).find(({ name }) => name === event.foes[0]?.name);
      const own = `lair.${kind?.id}`;
      const sight = voice.say(
        event.variant === "lair" && event.foes.length === 1 && voice.has(own) ? own : keyOf(voice, event),
        slots,
        count,
      );
      return event.chief
        ? `${sight} ${voice.say(count > 1 ? "encounter.chief" : "encounter.lone-chief", slots)}`
        : sight;
    }
    default: {
      const key = keyOf(voice, event);
      return NEVER_TWICE.has(key) ? (voice.sayFresh(key, slots) ?? "") : voice.say(key, slots, count);
    }
  }
}

/** What a hero says of it, now and then. */
function remarkOn(voice: Voice, event: GameEvent, later: readonly GameEvent[]): string | undefined {
  if (event.type === "room")
    return later.some(({ type }) => type === "encounter") ? undefined : voice.remark("room", 5);
  if (event.type === "fight-end") return event.variant === "won" ? voice.remark("won", 2) : undefined;
  if (event.type === "marker") return voice.remark("marker", 2, ({ id }) => id === event.who.id);
  if (event.type === "camp") return event.variant === "made" ? voice.remark("camp", 1) : undefined;
  if (event.type === "town") return event.variant === "arrive" ? voice.remark("home", 1) : undefined;
  return event.type === "fall" ? voice.remark("fall", 2) : undefined;
}

/** These come up often, so their hints can wait for a room in which nothing else has been taught. */
const CAN_WAIT = new Set<GameEvent["type"]>([
  "room",
  "lead",
  "pull",
  "temptation",
  "alarm",
  "strain",
  "faction",
  "landmark",
  "revisit-check",
  "marker",
  "loot",
]);

/** The hint that goes with an event: for its variant if there is one, and else for its type. */
function hintFor(voice: Voice, event: GameEvent): string | undefined {
  if (event.type === "door" && (event.variant === "opened" || event.variant === "blank")) return undefined;
  const particular = "variant" in event && `hint.${event.type}.${event.variant}`;
  const key = particular && voice.has(particular) ? particular : `hint.${event.type}`;
  return CAN_WAIT.has(event.type) ? voice.teachInTurn(key) : voice.sayOnce(key);
}

/** What others of its kind go on to do in the same round, just as one monster has. A ledger counts the common ones itself. */
function echoesOf(event: GameEvent, later: readonly GameEvent[]): GameEvent[] {
  if (event.type !== "ability" || entryFor(event, 0)) return [];
  return runOf(later, ({ type }) => type !== "initiative").filter(
    (other) =>
      other.type === "ability" &&
      other.variant === event.variant &&
      other.who.name === event.who.name &&
      other.target?.id === event.target?.id,
  );
}

/** The first time that a talent or a find goes off, the DM says what it does. */
function explanationOf(voice: Voice, event: GameEvent): string | undefined {
  if (event.type !== "talent" || event.variant !== "sprung" || !voice.isFirst(`sprung.${event.name}`)) return undefined;
  const { talents, items } = voice.content;
  return [...Object.values(talents), ...Object.values(items)].find(({ name }) => name === event.name)?.about;
}

/** Puts a step's events into words. At most one of them brings a hint. */
export function narrate(voice: Voice, events: readonly GameEvent[]): Narrated[] {
  const toldWithAnother = new Set<GameEvent>();
  let hinted = events.at(-1)?.type === "end";
  return events.map((event, index) => {
    const later = events.slice(index + 1);
    if (event.type === "room") voice.enterRoom();
    const [exchange, parts] = exchangeAt(event, later) ?? [];
    const together = toldWithAnother.has(event) ? [] : (parts ?? alike(event, later));
    for (const other of together) toldWithAnother.add(other);

    let text = "";
    if (toldWithAnother.has(event) || isSilent(event, later, events)) text = "";
    else if (exchange) text = tellExchange(voice, exchange);
    else text = together.length > 0 ? tellTogether(voice, event, together) : tell(voice, event);

    const echoes = text ? echoesOf(event, later) : [];
    for (const other of echoes) toldWithAnother.add(other);
    if (echoes.length > 0) text += ` ${voice.say("together.echo", { others: inWords(echoes.length) }, echoes.length)}`;

    const explanation = explanationOf(voice, event);
    if (explanation) text += ` ${explanation}`;

    const chief = [event, ...together].find(({ type }) => type === "fall") ?? event;
    const remark = text && remarkOn(voice, chief, later);
    if (remark) text += ` ${remark}`;
    const hint = hinted || !text ? undefined : hintFor(voice, chief);
    hinted ||= hint !== undefined;
    const entry = text && !explanation && (exchange ? entryForExchange(exchange) : entryFor(event, together.length));
    return { ...event, text, ...(hint && { hint }), ...(entry && { entry }) };
  });
}
