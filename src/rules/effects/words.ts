import { listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { entry } from "../../content/content.ts";
import type { CreatureEffect } from "../../content/schema/effects.ts";

function wordsFor({ conditions }: Content, effect: CreatureEffect): string {
  switch (effect.do) {
    case "damage":
      return [effect.dice, ...(effect.tags ?? []).filter((tag) => tag !== "spell")].join(" ");
    case "condition":
      return entry(conditions, effect.id).name;
    case "slay":
      return effect.tags?.includes("stone") ? "turns to stone" : "kills";
    case "drain":
      return "drains a level";
    case "heal":
      return `heals ${effect.dice}`;
    case "cleanse":
      return `ends ${listed([...effect.conditions.map((id) => `being ${entry(conditions, id).name}`), ...(effect.curses ? ["curses"] : [])])}`;
    case "adjust":
      return `stress: ${effect.marker}`;
    case "remove":
      return "lifts stress";
  }
}

function describeEffect(content: Content, effect: CreatureEffect): string {
  const resist = "resist" in effect && effect.resist;
  const relief =
    resist &&
    ("half" in effect && effect.half
      ? "save halves"
      : resist === "save" || resist === "grapple"
        ? resist
        : `${resist} check`);
  const what = wordsFor(content, effect);
  return relief ? `${what} (${relief})` : what;
}

export const describeEffects = (content: Content, effects: readonly CreatureEffect[]): string =>
  listed(effects.map((effect) => describeEffect(content, effect)));
