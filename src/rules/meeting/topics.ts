import { remove, sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { threatOf } from "../creature/monsters.ts";
import { goalInSight } from "../dungeon/build.ts";
import type { World } from "../game.ts";
import { activeGroup, type Game, heroesOf, leaderOf, rule, standing } from "../game.ts";
import { factionOfKind, tellOf } from "../inhabitants/factions.ts";
import { awardXp } from "../party/heroes.ts";
import { addItem, holdings, shareOut, spend, stockOf, takeItem } from "../party/items.ts";
import type { Item } from "../state/creatures.ts";
import type { FrameOf } from "../state/game.ts";
import { learnSecret, nextSecret } from "../town/board.ts";
import { priceOf } from "../town/purse.ts";
import { readMap } from "../trail/leads.ts";
import { rememberMonster } from "./acquaintances.ts";
import { report } from "./conversation.ts";

type Talk = FrameOf<"talk">;

/** Something to raise with monsters who are willing to talk. */
export type Topic = { id: string; raise(game: Game): void } & (
  | { about: "directions" | "sell"; price: number }
  | { about: "buy"; price: number; item: Item }
  | { about: "ask"; check: Check }
);

const WARES: Item[] = [
  { kind: "ration", count: 4 },
  { kind: "torch", count: 6 },
  { kind: "salve", count: 2 },
];

const goldOf = (world: World): number => stockOf(heroesOf(world), "gold");

function* questions(world: World, talk: Talk): Generator<Topic> {
  const { level, setup } = world.state;
  const price = talk.stance === "truce" ? rule(world, "price.directions") * level.depth : 0;
  const askTheWay = (game: Game): void => {
    spend(heroesOf(game), "gold", price);
    report(game, talk, "directions", { ruling: "maps" });
    readMap(game, "talk");
  };
  const told = (level.trail?.guide?.forks ?? 0) >= Math.max(1, rule(world, "trail.guided"));
  if (!goalInSight(world) && !told && goldOf(world) >= price)
    yield { id: "directions", about: "directions", price, raise: askTheWay };
  if (setup.oneShot || level.depth < rule(world, "haven.restad-known") || !nextSecret(world)) return;
  const check = bestCheck(
    world,
    "cha",
    rule(world, "check.ask") + (talk.stance === "truce" ? rule(world, "check.talk") : 0),
  );
  const raise = (game: Game): void => {
    const tells = makeCheck(game, check);
    report(game, talk, tells ? "tells" : "clams-up");
    if (tells) learnSecret(game);
  };
  yield { id: "ask", about: "ask", check, raise };
}

function* trades(world: World, talk: Talk): Generator<Topic> {
  for (const item of WARES) {
    const price = rule(world, "price.mark-up") * item.count * priceOf(world, item);
    const raise = (game: Game): void => {
      spend(heroesOf(game), "gold", price);
      addItem(leaderOf(game).items, item);
      report(game, talk, "bought", { price });
    };
    if (goldOf(world) >= price) yield { id: `buy:${item.kind}`, about: "buy", price, item, raise };
  }
  const gems = holdings(world).filter(({ item }) => item.worth);
  const price = Math.floor(rule(world, "pay.monsters") * sum(gems, ({ item }) => item.count * (item.worth ?? 0)));
  const raise = (game: Game): void => {
    for (const { hero, item } of gems) takeItem(hero.items, item);
    shareOut(standing(game), "gold", price);
    report(game, talk, "sold", { price });
  };
  if (price > 0) yield { id: "sell", about: "sell", price, raise };
}

/** Each topic comes up once. */
export const topicsOf = (world: World, talk: Talk): Topic[] =>
  [...questions(world, talk), ...(talk.stance === "beaten" ? [] : trades(world, talk))].filter(
    ({ id }) => !talk.raised.includes(id),
  );

export function raiseTopic(game: Game, talk: Talk, topic: Topic): void {
  talk.raised.push(topic.id);
  topic.raise(game);
}

export function takeLeave(game: Game, talk: Talk, variant = "parts", price?: number): void {
  remove(activeGroup(game).frames, talk);
  report(game, talk, variant, { price });
}

/** A talk with no topic left ends by itself, unless the beaten wait to hear their fate. Returns whether it did. */
export function endIdleTalk(game: Game, talk: Talk): boolean {
  const idle = talk.stance !== "beaten" && topicsOf(game, talk).length === 0 && !factionOfKind(game, talk.monster);
  if (idle) takeLeave(game, talk);
  return idle;
}

const speakerOf = ({ content }: World, talk: Talk): MonsterKind => entry(content.monsters, talk.monster);

export const awardForSparing = (world: World, talk: Talk): number =>
  Math.ceil(rule(world, "xp.spared") * speakerOf(world, talk).xp * talk.count);

export function spare(game: Game, talk: Talk): void {
  takeLeave(game, talk, "spared");
  awardXp(game, heroesOf(game), awardForSparing(game, talk), "surrender");
  rememberMonster(game, speakerOf(game, talk), "friend");
}

export const pursesOf = (world: World, talk: Talk): number =>
  Math.ceil(rule(world, "price.bribe") * threatOf(speakerOf(world, talk)) * talk.count);

export function rob(game: Game, talk: Talk): void {
  takeLeave(game, talk, "robbed", pursesOf(game, talk));
  shareOut(standing(game), "gold", pursesOf(game, talk));
  rememberMonster(game, speakerOf(game, talk), "grudge");
  const faction = factionOfKind(game, talk.monster);
  if (faction?.mood !== "friend") return;
  faction.mood = "foe";
  tellOf(game, faction, "foe");
}
