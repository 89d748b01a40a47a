import { type Pool, worthBounds } from "./pool.ts";

export type { Faces, Pool, Selection } from "./pool.ts";

/** Division rounds down. */
export type Operator = "+" | "-" | "*" | "/";

export type Term =
  | { kind: "number"; value: number }
  | { kind: "dice"; count: number; sides: number }
  /** Six-sided dice read as digits, as in d66. */
  | { kind: "digits"; count: number }
  /** As many dice as another roll says. The pool's own count is the fewest that can be. */
  | { kind: "repeated"; times: Formula; pool: Pool }
  | Pool;

export type Formula = Term | { kind: "operation"; operator: Operator; left: Formula; right: Formula };

export type Bounds = [least: number, most: number];

export const DICE_LIMITS = {
  /** Characters of notation, which also bounds how deep brackets go. */
  length: 200,
  dice: 10_000,
  number: 1_000_000,
  /** Extra rolls for one exploding die. The last one stands whatever it shows, in rolls and in odds alike. */
  explosions: 10,
  /** Single dice listed for one term of a roll. */
  shown: 100,
  /** Different totals in exact odds. */
  outcomes: 100_000,
  /** Steps of arithmetic for exact odds. They are counted, not timed, so every machine refuses the same dice. */
  work: 30_000_000,
} as const;

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  // Adding 0 turns a negative zero into a plain one.
  return (operator === "*" ? left * right : Math.floor(left / right)) + 0;
}

/** Dropping the lowest dice is keeping the highest of the rest. */
export function keptOf({ count, selection }: Pool): { kept: number; highest: boolean } {
  if (!selection) return { kept: count, highest: true };
  const { rule } = selection;
  return {
    kept: rule === "kh" || rule === "kl" ? selection.count : count - selection.count,
    highest: rule === "kh" || rule === "dl",
  };
}

/** The extremes lie at the corners, since a divisor never crosses zero. */
export function boundsAfter(operator: Operator, left: Bounds, right: Bounds): Bounds {
  const corners = left.flatMap((a) => right.map((b) => operate(operator, a, b)));
  return [Math.min(...corners), Math.max(...corners)];
}

export function boundsOf(formula: Formula): Bounds {
  switch (formula.kind) {
    case "number":
      return [formula.value, formula.value];
    case "dice":
      return [formula.count, formula.count * formula.sides];
    case "digits":
      return [Number("1".repeat(formula.count)), Number("6".repeat(formula.count))];
    case "pool": {
      const { kept } = keptOf(formula);
      const [least, most] = worthBounds(formula);
      return [kept * least + 0, kept * most * (formula.explodes ? DICE_LIMITS.explosions + 1 : 1)];
    }
    case "repeated": {
      const ends = boundsOf(formula.times).flatMap((count) => boundsOf({ ...formula.pool, count }));
      return [Math.min(...ends), Math.max(...ends)];
    }
    case "operation":
      return boundsAfter(formula.operator, boundsOf(formula.left), boundsOf(formula.right));
  }
}
