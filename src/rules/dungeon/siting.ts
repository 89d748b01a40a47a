import { best } from "../../base/lists.ts";
import type { Effect } from "../../content/schema/effects.ts";
import type { Dice } from "../../dice/stream.ts";
import { rule, type World } from "../game.ts";
import { Roller } from "../roller.ts";
import type { Exit } from "../state/dungeon.ts";
import type { Roll } from "../state/roll.ts";
import { type Footprint, fitCorridor, fitRoom, fitWhole } from "./fit.ts";
import { groundOf } from "./ground.ts";
import type { Plan } from "./plan.ts";
import { planPlace } from "./planner.ts";

interface Attempt {
  plan: Plan;
  roller: Roller;
  /** The level's count of tables taken in turn, as this attempt left it. */
  alternations: number;
}

/** The roll that gave a room its size. */
const sizeRoll = ({ content }: World, { roller }: Attempt): Roll | undefined =>
  roller.rolls.find(({ table }) => content.tables[table ?? ""]?.architecture);

function annotate(roll: Roll | undefined, note: string): Roll[] {
  return roll ? [Object.assign(roll, { label: `${roll.label} (${note})`, ruling: "misfits" })] : [];
}

const floorOf = ({ plan: { room } }: Attempt): number => (room ? room.size[0] * room.size[1] : Infinity);

/** Rolls a place and finds it ground. A room with no space is rolled again, and if none fits, the smallest shrinks. */
export function sitePlace(
  world: World,
  effects: readonly Effect[],
  way: Exit | undefined,
  dice: Dice,
): { plan: Plan; roller: Roller; footprint: Footprint | undefined } {
  const { level } = world.state;
  const ground = groundOf(level);
  const { alternations } = level;
  const attempt = (): Attempt => {
    level.alternations = alternations;
    const roller = new Roller(dice);
    return { plan: planPlace(world, roller, effects, way !== undefined), roller, alternations: level.alternations };
  };
  const fitted = ({ plan: { room } }: Attempt): Footprint | undefined =>
    room ? fitWhole(ground, dice, room, way) : undefined;

  const first = attempt();
  const { room, corridor } = first.plan;
  if (!room) return { ...first, footprint: corridor ? fitCorridor(ground, dice, corridor, way) : undefined };

  const attempts = [first];
  let [taken, footprint] = [first, fitted(first)];
  const rerolls = sizeRoll(world, first) ? rule(world, "rooms.rerolls") : 0;
  while (!footprint && attempts.length <= rerolls) {
    taken = attempt();
    attempts.push(taken);
    footprint = fitted(taken);
  }
  if (!footprint) {
    taken = best(attempts, (each) => -floorOf(each)) ?? first;
    footprint = fitRoom(ground, dice, taken.plan.room ?? room, way);
    annotate(sizeRoll(world, taken), "shrunk to fit");
  }
  if (taken !== first) taken.roller.rolls.unshift(...annotate(sizeRoll(world, first), "no space, rolled again"));
  level.alternations = taken.alternations;
  return { ...taken, footprint };
}
