import { capitalised, matcher } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import { quoteRules } from "../content/rule-values.ts";
import type { RuleChanges } from "../content/ruleset.ts";

export interface Topic {
  title: string;
  text: string;
}

function topicsIn({ rulings, classes, spells, conditions, temperaments, items, rules }: Content): Topic[] {
  const named = (kind: string, entries: { name: string; about: string }[]): Topic[] =>
    entries.map(({ name, about }) => ({ title: `${capitalised(name)} (${kind})`, text: about }));
  const natures = Object.values(temperaments).map(({ id, about }) => ({ name: id, about }));
  const gear = Object.values(items).filter(({ kind }) => kind !== "prize" && kind !== "valuable");
  return [
    ...Object.entries(rulings).map(([id, text]) => ({
      title: capitalised(id.replaceAll("-", " ")),
      text: quoteRules(text, rules),
    })),
    ...named("class", Object.values(classes)),
    ...Object.values(spells).flatMap((spell) => named(`level ${spell.level} ${spell.class} spell`, [spell])),
    ...named("condition", Object.values(conditions)),
    ...named("character", natures),
    ...named("item", gear),
  ];
}

/** The rules that mention every word asked for, in any of its endings. Those with it in their title come first. */
export function searchRules(content: Content, query: string): Topic[] {
  const mentions = matcher(query);
  const found = topicsIn(content).filter(({ title, text }) => mentions(`${title} ${text}`));
  return found.sort((a, b) => Number(mentions(b.title)) - Number(mentions(a.title)));
}

/** `lookUp` is how this front end reaches the rules. */
export const howToPlay = (lookUp: string, rules: RuleChanges = {}): string[] =>
  [
    `Do what your quest asks, and get home to Haven, where heroes rest, train and take the next one, a level deeper. The dungeon is rolled as you go, and every step is saved. ${lookUp} in a game to look up any rule.`,
    "",
    "Exits give clues to what is behind them. Everything takes time, and time burns torches, brings meals and wandering monsters, and wears on the nerves: a hero who takes {stress.breaks-at} stress markers of one kind breaks. A night in camp restores spells and clears stress, but heals only {rest.heals} hp.",
    "",
    "Fights are dangerous and many can be avoided. In one, each foe shows what it means to do. Heroes follow standing orders, but answer a foe, use the room or cast a spell only when you say so. At 0 hit points a hero falls and bleeds; at {death.at} they die.",
  ].map((text) => quoteRules(text, rules));
