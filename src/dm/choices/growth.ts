import { capitalised, counted } from "../../base/words.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import type { World } from "../../rules/game.ts";
import { heroesOf, standing } from "../../rules/game.ts";
import { learnFrom, studentOf } from "../../rules/magic/learning.ts";
import { canEquip, canUse, displacedBy, improvement } from "../../rules/party/equipment.ts";
import { entrust, liftFromScales } from "../../rules/party/finds.ts";
import { isFollower } from "../../rules/party/heroes.ts";
import { countItem, holdings, kindOfItem } from "../../rules/party/items.ts";
import { bestCarrier } from "../../rules/party/loot.ts";
import { canMakeLastStand, makeLastStand } from "../../rules/party/marks.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { pickTalent, talentsOffered } from "../../rules/talents/picking.ts";
import { resaleOf } from "../../rules/town/shop.ts";
import type { Offer } from "../choice.ts";
import { aboutItem } from "../view/items.ts";
import { USE_MENU } from "./powers.ts";

/** A pick waits for as long as the player likes, and can be made wherever nothing presses. */
export function* talentOffers(world: World): Generator<Offer> {
  for (const hero of heroesOf(world))
    for (const talent of talentsOffered(world, hero))
      yield {
        id: `talent:${hero.id}:${talent.id}`,
        kind: "talent",
        menu: ["Pick a talent", hero.name],
        label: talent.name,
        note: talent.about,
        hero: hero.id,
        resolve: (game) => pickTalent(game, hero, talent),
      };
}

/** A book or a relic can be sold, or used up for a spell. */
export function* readingOffers(world: World): Generator<Offer> {
  for (const holding of holdings(world)) {
    const lesson = studentOf(world, holding.item);
    if (!lesson) continue;
    const [{ hero, item }, [student, spell]] = [holding, lesson];
    yield {
      id: `learn:${hero.id}:${hero.items.indexOf(item)}`,
      kind: "use",
      menu: [USE_MENU, `${student.name}: ${capitalised(countItem(world, item).name)}`],
      label: `Learn ${spell.name}`,
      note: `Uses it up${item.worth ? `, and it is worth ${item.worth} gp` : ""}. ${spell.about}`,
      hero: student.id,
      resolve: (game) => learnFrom(game, holding, lesson),
    };
  }
}

const carriersOf = (world: World, kind: ItemKind): Hero[] =>
  standing(world).filter((hero) => !isFollower(world, hero) && canEquip(world, hero, kind) && canUse(hero, kind));

/** Which of two named finds is to be had. */
export const scalesOffers = (world: World, frame: FrameOf<"scales">): Offer[] =>
  frame.finds.map((id) => {
    const item = { kind: id, count: 1 };
    const kind = kindOfItem(world, item);
    const gains = carriersOf(world, kind).map((hero) => improvement(world, hero, item));
    return {
      id: `lift:${id}`,
      kind: "gear",
      label: capitalised(kind.name),
      note: aboutItem(world, item),
      gist: { role: "wear", amount: Math.max(0, ...gains) },
      resolve: (game) => liftFromScales(game, frame, id),
    };
  });

/** Who is to carry a named find. */
export function* findOffers(world: World, frame: FrameOf<"find">): Generator<Offer> {
  const kind = kindOfItem(world, frame.item);
  for (const hero of carriersOf(world, kind)) {
    const displaced = displacedBy(world, hero, kind);
    yield {
      id: `carry:${hero.id}`,
      kind: "gear",
      label: `${hero.name} takes it`,
      note: displaced && `in place of ${counted(countItem(world, displaced))}`,
      hero: hero.id,
      gist: { role: "wear", amount: improvement(world, hero, frame.item) },
      resolve: (game) => entrust(game, frame, hero, true),
    };
  }
  const note = `it does nothing there, and sells for ${resaleOf(world, frame.item)} gp`;
  yield {
    id: "back",
    kind: "back",
    label: "Pack it away",
    note,
    resolve: (game) => entrust(game, frame, bestCarrier(game, frame.item), false),
  };
}

export function* lastStandOffers(world: World): Generator<Offer> {
  for (const hero of heroesOf(world).filter((each) => canMakeLastStand(world, each)))
    yield {
      id: `last-stand:${hero.id}`,
      kind: "gambit",
      menu: ["Desperate measures"],
      label: `${hero.name} makes a last stand`,
      hero: hero.id,
      note: `up with ${Math.ceil(hero.maxHp / 3)} hp, in a fury: a scar, or death at a second fall`,
      resolve: (game) => makeLastStand(game, hero),
    };
}
