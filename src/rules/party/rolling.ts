import { required } from "../../base/lists.ts";
import type { Content } from "../../content/content.ts";
import type { Rules } from "../../content/ruleset.ts";
import type { ReadyHero } from "../../content/schema/heroes.ts";
import { ABILITIES } from "../../content/schema/terms.ts";
import { type Dice, pickFrom } from "../../dice/stream.ts";
import { Roller } from "../roller.ts";

/**
 * A hero of the player's own. Six rolls are arranged as the class's first ready-made hero has them, best to the
 * ability that matters most, and that hero's gear and spells are copied.
 */
export function rollHero(
  content: Content,
  rules: Rules,
  dice: Dice,
  identity: Pick<ReadyHero, "id" | "name" | "class">,
): ReadyHero {
  const model = required(
    Object.values(content.heroes).find((hero) => hero.class === identity.class),
    "a hero of the class",
  );
  const roller = new Roller(dice);
  const rolls = ABILITIES.map(() => roller.roll(rules["hero.scores"], "ability score")).sort((a, b) => b - a);
  const scores = { ...model.scores };
  for (const [rank, ability] of ABILITIES.toSorted((a, b) => model.scores[b] - model.scores[a]).entries()) {
    scores[ability] = rolls[rank] ?? 0;
  }
  const natures = Object.values(content.temperaments);
  const virtue = pickFrom(
    dice,
    natures.filter(({ bears }) => bears),
  );
  const flaw = pickFrom(
    dice,
    natures.filter(({ turns }) => turns && turns[0] !== virtue.bears),
  );
  const { gear, spells } = model;
  return {
    ...identity,
    ancestry: "human",
    about: "New to the trade.",
    scores,
    gear,
    spells,
    temperaments: [virtue.id, flaw.id],
  };
}
