import { matcher } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { aboutRule, changesFrom, settingsOf, valueFor } from "../content/rule-values.ts";
import { RULESET, type RuleName, type Rules, type RuleValue, rulesFor } from "../content/ruleset.ts";
import { ruleWishesFrom, type Wishes } from "./setup.ts";

/** The rules that a game begun with these wishes would be played by. */
export const rulesWished = (content: Content, wishes: Wishes): Rules => rulesFor(content, ruleWishesFrom(wishes));

export interface HouseRule {
  name: RuleName;
  value: RuleValue;
  /** What it would be without the player's own change. */
  usual: RuleValue;
  changed: boolean;
  /** Its sentence, range, default and source. */
  about: string[];
}

/** The rules that mention every word, with those that do so by name first. `*` finds the player's changes. */
export function houseRules(content: Content, wishes: Wishes, query: string): HouseRule[] {
  const [rules, usual] = [rulesWished(content, wishes), rulesWished(content, { ...wishes, set: [] })];
  const mentions = matcher(query);
  return Object.values(RULESET)
    .filter(({ id, about }) => mentions(`${id} ${about}${rules[id] === usual[id] ? "" : " *"}`))
    .sort((a, b) => Number(mentions(b.id)) - Number(mentions(a.id)))
    .map((rule) => {
      const values = { value: rules[rule.id], usual: usual[rule.id] };
      return { name: rule.id, ...values, changed: values.value !== values.usual, about: aboutRule(rule) };
    });
}

/** `Wishes.set` with one rule given a new value. A wrong value throws an error that gives the range. */
export function withRule({ set = [] }: Wishes, { name, usual }: HouseRule, given: RuleValue): string[] {
  const { [name]: _, ...others } = changesFrom(set);
  const value = valueFor(RULESET[name], given);
  return settingsOf(value === usual ? others : { ...others, [name]: value });
}
