import { percent } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { bestCheck, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { survivors, threatOf } from "../../rules/creature/monsters.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import { readMap } from "../../rules/dungeon/way-on.ts";
import { activeGroup, type Game, heroesOf, leaderOf, rule, standing, type World } from "../../rules/game.ts";
import { remove, sum } from "../../rules/lists.ts";
import { awardXp } from "../../rules/party/heroes.ts";
import { addItem, shareOut, spend, stockOf, takeItem } from "../../rules/party/items.ts";
import type { Band } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { learnSecret, nextSecret } from "../../rules/town/board.ts";
import { rememberMonster } from "../acquaintances.ts";
import type { Offer } from "../choice.ts";
import { openTalk, report } from "../conversation.ts";

type Talk = FrameOf<"talk">;

const WARES = [
  { kind: "ration", count: 4, label: "Buy 4 rations" },
  { kind: "torch", count: 6, label: "Buy 6 torches" },
  { kind: "salve", count: 2, label: "Buy 2 pots of salve" },
];

const goldOf = (world: World): number => stockOf(heroesOf(world), "gold");

function* questions(world: World, talk: Talk): Generator<Offer> {
  const { level, setup } = world.state;
  const price = talk.stance === "truce" ? rule(world, "price.directions") * level.depth : 0;
  if (!goalOf(world) && goldOf(world) >= price) {
    yield {
      id: "directions",
      kind: "option",
      label: "Ask the way",
      note: `${price > 0 ? `${price} gp` : "free"}, as good as a map`,
      stakes: { pass: price > 0 ? ["boon", "supplies"] : ["boon", "warning"], fail: [], maybe: [] },
      resolve(game) {
        spend(heroesOf(game), "gold", price);
        readMap(game);
        report(game, talk, "directions", { ruling: "maps" });
      },
    };
  }
  if (setup.oneShot || level.depth < rule(world, "haven.restad-known") || !nextSecret(world)) return;
  const check = bestCheck(
    world,
    "cha",
    rule(world, "check.ask") + (talk.stance === "truce" ? rule(world, "check.talk") : 0),
  );
  const odds = checkOdds(world, check);
  yield {
    id: "ask",
    kind: "attempt",
    label: "Ask about Restad",
    note: `${check.hero.name} ${percent(odds)}`,
    odds,
    stakes: { pass: ["ally"], fail: [], maybe: [] },
    resolve(game) {
      const told = makeCheck(game, check);
      report(game, talk, told ? "tells" : "clams-up");
      if (told) learnSecret(game);
    },
  };
}

function* trades(world: World, talk: Talk): Generator<Offer> {
  for (const { kind, count, label } of WARES) {
    const price = rule(world, "price.mark-up") * count * (entry(world.content.items, kind).price ?? 0);
    const resolve = (game: Game): void => {
      spend(heroesOf(game), "gold", price);
      addItem(leaderOf(game).items, { kind, count });
      report(game, talk, "bought", { price });
    };
    if (goldOf(world) >= price) yield { id: `buy:${kind}`, kind: "trade", label, note: `${price} gp`, price, resolve };
  }
  const gems = heroesOf(world).flatMap((hero) =>
    hero.items.filter(({ worth }) => worth).map((item) => ({ hero, item })),
  );
  const price = Math.floor(rule(world, "pay.monsters") * sum(gems, ({ item }) => item.count * (item.worth ?? 0)));
  const resolve = (game: Game): void => {
    for (const { hero, item } of gems) takeItem(hero.items, item);
    shareOut(standing(game), "gold", price);
    report(game, talk, "sold", { price });
  };
  if (price > 0) yield { id: "sell", kind: "trade", label: "Sell your valuables", note: `${price} gp`, resolve };
}

function* farewells(world: World, talk: Talk): Generator<Offer> {
  const kind = entry(world.content.monsters, talk.monster);
  const part = (game: Game, variant: string, price?: number): void => {
    remove(activeGroup(game).frames, talk);
    report(game, talk, variant, { price });
  };
  if (talk.stance !== "beaten") {
    yield { id: "back", kind: "back", label: "Take your leave", resolve: (game) => part(game, "parts") };
    return;
  }
  const award = Math.ceil(rule(world, "xp.spared") * kind.xp * talk.count);
  yield {
    id: "spare",
    kind: "option",
    label: "Let them go",
    note: `${award} XP shared, and they will remember`,
    stakes: { pass: ["experience"], fail: [], maybe: [] },
    resolve(game) {
      part(game, "spared");
      awardXp(game, heroesOf(game), award, "surrender");
      rememberMonster(game, kind, "friend");
    },
  };
  const price = Math.ceil(rule(world, "price.bribe") * threatOf(kind) * talk.count);
  yield {
    id: "rob",
    kind: "option",
    label: "Take their purses",
    note: `${price} gp, and they will remember`,
    stakes: { pass: ["treasure"], fail: [], maybe: ["fight"] },
    resolve(game) {
      part(game, "robbed", price);
      shareOut(standing(game), "gold", price);
      rememberMonster(game, kind, "grudge");
    },
  };
}

/** What can be said to monsters who are willing to talk. Each topic comes up once. */
export function* talkOffers(world: World, talk: Talk): Generator<Offer> {
  for (const offer of [...questions(world, talk), ...(talk.stance === "beaten" ? [] : trades(world, talk))]) {
    if (talk.raised.includes(offer.id)) continue;
    const resolve = (game: Game): void => {
      talk.raised.push(offer.id);
      offer.resolve(game);
    };
    yield { ...offer, resolve };
  }
  yield* farewells(world, talk);
}

/** Monsters that want no fight, and share a tongue with the party, can be spoken to once. */
export function* approachOffers(band: Band): Generator<Offer> {
  const [speaker] = survivors(band);
  if (!speaker || band.mood !== "calm" || !band.speaks || band.talked || band.overwhelming) return;
  yield {
    id: "hail",
    kind: "hail",
    label: "Talk",
    note: "news and trade",
    resolve: (game) => openTalk(game, band, "truce"),
  };
}

/** A talk with no topic left ends by itself. Returns whether it did. */
export function endIdleTalk(game: Game, talk: Talk): boolean {
  const [only, another] = talkOffers(game, talk);
  if (!another) only?.resolve(game);
  return !another;
}
