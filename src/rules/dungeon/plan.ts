import { type Content, MAX_NESTING } from "../../content/content.ts";
import type { Effect, EffectOf, Form, Wall } from "../../content/schema/effects.ts";
import { type Branching, follow, isBranching, type Setting } from "../effects/rows.ts";
import { rule, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Item } from "../state/creatures.ts";
import type { Stair, Trap } from "../state/dungeon.ts";
import type { Roll } from "../state/roll.ts";
import { rollMonsters } from "./threat.ts";
import { enchantLast, rollFind } from "./treasure.ts";

export interface PlannedTrap {
  effect: EffectOf<"trap">;
  trigger?: Trap["trigger"];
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
}

/** Everything the tables say about one place, before any of it is fitted to the map. */
export interface Plan {
  room: PlannedRoom | null;
  corridor: PlannedCorridor | null;
  place: EffectOf<"place"> | null;
  exits: PlannedExit[];
  monsters: Band["rolled"];
  /** The first row that brought monsters, which says how they are found. */
  encounter: EffectOf<"encounter"> | null;
  traps: PlannedTrap[];
  features: EffectOf<"feature">[];
  stairs: Pick<Stair, "to" | "kind" | "landing">[];
  loot: Item[];
  prelude: Effect[];
  arrival: Effect[];
}

const BARE_OPENING: EffectOf<"door"> = { do: "door", kind: "opening", state: "open", beyond: [] };
const FEET_PER_SQUARE = 10;
const MOST_KINDS = 2;
const INTRODUCTIONS: Effect["do"][] = ["say", "tell", "condition"];
/** Far more than any of the game's own places takes. These stop a player's tables from multiplying without end. */
const MOST_BRANCHES = 1000;
const MOST_EFFECTS = 500;
const MOST_EXITS = 40;
const LONGEST_CORRIDOR = 100;
const PLAIN_START: PlannedRoom = { form: "room", size: [3, 3] };

/** Follows rows from table to table, sorting what they say into a plan. */
class Planner implements Setting {
  readonly plan: Plan = {
    room: null,
    corridor: null,
    place: null,
    exits: [],
    monsters: [],
    encounter: null,
    traps: [],
    features: [],
    stairs: [],
    loot: [],
    prelude: [],
    arrival: [],
  };
  readonly turns: Setting["turns"];
  /** The table rolls that led to the effect in hand, outermost first. */
  private readonly chain: Roll[] = [];
  /** The exit whose door is being rolled. */
  private exit: PlannedExit | null = null;
  /** Where that door's rolls begin in the chain. What waits on a door says nothing about the place it is in. */
  private doorRollsFrom = 0;
  private branches = 0;
  private effects = 0;

  constructor(
    private readonly world: World,
    private readonly roller: Roller,
  ) {
    this.turns = world.state.level;
  }

  holds(circumstance: Parameters<Setting["holds"]>[0]): boolean {
    const { room, corridor, monsters, features, arrival } = this.plan;
    if (circumstance === "in-corridor") return corridor !== null;
    const asksSomething =
      features.some(({ options }) => options?.length) ||
      arrival.some((effect) => effect.do === "puzzle" || effect.do === "choose");
    return room !== null && monsters.length === 0 && !asksSomething;
  }

  private get doors(): PlannedExit[] {
    return this.plan.exits.filter(({ door }) => door.kind === "door" && !door.secret && door.state !== "open");
  }

  /** A trigger needs the thing that it is on. */
  rerolls(effect: Effect): boolean {
    if (effect.do !== "trigger") return false;
    if (effect.by === "chest") return !this.plan.features.some(({ id }) => id === "chest");
    return effect.by === "door" ? this.doors.length === 0 : effect.by === "object" && this.plan.loot.length === 0;
  }

