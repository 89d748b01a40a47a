import { remembered } from "../../base/remembered.ts";
import { type Content, MAX_NESTING } from "../../content/content.ts";
import { walkEffects } from "../../content/effect-tree.ts";
import type { Effect, EffectOf } from "../../content/schema/effects.ts";
import type { Planning, Setting } from "../effects/hooks.ts";
import { followAhead, verbOf } from "../effects/registry.ts";
import { rule, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Roll } from "../state/roll.ts";
import { habitatOf, rollNatives } from "./habitats.ts";
import type { Plan, PlannedExit, PlannedRoom } from "./plan.ts";

/** Far more than any of the game's own places takes. These stop a player's tables from multiplying without end. */
const MOST_BRANCHES = 1000;
const MOST_EFFECTS = 500;
const PLAIN_START: PlannedRoom = { form: "room", size: [3, 3] };

function addsExit({ content }: World, effect: Effect): boolean {
  if (effect.do === "roll") return content.tables[effect.table]?.architecture === true;
  const effects = effect.do === "run" ? (content.procedures[effect.id] ?? []) : [effect];
  return effects.some((inner) => inner.do === "exit");
}

/** A row that names a hall or a corridor has the last word on its size. */
function sizeToSuit({ form, size }: PlannedRoom, { least = 1, length }: EffectOf<"place">): PlannedRoom {
  if (length) return { form: "room", size: [1, length] };
  return { form, size: [Math.max(size[0], least), Math.max(size[1], least)] };
}

/** Follows rows from table to table, sorting what they say into a plan. */
class Planner implements Setting, Planning {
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
  private nesting = 0;

  constructor(
    readonly world: World,
    readonly roller: Roller,
  ) {
    this.turns = world.state.level;
  }

  holds(circumstance: Parameters<Setting["holds"]>[0]): boolean {
    const { room, corridor, monsters, features, arrival } = this.plan;
    if (circumstance !== "bare") return circumstance === "in-corridor" && corridor !== null;
    const asksSomething =
      features.some(({ options }) => options?.length) ||
      arrival.some((effect) => effect.do === "puzzle" || effect.do === "choose");
    return room !== null && monsters.length === 0 && !asksSomething;
  }

  get doors(): PlannedExit[] {
    return this.plan.exits.filter(({ door }) => door.kind === "door" && !door.secret && door.state !== "open");
  }

  /** A dead end takes no exits, and a trigger needs the thing that it is on. */
  rerolls(effect: Effect): boolean {
    if (this.plan.deadEnd && addsExit(this.world, effect)) return true;
    if (effect.do !== "trigger" || effect.entering) return false;
    if (effect.by === "feature") return !this.plan.features.some(({ options }) => options?.length);
    if (effect.by === "chest") return !this.plan.features.some(({ id }) => id === "chest");
    return effect.by === "door" ? this.doors.length === 0 : effect.by === "object" && this.plan.loot.length === 0;
  }

  add(effects: readonly Effect[]): void {
    walkEffects(effects, this.nesting, (effect, nesting, into) => {
      const follow = followAhead(effect);
      this.nesting = nesting;
      if (!follow) this.settle(effect);
      else if (nesting < MAX_NESTING && ++this.branches <= MOST_BRANCHES) {
        const before = this.roller.rolls.length;
        const next = follow(this.world, this.roller, effect, this);
        const made = this.roller.rolls.slice(before);
        // What is rolled for a door, past its own row, is whatever waits on opening it.
        if (this.exit?.opening.length) for (const roll of made) roll.secret = true;
        const roll = effect.do === "roll" ? made.at(-1) : undefined;
        if (roll) this.chain.push(roll);
        into(next, nesting + 1);
        if (roll) this.chain.pop();
      }
      this.nesting = nesting;
    });
  }

  private settle(effect: Effect): void {
    if (++this.effects > MOST_EFFECTS) return;
    const { plan, planOnDoor } = verbOf(effect);
    if (!this.exit) {
      if (plan) plan(this, effect);
      else this.plan.arrival.push(effect);
    } else if (planOnDoor) planOnDoor(this, effect, this.exit);
    else {
      this.conceal("door");
      this.exit.opening.push(effect);
    }
  }

  hangDoor(exit: PlannedExit, door: readonly Effect[]): void {
    this.exit = exit;
    this.doorRollsFrom = this.chain.length;
    this.add(door);
    this.exit = null;
  }

  conceal(since?: "door"): Roll[] {
    const tableOf = ({ table }: Roll): { architecture?: boolean; secret?: boolean } =>
      this.world.content.tables[table ?? ""] ?? {};
    const chain = this.chain.slice(since ? this.doorRollsFrom : 0);
    const telling = chain.filter((roll, index) => !tableOf(roll).architecture || index >= chain.length - 2);
    const shown = telling.filter((roll) => !tableOf(roll).secret);
    for (const roll of telling) roll.secret = true;
    return shown.map(({ secret: _, ...roll }) => roll);
  }
}

/** A roll on each of the player's tables that stock rooms. */
const homebrewStocking = remembered(({ tables }: Content) =>
  Object.values(tables).flatMap(({ id, stocks }): Effect[] =>
    stocks ? [{ do: "chance", odds: stocks, effects: [{ do: "roll", table: id }] }] : [],
  ),
);

/** Where OED `stocks` the place, a room that the tables have left empty may have monsters. */
export function planPlace(world: World, roller: Roller, effects: readonly Effect[], stocks: boolean): Plan {
  const planner = new Planner(world, roller);
  planner.add(effects);
  const { plan } = planner;
  // Only a start goes unstocked, and the party needs somewhere to stand whatever a pack has made of it.
  if (!stocks && !plan.corridor) plan.room ??= PLAIN_START;
  if (stocks && plan.room) planner.add(homebrewStocking(world.content));
  const natives = stocks && plan.monsters.length === 0 ? rollNatives(world, roller, habitatOf(plan)) : undefined;
  if (natives) planner.add([natives]);
  const stocking = rule(world, "oed.stocking");
  if (stocks && stocking > 0 && plan.room && plan.monsters.length === 0)
    planner.add([{ do: "chance", odds: [stocking, 6], effects: [{ do: "encounter" }] }]);
  if (plan.room && plan.place) plan.room = sizeToSuit(plan.room, plan.place);
  // A trap whose row names a trigger that is not here goes off as the party comes in.
  for (const trap of plan.traps)
    if (trap.trigger && planner.rerolls({ do: "trigger", by: trap.trigger })) trap.trigger = "floor";
  return plan;
}
