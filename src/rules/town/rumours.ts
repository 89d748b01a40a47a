import { listed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { study } from "../creature/monsters.ts";
import { levelLeft } from "../dungeon/other-levels.ts";
import { roomsEntered } from "../dungeon/routes.ts";
import { newLevel } from "../dungeon/stairs.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import { guardsOf } from "../quest/goal.ts";
import type { Level } from "../state/dungeon.ts";
import { pay } from "./purse.ts";

interface Rumour {
  id: string;
  tell(game: Game): void;
}

function questLevel(world: World): Level {
  const { quest, level } = world.state;
  return level.depth === quest.depth
    ? level
    : (levelLeft(world.state, quest.depth) ?? newLevel(world.state, quest.depth));
}

function roomsToTheGoal(world: World): number {
  const { quest } = world.state;
  const level = questLevel(world);
  const entered = roomsEntered(level);
  return Math.max(
    level.quota - (level.trail?.walked ?? entered),
    entered > 0 && !quest.begun ? rule(world, "rooms.new-goal") : 1,
  );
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

export interface Gossip {
  rumour: Rumour;
  /** Someone whom the party freed tells the first rumour of each visit for nothing. */
  friend: string | undefined;
  price: number;
}

export function nextGossip(world: World): Gossip | undefined {
  const { used, folk, depth, delves } = world.state.campaign;
  const rumour = [...rumours(world)].find(({ id }) => !used.includes(id));
  const friend = used.includes("friend") ? undefined : folk[delves.length % Math.max(1, folk.length)]?.name;
  return rumour && { rumour, friend, price: friend ? 0 : rule(world, "price.rumour") * depth };
}

export function hearGossip(game: Game, { rumour, friend, price }: Gossip): void {
  pay(game, price);
  game.state.campaign.used.push(rumour.id, "friend");
  if (friend) game.emit({ type: "town", variant: "drink", name: friend });
  rumour.tell(game);
}
