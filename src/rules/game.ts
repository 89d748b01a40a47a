import { required } from "../base/lists.ts";
import { type Content, entry } from "../content/content.ts";
import type { RuleName, Rules } from "../content/ruleset.ts";
import type { Effect } from "../content/schema/effects.ts";
import type { Chapter } from "../content/schema/story.ts";
import type { Style } from "../content/schema/tables.ts";
import type { Dice } from "../dice/stream.ts";
import { openStream } from "../dice/stream.ts";
import type { EventType, GameEvent, Happening } from "./events.ts";
import { Roller } from "./roller.ts";
import type { Hero } from "./state/creatures.ts";
import type { Area } from "./state/dungeon.ts";
import type { Fight } from "./state/fight.ts";
import type { Frame, GameState, Group, Scope } from "./state/game.ts";

/** A game that can be read but not played: no dice and no events. */
export interface World {
  readonly content: Content;
  readonly state: GameState;
}

/** A journey stops for these, so that the player can read and answer them. */
const STOPS_TRAVEL = new Set<EventType>([
  "stress",
  "damage",
  "light",
  "encounter",
  "trap-sprung",
  "goal-near",
  "loot",
  "reunion",
  "stairs",
  "quest-turn",
  "patrol",
]);

/** A game in the middle of one step. */
export class Game extends Roller implements World {
  /** Private, since what the rules do depends only on the state. */
  private readonly events: GameEvent[] = [];

  constructor(
    readonly content: Content,
    readonly state: GameState,
    dice: Dice,
    recording = true,
    /** Tests script every die, a place's own among them. */
    private readonly scripted = false,
  ) {
    super(dice, recording);
  }

  /** Rolls with a place's own dice, if it is named, and keeps the rolls with the rest. */
  rollerFor(place: string | undefined): Roller {
    if (place === undefined || this.scripted) return this;
    return new Roller(openStream(this.state.setup.seed, this.state.level.depth, place), this.recording, this.rolls);
  }

  /** Reports something, with every roll made since the last report. */
  emit(happening: Happening): void {
    if (!this.recording) return;
    this.events.push(Object.assign(happening, { rolls: this.takeRolls() }));
    if (!STOPS_TRAVEL.has(happening.type)) return;
    for (const { frames } of this.state.groups)
      for (const frame of frames) if (frame.kind === "travel") frame.interrupted = true;
  }

  /** Ends the step, and hands over its events. Rolls that came to nothing go with the last. */
  finish(): GameEvent[] {
    this.events.at(-1)?.rolls.push(...this.takeRolls());
    return this.events;
  }
}

/** Minutes in a day. */
export const DAY = 1440;

/** The value in force of one of the rules in `data/ruleset.json`. */
export const rule = <Name extends RuleName>({ state }: { state: { rules: Rules } }, name: Name): Rules[Name] =>
  state.rules[name];

export function newId(state: GameState, prefix: string): string {
  state.serial += 1;
  return `${prefix}${state.serial}`;
}

export const activeGroup = ({ state }: World): Group => required(state.groups[state.active], "an active group");
export const currentArea = (world: World): Area => entry(world.state.level.areas, activeGroup(world).area);

export const styleOf = ({ content, state }: World): Style => entry(content.styles, state.setup.style);

const rosters = new WeakMap<Group["heroes"], readonly Hero[]>();

/** A group's list of ids is replaced and never changed, so the heroes that it names are looked up only once. */
export function heroesOf(world: World, group: Group = activeGroup(world)): readonly Hero[] {
  let roster = rosters.get(group.heroes);
  if (!roster) {
    roster = group.heroes.map((id) => entry(world.state.heroes, id));
    rosters.set(group.heroes, roster);
  }
  return roster;
}

export const isConscious = (hero: Hero): boolean => hero.hp > 0 && !hero.dead;
export const standing = (world: World, group?: Group): Hero[] => heroesOf(world, group).filter(isConscious);
export const leaderOf = (world: World): Hero => required(standing(world)[0] ?? heroesOf(world)[0], "a hero");

export function currentFight(world: World): Fight | undefined {
  const { frames } = activeGroup(world);
  const [first] = frames;
  return first?.kind === "fight" ? first : frames.findLast((frame) => frame.kind === "fight");
}

/** Whether the rulings that add to the printed stress and revisit rules apply. */
export const underPressure = (world: World): boolean => styleOf(world).pressure && rule(world, "stress.added");

export const chapterAt = ({ content }: World, depth: number): Chapter | undefined =>
  Object.values(content.chapters).find((chapter) => chapter.depth === depth);

/** The theme that was asked for, or else in a campaign the one that this depth has. */
export function themeOf(world: World): string | null {
  const { setup, level } = world.state;
  return setup.theme ?? (setup.oneShot ? null : (chapterAt(world, level.depth)?.theme ?? null));
}

export const inTown = (world: World): boolean => activeGroup(world).frames[0]?.kind === "town";

/** What the game's theme, or else its style, does for one job. */
export function slotEffects(world: World, slot: string): Effect[] {
  const slots: Record<string, Effect[]> = {
    ...styleOf(world).slots,
    ...world.content.themes[themeOf(world) ?? ""]?.slots,
  };
  return entry(slots, slot);
}

/** Queues effects for the active group. They run before anything it was already doing. */
export function queueEffects(world: World, effects: readonly Effect[], scope: Partial<Scope> = {}): void {
  if (effects.length === 0) return;
  activeGroup(world).frames.push({
    kind: "effects",
    effects: [...effects],
    scope: { targets: [], cause: "the dungeon", passing: false, nesting: 0, ...scope },
  });
}

/** Starts the active group on something, which is dealt with before whatever it was doing. */
export function openFrame(world: World, frame: Frame): void {
  activeGroup(world).frames.push(frame);
}

export function closeFrame(world: World): void {
  activeGroup(world).frames.pop();
}

/** Has the group deal with whatever an area holds. */
export const faceArea = (world: World, { id }: Area, walkIn = false): void =>
  openFrame(world, { kind: "arrive", area: id, monstersMet: false, walkIn });
