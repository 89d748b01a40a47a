import { capitalised, listed, tallied } from "../../base/words.ts";
import { standing, type World } from "../../rules/game.ts";
import { areaOf, caughtBy, friendsCaught, targetsFoes, targetsFor } from "../../rules/magic/aiming.ts";
import { carryOut, gistOf, type Means, meansOf } from "../../rules/magic/appraisal.ts";
import { spellOf } from "../../rules/magic/spellbook.ts";
import { takeAndWear } from "../../rules/party/backpacks.ts";
import { countItem, isKnown } from "../../rules/party/items.ts";
import { bestUser } from "../../rules/party/loot.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Offer } from "../choice.ts";
import { labelOf } from "../view/creatures.ts";
import { aboutItem, shownId } from "../view/items.ts";

export const USE_MENU = "Use an item";

function describe(world: World, means: Means): { kind: "cast" | "use"; id: string; name: string; about: string } {
  if ("spell" in means) {
    const { id, name, about } = spellOf(world, means.spell);
    return { kind: "cast", id, name, about };
  }
  const { item } = means;
  const name = capitalised(tallied(countItem(world, item)));
  return { kind: "use", id: shownId(world, item), name, about: aboutItem(world, item) };
}

/** A hero's spells and usable items, on each target they could help or harm. In a fight they become orders. */
export function* powerOffers(world: World, hero: Hero): Generator<Offer> {
  const offered = new Set<string>();
  for (const means of meansOf(world, hero).filter(({ power }) => power.target !== "door")) {
    const { power } = means;
    const { kind, id, name, about } = describe(world, means);
    // A cursed scroll and a true one can look just alike.
    if (offered.has(kind + id)) continue;
    offered.add(kind + id);
    const marks = targetsFor(world, hero, power).map((target) => ({
      target,
      gist: gistOf(world, hero, means, target),
    }));
    // A menu opens on its first line, which should not be one that wastes the spell.
    for (const { target, gist } of marks.sort((a, b) => Number(a.gist.amount === 0) - Number(b.gist.amount === 0))) {
      const hostile = targetsFoes(power);
      if (!hostile && (gist.amount === 0 || gist.role === "harm")) continue;
      const caught = caughtBy(world, power, hero, target).length;
      const whom = power.target === "allies" ? "everyone" : labelOf(world, target);
      const reach = hostile && caught > 1 ? ` and ${caught - 1} more` : "";
      const friends = friendsCaught(world, power, hero, target);
      const warning =
        friends.length > 0 &&
        `${power.limit ? "After the foes, MAY CATCH" : "CATCHES"} ${listed(friends.map((friend) => friend.name))}.`;
      yield {
        id: `${kind}:${hero.id}:${id}:${target.id}`,
        kind,
        menu: [kind === "cast" ? "Cast a spell" : USE_MENU, `${hero.name}: ${name}`],
        label: power.works || gist.role === "unknown" ? "Here and now" : `${hostile ? "At" : "On"} ${whom}${reach}`,
        note: gist.amount === 0 ? "It would do nothing, and would be kept." : warning ? `${warning} ${about}` : about,
        ...(warning && { catches: friends.map((friend) => friend.id) }),
        about,
        area: areaOf(world, power, hero, target),
        gist,
        hero: hero.id,
        target: target.id,
        resolve: (game) => carryOut(game, hero, means, target),
      };
    }
  }
}

/** Whatever lies in the packs unworn and would suit someone, offered to whoever can best use it. */
export function* wearingOffers(world: World): Generator<Offer> {
  for (const holder of standing(world)) {
    for (const [index, item] of holder.items.entries()) {
      const wearer = item.equipped ? undefined : bestUser(world, item);
      if (!wearer) continue;
      const known = isKnown(world, item);
      yield {
        id: `wear:${holder.id}:${index}`,
        kind: "use",
        menu: [USE_MENU, `${wearer.name}: ${capitalised(countItem(world, item).name)}`],
        label: known ? "Put it to use" : "Try it out",
        note: aboutItem(world, item),
        gist: { role: "wear", amount: known ? 1 : 0.5 },
        hero: wearer.id,
        resolve: (game) => takeAndWear(game, wearer, holder, item),
      };
    }
  }
}
