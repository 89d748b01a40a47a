import type { Faces, Formula, Pool, Term } from "./formula.ts";

const BINDING = { sum: 1, product: 2, factor: 3 };

/** The parser reads a leading minus as a subtraction from zero. */
const isNegation = (formula: Formula): boolean =>
  formula.kind === "operation" &&
  formula.operator === "-" &&
  formula.left.kind === "number" &&
  formula.left.value === 0;

function bindingOf(formula: Formula): number {
  if (formula.kind !== "operation" || isNegation(formula)) return BINDING.factor;
  return formula.operator === "+" || formula.operator === "-" ? BINDING.sum : BINDING.product;
}

/** Writes a formula's arithmetic around its terms, with only the brackets that it needs. */
export function written(formula: Formula, writeTerm: (term: Term) => string, ascii: boolean): string {
  if (formula.kind !== "operation") return writeTerm(formula);
  const operand = (part: Formula, needed: number): string => {
    const text = written(part, writeTerm, ascii);
    return bindingOf(part) < needed ? `(${text})` : text;
  };
  const binding = bindingOf(formula);
  if (isNegation(formula)) return `-${operand(formula.right, binding)}`;
  const times = ascii ? "x" : "×";
  const sign = formula.operator === "*" ? times : formula.operator;
  return `${operand(formula.left, binding)} ${sign} ${operand(formula.right, binding + 1)}`;
}

function comparisonOf({ from, to }: Faces, sides: number): string {
  if (to === sides) return `>=${from}`;
  return from === to ? `=${to}` : `<=${to}`;
}

/** A pool's notation, but for its count. */
function dieOf({ fate, sides, explodes, reroll, floor, ceiling, hits, selection }: Pool): string {
  return [
    `d${fate ? "F" : sides}`,
    explodes && "!",
    reroll && `r${reroll.once ? "o" : ""}${comparisonOf(reroll, sides).replace(/^=/, "")}`,
    floor !== undefined && `min${floor}`,
    ceiling !== undefined && `max${ceiling}`,
    hits && comparisonOf(hits, sides),
    selection && selection.rule + selection.count,
  ]
    .filter(Boolean)
    .join("");
}

function notationOf(term: Term): string {
  if (term.kind === "number") return String(term.value);
  if (term.kind === "digits") return `d${"6".repeat(term.count)}`;
  if (term.kind === "repeated") return `(${readingOf(term.times, true)})${dieOf(term.pool)}`;
  return `${term.count}${term.kind === "dice" ? `d${term.sides}` : dieOf(term)}`;
}

/** How the notation was understood, to echo back: `2D6x10` gives "2d6 × 10". */
export const readingOf = (formula: Formula, ascii = false): string => written(formula, notationOf, ascii);
