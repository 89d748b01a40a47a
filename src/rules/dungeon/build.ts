import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Effect, EffectOf, Wall } from "../../content/schema/effects.ts";
import { type Dice, openStream, pickFrom, shuffled } from "../../dice/stream.ts";
import { newBand } from "../creature/monsters.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import { DIRECTIONS, type Direction, leftOf, rightOf, type Square, toward } from "../geometry.ts";
import { Roller } from "../roller.ts";
import type { Band } from "../state/creatures.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import { type Footprint, findSite, type Site } from "./fit.ts";
import { groundOf } from "./ground.ts";
import { habitatOf } from "./habitats.ts";
import { layFeature, layStair, layTrap } from "./laying.ts";
import type { Plan, PlannedExit } from "./plan.ts";
import { planPlace } from "./planner.ts";
import { sitePlace } from "./siting.ts";

const SMALL_ROOM = 4;
const LARGE_ROOM = 12;
export const SINGLE_FILE_FEET = 5;

/** Each place has its own dice, so nothing that happens in play can change what lies behind a door. */
export const placeDice = ({ state }: World, path: string): Dice =>
  openStream(state.setup.seed, state.level.depth, path);

/** Cuts an exit in an area's wall. One that joins the known map is a plain panel, unseen from its other side. */
export function addExit(world: World, area: Area, site: Site, planned: PlannedExit): Exit {
  const { level } = world.state;
  const { do: _, kind, state, material = "wood", secret = false, beyond, ...particulars } = planned.door;
  const index = area.exits.length;
  const exit: Exit = {
    id: `${area.id}-${index + 1}`,
    serial: groundOf(level).exits.length,
    path: `${area.path}/${index}`,
    at: site.at,
    direction: site.direction,
    from: area.id,
    to: null,
    kind,
    material,
    state,
    secret,
    beyond,
    opening: planned.opening,
    tested: false,
    tried: [],
    letter: null,
    clue: null,
    listened: false,
  };
  if (site.joins) {
    const panel = { kind: "door", material: "stone", state: "closed", beyond: null } as const;
    Object.assign(exit, { ...panel, to: site.joins.id, opening: [] } satisfies Partial<Exit>);
    site.joins.exits.push(exit.id);
  } else {
    Object.assign(exit, particulars);
    area.traps.push(...planned.traps.map((trap) => layTrap(trap, exit.at, exit)));
  }
  area.exits.push(exit.id);
  groundOf(level).addExit(exit);
  level.exits[exit.id] = exit;
  return exit;
}

/** The wall that was rolled, then the others to try if it has no room. */
function wallsToTry(dice: Dice, wall: Wall, heading: Direction): Direction[] {
  const walls = { ahead: heading, left: leftOf(heading), right: rightOf(heading) };
  const others = shuffled(dice, Object.values(walls));
  return wall === "any" ? shuffled(dice, DIRECTIONS) : [walls[wall], ...others];
}

function nameRoom(world: World, dice: Dice, area: Area): void {
  const size = area.squares.length <= SMALL_ROOM ? "small" : area.squares.length >= LARGE_ROOM ? "large" : "any";
  const { level, elsewhere } = world.state;
  const suitable = Object.values(world.content.scenes).filter((scene) => scene.size === size || scene.size === "any");
  const fresh = suitable.filter(({ id }) => !groundOf(level).hasScene(id) && !elsewhere.scenes.includes(id));
  const scene = pickFrom(dice, fresh.length > 0 ? fresh : suitable);
  area.scene = scene.id;
  area.name = scene.name;
}

/** How a row says that its monsters come on. */
export const bearingOf = ({
  hostile,
  ambush,
  close,
}: EffectOf<"encounter">): Pick<Band, "hostile" | "ambush" | "close"> => ({
  ...(hostile && { hostile }),
  ...(ambush && { ambush }),
  ...(close && { close }),
});

function bandFor({ monsters, encounter }: Plan): Band[] {
  if (monsters.length === 0) return [];
  return [
    {
      ...newBand(monsters, encounter?.wandering ? "wanderers" : "lair"),
      ...(encounter?.surprised && { surprised: true }),
      ...(encounter && bearingOf(encounter)),
    },
  ];
}

function layArea(
  world: World,
  roller: Roller,
  plan: Plan,
  { squares, heart, form }: Footprint,
  way: Exit | undefined,
): Area {
  const { level } = world.state;
  const spots = [
    ...shuffled(
      roller.dice,
      squares.filter((at) => at !== heart),
    ),
    heart,
  ];
  let used = 0;
  const spot = (): Square => spots[used++ % spots.length] ?? heart;
  const kind = way ? (plan.room ? "room" : "corridor") : "start";
  const place = kind === "room" ? plan.place : null;
  const habitat = habitatOf(plan);
  const area: Area = {
    id: `a${groundOf(level).areas.length + 1}`,
    path: way?.path ?? "start",
    kind,
    squares,
    heart,
    exits: way ? [way.id] : [],
    entered: false,
    number: null,
    name: place?.name ?? (way ? (form === "maze" ? "Maze" : "Corridor") : level.depth === 1 ? "Entrance" : "Landing"),
    scene: null,
    place: place?.key ?? null,
    form,
    goal: false,
    hall: place?.hall ?? false,
    ...(plan.deadEnd && { deadEnd: true }),
    ...(habitat && { habitat }),
    narrow: !plan.room && (plan.corridor?.width ?? Infinity) <= SINGLE_FILE_FEET,
    lighting: place?.lit ? "lit" : place?.sky || (!way && level.depth === 1) ? "sky" : null,
    bands: bandFor(plan),
    features: plan.features.map((feature) => layFeature(feature, spot())),
    stairs: plan.stairs.map((stair) => layStair(world, stair, spot())),
    traps: plan.traps.map((trap) => layTrap(trap, spot(), null)),
    loot: plan.loot,
    floor: [],
    mislaid: [],
    prelude: plan.prelude,
    arrival: plan.arrival,
    rolls: roller.takeRolls(),
    searchedBy: [],
    leftAt: null,
    memory: null,
  };
  if (kind === "room" && !place) nameRoom(world, roller.dice, area);
  groundOf(level).addArea(area);
  level.areas[area.id] = area;
  return area;
}

