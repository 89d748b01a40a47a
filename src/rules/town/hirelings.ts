import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { openStream, pickFrom } from "../../dice/stream.ts";
import type { World } from "../game.ts";
import { activeGroup, type Game, newId, rule } from "../game.ts";
import { createHero, livingHeroes } from "../party/heroes.ts";
import { enlist, recruitLevel } from "./recruits.ts";
import { hasTrade } from "./works.ts";

export const priceOfSellsword = (world: World): number => rule(world, "price.sellsword") * world.state.campaign.depth;

export const priceOfGuide = (world: World): number =>
  hasTrade(world, "hunter") ? 0 : rule(world, "price.guide") * world.state.campaign.depth;

export const canHireSellsword = (world: World): boolean =>
  livingHeroes(world).length < rule(world, "hero.most-in-party") && !livingHeroes(world).some(({ hired }) => hired);

/** A fighter who comes for one delve, and takes no share. */
export function hireSellsword(game: Game): void {
  const { content, state } = game;
  const model = required(
    Object.values(content.heroes).find((sheet) => entry(content.classes, sheet.class).shields),
    "someone who fights",
  );
  const name = pickFrom(
    openStream(state.setup.seed, "sellsword", state.campaign.delves.length),
    entry(content.prose, "sellsword.names"),
  );
  const sheet = {
    ...model,
    id: newId(state, "hired-"),
    name,
    about: "Paid by the delve, and worth about that.",
    temperaments: [],
  };
  const hero = Object.assign(createHero(game, sheet, Math.max(1, recruitLevel(game) - 1)), { hired: true });
  enlist(game, hero);
  game.emit({ type: "town", variant: "sellsword", name });
}

export function hireGuide(game: Game): void {
  game.state.campaign.used.push("guide");
  game.emit({ type: "town", variant: "guide" });
}

export function dismissHirelings(world: World): void {
  const { heroes } = world.state;
  const group = activeGroup(world);
  for (const { id, hired } of Object.values(heroes)) if (hired) delete heroes[id];
  group.heroes = group.heroes.filter((id) => id in heroes);
}
