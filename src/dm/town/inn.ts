import { listed, plural } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { conditionWith, endConditions, putUnder } from "../../rules/creature/conditions.ts";
import { study } from "../../rules/creature/monsters.ts";
import { roomsEntered } from "../../rules/dungeon/routes.ts";
import { newLevel } from "../../rules/dungeon/stairs.ts";
import { type Game, heroesOf, rule, type World } from "../../rules/game.ts";
import { markerCount, noMarkers } from "../../rules/party/stress.ts";
import { guardsOf } from "../../rules/quest/goal.ts";
import type { Level } from "../../rules/state/dungeon.ts";
import { billFor, canAfford, passNights, pay } from "../../rules/town/purse.ts";
import { candidateFor, hasVacancy, recruit, recruitLevel } from "../../rules/town/recruits.ts";
import type { Offer } from "../choice.ts";

const INN = "The Drowned Bell";

/** Each night brings back a hit point for each level, and a point of Constitution. */
function nightsToHeal(world: World): number {
  const needs = heroesOf(world).flatMap((hero) => [
    Math.ceil((hero.maxHp - hero.hp) / hero.level) +
      (conditionWith(world, hero, "blocksHealing") ? rule(world, "rest.nights-ill") : 0),
    Math.min(1, markerCount(hero)),
    ...hero.conditions.map(({ nights = 0 }) => nights),
  ]);
  return Math.max(0, ...needs);
}

export function* restOffers(world: World): Generator<Offer> {
  const nights = nightsToHeal(world);
  if (nights === 0) return;
  const price = nights * heroesOf(world).length * rule(world, "price.night");
  yield {
    id: "rest",
    kind: "rest",
    label: "Rest until healed",
    note: `${plural(nights, "night")}, ${billFor(world, price)}`,
    resolve(game) {
      pay(game, price);
      passNights(game, nights);
      for (const hero of heroesOf(game)) {
        Object.assign(hero, { hp: hero.maxHp, markers: noMarkers() });
        endConditions(game, hero, ({ good }) => !good);
      }
      game.emit({ type: "town", variant: "rested", name: plural(nights, "night"), ruling: "rest" });
    },
  };
}

interface Rumour {
  id: string;
  tell(game: Game): void;
}

function questLevel(world: World): Level {
  const { quest, level, otherLevels } = world.state;
  return level.depth === quest.depth ? level : (otherLevels[quest.depth] ?? newLevel(world.state, quest.depth));
}

function roomsToTheGoal(world: World): number {
  const { quest } = world.state;
  const level = questLevel(world);
  const entered = roomsEntered(level);
  return Math.max(level.quota - entered, entered > 0 && !quest.begun ? rule(world, "rooms.new-goal") : 1);
}

/** Each is read off the dungeon itself, so each is true. */
function* rumours(world: World): Generator<Rumour> {
  const { quest, level } = world.state;
  const goalFound = quest.begun && Object.values(questLevel(world).areas).some(({ goal }) => goal);
  if (quest.status === "open" && !goalFound) {
    const kinds = guardsOf(world).map(({ kind }) => entry(world.content.monsters, kind));
    const tell = (game: Game): void => {
      study(
        game,
        kinds.map(({ id }) => id),
      );
      game.emit({ type: "town", variant: "rumour-guards", name: listed(kinds.map((kind) => kind.plural)) });
    };
    yield { id: `guards-${quest.id}`, tell };
    yield {
      id: "size",
      tell: (game) => game.emit({ type: "town", variant: "rumour-size", amount: roomsToTheGoal(game) }),
    };
  }
  const door = Object.values(level.exits).find(
    ({ secret, from }) => secret && entry(level.areas, from).number !== null,
  );
  if (!door) return;
  const tell = (game: Game): void => {
    door.secret = false;
    game.emit({
      type: "town",
      variant: "rumour-door",
      name: `${entry(level.areas, door.from).name.toLowerCase()} on depth ${level.depth}`,
    });
  };
  yield { id: "door", tell };
}

/** Someone whom the party freed tells the first rumour of each visit for nothing. */
function* gossip(world: World): Generator<Offer> {
  const { used, folk, depth, delves } = world.state.campaign;
  const rumour = [...rumours(world)].find(({ id }) => !used.includes(id));
  const friend = used.includes("friend") ? undefined : folk[delves.length % Math.max(1, folk.length)];
  const price = friend ? 0 : rule(world, "price.rumour") * depth;
  if (!rumour || !canAfford(world, price)) return;
  yield {
    id: "rumour",
    kind: "inn",
    menu: [INN],
    label: friend ? `Drink with ${friend.name}` : "Buy a round for a rumour",
    note: `${price} gp, always true`,
    price,
    resolve(game) {
      pay(game, price);
      used.push(rumour.id, "friend");
      if (friend) game.emit({ type: "town", variant: "drink", name: friend.name });
      rumour.tell(game);
    },
  };
}

export function* innOffers(world: World): Generator<Offer> {
  const { used } = world.state.campaign;
  const price = rule(world, "price.carousing") * heroesOf(world).length;
  yield* gossip(world);
  if (!used.includes("carouse") && canAfford(world, price)) {
    yield {
      id: "carouse",
      kind: "inn",
      menu: [INN],
      label: "Make a night of it",
      note: `${price} gp, lifts all stress, +1 to saves next delve`,
      price,
      resolve(game) {
        pay(game, price);
        used.push("carouse");
        for (const hero of heroesOf(game)) {
          hero.markers = noMarkers();
          putUnder(game, hero, "heartened");
        }
        game.emit({ type: "town", variant: "caroused", price });
      },
    };
  }
}

export function* recruitOffers(world: World): Generator<Offer> {
  for (const calling of hasVacancy(world) ? Object.values(world.content.classes) : []) {
    if (calling.bystander) continue;
    const { name, about } = candidateFor(world, calling.id);
    yield {
      id: `recruit:${calling.id}`,
      kind: "recruit",
      menu: ["Recruit at the inn"],
      label: `${name}, level ${recruitLevel(world)} ${calling.name.toLowerCase()}`,
      note: about,
      resolve: (game) => game.emit({ type: "town", variant: "recruited", name: recruit(game, calling.id).name }),
    };
  }
}