export const goalOf = ({ state }: World): Area | undefined => groundOf(state.level).areas.find((area) => area.goal);

/** The goal, once the party has found its door. Only a prepared level has one before that. */
export function goalInSight(world: World): Area | undefined {
  const goal = goalOf(world);
  const { level } = world.state;
  return goal && (!level.prepared || level.areas[level.exits[goal.exits[0] ?? ""]?.from ?? ""]?.entered)
    ? goal
    : undefined;
}

/** Once the goal is on the map, new rooms lead no further. */
const isClosing = (world: World): boolean => rule(world, "dungeon.closes") && goalOf(world) !== undefined;

/** What a place's rows say of the door that leads into it. A lock or a disguise that it already has stays. */
function fitWayIn({ state }: World, plan: Plan, way: Exit): void {
  const onTheDoor = plan.traps.filter(({ entering }) => entering);
  plan.traps = plan.traps.filter(({ entering }) => !entering);
  entry(state.level.areas, way.from).traps.push(...onTheDoor.map((trap) => layTrap(trap, way.at, way)));
  if (!plan.wayIn) return;
  Object.assign(way, { kind: "door", name: plan.wayIn.name } satisfies Partial<Exit>);
  if (way.state === "open") way.state = "closed";
  way.opening = [...way.opening, { do: "say", key: plan.wayIn.key }];
}

function build(
  world: World,
  effects: readonly Effect[],
  way: Exit | undefined,
  dice: Dice,
  closing = false,
): Area | undefined {
  const { level } = world.state;
  const { plan, roller, footprint } = sitePlace(world, effects, way, dice);
  const ground = groundOf(level);
  if (!footprint) {
    // Nothing is behind it but wall, and any trap is on the door.
    if (way) entry(level.areas, way.from).traps.push(...plan.traps.map((trap) => layTrap(trap, way.at, way)));
    return undefined;
  }
  if (way) fitWayIn(world, plan, way);
  const area = layArea(world, roller, plan, footprint, way);
  if (way) {
    way.to = area.id;
    ground.release(toward(way.at, way.direction));
  }
  if (area.kind === "room" && closing) return area;
  for (const planned of plan.exits) {
    const sites = wallsToTry(dice, planned.wall, footprint.heading).flatMap(
      (wall) => findSite(ground, dice, area, wall) ?? [],
    );
    // An exit that may go in any wall keeps its own door and what is behind it, rather than joining the known map.
    const site = (planned.wall === "any" && sites.find(({ joins }) => !joins)) || sites[0];
    if (site) addExit(world, area, site, planned);
  }
  return area;
}

export function buildStart(
  world: World,
  dice: Dice = placeDice(world, "start"),
  effects: Effect[] = [{ do: "roll", table: "@start" }],
): Area {
  return required(build(world, effects, undefined, dice), "a starting area");
}

/**
 * Rolls what lies behind an exit and puts it on the map, unseen. Returns nothing for a false door. A caller that knows
 * whether the level is `closing` saves a search of every area for the goal.
 */
export function buildBehind(
  world: World,
  exit: Exit,
  dice: Dice = placeDice(world, exit.path),
  closing = isClosing(world),
): Area | undefined {
  const effects = required(exit.beyond, "an exit that is not yet built on");
  exit.beyond = null;
  return build(world, effects, exit, dice, closing);
}

/** An empty corridor behind an exit, along squares that have been chosen for it. */
export function buildAlong(world: World, way: Exit, squares: Square[], dice: Dice): Area {
  const roller = new Roller(dice);
  const footprint = { squares, heart: squares.at(-1) ?? way.at, heading: way.direction, form: null };
  const area = layArea(
    world,
    roller,
    planPlace(world, roller, [{ do: "corridor", length: squares.length }], false),
    footprint,
    way,
  );
  Object.assign(way, { to: area.id, beyond: null } satisfies Partial<Exit>);
  groundOf(world.state.level).release(toward(way.at, way.direction));
  return area;
}

/** A bare square room with no way out, for trial fights. */
export function buildArena(world: World, side: number): Area {
  const arena = required(
    build(world, [{ do: "shape", form: "room", size: [side, side] }], undefined, placeDice(world, "start")),
    "an arena",
  );
  arena.entered = true;
  arena.lighting = null;
  return arena;
}
