import { best, sum } from "../../base/lists.ts";
import type { MonsterKind, Routine, Strike } from "../../content/schema/monsters.ts";
import { mean } from "../../dice/odds.ts";
import type { Monster } from "../state/creatures.ts";

/** What a monster reckons a paralysing or holding hit is worth, in points of damage. */
const WORTH_OF_A_RIDER = 3;

const promise = ({ strikes }: Routine): number =>
  sum(strikes, ({ damage, onHit }) => (damage ? mean(damage) : 0) + (onHit ? WORTH_OF_A_RIDER : 0));

/** Of the attacks that it has the weapons for and can use now, the one that should hurt most. */
export function bestRoutine(
  kind: MonsterKind,
  monster: Monster,
  usable: (routine: Routine) => boolean,
): Routine | undefined {
  let found: Routine | undefined;
  for (const index of monster.routines) {
    const routine = kind.routines[index];
    if (routine && usable(routine) && (!found || promise(routine) > promise(found))) found = routine;
  }
  return found;
}

/** A great blow is one strike, the heaviest that the monster has. */
export function heaviestOf(strikes: readonly Strike[]): Strike[] {
  const heaviest = best(strikes, ({ damage }) => (damage ? mean(damage) : 0));
  return heaviest ? [heaviest] : [];
}
