import { sum } from "../../base/lists.ts";
import { capitalised } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { QuestKind } from "../../content/schema/story.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import { exitsOf, isHeld, isUnexplored, roomsEntered, roomsInAll } from "../../rules/dungeon/routes.ts";
import { doorName, signsAt } from "../../rules/exploring/doorways.ts";
import {
  activeGroup,
  chapterAt,
  currentArea,
  currentFight,
  DAY,
  heroesOf,
  inTown,
  rule,
  themeOf,
  type World,
} from "../../rules/game.ts";
import type { Direction } from "../../rules/geometry.ts";
import { inDaylight, isLit } from "../../rules/light.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import { dangerOf } from "../../rules/meeting/danger.ts";
import { isRunning } from "../../rules/party/clock.ts";
import { livingHeroes } from "../../rules/party/heroes.ts";
import { kindOfItem, stockOf, wealthOf } from "../../rules/party/items.ts";
import { questOf, type Stage, stageOf } from "../../rules/quest/quest.ts";
import type { Formation, GameState, Group, Outcome, Setup } from "../../rules/state/game.ts";
import { kept } from "../between-rounds.ts";
import type { ChoiceKind } from "../choice.ts";
import { placeName } from "../choices/going.ts";
import { surveyOf } from "../survey.ts";
import type { Bearings } from "./bearings.ts";
import { bearingsOf } from "./bearings.ts";
import type { Reward } from "./campaign.ts";
import { type CampaignView, rewardOf, viewCampaign } from "./campaign.ts";
import { whyClosed } from "./closed.ts";
import { type FoeView, viewFoe } from "./creatures.ts";
import { debriefOf } from "./debrief.ts";
import { glyphsAmong } from "./glyphs.ts";
import type { HeroView } from "./hero-sheets.ts";
import { viewHero } from "./hero-sheets.ts";
import { aboutItem } from "./items.ts";
import type { ThingView } from "./things.ts";
import { thingsHere } from "./things.ts";

export type Phase = "explore" | "encounter" | "fight" | "decision" | "town" | "over";
export type { Outcome };

export interface ExitView {
  letter: string | null;
  direction: Direction;
  name: string;
  clue: string;
}

/** All that the player may know, apart from the map. */
export interface View extends Bearings {
  depth: number;
  rooms: number;
  rations: number;
  groups: string[][];
  heroes: HeroView[];
  phase: Phase;
  outcome: Outcome | null;
  /** Which sort of decision is open. */
  deciding: string | null;
  /** The riddle, puzzle or roll being asked, or what the find in hand does. */
  question: string | null;
  /** The dice that the player is to roll, in a game played with their own. */
  roll: { dice: string; purpose: string } | null;
  theme: string | null;
  /** What a campaign calls this depth. */
  chapter: string | null;
  seed: string;
  setup: Setup;
  /** How many heroes set out. */
  partySize: number;
  /** Index in `groups` of the one being played. */
  active: number;
  /** For each group, the encounters left until it finds the rest. */
  apart: (number | null)[];
  /** For each group, what it has split off to do. */
  errands: (Group["errand"] | null)[];
  time: string;
  minutesUnderground: number;
  /** Minutes of light the group has, counting its unlit torches. */
  light: number;
  wealth: number;
  running: boolean;
  /** Encounters still to come for having got lost. */
  owed: number;
  quest: {
    title: string;
    kind: QuestKind;
    patron: string;
    brief: string;
    depth: number;
    stage: Stage;
    reward: Reward | null;
  };
  /** Null in a game of one delve. */
  campaign: CampaignView | null;
  inTown: boolean;
  /** The DM's look back at the last delve, once it is over. */
  debrief: string[];
  /** Rooms entered on this level. */
  roomsHere: number;
  place: {
    name: string;
    kind: "start" | "room" | "corridor";
    held: boolean;
    safe: boolean;
    dark: boolean;
    daylight: boolean;
    guardedTreasure: boolean;
  };
  exits: ExitView[];
  things: ThingView[];
  foes: FoeView[];
  /** The foes' threat against the group's strength: 1 is an even match for an ordinary party. */
  danger: number;
  round: number;
  /** Whether the foes guard the prize, and whether they have been met before. */
  guards: boolean;
  rematch: boolean;
  formation: Formation;
  /** Rounds until more foes join the fight, if any are known to be coming. */
  comingIn: number | null;
  /** Why each way of dealing with the foes is not open, by its kind of choice. */
  closed: Partial<Record<ChoiceKind, string>>;
  /** Unexplored exits with nothing known to be in the way. */
  openWays: number;
  overcome: number;
}

