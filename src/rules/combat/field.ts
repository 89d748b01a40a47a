import { remembered } from "../../base/remembered.ts";
import { survivors } from "../creature/monsters.ts";
import { heroesOf, isConscious, rule, type World } from "../game.ts";
import { beside, flood, inSight, type Reached, type Square, square, stepsBetween, xOf, yOf } from "../geometry.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { kindOf } from "../traits/registry.ts";
import { roleOf } from "./roles.ts";

/** Two human-sized allies share a square, which gives two abreast in a corridor and two attackers to a side. */
const ROOM_IN_A_SQUARE = 2;

const squaresOf = remembered((field: Square[]) => new Set(field));

export const onField = (fight: Fight, at: Square): boolean => squaresOf(fight.field).has(at);

export const heroesIn = (world: World): Hero[] => heroesOf(world).filter((hero) => !hero.dead);

export function creatureById(world: World, fight: Fight, id: string): Creature | undefined {
  for (const monster of fight.band.monsters) if (monster.id === id) return monster;
  return world.state.heroes[id];
}

/** Everyone who takes up room. The fallen are stepped over. */
function standingOn(world: World, fight: Fight): Creature[] {
  return [...heroesOf(world).filter(isConscious), ...survivors(fight.band)].filter(({ at }) => at !== null);
}

export function foesOf(world: World, fight: Fight, creature: Creature): Creature[] {
  return creature.side === "party"
    ? fight.band.monsters.filter((monster) => monster.gone === null && monster.at !== null)
    : heroesOf(world).filter((hero) => isConscious(hero) && hero.at !== null);
}

/** On open ground, leaves out those who already have all the attackers that can get at them this round. */
export function withRoom(world: World, fight: Fight, targets: Creature[]): Creature[] {
  const most = rule(world, "open.attackers");
  if (fight.beset.length < most) return targets;
  return targets.filter((target) => {
    let attackers = 0;
    for (const id of fight.beset) if (id === target.id) attackers += 1;
    return attackers < most;
  });
}

export function takePlaceAgainst(fight: Fight, target: Creature): void {
  if (fight.open) fight.beset.push(target.id);
}

export const occupantsOf = (world: World, fight: Fight, at: Square): Creature[] =>
  standingOn(world, fight).filter((creature) => creature.at === at);

export const apart = (a: Pick<Creature, "at">, b: Pick<Creature, "at">): number =>
  a.at === null || b.at === null ? Infinity : stepsBetween(a.at, b.at);

export const inReach = (a: Pick<Creature, "at">, b: Pick<Creature, "at">): boolean => apart(a, b) <= 1;

export const canSee = (fight: Fight, a: Pick<Creature, "at">, b: Pick<Creature, "at">): boolean =>
  a.at !== null && b.at !== null && (fight.open || inSight(a.at, b.at, (at) => onField(fight, at)));

/** The squares from `from` through `aim` and on, for `reach` squares or as far as the first wall past it. */
export function lineThrough(fight: Fight, from: Square, aim: Square, reach: number): Square[] {
  const [east, south] = [xOf(aim) - xOf(from), yOf(aim) - yOf(from)];
  const length = Math.max(Math.abs(east), Math.abs(south), 1);
  const line: Square[] = [];
  for (let step = 1; step <= Math.max(reach, length); step++) {
    const at = square(xOf(from) + Math.round((east * step) / length), yOf(from) + Math.round((south * step) / length));
    if (onField(fight, at)) line.push(at);
    else if (step > length) break;
  }
  return line;
}

/** Where one creature can go, given where everyone else stands. */
export class Moves {
  private readonly taken = new Map<Square, number>();
  private readonly hostile = new Set<Square>();
  private readonly size: number;
  private readonly narrow: readonly Square[];
  readonly reached: Map<Square, Reached>;

