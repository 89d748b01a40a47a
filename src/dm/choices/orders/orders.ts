import { percent, tallied, withoutArticle } from "../../../base/words.ts";
import { heroesIn, inReach } from "../../../rules/combat/field.ts";
import type { Forecast } from "../../../rules/combat/forecast.ts";
import { hidingCheck } from "../../../rules/combat/hiding.ts";
import { avert, giveOrder, stare } from "../../../rules/combat/orders.ts";
import { turnable, turningOdds } from "../../../rules/combat/turning.ts";
import { mustDraw } from "../../../rules/combat/weapon-play.ts";
import { checkOdds } from "../../../rules/creature/checks.ts";
import { conditionWith, hasCondition } from "../../../rules/creature/conditions.ts";
import { hasSkill, isBurdened } from "../../../rules/creature/stats.ts";
import type { World } from "../../../rules/game.ts";
import { currentArea, type Game, openFrame } from "../../../rules/game.ts";
import { canEquip } from "../../../rules/party/equipment.ts";
import { countItem, isPrize, kindOfItem } from "../../../rules/party/items.ts";
import type { Hero, Item } from "../../../rules/state/creatures.ts";
import type { Fight } from "../../../rules/state/fight.ts";
import { hookAmong } from "../../../rules/traits/registry.ts";
import { kept, stancesIn } from "../../between-rounds.ts";
import type { Offer } from "../../choice.ts";
import { attackOffers } from "./attacks.ts";
import { Ordering } from "./ordering.ts";
import { stanceOffers } from "./stances.ts";
import { trickOffers } from "./tricks.ts";

/** Looking away from a gaze, or back at it, takes no action. */
function* gazeOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, foes } = ordering;
  const averted = hookAmong(world, foes, "averted");
  if (!averted) return;
  if (hasCondition(hero, averted)) {
    const resolve = (game: Game): void => stare(game, fight, hero, averted);
    yield ordering.aside("stare", "Gaze", {
      label: "Meet its gaze",
      note: "no penalty, but a save each round",
      resolve,
    });
  } else {
    const resolve = (game: Game): void => avert(game, fight, hero, averted);
    const gist = { role: "cleanse", amount: 1 } as const;
    yield ordering.aside("avert", "Gaze", {
      label: "Look away",
      note: "safe from its gaze, at -4 to hit",
      gist,
      resolve,
    });
  }
}

/** What only some heroes can do, or only some fights call for. */
function* taskOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero, foes } = ordering;
  if (
    hasSkill(world, hero, "backstab") &&
    foes.every((foe) => !inReach(hero, foe)) &&
    !conditionWith(world, hero, "unseen")
  ) {
    const odds = checkOdds(world, hidingCheck(world, hero));
    const note = `${percent(odds)}, to backstab next round`;
    yield ordering.offer("Hide", { kind: "hide" }, { label: "Slip into the shadows", note, odds });
  }
  for (const ally of heroesIn(world).filter(({ bleeding }) => bleeding))
    yield ordering.offer(
      "Bind",
      { kind: "bind", target: ally.id },
      { label: `Bind ${ordering.name(ally)}`, note: "stops the bleeding" },
    );
  const undead = turnable(world, fight, hero);
  if (!undead[0]) return;
  const odds = turningOdds(world, hero, undead[0]);
  const gist = { role: "disable", amount: odds * undead.length } as const;
  yield ordering.offer(
    "Turn",
    { kind: "turn" },
    { label: "Turn the undead", note: `${percent(odds)}, once a fight`, odds, gist },
  );
}

/** Classic makes each of these an action. Only a load that slows the hero is worth one to drop. */
function* gearOffers(ordering: Ordering): Generator<Offer> {
  const { world, fight, hero } = ordering;
  const named = (item: Item): string => tallied(countItem(world, item));
  const kinds = (items: readonly Item[]): Item[] =>
    items.filter((item, at) => items.findIndex(({ kind }) => kind === item.kind) === at);
  const note = "takes the action";
  for (const item of kinds(hero.items)) {
    const kind = kindOfItem(world, item);
    if (kind.kind !== "weapon") continue;
    if (item.equipped ? mustDraw(fight, hero, kind.weapon?.missile === true) : canEquip(world, hero, kind))
      yield ordering.offer(
        "Gear",
        { kind: "wield", item: item.kind },
        { label: `Wield the ${withoutArticle(countItem(world, item).name)}`, note },
      );
  }
  for (const item of kinds(currentArea(world).floor))
    yield ordering.offer("Gear", { kind: "take", item: item.kind }, { label: `Pick up ${named(item)}`, note });
  const spare = hero.items.filter((item) => !item.equipped && !isPrize(world, item));
  for (const item of isBurdened(world, hero) ? kinds(spare) : [])
    yield ordering.offer("Gear", { kind: "drop", item: item.kind }, { label: `Drop ${named(item)}`, note });
}

function* moveOffers(ordering: Ordering): Generator<Offer> {
  const { hero } = ordering;
  yield ordering.aside("step", "Step", {
    label: "Step to a square, then act",
    note: "half a move, before a blow, a shot or a spell",
    resolve: (game) => openFrame(game, { kind: "placing", hero: hero.id, thenActs: true }),
  });
  yield ordering.aside("move", "Move", {
    label: "Move to a square",
    note: "takes the action",
    resolve: (game) => openFrame(game, { kind: "placing", hero: hero.id }),
  });
}

const undoOffers = (ordering: Ordering): Offer[] => [
  ordering.aside("standing", "Undo", {
    label: "Back to standing orders",
    resolve: () => giveOrder(ordering.fight, ordering.hero, undefined),
  }),
];

/** The orders that one hero can be given, besides spells and items. */
export function* orderOffers(world: World, fight: Fight, hero: Hero, forecast: Forecast): Generator<Offer> {
  const made = (key: string, ...sorts: ((ordering: Ordering) => Iterable<Offer>)[]): Offer[] =>
    kept(world, `${hero.id} ${key}`, () => {
      const ordering = new Ordering(world, fight, hero, forecast);
      return sorts.flatMap((sort) => [...sort(ordering)]);
    });
  yield* made(`blows ${fight.steps[hero.id]}`, attackOffers, trickOffers);
  yield* made(`stances ${stancesIn(world)}`, stanceOffers);
  yield* made("tasks", taskOffers, gazeOffers, moveOffers, gearOffers);
  if (fight.orders[hero.id] || hero.id in fight.steps) yield* made("undo", undoOffers);
}
