import { createHash } from "node:crypto";
import seedrandom from "seedrandom";
import { DICE_LIMITS, type Formula, keptOf, operate, type Pool } from "./formula.ts";
import { among, countOf, faceBesides, worthOf } from "./pool.ts";

/** A source of chance. Tests script `die` alone, so that a DM's free picks never use up a scripted roll. */
export interface Dice {
  /** One die that a rule calls for: 1 to `sides`. */
  die(sides: number): number;
  /** An even pick that no rule names a die for: 0 to `count` − 1. */
  pick(count: number): number;
}

type StreamState = seedrandom.State.Alea;

interface Stream extends Dice {
  save(): StreamState;
}

function wrap(random: seedrandom.StatefulPRNG<StreamState>): Stream {
  return {
    die: (sides) => 1 + Math.floor(random() * sides),
    pick: (count) => Math.floor(random() * count),
    save: () => {
      const { c, s0, s1, s2 } = random.state();
      return { c, s0, s1, s2 };
    },
  };
}

/** The stream for one use of a seed. The key is hashed because alea gives similar rolls for similar seeds. */
export function openStream(seed: string, ...place: (string | number)[]): Stream {
  const key = createHash("sha256")
    .update(JSON.stringify([seed, ...place]))
    .digest("hex");
  return wrap(seedrandom.alea(key, { state: true }));
}

export function resumeStream(state: StreamState): Stream {
  return wrap(seedrandom.alea("", { state }));
}

export function rollFormula(dice: Dice, formula: Formula): number {
  if (formula.kind === "number") return formula.value;
  if (formula.kind === "operation") {
    return operate(formula.operator, rollFormula(dice, formula.left), rollFormula(dice, formula.right));
  }
  if (formula.kind === "repeated")
    return rollFormula(dice, { ...formula.pool, count: rollFormula(dice, formula.times) });
  if (formula.kind === "pool") return rollPool(formula, (sides) => dice.die(sides)).total;
  let total = 0;
  for (let die = 0; die < formula.count; die++) {
    total = formula.kind === "dice" ? total + dice.die(formula.sides) : total * 10 + dice.die(6);
  }
  return total;
}

export function pickFrom<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[dice.pick(items.length)];
  if (item === undefined) throw new Error("Nothing to pick from");
  return item;
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.map(() => left.splice(dice.pick(left.length), 1)[0] as Item);
}

export interface RolledDie {
  /** More than one if it exploded or was rerolled. */
  faces: number[];
  value: number;
  kept: boolean;
}

function rollOne(pool: Pool, rollDie: (sides: number) => number): RolledDie {
  const { sides, reroll, explodes } = pool;
  const first = rollDie(sides);
  if (reroll && among(reroll, first)) {
    // Rolling until another face shows is one roll among the other faces.
    const face = reroll.once ? rollDie(sides) : faceBesides(reroll, rollDie(sides - countOf(reroll)));
    return { faces: [first, face], value: worthOf(pool, face), kept: false };
  }
  const faces = [first];
  while (explodes && faces.at(-1) === sides && faces.length <= DICE_LIMITS.explosions) faces.push(rollDie(sides));
  return {
    faces,
    value: worthOf(
      pool,
      faces.reduce((total, face) => total + face),
    ),
    kept: false,
  };
}

/** The dice of a pool in the order they fell. Each finishes exploding before the next is rolled. */
export function rollPool(pool: Pool, rollDie: (sides: number) => number): { total: number; dice: RolledDie[] } {
  const dice = Array.from({ length: pool.count }, () => rollOne(pool, rollDie));
  const { kept, highest } = keptOf(pool);
  let total = 0;
  for (const die of dice.toSorted((a, b) => (highest ? b.value - a.value : a.value - b.value)).slice(0, kept)) {
    die.kept = true;
    total += die.value;
  }
  return { total, dice };
}
