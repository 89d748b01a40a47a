import ruleset from "../../data/ruleset.json" with { type: "json" };

/** Raised by any change that makes the same seed and choices come out differently. */
export const RULES_VERSION = ruleset.version;

export type RuleName = keyof typeof ruleset.rules;
/** A number, a switch, or dice. */
export type RuleValue = number | boolean | string;
/** A value for every rule. The compiler takes the names and their types from the data. */
export type Rules = { readonly [Name in RuleName]: (typeof ruleset.rules)[Name]["default"] };
export type RuleChanges = Record<string, RuleValue>;

export interface Rule {
  id: RuleName;
  default: RuleValue;
  /** For dice, the limits of their totals. */
  min?: number;
  max?: number;
  /** `printed` if a source gives the default, and otherwise `ruling`. */
  source: string;
  about: string;
}

export const RULESET = Object.fromEntries(
  Object.entries(ruleset.rules).map(([id, rule]) => [id, { id, ...rule }]),
) as Record<RuleName, Rule>;

export const DEFAULT_RULES = Object.fromEntries(Object.values(RULESET).map((rule) => [rule.id, rule.default])) as Rules;

export const MAX_LEVEL = ruleset.rules["hero.most-level"].max;
export const MAX_PARTY = ruleset.rules["hero.most-in-party"].max;

/** What `--rules` chooses from. */
export const RULE_SETS = ["classic", "oed"] as const;

export const DIFFICULTIES = ["gentle", "standard", "grim"] as const;

/** The named sets and the single changes that a game asks for. */
export interface RuleWishes {
  rules?: (typeof RULE_SETS)[number];
  difficulty?: (typeof DIFFICULTIES)[number];
  asPrinted?: boolean;
  set?: RuleChanges;
}

/** Packs change the defaults, named sets change those, and a player's single changes have the last word. */
export const rulesFor = (
  content: { rules: RuleChanges },
  { rules = "classic", difficulty = "standard", asPrinted, set }: RuleWishes = {},
): Rules => ({
  ...DEFAULT_RULES,
  ...content.rules,
  ...ruleset.sets[rules],
  ...ruleset.sets[difficulty],
  ...(asPrinted && ruleset.sets["as-printed"]),
  ...set,
});