  add(effects: readonly Effect[], nesting = 0): void {
    for (const effect of effects) {
      // Whether there is light is not known until the party arrives.
      if (isBranching(effect) && !(effect.do === "if" && effect.when === "lit")) this.branch(effect, nesting + 1);
      else if (++this.effects > MOST_EFFECTS) return;
      else if (this.exit) this.addToDoor(this.exit, effect);
      else if (!this.addToLayout(effect, nesting)) this.addToContents(effect);
    }
  }

  private branch(effect: Branching, nesting: number): void {
    if (nesting > MAX_NESTING || ++this.branches > MOST_BRANCHES) return;
    const before = this.roller.rolls.length;
    const effects = follow(this.world, this.roller, effect, this);
    const made = this.roller.rolls.slice(before);
    // What is rolled for a door, past its own row, is whatever waits on opening it.
    if (this.exit?.opening.length) for (const roll of made) roll.secret = true;
    const roll = effect.do === "roll" ? made.at(-1) : undefined;
    if (roll) this.chain.push(roll);
    this.add(effects, nesting);
    if (roll) this.chain.pop();
  }

  /** Keeps back the rolls that would give a hidden thing away, and returns them for when it is found. */
  private conceal(from = 0): Roll[] {
    const tableOf = ({ table }: Roll): { architecture?: boolean; secret?: boolean } =>
      this.world.content.tables[table ?? ""] ?? {};
    const chain = this.chain.slice(from);
    const telling = chain.filter((roll, index) => !tableOf(roll).architecture || index >= chain.length - 2);
    const shown = telling.filter((roll) => !tableOf(roll).secret);
    for (const roll of telling) roll.secret = true;
    return shown.map(({ secret: _, ...roll }) => roll);
  }

  private addToDoor(exit: PlannedExit, effect: Effect): void {
    if (effect.do === "door") {
      exit.door = effect;
      if (effect.secret) this.conceal();
    } else if (effect.do === "trap") {
      exit.traps.push({ effect, rolls: this.conceal(this.doorRollsFrom) });
    } else if (effect.do === "encounter") {
      // The kind is settled now, so that a listener can learn it.
      const before = this.roller.rolls.length;
      const [guard] = rollMonsters(this.world, this.roller, effect, true);
      for (const roll of this.roller.rolls.slice(before)) roll.secret = true;
      this.conceal(this.doorRollsFrom);
      if (guard) exit.opening.push({ do: "encounter", monster: guard.kind, count: String(guard.count) });
    } else {
      this.conceal(this.doorRollsFrom);
      exit.opening.push(effect);
    }
  }

  private extendCorridor({ length = 0, feet, width, turns = [], course }: EffectOf<"corridor">): void {
    this.plan.corridor ??= { length: 0, width: FEET_PER_SQUARE, turns: [], course };
    const { corridor } = this.plan;
    corridor.length += length + (feet ? Math.ceil(this.roller.roll(feet, "length in feet") / FEET_PER_SQUARE) : 0);
    corridor.length = Math.max(0, Math.min(corridor.length, LONGEST_CORRIDOR));
    corridor.turns.push(...turns.slice(0, LONGEST_CORRIDOR));
    corridor.course ??= course;
    if (width) corridor.width = this.roller.roll(width, "width in feet");
  }

  /** Returns whether the effect was one that shapes the place. */
  private addToLayout(effect: Effect, nesting: number): boolean {
    const { plan } = this;
    if (effect.do === "shape") {
      plan.room = { form: effect.form ?? plan.room?.form ?? "room", size: effect.size ?? plan.room?.size ?? [3, 3] };
    } else if (effect.do === "corridor") {
      this.extendCorridor(effect);
    } else if (effect.do === "place") {
      plan.place ??= effect;
    } else if (effect.do === "stairs") {
      plan.stairs.push({ to: effect.to, kind: effect.kind ?? "stairs", landing: "room" });
    } else if (effect.do === "landing") {
      for (const stair of plan.stairs) stair.landing = effect.in;
    } else if (effect.do === "exit") {
      for (const wall of effect.walls.slice(0, MOST_EXITS - plan.exits.length)) {
        const exit: PlannedExit = { wall, door: BARE_OPENING, traps: [], opening: [] };
        this.exit = exit;
        this.doorRollsFrom = this.chain.length;
        this.add(effect.door, nesting);
        this.exit = null;
        plan.exits.push({ ...exit, door: { ...exit.door, beyond: effect.beyond ?? exit.door.beyond } });
      }
    } else {
      return false;
    }
    return true;
  }

