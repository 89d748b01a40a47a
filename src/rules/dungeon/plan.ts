import type { Effect, EffectOf, Form, Wall } from "../../content/schema/effects.ts";
import type { Band, Item } from "../state/creatures.ts";
import type { Stair, Trap } from "../state/dungeon.ts";
import type { Roll } from "../state/roll.ts";

export interface PlannedTrap {
  effect: EffectOf<"trap">;
  trigger?: Trap["trigger"];
  /** It is on the door that the party comes in by. */
  entering?: true;
  rolls: Roll[];
}

export interface PlannedExit {
  wall: Wall;
  door: EffectOf<"door">;
  traps: PlannedTrap[];
  opening: Effect[];
}

export interface PlannedRoom {
  form: Form;
  size: [number, number];
}

export interface PlannedCorridor {
  /** In squares. */
  length: number;
  /** In feet. */
  width: number;
  turns: ("left" | "right")[];
  course: EffectOf<"corridor">["course"];
  veers?: "left" | "right";
}

/** Everything the tables say about one place, before any of it is fitted to the map. */
export interface Plan {
  room: PlannedRoom | null;
  corridor: PlannedCorridor | null;
  place: EffectOf<"place"> | null;
  exits: PlannedExit[];
  deadEnd?: true;
  wayIn?: EffectOf<"way-in">;
  monsters: Band["rolled"];
  /** The first row that brought monsters, which says how they are found. */
  encounter: EffectOf<"encounter"> | null;
  traps: PlannedTrap[];
  features: EffectOf<"feature">[];
  stairs: Pick<Stair, "to" | "kind" | "landing" | "feet" | "width">[];
  /** Lengths and widths are being rolled for its shafts. */
  measuring?: true;
  loot: Item[];
  prelude: Effect[];
  arrival: Effect[];
}
