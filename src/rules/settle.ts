import { kindOfCondition } from "./conditions/registry.ts";
import { handleRoutineDoor } from "./exploring/doors.ts";
import type { World } from "./game.ts";
import { answerAlarm } from "./inhabitants/patrols.ts";
import { bandsIn } from "./meeting/bands.ts";
import { nextToPlay, othersOf } from "./party/turns-apart.ts";
import type { Hand } from "./roller.ts";
import type { FrameOf } from "./state/game.ts";
import { addToTally } from "./tally.ts";
import { furnish } from "./things/furnishing.ts";
import { endGame } from "./town/homecoming.ts";
import { runClock } from "./villain/clock.ts";
import "./behaviours.ts";
import type { Content } from "../content/content.ts";
import type { Dice } from "../dice/stream.ts";
import { resumeStream } from "../dice/stream.ts";
import { resultOf } from "./combat/round.ts";
import { endPassingConditions } from "./creature/conditions.ts";
import { ensureWayOn } from "./dungeon/way-on.ts";
import { continueEffects } from "./effects/run.ts";
import type { GameEvent } from "./events.ts";
import { who } from "./events.ts";
import { breakCamp } from "./exploring/camp.ts";
import { comeUponTrap, waitingTrap } from "./exploring/traps.ts";
import { continueArriving, continuePassing, continueTravel, halt } from "./exploring/walking.ts";
import { activeGroup, currentArea, currentFight, Game, heroesOf, inTown, standing } from "./game.ts";
import { endFight } from "./meeting/encounters.ts";
import { endIdleTalk } from "./meeting/topics.ts";
import { tendCasualties } from "./party/casualties.ts";
import { restoreLight } from "./party/clock.ts";
import { reunite } from "./party/groups.ts";
import { gatherLoot } from "./party/loot.ts";
import { playOutBreakdown } from "./pressure/breakdown.ts";
import { followQuest } from "./quest/progress.ts";
import { questOf } from "./quest/quest.ts";
import type { Frame, GameState } from "./state/game.ts";

/** More turns of the loop than any real step takes. Reaching it means two rules are feeding each other. */
const MAX_TURNS = 10_000;
/** A player's rows can bring on more rows without end. From this turn on, those still waiting are dropped. */
const LAST_TURN_FOR_ROWS = 2000;

/** A journey ends where it finds the others, though not where it has only just left them. */
const hasCompany = (world: World, { exit }: FrameOf<"travel">): boolean =>
  exit === null && othersOf(world).some(({ area }) => area === activeGroup(world).area);

/** Runs a frame that needs no choice. Returns false for one that does. */
function advance(game: Game, frame: Frame): boolean {
  if (frame.kind === "effects") continueEffects(game, frame);
  else if (frame.kind === "arrive") continueArriving(game, frame);
  else if (frame.kind === "pass") continuePassing(game, frame);
  else if (frame.kind === "camp") breakCamp(game, frame);
  else if (frame.kind === "door") return handleRoutineDoor(game, frame);
  else if (frame.kind === "talk") return endIdleTalk(game, frame);
  else if (frame.kind !== "travel") return false;
  else if (
    (activeGroup(game).turnTaken && nextToPlay(game) !== game.state.active) ||
    frame.interrupted ||
    hasCompany(game, frame)
  )
    halt(game, "travel");
  else continueTravel(game, frame);
  return true;
}

/** Joins groups that have found each other, or passes play on. Returns whether it did either. */
function regroup(game: Game): boolean {
  const { state } = game;
  const group = activeGroup(game);
  const [first] = state.groups;
  const met = state.groups.find((other) => other !== group && other.area === group.area);
  if (met) {
    if (state.groups.indexOf(met) < state.active) reunite(game, met, group, "met");
    else reunite(game, group, met, "met");
  } else if (first && group.apart !== null && group.apart <= 0) {
    reunite(game, first, group, "found");
  } else if (group.turnTaken) {
    group.turnTaken = false;
    if (nextToPlay(game) === state.active) return false;
    state.active = nextToPlay(game);
    game.emit({ type: "switch", heroes: heroesOf(game).map(who) });
  } else {
    return false;
  }
  return true;
}

const canGather = (game: Game): boolean =>
  currentArea(game).loot.length > 0 && bandsIn(game, currentArea(game)).length === 0;

/** What a group does of its own accord when nothing presses. */
function catchBreath(game: Game): void {
  activeGroup(game).busy = false;
  const [note] = standing(game).flatMap((hero) =>
    hero.conditions.flatMap((condition) => {
      const key = kindOfCondition(game, condition).lullNote;
      return key ? { key, who: who(hero) } : [];
    }),
  );
  if (note) game.emit({ type: "note", ...note });
  for (const hero of heroesOf(game)) endPassingConditions(game, hero);
  if (canGather(game)) gatherLoot(game, currentArea(game));
  restoreLight(game);
  furnish(game, currentArea(game));
}

/** Takes one turn of the loop. Returns false when the player is needed. */
function turn(game: Game): boolean {
  if (inTown(game)) return false;
  const frame = activeGroup(game).frames.at(-1);
  const fight = currentFight(game);
  const result = fight && resultOf(game, fight);
  if (fight && result && frame === fight) {
    endFight(game, fight, result);
    return true;
  }
  if (!fight && (tendCasualties(game) || playOutBreakdown(game))) return true;
  if (!fight || questOf(game).kind === "map") followQuest(game);
  if (!frame || frame.kind === "travel") {
    const bait = canGather(game) ? waitingTrap(currentArea(game), "object") : undefined;
    if (bait) {
      comeUponTrap(game, bait);
      return true;
    }
    catchBreath(game);
    if (activeGroup(game).frames.at(-1) !== frame || answerAlarm(game)) return true;
  }
  return frame ? advance(game, frame) : regroup(game);
}

/** Runs everything that follows from a choice, until the player is needed again or the game is over. */
export function settle(game: Game): void {
  for (let turns = 0; game.state.outcome === null && turn(game); turns++) {
    if (turns >= LAST_TURN_FOR_ROWS)
      for (const group of game.state.groups) group.frames = group.frames.filter(({ kind }) => kind !== "effects");
    if (turns > MAX_TURNS) throw new Error("The rules did not settle");
  }
  if (game.state.outcome === null && inTown(game) && runClock(game)) endGame(game, "lost");
  halt(game, "travel");
  if (game.state.outcome === null && !inTown(game)) ensureWayOn(game);
}

/** Acts on the state with the game's own dice, or with scripted ones, and runs all that follows. */
export function play(
  content: Content,
  state: GameState,
  act: (game: Game) => void,
  scripted?: Dice,
  hand?: Hand,
): GameEvent[] {
  const stream = resumeStream(state.dice);
  const game = new Game(content, state, scripted ?? stream, true, scripted !== undefined);
  game.hand = hand;
  act(game);
  settle(game);
  state.dice = stream.save();
  const events = game.finish();
  addToTally(state, events);
  return events;
}
