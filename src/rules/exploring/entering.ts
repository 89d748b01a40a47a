import { goalInSight } from "../dungeon/build.ts";
import { digCrawlway, farEndOf } from "../dungeon/crawlways.ts";
import { exitsOf, isHeld, isUnexplored, roomsEntered } from "../dungeon/routes.ts";
import { placeGoalWhenDue, reachExits } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import {
  activeGroup,
  currentArea,
  faceArea,
  type Game,
  leaderOf,
  queueEffects,
  rule,
  styleOf,
  type World,
} from "../game.ts";
import { bearing, boundsOf } from "../geometry.ts";
import { isLit } from "../light.ts";
import { isRunning, isSlowed, minutesToCross, passTime } from "../party/clock.ts";
import { takeTurnApart } from "../party/turns-apart.ts";
import { queueEncounter } from "../pressure/setbacks.ts";
import { frighten, strainInTheDark } from "../pressure/strain.ts";
import { raiseShrine } from "../quest/goal.ts";
import { isSeeking, questOf } from "../quest/quest.ts";
import type { Area, Stair } from "../state/dungeon.ts";
import type { Group } from "../state/game.ts";
import { springForAll } from "../talents/hooks.ts";
import { furnish, thingsToTell } from "../things/furnishing.ts";
import { the, thingSubject } from "../things/subject.ts";
import { isLeft, thingsIn } from "../things/things.ts";
import { greetLandmark, raiseLandmark } from "../trail/landmarks.ts";
import { trailOf } from "../trail/leads.ts";
import { keepPromise } from "../trail/pulls.ts";
import { followTrail, stepAlongTrail } from "../trail/trail.ts";
import { beSeen } from "../villain/spies.ts";
import { revisitCheck } from "./revisits.ts";
import { leadMountsIn } from "./shying.ts";

const minutesToExplore = (world: World, area: Pick<Area, "kind">): number =>
  (area.kind === "corridor" ? rule(world, "time.corridor") : rule(world, "time.room")) +
  (isSlowed(world) ? rule(world, "time.known") : 0);

function describeCorridor(game: Game, area: Area): void {
  const { level } = game.state;
  const [way, ...rest] = exitsOf(level, area);
  const onward = rest.filter((exit) => isUnexplored(level, exit));
  const length = area.form === null ? area.squares.indexOf(area.heart) + 1 : area.squares.length;
  const hasDoor = onward.some((exit) => exit.kind !== "passage" && exit.kind !== "opening");
  const variant = onward.length === 0 ? "dead-end" : hasDoor ? "doors" : onward.length > 1 ? "fork" : "straight";
  game.emit({
    type: "corridor",
    variant,
    direction: way?.direction ?? "north",
    length: length * 10,
    narrow: area.narrow,
    leader: who(leaderOf(game)),
    wide: area.form === null && area.squares.length > length,
    features: area.features.map(({ id }) => id),
  });
}

function describeRoom(game: Game, area: Area): void {
  const { width, height } = boundsOf(area.squares);
  game.emit({
    type: "room",
    number: area.number ?? 0,
    name: area.name,
    scene: area.scene,
    place: area.place,
    form: area.form,
    goal: area.goal && isSeeking(game),
    feet: [width * 10, height * 10],
    squares: area.squares.length,
    leader: who(leaderOf(game)),
    features: area.features.map((feature) => feature.id),
    featureNames: area.features.map((feature) => feature.name),
    things: thingsToTell(game, area),
  });
}

/** Traces of the prize are spread evenly over the way to it, and its door is pointed out when it appears. */
function showSigns(game: Game, area: Area, goalIsNew: boolean): void {
  const { quest, level } = game.state;
  const { signs, kind } = questOf(game);
  const goal = goalInSight(game);
  const door = goal && exitsOf(level, goal)[0];
  if (door && goalIsNew) {
    const here = door.from === area.id;
    const direction = here ? door.direction : bearing(area.heart, door.at);
    game.emit({
      type: "goal-near",
      variant: here ? "here" : "behind",
      direction,
      ...(door.letter && { letter: door.letter }),
      who: who(leaderOf(game)),
      ruling: "goal",
    });
  } else if (!goal && quest.signsSeen < Math.floor((trailOf(level).walked * (signs.length + 1)) / level.quota)) {
    // The last shrine is the goal's own.
    if (kind === "cleanse" && quest.signsSeen < signs.length - 1) raiseShrine(game, area);
    game.emit({ type: "sign", quest: quest.id, index: quest.signsSeen++ });
  }
}

export function pointOutStair(game: Game, { to, kind }: Stair): void {
  game.emit({ type: "stairs", variant: `seen-${to}`, way: kind, depth: game.state.level.depth, ruling: "levels" });
}