  private setTrigger(by: Trap["trigger"]): void {
    const { traps } = this.plan;
    const trap = traps.at(-1);
    const rolls = this.conceal();
    if (!trap) return;
    trap.trigger = by;
    trap.rolls.push(...rolls.slice(-1));
    if (by === "door") this.doors[0]?.traps.push(...traps.splice(-1));
  }

  /** Two encounters in one place are two kinds of allies, at half their numbers. A single creature is extra. */
  private addMonsters(effect: EffectOf<"encounter">): void {
    const { plan } = this;
    const mixed = plan.encounter !== null && plan.encounter.count !== "1" && effect.count !== "1";
    // What a row says or does just before its monsters introduces them.
    plan.prelude.push(
      ...plan.arrival.splice(plan.arrival.findLastIndex((earlier) => !INTRODUCTIONS.includes(earlier.do)) + 1),
    );
    plan.encounter ??= effect;
    if (plan.monsters.length >= MOST_KINDS) return;
    plan.monsters.push(
      ...rollMonsters(this.world, this.roller, effect, plan.corridor !== null || effect.wandering === true),
    );
    if (mixed) for (const rolled of plan.monsters) rolled.count = Math.ceil(rolled.count / 2);
  }

  private addToContents(effect: Effect): void {
    const { plan, world, roller } = this;
    if (effect.do === "encounter") {
      this.addMonsters(effect);
    } else if (effect.do === "give") {
      plan.loot.push(rollFind(world, roller, effect, plan.monsters));
    } else if (effect.do === "enchant") {
      enchantLast(world, plan.loot, effect.plus);
    } else if (effect.do === "trap") {
      plan.traps.push({ effect, rolls: this.conceal() });
    } else if (effect.do === "trigger") {
      this.setTrigger(effect.by);
    } else if (effect.do === "feature") {
      plan.features.push(effect);
    } else {
      plan.arrival.push(effect);
    }
  }
}

const stockings = new WeakMap<Content, Effect[]>();

/** A roll on each of the player's tables that stock rooms. */
function homebrewStocking(content: Content): Effect[] {
  const effects =
    stockings.get(content) ??
    Object.values(content.tables).flatMap(({ id, stocks }): Effect[] =>
      stocks ? [{ do: "chance", odds: stocks, effects: [{ do: "roll", table: id }] }] : [],
    );
  stockings.set(content, effects);
  return effects;
}

/** Where OED `stocks` the place, a room that the tables have left empty may have monsters. */
export function planPlace(world: World, roller: Roller, effects: readonly Effect[], stocks: boolean): Plan {
  const planner = new Planner(world, roller);
  planner.add(effects);
  const { plan } = planner;
  // Only a start goes unstocked, and the party needs somewhere to stand whatever a pack has made of it.
  if (!stocks && !plan.corridor) plan.room ??= PLAIN_START;
  if (stocks && plan.room) planner.add(homebrewStocking(world.content));
  const stocking = rule(world, "oed.stocking");
  if (stocks && stocking > 0 && plan.room && plan.monsters.length === 0)
    planner.add([{ do: "chance", odds: [stocking, 6], effects: [{ do: "encounter" }] }]);
  // A trap whose row names a trigger that is not here goes off as the party comes in.
  for (const trap of plan.traps)
    if (trap.trigger && planner.rerolls({ do: "trigger", by: trap.trigger })) trap.trigger = "floor";
  return plan;
}
