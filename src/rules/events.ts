import type { Counted } from "../base/words.ts";
import type { EffectOf } from "../content/schema/effects.ts";
import type { Marker, Strain } from "../content/schema/terms.ts";
import type { Direction, Square } from "./geometry.ts";
import type { CampaignEnding } from "./state/campaign.ts";
import type { Band, Creature, Evening, Habit } from "./state/creatures.ts";
import type { Side } from "./state/fight.ts";
import type { Formation, Outcome, Precaution } from "./state/game.ts";
import type { Faction } from "./state/inhabitants.ts";
import type { Roll } from "./state/roll.ts";
import type { Lead, Pull } from "./state/trail.ts";

export interface Who {
  id: string;
  name: string;
  side: Side;
  /** Which of several monsters of one kind. */
  ordinal?: number;
  /** A monster's own name. */
  title?: string;
}

export function who(creature: Creature): Who {
  const { id, name, side } = creature;
  if (creature.side === "monsters" && creature.title) return { id, name, side, title: creature.title };
  return creature.side === "monsters" && creature.ordinal
    ? { id, name, side, ordinal: creature.ordinal }
    : { id, name, side };
}

/** A thing as a description needs it. `sign` names the hint of what it hides. */
export interface ThingTold {
  name: string;
  some?: "plural" | "mass";
  words: string[];
  sign?: string;
}

export type Tactic =
  | `${"shove" | "trip" | "taunt" | "topple" | "stunt"}-${"passed" | "failed"}`
  | "burns"
  | "guards"
  | "shields"
  | "falls-back"
  | "braced"
  | "broken"
  | "dodged"
  | "help"
  | "idle"
  | "kept";

export type Aftermath = "safe" | "barrier" | "kin" | "scavengers" | "trap";

type Nothing = Record<never, never>;