  constructor(world: World, fight: Fight, mover: Creature, from: Square | null = mover.at) {
    const sizeOf = (creature: Creature): number =>
      creature.side === "monsters" && kindOf(world, creature).large ? ROOM_IN_A_SQUARE : 1;
    this.size = sizeOf(mover);
    this.narrow = fight.narrow;
    // The large shoulder their smaller fellows aside.
    const givesWay = (other: Creature): boolean =>
      other.side === mover.side && sizeOf(other) < this.size && mover.at !== null;
    for (const other of standingOn(world, fight)) {
      if (other === mover || other.at === null || givesWay(other)) continue;
      this.taken.set(other.at, (this.taken.get(other.at) ?? 0) + sizeOf(other));
      if (other.side !== mover.side) this.hostile.add(other.at);
    }
    const kind = mover.side === "monsters" ? kindOf(world, mover) : undefined;
    const dropping =
      mover.side === "monsters" && fight.round <= Number(fight.queue.length > 0) && roleOf(world, mover).dropsIn;
    const overhead = dropping || kind?.fly !== undefined || kind?.climbs === true;
    const passable = (at: Square): boolean => onField(fight, at) && (overhead || !this.hostile.has(at));
    this.reached = from === null ? new Map() : flood(from, passable);
  }

  canStop(at: Square): boolean {
    const taken = this.taken.get(at) ?? 0;
    return !this.hostile.has(at) && (this.narrow.includes(at) ? taken === 0 : taken + this.size <= ROOM_IN_A_SQUARE);
  }

  stepsTo(at: Square): number {
    return this.reached.get(at)?.steps ?? Infinity;
  }

  /** The squares it could end a move of this length on, nearest first. */
  within(steps: number): Square[] {
    return [...this.reached.keys()].filter((at) => this.stepsTo(at) <= steps && this.canStop(at));
  }

  /** The squares from which it could touch `target`, nearest first. */
  postsBy({ at: target }: Pick<Creature, "at">, steps: number): Square[] {
    if (target === null) return [];
    return [target, ...beside(target)]
      .filter((at) => this.reached.has(at) && this.stepsTo(at) <= steps && this.canStop(at))
      .sort((a, b) => this.stepsTo(a) - this.stepsTo(b));
  }

  nextTo(target: Pick<Creature, "at">, steps: number): Square | undefined {
    return this.postsBy(target, steps)[0];
  }

  /** The square within a move that is nearest to `target`, going round walls. */
  closingOn(fight: Fight, target: Creature, steps: number): Square | undefined {
    if (target.at === null) return undefined;
    const open = new Set(this.within(steps));
    return [...flood(target.at, (at) => onField(fight, at)).keys()].find((at) => open.has(at));
  }
}

/** Puts a creature on the free square nearest to `from`. It stays off the map if there is none. */
export function stepIn(
  world: World,
  fight: Fight,
  creature: Creature,
  from: Square,
  allowed?: (at: Square) => boolean,
): void {
  if (fight.open) {
    creature.at = fight.entries[creature.side];
    return;
  }
  const free = new Moves(world, fight, creature, from).within(Infinity);
  creature.at = (allowed ? free.find(allowed) : free[0]) ?? null;
}

/** With heroes across their way in and none of them on the map, one comes on further off, or no blow could be struck. */
export function squeezeIn(world: World, fight: Fight, monster: Monster): void {
  if (survivors(fight.band).some(({ at }) => at !== null)) return;
  const moves = new Moves(world, fight, monster);
  const nearestFirst = flood(fight.entries.monsters, (at) => onField(fight, at)).keys();
  monster.at = [...nearestFirst].find((at) => moves.canStop(at)) ?? null;
}

/** Stands a creature on a square. Any fellows that there is then no room for take the nearest that has some. */
export function standOn(world: World, fight: Fight, creature: Creature, to: Square): void {
  const from = creature.at;
  const crowded = creature.side === "monsters" && kindOf(world, creature).large ? occupantsOf(world, fight, to) : [];
  creature.at = to;
  for (const other of crowded) if (other !== creature) stepIn(world, fight, other, from ?? to);
}

/** Works something out as it would be once creatures had moved or had other orders, and then puts all back. */
export function rehearse<Result>(world: World, fight: Fight, think: () => Result): Result {
  const places = [...heroesOf(world), ...fight.band.monsters].map((creature) => ({ creature, at: creature.at }));
  const { stances, orders } = fight;
  try {
    return think();
  } finally {
    Object.assign(fight, { stances, orders });
    for (const { creature, at } of places) creature.at = at;
  }
}

/** Works something out as it would be from another square. */
export function asIfAt<Result>(creature: Creature, at: Square | null | undefined, think: () => Result): Result {
  const from = creature.at;
  creature.at = at ?? from;
  try {
    return think();
  } finally {
    creature.at = from;
  }
}
