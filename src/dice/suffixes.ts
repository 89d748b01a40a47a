import type { Faces, Pool, Selection } from "./formula.ts";
import { countOf } from "./pool.ts";
import type { Scanner } from "./scanner.ts";

const REROLL = /^r(o?)\s*([<>]=?|[=≤≥]?)\s*(\d+)/;
const LIMIT = /^(min|max)\s*(\d+)/;
const HITS = /^(?:cs\s*)?([<>]=?|[=≤≥])\s*(\d+)/;
const SELECTION = /^(k[hl]?|d[hl]|-\s*[lh])(?:\s*(\d+))?/;
/** A bare `d` must touch its dice and have a number, or `4d6 d4` would pass for dropping four. */
const BARE_DROP = /^(d)(\d+)/;
const RULES: Record<string, Selection["rule"]> = { k: "kh", kh: "kh", kl: "kl", dh: "dh", "-h": "dh" };

export const SUFFIX = /^(?:!|k|d[hl]|ro?\d|min|max|-\s*[lh])/;

/** The faces of a die that a comparison such as `>=7` picks out. */
function facesOf(sign: string, value: number, sides: number): Faces {
  const from = /[<≤]/.test(sign) ? 1 : Math.max(1, sign === ">" ? value + 1 : value);
  return { from, to: /[>≥]/.test(sign) ? sides : Math.min(sides, sign === "<" ? value - 1 : value) };
}

/** Each reads one kind of suffix, if it comes next and the pool has none yet. */
type Reader = (scanner: Scanner, pool: Pool, fail: (reason: string) => never) => Partial<Pool> | null;

const explosion: Reader = (scanner, { explodes, sides }, fail) => {
  if (explodes || !scanner.take(/^!/)) return null;
  return sides === 1 ? fail("a one-sided die would explode for ever") : { explodes: true };
};

const reroll: Reader = (scanner, pool, fail) => {
  const [, once, sign = "", digits] = (!pool.reroll && scanner.take(REROLL)) || [];
  if (!digits) return null;
  const faces = facesOf(sign, Number(digits), pool.sides);
  if (countOf(faces) < 1) fail("no face of the die would be rerolled");
  if (!once && countOf(faces) === pool.sides) fail("every face would be rerolled, for ever");
  return { reroll: { ...faces, once: once === "o" } };
};

const limit: Reader = (scanner, pool, fail) => {
  const [, end, digits] = scanner.take(LIMIT) ?? [];
  if (!digits) return null;
  if (Number(digits) > pool.sides) fail(`the die goes no higher than ${pool.sides}`);
  return end === "min" ? { floor: Number(digits) } : { ceiling: Number(digits) };
};

const successes: Reader = (scanner, pool, fail) => {
  const [, sign = "", digits] = (!pool.hits && scanner.take(HITS)) || [];
  if (!digits) return null;
  const hits = facesOf(sign, Number(digits), pool.sides);
  if (countOf(hits) < 1) fail(`this counts single dice, and none can succeed; for the total, ask odds "at least N"`);
  return { hits };
};

const selection: Reader = (scanner, pool, fail) => {
  const match = !pool.selection && (scanner.take(SELECTION) ?? (scanner.touches && scanner.take(BARE_DROP)));
  if (!match) return null;
  const [, named = "", digits] = match;
  const rule = RULES[named.replace(/\s/g, "")] ?? "dl";
  const count = digits ? Number(digits) : 1;
  if (count < 1) fail("keep or drop at least one die");
  if (rule.startsWith("k") && count > pool.count) fail(`cannot keep more dice than the ${pool.count} rolled`);
  if (rule.startsWith("d") && count >= pool.count) fail(`dropping ${count} of ${pool.count} leaves no dice`);
  return { selection: { rule, count } };
};

const READERS = [explosion, reroll, limit, successes, selection];

/** Other dice rollers disagree on what these pairs mean, so none is guessed at. */
function clashIn({ explodes, reroll, floor, ceiling, hits, selection, fate }: Pool): string | undefined {
  const changesFaces = [reroll, floor, ceiling, hits].some((change) => change !== undefined);
  if (fate && (explodes || changesFaces)) return "Fate dice can only be kept or dropped";
  if (explodes && changesFaces) return "exploding dice can only be kept or dropped";
  if (hits && selection) return "dice that count successes cannot also be kept or dropped";
  return undefined;
}

/** Reads whatever follows some dice, in any order: `!`, `r1`, `ro<3`, `min2`, `>=7`, `kh3` or `-L`. */
export function withSuffixes(scanner: Scanner, pool: Pool): Pool {
  const { place } = scanner;
  const fail = (reason: string): never => scanner.fail(reason, place);
  for (const read of READERS) {
    const change = read(scanner, pool, fail);
    if (!change) continue;
    const changed = { ...pool, ...change };
    const clash = clashIn(changed);
    return clash ? fail(clash) : withSuffixes(scanner, changed);
  }
  return pool;
}
