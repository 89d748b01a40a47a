import { InputError } from "../../base/input-error.ts";
import type { Effect } from "../../content/schema/effects.ts";
import { buildBehind, buildStart } from "../dungeon/build.ts";
import { layStair } from "../dungeon/laying.ts";
import { exitsOf, isImpassable } from "../dungeon/routes.ts";
import { lowerTo } from "../dungeon/stairs.ts";
import { ANY_ROOM, cutDoor, GOAL_ROOM } from "../dungeon/way-on.ts";
import type { World } from "../game.ts";
import { stepsBetween, xOf, yOf } from "../geometry.ts";
import type { Area, Exit } from "../state/dungeon.ts";

/** The exits still to be built on. The nearest to the entrance comes first, which keeps the map compact enough to print. */
class Frontier {
  private readonly rings: Exit[][] = [];
  private nearest = 0;

  add(exit: Exit): void {
    const ring = Math.max(Math.abs(xOf(exit.at)), Math.abs(yOf(exit.at)));
    this.rings[ring] ??= [];
    this.rings[ring].push(exit);
    this.nearest = Math.min(this.nearest, ring);
  }

  take(): Exit | undefined {
    for (; this.nearest < this.rings.length; this.nearest++) {
      const exit = this.rings[this.nearest]?.shift();
      if (exit) return exit;
    }
    return undefined;
  }
}

/** The most of a level's rooms that may lie behind secret, sealed and barred doors. */
const HIDDEN_SHARE = 0.2;
/** Past this many corridors for each room, the next exit leads to a room whatever its row says. */
const CORRIDORS_PER_ROOM = 4;
/** Tables that give no room in so many tries never will. */
const MOST_TRIES = 500;
/** In squares from the entrance. Twice this is still inside the range that a square's coordinates have. */
const REACH = 3000;

export const isHidden = ({ secret, state }: Exit): boolean => secret || state === "concealed";
const isPlain = (exit: Exit): boolean => !isHidden(exit) && !isImpassable(exit);

/** Grows a level as a party would that opened every door, until it has enough rooms. */
class Excavation {
  private rooms = 0;
  private hiddenRooms = 0;
  private corridors = 0;
  /** The places that a party can surely get to, in the order they were built. */
  private readonly plain = new Set<Area>();
  private readonly frontiers = { plain: new Frontier(), hidden: new Frontier() };
  /** The plain places that may still have a free wall. Walls only ever fill up, so none is looked at twice in vain. */
  private readonly hosts = { roomy: new Set<Area>(), cramped: new Set<Area>() };

  constructor(
    private readonly world: World,
    private readonly entrance: Area,
  ) {
    this.record(entrance, true);
  }

  private admit(area: Area): void {
    for (const places of [this.plain, this.hosts.roomy, this.hosts.cramped]) places.add(area);
  }

  private record(area: Area, plain: boolean): void {
    if (area.squares.some((at) => Math.max(Math.abs(xOf(at)), Math.abs(yOf(at))) > REACH))
      throw new InputError(`The map has spread over ${REACH} squares from its entrance. Ask for fewer rooms.`);
    if (area.kind === "corridor") this.corridors += 1;
    else this.rooms += 1;
    if (plain) this.admit(area);
    else if (area.kind === "room") this.hiddenRooms += 1;
    for (const exit of exitsOf(this.world.state.level, area))
      if (exit.beyond) this.frontiers[plain && isPlain(exit) ? "plain" : "hidden"].add(exit);
  }

  private doorIn(hosts: Set<Area>, roomy: boolean, beyond: Effect[], material: Exit["material"]): Exit | undefined {
    for (const host of hosts) {
      const door = cutDoor(this.world, host, roomy, beyond, material);
      if (door) return door;
      hosts.delete(host);
    }
    return undefined;
  }

  /** When every wall in reach is taken, the doors that hide the rest are given away, as they are in play. */
  private giveAwaySecrets(): void {
    const { areas, exits } = this.world.state.level;
    for (const exit of Object.values(exits)) {
      if (!isPlain(exit)) Object.assign(exit, { secret: false, state: "closed" } satisfies Partial<Exit>);
    }
    for (const area of Object.values(areas)) this.admit(area);
    for (let exit = this.frontiers.hidden.take(); exit; exit = this.frontiers.hidden.take())
      this.frontiers.plain.add(exit);
    this.hiddenRooms = 0;
  }

  private plainExit(): Exit | undefined {
    return (
      this.frontiers.plain.take() ??
      this.doorIn(this.hosts.roomy, true, ANY_ROOM, "wood") ??
      this.doorIn(this.hosts.cramped, false, ANY_ROOM, "wood")
    );
  }

  private surePlainExit(): Exit {
    const exit = this.plainExit();
    if (exit) return exit;
    this.giveAwaySecrets();
    const last = this.plainExit();
    if (!last) throw new InputError("These tables leave no wall free for another door. Try another --seed.");
    return last;
  }

  growTo(rooms: number): void {
    let tries = 0;
    while (this.rooms < rooms) {
      if (++tries > MOST_TRIES) throw new InputError("This style's tables never lead to a room. Check its room slot.");
      const hidden = this.hiddenRooms + 1 <= this.rooms * HIDDEN_SHARE ? this.frontiers.hidden.take() : undefined;
      const exit = hidden ?? this.surePlainExit();
      if (this.corridors > this.rooms * CORRIDORS_PER_ROOM) exit.beyond = ANY_ROOM;
      const area = buildBehind(this.world, exit, undefined, false);
      if (area) this.record(area, !hidden);
      if (area?.kind === "room") tries = 0;
    }
  }

  /** The last room holds the way down, far from the entrance and behind no door that needs a search or magic. */
  addWayDown(): void {
    const distance = ({ heart }: Area): number => stepsBetween(heart, this.entrance.heart);
    const farthestFirst = new Set([...this.plain].sort((a, b) => distance(b) - distance(a)));
    const door = this.doorIn(farthestFirst, true, GOAL_ROOM, "metal") ?? this.surePlainExit();
    door.beyond = GOAL_ROOM;
    const goal = buildBehind(this.world, door, undefined, true);
    if (goal) goal.goal = true;
  }
}

/** Builds the world's level with exactly so many rooms, of which the entrance is one. Returns the entrance. */
export function excavate(world: World, depth: number, rooms: number): Area {
  const entrance = depth === 1 ? buildStart(world) : lowerTo(world, depth);
  const stair = (to: "up" | "down"): number =>
    entrance.stairs.push(layStair(world, { to, kind: "stairs", landing: "room" }, entrance.heart));
  stair("up");
  if (rooms === 1) stair("down");
  else {
    const excavation = new Excavation(world, entrance);
    excavation.growTo(rooms - 1);
    excavation.addWayDown();
  }
  return entrance;
}