/** Runners on new ground may lose their way, unless they chalked the place that they have just left. */
function riskGettingLost(game: Game): void {
  const { level } = game.state;
  const behind = level.areas[activeGroup(game).cameFrom ?? ""];
  if (
    !behind ||
    exitsOf(level, behind).some(({ chalked }) => chalked) ||
    behind.things?.some((thing) => isLeft(thing, "chalked"))
  )
    return;
  if (!game.chance([rule(game, "things.lost"), 6], "runners get lost")) return;
  game.emit({ type: "note", key: "running.lost", who: who(leaderOf(game)), ruling: "running" });
  activeGroup(game).owed += 1;
  passTime(game, rule(game, "time.careful"));
}

function tellHowLeft(game: Game, area: Area): void {
  const left = thingsIn(area).flatMap((thing) => {
    const state = thing.states.at(-1);
    return state ? `${the(thingSubject(game, area, thing))} ${state}` : [];
  });
  if (left.length > 0) game.emit({ type: "as-left", left });
}

const LOOP_AT = 0.4;

/** Part of the way along the trail and at its end, a crawlway leads back towards the entrance. */
function closeLoop(game: Game, area: Area): void {
  const { level } = game.state;
  const { walked, pulls } = trailOf(level);
  const due =
    area.goal ||
    (area.kind === "room" && !area.deadEnd && walked > LOOP_AT * level.quota && !pulls.includes("shortcut"));
  if (due && digCrawlway(game, area)) pulls.push("shortcut");
}

function describe(game: Game, area: Area): void {
  const end = farEndOf(game.state.level, area);
  game.rolls.push(...area.rolls.splice(0));
  if (end)
    game.emit({
      type: "pull",
      variant: "shortcut",
      who: who(leaderOf(game)),
      place: end.name.toLowerCase(),
      ruling: "loops",
    });
  else if (area.kind === "corridor") describeCorridor(game, area);
  else if (area.kind === "room") describeRoom(game, area);
  else game.emit({ type: "things", things: thingsToTell(game, area), leader: who(leaderOf(game)) });
  for (const stair of area.stairs) if (stair.link === null) pointOutStair(game, stair);
}

function discover(game: Game, area: Area): void {
  const { level } = game.state;
  const hadGoal = goalInSight(game) !== undefined;
  const footing = stepAlongTrail(game, area);
  area.entered = true;
  if (area.kind === "room") area.number = roomsEntered(level);
  // The goal is placed first, so that it has the pick of the space around the room.
  if (footing !== "off") placeGoalWhenDue(game, trailOf(level).walked);
  reachExits(game, area);
  furnish(game, area);
  describe(game, area);
  keepPromise(game, area);
  if (footing !== "off") {
    if (!level.prepared) raiseLandmark(game, area);
    if (!level.prepared) closeLoop(game, area);
    if (isSeeking(game) && (area.kind === "room" || !hadGoal)) showSigns(game, area, !hadGoal);
  }
  if (footing !== "on" && area.kind === "room" && !area.goal) beSeen(game);
  followTrail(game, area, footing);
  if (area.kind === "room") springForAll(game, "room");
  if (!isLit(game)) strainInTheDark(game);
  frighten(game, area.narrow ? "narrow" : "", area.habitat ?? "");
  passTime(game, Math.ceil(minutesToExplore(game, area) / (isRunning(game) ? 2 : 1)));
  if (isRunning(game)) riskGettingLost(game);
}

/** Returns whether it made a revisit check, which replaces any other. */
function returnTo(game: Game, area: Area): boolean {
  area.bands = area.bands.filter(({ leavesAt }) => game.state.clock < (leavesAt ?? Infinity));
  reachExits(game, area);
  furnish(game, area);
  const checked = area.kind === "room" && styleOf(game).revisits && !isHeld(area);
  passTime(game, minutesToCross(game), checked);
  if (checked) revisitCheck(game, area);
  greetLandmark(game, area);
  tellHowLeft(game, area);
  return checked;
}

export function enterArea(game: Game, area: Area, walkIn: boolean): void {
  currentArea(game).leftAt = game.state.clock;
  activeGroup(game).cameFrom = activeGroup(game).area;
  arriveIn(game, area, walkIn);
}

/** The group comes into the middle of an area by no door: down a stair, or by magic. */
export function appearIn(game: Game, area: Area): void {
  Object.assign(activeGroup(game), { at: area.heart, trail: [], cameFrom: null } satisfies Partial<Group>);
  arriveIn(game, area, false);
}

/** What the area holds is dealt with first, and what the clock brought after it. */
function arriveIn(game: Game, area: Area, walkIn: boolean): void {
  const group = activeGroup(game);
  // A party that is chased off leaves behind any door or trap that it was deciding about.
  group.frames = group.frames.filter(
    (frame) => frame.kind !== "trap" && frame.kind !== "door" && !(frame.kind === "setback" && frame.exit),
  );
  group.area = area.id;
  group.busy = false;
  delete group.ready;
  const checked = area.entered && returnTo(game, area);
  const isNew = !area.entered;
  if (isNew) discover(game, area);
  if (!isHeld(area)) leadMountsIn(game, isNew);
  takeTurnApart(game, checked);
  if (group.owed > 0) {
    group.owed -= 1;
    queueEncounter(game);
  }
  faceArea(game, area, walkIn);
  queueEffects(game, area.prelude.splice(0));
}