/** What each type of event carries. `variant`, where there is one, picks among its lines of prose. */
interface EventFields {
  quest: { quest: string; heroes: Who[] };
  room: {
    number: number;
    name: string;
    scene: string | null;
    place: string | null;
    form: string | null;
    goal: boolean;
    /** The box that it fits in, and how many of that box's squares are floor. */
    feet: [number, number];
    squares: number;
    leader: Who;
    features: string[];
    featureNames: string[];
    things: ThingTold[];
  };
  corridor: {
    variant: "straight" | "fork" | "doors" | "dead-end";
    direction: Direction;
    length: number;
    narrow: boolean;
    wide: boolean;
    leader: Who;
    features: string[];
  };
  feature: { variant: string; leader: Who };
  /** What a place that has no description of its own holds. */
  things: { things: ThingTold[]; leader: Who };
  /** What came of trying something, or of what was tried earlier. Each has prose under `attempt.VARIANT`. */
  attempt: {
    variant: string;
    who: Who;
    /** With its article. */
    thing: string;
    plural: boolean;
    tool?: string;
    /** What is seen or read, or the player's own words. */
    line?: string;
    amount?: number;
  };
  /** On coming back: how the party left the things here. */
  "as-left": { left: string[] };
  stairs: { variant: `${"seen" | "taken"}-${"down" | "up" | "surface"}`; way: string; depth: number };
  /** A line from a player's own table. */
  told: { line: string };
  puzzle: { kind: string; question: string };
  answer: { variant: "right" | "wrong" | "hero-right" | "hero-wrong"; who: Who; answer: string; explanation: string };
  reveal: { variant: "secrets" | "nothing" | "map" | "traps" | "unseen" | "bare"; direction?: Direction };
  moved: { variant: EffectOf<"move">["to"] | "nowhere" };
  darkness: { who: Who };
  captive: { variant: "joins" | "goes-home"; name: string; calling: string };
  note: { key: string; who: Who };
  /** The part of a quest's story that has been reached. */
  "quest-turn": { variant: "done" | "ending" | "failure"; quest: string };
  chapter: { variant: "omen" | "arrival"; chapter: string };
  secret: { secret: string };
  /** A talent is picked, or a talent's or a find's hook goes off. */
  talent: { variant: "picked" | "sprung" | "unlearned"; who: Who; name: string };
  learning: { variant: "book" | "relic" | "shrine" | "teacher" | "training"; who: Who; name: string };
  find: { variant?: string; item: string; name: string };
  /** What has happened leaves its mark on a hero, or the mark shows. `name` is the scar, the kind or the friend. */
  mark: { variant: "scar" | "dread" | "grudge" | "bond" | "dreads" | "hates" | "stands"; who: Who; name: string };
  matter: { hero: string; who: Who };
  /** Each has prose under `villain.VARIANT`, unless it brings its own `line`. */
  villain: { variant: string; line?: string; name?: string; amount?: number };
  /** The party is seen off the trail, and the villain gains so many days. */
  spies: { gain: string };
  /** Something done in Haven. Each has prose under `town.VARIANT`. */
  town: { variant: string; name?: string; price?: number; amount?: number; fate?: string };
  talk: { variant: string; who: Who; foes: Counted[]; price?: number };
  acquaintance: { variant: "made" | "friend" | "grudge"; name: string; kind: string };
  sign: { quest: string; index: number };
  /** `spoor` names the prose for what the trail is made of. */
  lead: {
    variant: Lead["by"] | "lost" | "crossed" | "missed";
    source: Lead["source"];
    who: Who;
    spoor: string;
    word: string;
  };
  /** A side branch pays off. */
  pull: { variant: Pull | "unbarred"; who: Who; place: string };
  temptation: { way: string; name: string; about: string };
  landmark: { variant: "found" | "again"; who: Who; name: string; kind?: string };
  alarm: {
    variant:
      | "noise"
      | "bodies"
      | "escape"
      | "battering"
      | "theft"
      | "wary"
      | "alert"
      | "calmer"
      | "roused"
      | "barred"
      | "guards";
    level: number;
  };
  patrol: { variant: "heard" | "hidden" | "seen" | "waylaid" | "held" | "forced" | "gone"; who: Who; minutes: number };
  faction: {
    variant: "met" | "helped" | "incited" | "unmoved" | "robbed" | "caught" | "foe" | "leaderless" | "thinned";
    who: Who;
    folk: string;
    chief: string;
    rivals: string;
    want: Faction["want"];
    quarrel: number;
  };
  "goal-near": { variant: "here" | "behind"; direction: Direction; letter?: string; who: Who };
  door: {
    variant:
      | "opened"
      | "locked"
      | "stuck"
      | "sealed"
      | "barred"
      | "unbarred"
      | "concealed"
      | "blank"
      | "unlocked"
      | "knocked"
      | "gave-way";
    who: Who;
    door: string;
    /** The door's own prose, in place of the variant's. */
    key?: string;
  };
  "door-attempt": {
    variant: `${"pick" | "force" | "find"}-${"passed" | "failed"}`;
    who: Who;
    door: string;
    key?: string;
  };
  listen: {
    variant: "heard" | "nothing" | "unsure" | "scried" | "scried-empty";
    who: Who;
    direction: Direction;
    letter: string | null;
    foes: Counted[];
  };
  search: { variant: "door" | "item" | "nothing"; who: Who; direction?: Direction };
  "trap-found": { variant: string; who: Who; trap: string; trigger: string };
  "trap-sprung": { variant: string; who: Who; trap: string };
  "trap-handled": {
    variant: "disarmed" | "fumbled" | "avoided" | "slipped" | "tripped" | "sounded" | "left";
    who: Who;
    trap: string;
  };
  check: { variant: "passed" | "failed"; who: Who };
  loot: { variant: "taken" | "left" | "dropped" | "prize" | "lifted"; who: Who; items: Counted[] };
  gear: {
    variant:
      | "equipped"
      | "given"
      | "cursed"
      | "spent"
      | "bolts"
      | "shies-fire"
      | "shies-stink"
      | "stands"
      | "caught"
      | "strays";
    who: Who;
    items: Counted[];
    target?: Who;
  };
  identified: { look: string; item: string; about?: string };
  loss: {
    variant: "ration" | "rations" | "torches" | "item" | "for-good" | "nothing";
    who: Who;
    items: Counted[];
    /** It was not the hero's slip, and the row has said what happened. */
    blameless?: boolean;
  };
  meal: { variant: "eaten" | "missed"; heroes: Who[] };
  light: { variant: "last" | "out" | "restored"; who: Who };
  pace: { variant: "run" | "walk" | "lead" | "wait" | Formation | Habit | "usual" | "policy" | "evening"; who: Who };
  camp: { variant: "made" | "rested" | "spoiled"; who: Who };
  recruit: { who: Who };

  /** `shaken` are those whom it has newly shaken. */
  strain: { variant: Strain; heroes: Who[]; amount: number; shaken: Who[]; spent?: Who[]; fear?: string };
  eased: { variant: "breather" | "fire"; who: Who };
  evening: { variant: Evening; heroes: Who[] };
  scene: { variant: "talked" | "deaf" | "held" | "loose" | "dosed" | "steadier"; who: Who; target: Who };
  apart: {
    variant: "calls" | "answers" | "chalks" | "hides" | "found" | "wanders" | "scouts" | "holds" | "charges";
    heroes: Who[];
  };
  precaution: { variant: Precaution | "passed-by" | "battered" | "secured"; who: Who };
  stress: { variant: EffectOf<"stress">["from"]; who: Who };
  marker: { variant: Marker; who: Who; markers: number };
  "marker-lifted": { variant: Marker; who: Who };
  breaking: { variant: Exclude<Marker, "exhaustion">; who: Who };
  outburst: { variant: "freezes" | "babbles" | "wanders" | "flees" | "calms"; who: Who };
  delay: { variant: "fed" | "hungry"; who: Who };
  backtrack: { who: Who };
  separation: { heroes: Who[]; encounters: number };
  switch: { heroes: Who[] };
  reunion: { variant: "met" | "found"; heroes: Who[] };
  "revisit-check": {
    encounter: boolean;
    place: string;
    memory: { kind: string; of: string } | null;
    /** What the encounter came of. */
    cause?: Aftermath;
  };
  "wandering-check": { variant: "quiet" | "near" | "met"; encounter: boolean };
  ruling: { variant: "way-on" | "panel" | "outnumbered"; name?: string };

