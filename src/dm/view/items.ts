import { plural } from "../../base/words.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import type { World } from "../../rules/game.ts";
import { spellOf } from "../../rules/magic/spellbook.ts";
import { isStuck } from "../../rules/party/equipment.ts";
import { countItem, isIdentified, kindOfItem } from "../../rules/party/items.ts";
import type { Item } from "../../rules/state/creatures.ts";

const UNTRIED = "Nobody knows what it does until it is tried, and some things are cursed.";

export function figuresOf({ kind, weapon, ac }: ItemKind): string | false {
  if (kind === "weapon" && weapon) return `${weapon.damage}, ${weapon.tag}.`;
  return ac !== undefined && (kind === "shield" ? `AC ${ac} better.` : `AC ${ac}.`);
}

/** What the party knows of an item. */
export function aboutItem(world: World, item: Item): string {
  const kind = kindOfItem(world, item);
  const known = isIdentified(world, kind);
  if (item.spell !== undefined && !(known && kind.cursed)) return spellOf(world, item.spell).about;
  if (!known) return kind.kind === "potion" ? "Nobody knows until it is drunk." : UNTRIED;
  const figures = figuresOf(kind);
  const charges = item.charges === undefined ? "" : ` ${plural(item.charges, "charge")} left.`;
  const curse = isStuck(world, item) ? " It will not come off." : "";
  const use = kind.teaches
    ? ` A ${kind.teaches} could learn a spell from it.`
    : kind.kind === "valuable" && kind.power
      ? " It would open one shut door."
      : "";
  return `${figures || ""} ${item.untried ? UNTRIED : kind.about}${use}`.trim() + charges + curse;
}

/** An item's id as the player may see it, which for an unknown one is its look. */
export function shownId(world: World, item: Item): string {
  const kind = kindOfItem(world, item);
  if (item.spell !== undefined && !(kind.cursed && isIdentified(world, kind))) return `scroll-of-${item.spell}`;
  return isIdentified(world, kind) ? kind.id : countItem(world, item).name.replaceAll(" ", "-");
}
