import { remembered } from "../../base/remembered.ts";
import { around, beside, type Square, toward } from "../geometry.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";

/** Steps from a square to its neighbours. Fitting one room asks about thousands, too many to make a list for each. */
const BESIDE = beside(0);
const NEAR = [0, ...around(0)];

/** What lies on each square of a level. It is derived from the areas and exits, and never saved. */
export class Ground {
  readonly floors = new Map<Square, Area>();
  readonly doors = new Map<Square, Exit>();
  /** The square behind each exit that is not yet built on, kept clear so that something always fits. */
  private readonly reserved = new Map<Square, Exit>();
  /** In the order that they were built. Listing a level's own records is many times slower. */
  readonly areas: Area[] = [];
  readonly exits: Exit[] = [];
  /** The rooms that were given each scene. One may since have lost it to a quest. */
  private readonly scenes = new Map<string, Area[]>();

  constructor(level: Level) {
    for (const area of Object.values(level.areas)) this.addArea(area);
    for (const exit of Object.values(level.exits)) this.addExit(exit);
  }

  hasScene(id: string): boolean {
    return this.scenes.get(id)?.some(({ scene }) => scene === id) ?? false;
  }

  addArea(area: Area): void {
    this.areas.push(area);
    for (const at of area.squares) this.floors.set(at, area);
    if (area.scene === null) return;
    const alike = this.scenes.get(area.scene) ?? [];
    alike.push(area);
    this.scenes.set(area.scene, alike);
  }

  addExit(exit: Exit): void {
    this.exits.push(exit);
    this.doors.set(exit.at, exit);
    // A false door keeps its square for good, or a later room would make it a real one.
    if (exit.to === null) this.reserved.set(toward(exit.at, exit.direction), exit);
  }

  release(at: Square): void {
    this.reserved.delete(at);
  }

  /** Whether floor could go here and leave a wall between it and everything but the exit that leads to it. */
  isClear(at: Square, entry?: Exit): boolean {
    const foreign = (exit: Exit | undefined): boolean => exit !== undefined && exit !== entry;
    if (this.doors.has(at)) return false;
    for (const step of BESIDE) if (foreign(this.doors.get(at + step))) return false;
    for (const step of NEAR) if (this.floors.has(at + step) || foreign(this.reserved.get(at + step))) return false;
    return true;
  }

  isOpen(at: Square): boolean {
    return this.floors.has(at) || this.doors.has(at) || this.reserved.has(at);
  }
}

export const groundOf = remembered((level: Level): Ground => new Ground(level));