function clockTime(clock: number): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const minutes = clock % DAY;
  return `Day ${Math.floor(clock / DAY) + 1} ${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
}

function phaseOf(world: World): Phase {
  if (world.state.outcome !== null) return "over";
  if (world.state.asking) return "decision";
  const frame = activeGroup(world).frames.at(-1);
  if (!frame) return "explore";
  if (frame.kind === "town") return "town";
  if (frame.kind !== "fight") return "decision";
  return frame.round === 0 ? "encounter" : "fight";
}

function questionIn(world: World): string | null {
  const { asking } = world.state;
  const frame = activeGroup(world).frames.at(-1);
  if (asking) return `${asking.last} Roll ${asking.roll.dice}: ${asking.roll.purpose}.`.trim();
  return frame?.kind === "puzzle"
    ? frame.puzzle.question
    : frame?.kind === "find"
      ? `${capitalised(kindOfItem(world, frame.item).name)}: ${aboutItem(world, frame.item)}`
      : null;
}

export const view = (content: Content, state: GameState): View => viewOf({ content, state });

export function viewOf(world: World): View {
  const { state } = world;
  const { level } = state;
  const group = activeGroup(world);
  const area = currentArea(world);
  const fight = currentFight(world);
  const living = livingHeroes(world);
  const phase = phaseOf(world);
  const asking = group.frames.at(-1);
  const home = inTown(world) || (phase === "over" && !state.setup.oneShot);
  const bands = phase === "over" || home ? [] : fight ? [fight.band] : bandsIn(world, area);
  const glyphOf = glyphsAmong(world, bands);
  const { title, kind, patron, brief } = questOf(world);
  return {
    depth: level.depth,
    rooms: roomsInAll(state),
    rations: stockOf(living, "ration"),
    groups: state.groups.map(({ heroes }) => [...heroes]),
    heroes: Object.values(state.heroes).map((hero) => viewHero(world, hero)),
    phase,
    outcome: state.outcome,
    deciding: state.asking ? "roll" : phase === "decision" ? (asking?.kind ?? null) : null,
    roll: state.asking?.roll ?? null,
    question: questionIn(world),
    theme: themeOf(world),
    chapter: state.setup.oneShot ? null : (chapterAt(world, state.level.depth)?.name ?? null),
    seed: state.setup.seed,
    setup: state.setup,
    partySize: state.setup.party.length,
    active: state.active,
    apart: state.groups.map(({ apart }) => apart),
    errands: state.groups.map(({ errand }) => errand ?? null),
    time: clockTime(state.clock),
    minutesUnderground: state.clock - state.setOutAt,
    light: group.light + stockOf(heroesOf(world), "torch") * rule(world, "light.torch"),
    wealth: wealthOf(world, living) + (home ? state.campaign.purse : 0),
    running: isRunning(world),
    owed: group.owed,
    quest: { title, kind, patron, brief, depth: state.quest.depth, stage: stageOf(world), reward: rewardOf(world) },
    campaign: viewCampaign(world),
    inTown: home,
    debrief: debriefOf(world),
    roomsHere: roomsEntered(level),
    place: {
      name: home ? "Haven" : placeName(area),
      kind: area.kind,
      held: isHeld(area),
      safe: area.safe === true,
      dark: !home && !isLit(world),
      daylight: inDaylight(world),
      guardedTreasure: bands.length > 0 && area.loot.length > 0,
    },
    exits: exitsOf(level, area)
      .filter((exit) => !home && exit.from === area.id && isUnexplored(level, exit))
      .map((exit) => ({
        letter: exit.letter,
        direction: exit.direction,
        name: doorName(exit),
        clue: signsAt(world, exit),
      })),
    things: home ? [] : kept(world, "things", () => thingsHere(world)),
    foes: bands.flatMap((band) =>
      survivors(band).map((monster) =>
        viewFoe(world, monster, glyphOf(monster), fight !== undefined || band.mood === "hostile"),
      ),
    ),
    danger: dangerOf(world, bands.flatMap(survivors)),
    round: fight?.round ?? 0,
    guards: bands.some(({ role }) => role === "guards"),
    rematch: fight?.rematch ?? false,
    formation: state.formation ?? "line",
    comingIn: fight?.coming ? fight.coming.round - fight.round : null,
    closed: fight ? kept(world, "closed", () => whyClosed(world, fight)) : {},
    openWays: surveyOf(world).ways.filter(({ exit, obstructed }) => !obstructed && !(fight && exit.from === area.id))
      .length,
    overcome: sum(Object.values(state.overcome), (count) => count),
    ...kept(world, "bearings", () => bearingsOf(world, home)),
  };
}
