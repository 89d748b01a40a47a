import { collect } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { pickFrom } from "../../dice/stream.ts";
import { placeDice } from "../dungeon/build.ts";
import { exitsOf, isUnexplored, roomsEntered, unexploredFrom } from "../dungeon/routes.ts";
import { revealSecrets } from "../dungeon/way-on.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import { clueText, doorName, exitName } from "../exploring/doorways.ts";
import type { World } from "../game.ts";
import { activeGroup, type Game, leaderOf, rule } from "../game.ts";
import type { Direction } from "../geometry.ts";
import { leftOf, rightOf } from "../geometry.ts";
import { isLit } from "../light.ts";
import { isSeeking, questOf } from "../quest/quest.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import type { Guide, Lead, Trail } from "../state/trail.ts";

/** A level from before there were trails counts every room so far as walked. */
export function trailOf(level: Level): Trail {
  level.trail ??= { exit: null, walked: roomsEntered(level), strayed: 0, lead: null, guide: null, pulls: [] };
  return level.trail;
}

/** The exits that fit the party's lead and are still untried. */
export const exitsOnLead = (level: Level): Exit[] =>
  collect(level.trail?.lead?.exits ?? [], (id) => level.exits[id]).filter((exit) => isUnexplored(level, exit));

/** Whether the party has a lead that does not name the way outright. */
export const isInDoubt = ({ state }: World): boolean => (state.level.trail?.lead?.by ?? "sure") !== "sure";

const spoorOf = (world: World): string => (isSeeking(world) ? questOf(world).kind : "stairs");

export function tellLead(game: Game, variant: EventOf<"lead">["variant"], hero = leaderOf(game)): void {
  const { source = "tracks", word = "" } = trailOf(game.state.level).lead ?? {};
  game.emit({ type: "lead", variant, source, who: who(hero), spoor: spoorOf(game), word, ruling: "trail" });
}

function sureLead(world: World, exit: Exit, source: Lead["source"]): Lead {
  const { number } = entry(world.state.level.areas, exit.from);
  const from = exit.from === activeGroup(world).area ? "" : number === null ? ", further back" : ` of room ${number}`;
  return { source, by: "sure", word: exitName(exit) + from, area: exit.from, exits: [exit.id] };
}

/** Names the way outright. */
export function settleLead(game: Game, source: Lead["source"], hero?: Hero): void {
  const { level } = game.state;
  const trail = trailOf(level);
  const exit = level.exits[trail.exit ?? ""];
  if (!exit) return;
  trail.lead = sureLead(game, exit, source);
  tellLead(game, "sure", hero);
}

function turnTo(heading: Direction, { direction }: Exit): string {
  if (direction === heading) return "straight on";
  return direction === leftOf(heading)
    ? "to the left"
    : direction === rightOf(heading)
      ? "to the right"
      : "back on themselves";
}

/** Every true thing that could be said of the way, and that rules out some other. */
function riddlesAbout(world: World, area: Area, way: Exit, fork: readonly Exit[]): Lead[] {
  const lead = (by: Lead["by"], word: string, fits: (exit: Exit) => boolean): Lead => ({
    source: "tracks",
    by,
    word,
    area: area.id,
    exits: fork.filter(fits).map(({ id }) => id),
  });
  const alike = (by: Lead["by"], wordFor: (exit: Exit) => string): Lead =>
    lead(by, wordFor(way), (exit) => wordFor(exit) === wordFor(way));
  const [wayIn] = exitsOf(world.state.level, area);
  return [
    alike("door", doorName),
    ...(way.listened ? [] : [alike("air", (exit) => clueText(world, exit))]),
    ...(wayIn?.to === area.id ? [alike("turn", (exit) => turnTo(wayIn.direction, exit))] : []),
    ...fork
      .filter(({ direction }) => direction !== way.direction)
      .slice(0, 1)
      .map(({ direction }) => lead("not", direction, (exit) => exit.direction !== direction)),
  ].filter(({ exits }) => exits.length < fork.length);
}

/** What the party makes of the trail where it stands. With one way on, or two from a corridor, it is plain. */
export function readTrail(game: Game, area: Area, way: Exit): void {
  const { level } = game.state;
  const trail = trailOf(level);
  const fork = unexploredFrom(level, area);
  const { guide } = trail;
  if (way.from !== area.id) settleLead(game, "round");
  else if (fork.length === 1 || (area.kind === "corridor" && fork.length === 2 && isLit(game)))
    trail.lead = sureLead(game, way, "tracks");
  else if (guide) {
    if (area.kind !== "corridor") trail.guide = guide.forks > 1 ? { ...guide, forks: guide.forks - 1 } : null;
    settleLead(game, guide.by);
  } else if (activeGroup(game).errand === "scout") settleLead(game, "tracks");
  else {
    const dice = placeDice(game, `${area.path} lead`);
    const riddles = riddlesAbout(game, area, way, fork);
    const faint =
      dice.pick(6) < rule(game, "trail.faint") || !isLit(game) || activeGroup(game).running || riddles.length === 0;
    trail.lead = faint
      ? { source: "tracks", by: "faint", word: "", area: area.id, exits: fork.map(({ id }) => id) }
      : pickFrom(dice, riddles);
    tellLead(game, trail.lead.by);
  }
}

export const guideBy = (world: World, by: Guide): Trail["guide"] =>
  rule(world, "trail.guided") > 0 ? { by, forks: rule(world, "trail.guided") } : null;

/** Settles the way now, and at the next few forks. */
export function showTheWay(game: Game, guide: Trail["guide"]): void {
  const trail = trailOf(game.state.level);
  if (!guide || trail.exit === null) return;
  if (guide.forks > (trail.guide?.forks ?? 0)) trail.guide = guide;
  settleLead(game, guide.by);
}

/** A map shows every secret door that the party has walked past, and the shortest way to the goal. */
export function readMap(game: Game, by: Guide): void {
  const { level } = game.state;
  level.quota = Math.min(level.quota, Math.max(trailOf(level).walked + 2, level.quota - rule(game, "rooms.map")));
  for (const area of Object.values(level.areas)) if (area.entered) revealSecrets(game, area);
  showTheWay(game, guideBy(game, by));
}