  encounter: {
    variant:
      | "lair"
      | "wanderers"
      | "guards"
      | "again"
      | "calm"
      | "passing"
      | "warning"
      | "avoided"
      | "surprised"
      | NonNullable<Band["sent"]>;
    foes: Counted[];
    /** The name of whoever leads the guards. */
    chief?: string;
  };
  parley: {
    variant: `${"talk" | "bribe" | "feed" | "sneak" | "hide" | "befriend" | "threaten" | "argue" | "gift"}-${"passed" | "failed"}`;
    who: Who;
    /** The chief, when a case is being put. */
    target?: Who;
    foes: Counted[];
  };
  "fight-start": { foes: Counted[] };
  initiative: { variant: Side; round: number };
  attack: {
    who: Who;
    target: Who;
    weapon: string;
    missile: boolean;
    parting: boolean;
    natural: number;
    modifier: number;
    thac0: number;
    ac: number;
    hit: boolean;
    /** What the ground and the foes' ways added to it or took off, by name. */
    edges?: string[];
    /** A blow that was wound up for. */
    great?: boolean;
  };
  move: { who: Who; from: Square; to: Square };
  /** What the ground did to someone. `thing` has its article. */
  ground: { variant: "drop" | "flame" | "trap" | "water" | "webs" | "wall" | "blaze"; who: Who; thing: string };
  /** A trick or a stance, of a hero's or a monster's. Each has prose under `tactic.VARIANT`. */
  tactic: { variant: Tactic; who: Who; target?: Who; thing?: string };
  neighbours: { variant: "heard" | "arrive" | "camp" | "sleepless"; foes: Counted[]; direction: Direction };
  pursuit: { variant: "outrun" | "door" | "food" | "coin" | "caught" | "lured" | "unmoved"; foes: Counted[] };
  action: {
    variant:
      | "draws"
      | "blocked"
      | "binds"
      | "disrupted"
      | "escapes"
      | "struggles"
      | "hides"
      | "spotted"
      | "scouts"
      | "backstabs"
      | "snipes"
      | "grapples"
      | "shoves"
      | "outwrestled";
    who: Who;
    target?: Who;
    weapon?: string;
  };
  ability: {
    /** What the trait did. Each has prose under `ability.VARIANT`. */
    variant: string;
    who: Who;
    target?: Who;
    name?: string;
  };
  cast: { variant: string; who: Who; target?: Who; name: string };
  use: {
    variant: "drinks" | "pours" | "applies" | "throws" | "reads" | "invokes";
    who: Who;
    target: Who;
    items: Counted[];
  };
  working: { variant: "daylight" | "food" | "curse-lifted"; who: Who };
  brawl: { foes: Counted[]; rivals: string; variant: "wanderers" | "dwellers" | "drawn" };
  turning: { variant: "passed" | "failed"; who: Who; foes: Counted[] };
  damage: { who: Who; amount: number };
  /** `name` is the condition that was escaped, if it was one. */
  unharmed: { variant: "resisted" | "immune"; who: Who; name?: string };
  heal: { variant: "healed" | "woken" | "blocked" | "cured"; who: Who; amount: number };
  condition: { variant: string; who: Who; name: string };
  recovered: { who: Who; name: string };
  "struck-down": { variant: "death" | "stone" | "dust" | "vanished" | "spared"; who: Who };
  drained: { who: Who; amount: number };
  fall: { who: Who };
  bleed: { who: Who; hp: number };
  death: { variant: Side; who: Who };
  morale: { variant: "holds" | "breaks"; foes: Counted[] };
  flight: { who: Who };
  retreat: { variant: "orderly" | "fled" | "stand-off"; who: Who };
  "fight-end": { variant: "won" | "fled" | "lost"; rounds: number };
  xp: { variant?: "alone"; amount: number; each: number };
  "group-lost": { heroes: Who[] };
  /** `quest` is the one that a single delve was for. */
  end: { variant: Outcome; quest: string | null; ending?: CampaignEnding };
  /** A referee has stepped in. */
  overruling: { line: string };
  recap: Nothing;
}

export type EventType = keyof EventFields;
export type Happening = { [Type in EventType]: { type: Type; ruling?: string } & EventFields[Type] }[EventType];

/** Something that happened, with the dice that decided it. */
export type GameEvent = Happening & { rolls: Roll[] };
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>;
