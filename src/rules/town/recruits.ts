import { entry } from "../../content/content.ts";
import type { ReadyHero } from "../../content/schema/heroes.ts";
import { openStream, pickFrom } from "../../dice/stream.ts";
import { activeGroup, type Game, newId, type World } from "../game.ts";
import { createHero, expectedLevel, members } from "../party/heroes.ts";
import { rollHero } from "../party/rolling.ts";
import type { Hero, Item } from "../state/creatures.ts";

export const hasVacancy = (world: World): boolean => members(world).length < world.state.setup.party.length;

/** Who of a class is waiting at the inn: a ready-made hero who has not been used, or else a newly rolled one. */
export function candidateFor({ content, state }: World, calling: string): ReadyHero {
  const known = [...Object.values(state.heroes), ...state.campaign.graves.map(({ hero }) => hero)];
  const isFree = (name: string): boolean => !known.some((hero) => hero.name === name);
  const ready = Object.values(content.heroes).find((sheet) => sheet.class === calling && isFree(sheet.name));
  if (ready) return ready;
  const dice = openStream(state.setup.seed, "recruit", calling, known.length);
  const names = entry(content.prose, "recruit.names");
  const name = pickFrom(dice, names.some(isFree) ? names.filter(isFree) : names);
  const about = pickFrom(dice, entry(content.prose, "recruit.about"));
  return { ...rollHero(content, state.rules, dice, { id: "candidate", name, class: calling }), about };
}

/** Those who wear armour march in front. */
export function enlist(world: World, hero: Hero): void {
  const group = activeGroup(world);
  world.state.heroes[hero.id] = hero;
  const inFront = entry(world.content.classes, hero.class).shields;
  group.heroes = inFront ? [hero.id, ...group.heroes] : [...group.heroes, hero.id];
}

/** A recruit is a level short of what the open depth is meant for. */
export const recruitLevel = (world: World): number =>
  Math.max(world.state.setup.level, expectedLevel(world, world.state.campaign.depth) - 1);

export function recruit(world: World, calling: string): Hero {
  const sheet = candidateFor(world, calling);
  const id = Object.hasOwn(world.content.heroes, sheet.id) ? sheet.id : newId(world.state, `${calling}-`);
  const hero = createHero(world, { ...sheet, id }, recruitLevel(world));
  enlist(world, hero);
  return hero;
}

/** The classes of the party that first set out. */
const foundingClasses = ({ content, state: { setup } }: World): string[] =>
  setup.party.map((id) => (setup.rolled.find((sheet) => sheet.id === id) ?? entry(content.heroes, id)).class);

/** The gear that the first ready-made hero of the same class starts with. */
export function noviceKit({ content }: World, hero: Hero): Item[] {
  const model = Object.values(content.heroes).find((sheet) => sheet.class === hero.class);
  return Object.entries(model?.gear ?? {}).map(([kind, count]) => ({ kind, count }));
}

export function raiseCompany(game: Game): void {
  // Each who wears armour goes to the very front, so the last to join leads.
  const [leader = "", ...rest] = foundingClasses(game);
  for (const calling of [...rest, leader]) recruit(game, calling);
  game.emit({ type: "town", variant: "company" });
}

export const hire = (game: Game, calling: string): void =>
  game.emit({ type: "town", variant: "recruited", name: recruit(game, calling).name });
