import { InputError } from "../base/input-error.ts";
import { duration, percent, signed } from "../base/words.ts";
import { boundsOf } from "../dice/formula.ts";
import { parseDice } from "../dice/notation.ts";
import type { Content } from "./content.ts";
import { entry } from "./content.ts";
import { findNamed } from "./names.ts";
import type { Rule, RuleChanges, RuleName, RuleValue } from "./ruleset.ts";
import { DEFAULT_RULES, RULESET } from "./ruleset.ts";

const SWITCHES: Record<string, boolean> = { true: true, on: true, yes: true, false: false, off: false, no: false };

export const findRule = (typed: string): Rule =>
  Object.hasOwn(RULESET, typed) ? RULESET[typed as RuleName] : findNamed<Rule>(RULESET, "rule", typed);

/** A rule whose default and limits are all whole numbers takes no fractions. */
export const isWhole = (rule: Rule): boolean => [rule.default, rule.min, rule.max].every(Number.isInteger);

/** What a rule may be set to, in words. */
function rangeOfRule(rule: Rule): string {
  if (typeof rule.default === "boolean") return "true or false";
  const what = typeof rule.default === "string" ? "dice with totals" : isWhole(rule) ? "a whole number" : "a number";
  return `${what} from ${rule.min} to ${rule.max}`;
}

export const aboutRule = (rule: Rule): string[] => [
  rule.about,
  `It takes ${rangeOfRule(rule)}. The default is ${rule.default}, ${rule.source === "printed" ? "as printed" : "a ruling"}.`,
];

function read(rule: Rule, text: string): RuleValue | undefined {
  const within = (total: number): boolean => total >= (rule.min ?? 0) && total <= (rule.max ?? 0);
  if (typeof rule.default === "boolean") return Object.hasOwn(SWITCHES, text) ? SWITCHES[text] : undefined;
  if (typeof rule.default === "string") return boundsOf(parseDice(text)).every(within) ? text : undefined;
  const number = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) + 0 : Number.NaN;
  return within(number) && (Number.isInteger(number) || !isWhole(rule)) ? number : undefined;
}

/** A value as someone typed it or a file holds it. */
export function valueFor(rule: Rule, given: unknown): RuleValue {
  if (given === String(rule.default)) return rule.default;
  const text = typeof given === "object" ? "" : String(given).trim().toLowerCase().replace(/^[−–]/, "-");
  let why = "";
  try {
    const value = read(rule, text);
    if (value !== undefined) return value;
  } catch (error) {
    why = ` ${(error as Error).message}`;
  }
  throw new InputError(`${rule.id} takes ${rangeOfRule(rule)}, and not ${JSON.stringify(given)?.slice(0, 40)}.${why}`);
}

/** Reads changes written as `NAME=VALUE`. The last for each name stands. */
export function changesFrom(settings: readonly string[]): RuleChanges {
  return Object.fromEntries(
    settings.map((setting) => {
      const [name = "", value] = setting.split(/=(.*)/s);
      const rule = findRule(name);
      if (value === undefined) throw new InputError(`Give ${rule.id} a value, as in ${rule.id}=${rule.default}.`);
      return [rule.id, valueFor(rule, value)];
    }),
  );
}

export const settingsOf = (changes: RuleChanges = {}): string[] =>
  Object.entries(changes).map(([name, value]) => `${name}=${value}`);

const FORMS: Record<string, (value: number) => string> = { signed, time: duration, percent };

/** Puts the values in force in place of each `{death.at}`, `{check.talk signed}`, `{light.torch time}` and so on. */
export const quoteRules = (text: string, rules: RuleChanges): string =>
  text.replace(/\{([a-z]+\.[a-z-]+)(?: (signed|time|percent))?\}/g, (slot, name: RuleName, form = "") => {
    const value = rules[name] ?? DEFAULT_RULES[name];
    return value === undefined ? slot : (FORMS[form] ?? String)(value as number);
  });

/** A ruling, with the numbers that this content is played by. */
export const rulingOf = ({ rulings, rules }: Content, id: string | undefined): string | undefined =>
  id !== undefined && Object.hasOwn(rulings, id) ? quoteRules(entry(rulings, id), rules) : undefined;
