import { type Bounds, DICE_LIMITS, keptOf, type Pool } from "./formula.ts";
import { chanceOfFace, worthBounds, worthOf } from "./pool.ts";
import { type Budget, certain, combine, endsOf, MAP_STEPS, type Spread, sumOfDice, Tally } from "./spread.ts";

/** How many plain steps one term of a binomial costs. */
const BINOMIAL_STEPS = 8;

function explodingDie(sides: number, budget: Budget): Spread {
  const most = sides * (DICE_LIMITS.explosions + 1);
  budget.allowOutcomes(most - DICE_LIMITS.explosions);
  budget.spend(most * MAP_STEPS);
  // A top face is never the end of a chain, until the cap.
  const totals = Array.from({ length: most }, (_, index) => index + 1).filter(
    (total) => total % sides !== 0 || total === most,
  );
  return { totals, chances: totals.map((total) => sides ** -Math.ceil(total / sides)) };
}

function oneDie(pool: Pool, budget: Budget): Spread {
  if (pool.explodes) return explodingDie(pool.sides, budget);
  const [least, most] = worthBounds(pool);
  budget.allowOutcomes(most - least + 1);
  budget.spend(pool.sides * MAP_STEPS);
  const tally = new Tally(most - least + 1);
  for (let face = 1; face <= pool.sides; face++) {
    const chance = chanceOfFace(pool, face);
    if (chance > 0) tally.add(worthOf(pool, face) - least, chance);
  }
  return tally.spreadFrom(least);
}

/** The chance of 0, 1, … hits, given the weights of a hit and a miss. Logarithms keep big pools from overflowing. */
function binomial(dice: number, hit: number, miss: number): number[] {
  const chances = new Array<number>(dice + 1).fill(0);
  if (miss === 0) return chances.fill(1, dice);
  let logarithm = dice * Math.log(miss / (hit + miss));
  for (let hits = 0; hits <= dice; hits++) {
    chances[hits] = Math.exp(logarithm);
    logarithm += Math.log(((dice - hits) * hit) / ((hits + 1) * miss));
  }
  return chances;
}

/** For each chance, the sum of those after it. */
function chancesAfter(chances: readonly number[]): number[] {
  const after = chances.map(() => 0);
  for (let index = chances.length - 2; index >= 0; index--) {
    after[index] = (after[index + 1] ?? 0) + (chances[index + 1] ?? 0);
  }
  return after;
}

/**
 * The sum of the lowest `kept` of `count` dice. It goes up through the faces, asking how many of the dice not yet placed
 * show this one. `partial[n]` holds the sums of exactly n placed dice, counted from the lowest face.
 */
function sumOfLowest(die: Spread, count: number, kept: number, budget: Budget): Spread {
  const [least, most] = endsOf(die);
  const span = most - least;
  budget.allowOutcomes(kept * span + 1);
  const stepsPerFace = kept * ((count + 1) * BINOMIAL_STEPS + MAP_STEPS) + (kept ** 3 * span) / 12;
  budget.spend(die.totals.length * (stepsPerFace + (kept * (kept - 1) * span) / 2));
  const partial = Array.from({ length: kept }, (_, placed) => new Tally(placed * span + 1));
  const complete = new Tally(kept * span + 1);
  const higher = chancesAfter(die.chances);
  partial[0]?.add(0, 1);
  for (const [face, total] of die.totals.entries()) {
    const rise = total - least;
    // Downwards, so that no sum takes this face twice.
    for (const [placed, sums] of [...partial.entries()].reverse()) {
      const wanted = kept - placed;
      const showing = binomial(count - placed, die.chances[face] ?? 0, higher[face] ?? 0);
      const enough = showing.slice(wanted).reduce((sum, chance) => sum + chance, 0);
      for (let sum = 0; sum <= placed * rise; sum++) {
        if (!sums.reached[sum]) continue;
        const chance = sums.chances[sum] ?? 0;
        complete.add(sum + wanted * rise, chance * enough);
        for (let more = 1; more < wanted; more++) {
          partial[placed + more]?.add(sum + more * rise, chance * (showing[more] ?? 0));
        }
        sums.chances[sum] = chance * (showing[0] ?? 0);
      }
    }
  }
  return complete.spreadFrom(kept * least);
}

const negated = ({ totals, chances }: Spread): Spread => ({
  totals: totals.map((total) => -total).reverse(),
  chances: chances.toReversed(),
});

export function poolSpread(pool: Pool, budget: Budget): Spread {
  const { kept, highest } = keptOf(pool);
  const { explodes, fate, reroll, floor, ceiling, hits } = pool;
  const isPlain = !explodes && [fate, reroll, floor, ceiling, hits].every((change) => change === undefined);
  if (isPlain && kept === pool.count) return sumOfDice(pool.count, pool.sides, budget);
  const die = oneDie(pool, budget);
  if (kept < pool.count) {
    return highest
      ? negated(sumOfLowest(negated(die), pool.count, kept, budget))
      : sumOfLowest(die, pool.count, kept, budget);
  }
  // Each die is paid for as it is added, so a hopeless pool is turned away here rather than part way through.
  budget.allowSteps((pool.count * (pool.count - 1) * die.totals.length ** 2) / 2);
  let total = certain(0);
  for (let rolled = 0; rolled < pool.count; rolled++) total = combine("+", total, die, budget);
  return total;
}

/** The odds of a pool whose number of dice is itself rolled. */
export function repeatedSpread(counts: Spread, pool: Pool, [least, most]: Bounds, budget: Budget): Spread {
  budget.allowOutcomes(most - least + 1);
  const tally = new Tally(most - least + 1);
  for (const [index, count] of counts.totals.entries()) {
    const { totals, chances } = poolSpread({ ...pool, count }, budget);
    for (const [at, total] of totals.entries())
      tally.add(total - least, (chances[at] ?? 0) * (counts.chances[index] ?? 0));
  }
  return tally.spreadFrom(least);
}
