import { type Content, entry } from "../../content/content.ts";
import { isHelpless } from "../../rules/creature/conditions.ts";
import { kindOf, survivors, threatOf } from "../../rules/creature/monsters.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import { exitsOf, isHeld, isUnexplored, roomsEntered } from "../../rules/dungeon/routes.ts";
import { activeGroup, allLevels, currentArea, currentFight, heroesOf, standing, type World } from "../../rules/game.ts";
import type { Direction } from "../../rules/geometry.ts";
import { inDaylight, isLit } from "../../rules/light.ts";
import { sum } from "../../rules/lists.ts";
import { isRunning } from "../../rules/party/clock.ts";
import { livingHeroes } from "../../rules/party/heroes.ts";
import { countItem, holdsPrize, stockOf, wealthOf } from "../../rules/party/items.ts";
import type { Monster } from "../../rules/state/creatures.ts";
import type { GameState, Outcome } from "../../rules/state/game.ts";
import { MINUTES, QUEST_DEPTH } from "../../rules/tuning.ts";
import { bandsIn } from "../encounters.ts";
import { clueText, doorName, waysOn } from "../exits.ts";
import { placeName, stairName } from "../offers/going.ts";
import { clockTime, tallied } from "../words.ts";
import { type FoeView, type HeroView, viewFoe, viewHero } from "./creatures.ts";

export type Phase = "explore" | "encounter" | "fight" | "decision" | "over";
export type { Outcome };

export interface ExitView {
  letter: string | null;
  direction: Direction;
  name: string;
  clue: string;
}

/** All that the player may know, apart from the map. */
export interface View {
  depth: number;
  rooms: number;
  rations: number;
  groups: string[][];
  heroes: HeroView[];
  phase: Phase;
  outcome: Outcome | null;
  /** Which sort of decision is open. */
  deciding: string | null;
  /** The riddle or puzzle being asked. */
  question: string | null;
  theme: string | null;
  seed: string;
  /** How many heroes set out. */
  partySize: number;
  /** Index in `groups` of the one being played. */
  active: number;
  /** For each group, the encounters left until it finds the rest. */
  apart: (number | null)[];
  time: string;
  minutesUnderground: number;
  /** Minutes of light the group has, counting its unlit torches. */
  light: number;
  wealth: number;
  running: boolean;
  /** Encounters still to come for backtracking. */
  owed: number;
  quest: { title: string; stage: "seeking" | "near" | "carrying" };
  place: {
    name: string;
    kind: "start" | "room" | "corridor";
    held: boolean;
    dark: boolean;
    daylight: boolean;
    guardedTreasure: boolean;
  };
  exits: ExitView[];
  things: { glyph: string; name: string }[];
  foes: FoeView[];
  /** The foes' threat against the group's strength: 1 is an even match for an ordinary party. */
  danger: number;
  round: number;
  /** Whether the foes guard the prize, and whether they have been met before. */
  guards: boolean;
  rematch: boolean;
  /** Unexplored exits with nothing known to be in the way. */
  openWays: number;
  overcome: number;
}

function phaseOf(world: World): Phase {
  if (world.state.outcome !== null) return "over";
  const frame = activeGroup(world).frames.at(-1);
  if (!frame) return "explore";
  if (frame.kind !== "fight") return "decision";
  return frame.round === 0 ? "encounter" : "fight";
}

function dangerOf(world: World, monsters: Monster[]): number {
  // Wounds count only as far as the party can see them.
  const vigour = (monster: Monster): number =>
    isHelpless(world, monster) ? 0.2 : monster.hp * 2 > monster.maxHp ? 1 : 0.6;
  const threat = sum(monsters, (monster) => threatOf(kindOf(world, monster)) * vigour(monster));
  const able = standing(world).filter((hero) => !isHelpless(world, hero));
  const strength = sum(able, (hero) => hero.level * (0.3 + (0.7 * hero.hp) / hero.maxHp));
  return Math.round((100 * threat) / Math.max(strength, 0.25)) / 100;
}

function thingsHere(world: World): View["things"] {
  const { features, stairs, traps, floor, mislaid } = currentArea(world);
  return [
    ...features.filter(({ options }) => options.length > 0).map(({ glyph, name }) => ({ glyph, name })),
    ...stairs.map((stair) => ({ glyph: stair.to === "down" ? ">" : "<", name: stairName(stair) })),
    ...traps.filter(({ state }) => state === "found" || state === "known").map(({ name }) => ({ glyph: "^", name })),
    ...(mislaid.length > 0 ? [{ glyph: "(", name: "something lost: search" }] : []),
    ...floor.map((item) => ({ glyph: "(", name: tallied(countItem(world, item)) })),
  ];
}

export function view(content: Content, state: GameState): View {
  const world = { content, state };
  const { level } = state;
  const group = activeGroup(world);
  const area = currentArea(world);
  const fight = currentFight(world);
  const living = livingHeroes(world);
  const phase = phaseOf(world);
  const asking = group.frames.at(-1);
  const bands = phase === "over" ? [] : fight ? [fight.band] : bandsIn(world, area);
  const stage = holdsPrize(world, living)
    ? "carrying"
    : level.depth === QUEST_DEPTH && goalOf(world)
      ? "near"
      : "seeking";
  return {
    depth: level.depth,
    rooms: sum(allLevels(world), roomsEntered),
    rations: stockOf(living, "ration"),
    groups: state.groups.map(({ heroes }) => [...heroes]),
    heroes: Object.values(state.heroes).map((hero) => viewHero(world, hero)),
    phase,
    outcome: state.outcome,
    deciding: phase === "decision" ? (group.frames.at(-1)?.kind ?? null) : null,
    question: asking?.kind === "puzzle" ? asking.puzzle.question : null,
    theme: state.setup.theme,
    seed: state.setup.seed,
    partySize: state.setup.party.length,
    active: state.active,
    apart: state.groups.map(({ apart }) => apart),
    time: clockTime(state.clock),
    minutesUnderground: state.clock - MINUTES.start,
    light: group.light + stockOf(heroesOf(world), "torch") * MINUTES.torch,
    wealth: wealthOf(world, living),
    running: isRunning(world),
    owed: group.owed,
    quest: { title: entry(content.quests, state.quest.id).title, stage },
    place: {
      name: placeName(area),
      kind: area.kind,
      held: isHeld(area),
      dark: !isLit(world),
      daylight: inDaylight(world),
      guardedTreasure: bands.length > 0 && area.loot.length > 0,
    },
    exits: exitsOf(level, area)
      .filter((exit) => exit.from === area.id && isUnexplored(level, exit))
      .map((exit) => ({
        letter: exit.letter,
        direction: exit.direction,
        name: doorName(exit),
        clue: clueText(world, exit),
      })),
    things: thingsHere(world),
    foes: bands.flatMap((band) =>
      survivors(band).map((monster) => viewFoe(world, monster, fight !== undefined || band.mood === "hostile")),
    ),
    danger: dangerOf(world, bands.flatMap(survivors)),
    round: fight?.round ?? 0,
    guards: bands.some(({ role }) => role === "guards"),
    rematch: fight?.rematch ?? false,
    openWays: waysOn(world).filter(({ exit, obstructed }) => !obstructed && !(fight && exit.from === area.id)).length,
    overcome: sum(Object.values(state.overcome), (count) => count),
  };
}
