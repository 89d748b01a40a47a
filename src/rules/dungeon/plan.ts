import type { Effect, EffectOf, Wall } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Item } from "../state/creatures.ts";
import type { Roll } from "../state/roll.ts";
import { MAX_NESTING, rollRow } from "./rows.ts";
import { rollNumbers } from "./threat.ts";
import { rollFind } from "./treasure.ts";

export interface PlannedTrap {
  effect: EffectOf<"trap">;
  rolls: Roll[];
}

export interface PlannedExit {
  wall: Wall;
  door: EffectOf<"door">;
  traps: PlannedTrap[];
  opening: Effect[];
}

/** Everything the tables say about one place, before any of it is fitted to the map. */
export interface Plan {
  shape: EffectOf<"shape"> | null;
  /** In squares, for a corridor. */
  length: number;
  exits: PlannedExit[];
  monsters: Band["rolled"];
  traps: PlannedTrap[];
  features: EffectOf<"feature">[];
  loot: Item[];
  arrival: Effect[];
}

const BARE_OPENING: EffectOf<"door"> = { do: "door", kind: "opening", state: "open", beyond: [] };

/** Follows rows from table to table, sorting what they say into a plan. */
class Planner {
  readonly plan: Plan = {
    shape: null,
    length: 0,
    exits: [],
    monsters: [],
    traps: [],
    features: [],
    loot: [],
    arrival: [],
  };
  /** The table rolls that led to the effect in hand, outermost first. */
  private readonly chain: Roll[] = [];
  /** The exit whose door is being rolled. */
  private exit: PlannedExit | null = null;

  constructor(
    private readonly world: World,
    private readonly roller: Roller,
  ) {}

  follow(effects: readonly Effect[]): void {
    for (const effect of effects) {
      if (effect.do === "roll") this.roll(effect);
      else if (effect.do === "chance") this.branch(effect, this.roller.chance(effect.odds, "chance"));
      else if (effect.do === "if") this.branch(effect, this.holds(effect.when));
      else if (this.exit) this.addToDoor(this.exit, effect);
      else this.addToPlace(effect);
    }
  }

  private holds(when: EffectOf<"if">["when"]): boolean {
    return when === "as-printed" ? this.world.state.setup.asPrinted : this.plan.length > 0;
  }

  private branch(effect: EffectOf<"chance" | "if">, taken: boolean): void {
    this.follow(taken ? effect.effects : (effect.otherwise ?? []));
  }

  private roll(effect: EffectOf<"roll">): void {
    if (this.chain.length >= MAX_NESTING) return;
    const before = this.roller.rolls.length;
    const row = rollRow(this.world, this.roller, effect);
    const roll = this.roller.rolls.at(-1);
    if (!row || !roll) return;
    // What is rolled for a door, past its own row, is whatever waits on opening it.
    if (this.exit?.opening.length) for (const made of this.roller.rolls.slice(before)) made.secret = true;
    this.chain.push(roll);
    this.follow(row.effects);
    this.chain.pop();
  }

  /** Keeps back the rolls that would give a hidden thing away, and returns them for when it is found. */
  private conceal(): Roll[] {
    const telling = this.chain.filter(({ table }, index) => {
      const architecture = this.world.content.tables[table ?? ""]?.architecture;
      return !architecture || index >= this.chain.length - 2;
    });
    const shown = telling.filter((roll) => !this.world.content.tables[roll.table ?? ""]?.secret);
    for (const roll of telling) roll.secret = true;
    return shown.map(({ secret: _, ...roll }) => roll);
  }

  private addToDoor(exit: PlannedExit, effect: Effect): void {
    if (effect.do === "door") {
      exit.door = effect;
      if (effect.secret) this.conceal();
    } else if (effect.do === "trap") {
      exit.traps.push({ effect, rolls: this.conceal() });
    } else {
      this.conceal();
      exit.opening.push(effect);
    }
  }

  private addToPlace(effect: Effect): void {
    const { plan, world, roller } = this;
    switch (effect.do) {
      case "shape":
        plan.shape = effect;
        break;
      case "corridor":
        plan.length += effect.length;
        break;
      case "exit":
        for (const wall of effect.walls) {
          this.exit = { wall, door: BARE_OPENING, traps: [], opening: [] };
          plan.exits.push(this.exit);
          this.follow(effect.door);
        }
        this.exit = null;
        break;
      case "encounter":
        plan.monsters.push(...rollNumbers(world, roller, effect, plan.length > 0));
        break;
      case "give":
        plan.loot.push(rollFind(world, roller, effect, plan.monsters));
        break;
      case "trap":
        plan.traps.push({ effect, rolls: this.conceal() });
        break;
      case "feature":
        plan.features.push(effect);
        break;
      default:
        plan.arrival.push(effect);
    }
  }
}

export function planPlace(world: World, roller: Roller, effects: readonly Effect[]): Plan {
  const planner = new Planner(world, roller);
  planner.follow(effects);
  return planner.plan;
}
