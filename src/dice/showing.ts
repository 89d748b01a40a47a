import { DICE_LIMITS, type Formula, operate, type Pool, type Term } from "./formula.ts";
import { written } from "./reading.ts";
import { type Dice, type RolledDie, rollFormula, rollPool } from "./stream.ts";

export interface ShownRoll {
  total: number;
  /** The formula with its dice filled in: "[6!+2, 5, 3, (1)] + 2". A die that does not count is in round brackets. */
  shown: string;
}

function listOf(dice: readonly (string | number)[]): string {
  const more = dice.length - DICE_LIMITS.shown;
  return `[${dice.slice(0, DICE_LIMITS.shown).join(", ")}${more > 0 ? `, and ${more} more` : ""}]`;
}

function dieShown({ fate, explodes, hits }: Pool, { faces, value, kept }: RolledDie): string {
  const rolled = fate ? String(value) : faces.join(explodes ? "!+" : ">");
  const changed = !fate && !explodes && !hits && value !== faces.at(-1);
  const shown = changed ? `${rolled}>${value}` : rolled;
  return kept && (!hits || value > 0) ? shown : `(${shown})`;
}

function rollTerm(dice: Dice, term: Term): ShownRoll {
  if (term.kind === "number") return { total: term.value, shown: String(term.value) };
  if (term.kind === "repeated") return rollTerm(dice, { ...term.pool, count: rollFormula(dice, term.times) });
  if (term.kind === "pool") {
    const rolled = rollPool(term, (sides) => dice.die(sides));
    return { total: rolled.total, shown: listOf(rolled.dice.map((die) => dieShown(term, die))) };
  }
  const faces: number[] = [];
  const die = (sides: number): number => {
    const face = dice.die(sides);
    faces.push(face);
    return face;
  };
  return { total: rollFormula({ ...dice, die }, term), shown: listOf(faces) };
}

/** Rolls just as `rollFormula` does, and also tells what each die showed. */
export function rollShowing(dice: Dice, formula: Formula, ascii = false): ShownRoll {
  const shownTerms = new Map<Term, string>();
  const totalOf = (part: Formula): number => {
    if (part.kind === "operation") return operate(part.operator, totalOf(part.left), totalOf(part.right));
    const { total, shown } = rollTerm(dice, part);
    shownTerms.set(part, shown);
    return total;
  };
  return { total: totalOf(formula), shown: written(formula, (term) => shownTerms.get(term) ?? "", ascii) };
}
