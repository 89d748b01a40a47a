import { collect, without } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Talent } from "../../content/schema/heroes.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Hero } from "../state/creatures.ts";

const ownedBy = ({ content }: World, hero: Hero): Talent[] => collect(hero.talents ?? [], (id) => content.talents[id]);

export const talentsOf = (world: World, hero: Hero): Talent[] => ownedBy(world, hero).filter(({ scar }) => !scar);

export const scarsOf = (world: World, hero: Hero): Talent[] => ownedBy(world, hero).filter(({ scar }) => scar);

/** All that a hero's class can pick, shuffled, with the bold and the wary in turn so that each pick has some of both. */
function deckOf({ content, state }: World, hero: Hero): Talent[] {
  const open = Object.values(content.talents).filter(
    ({ scar, classes }) => !scar && (classes.length === 0 || classes.includes(hero.class)),
  );
  const deck = shuffled(openStream(state.setup.seed, "talents", hero.id), open);
  const placeOf = (talent: Talent): number => {
    const alike = deck.filter(({ bent }) => bent === talent.bent);
    return (alike.indexOf(talent) + 0.5) / alike.length;
  };
  return deck.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** The talents that a hero is owed a pick among. They are dealt from the seed, so those refused are the last to come again. */
export function talentsOffered(world: World, hero: Hero): Talent[] {
  const { content } = world;
  const earned = hero.level - 1 + Number(hero.settled === true);
  if (earned === 0 || hero.dead || hero.hired || entry(content.classes, hero.class).bystander) return [];
  const had = talentsOf(world, hero).length;
  if (had >= earned) return [];
  const deck = deckOf(world, hero);
  const offered = rule(world, "talents.offered");
  const top = (had * offered) % Math.max(1, deck.length);
  return [...deck.slice(top), ...deck.slice(0, top)].filter(({ id }) => !hero.talents?.includes(id)).slice(0, offered);
}

export function grant(hero: Hero, { id }: Talent): void {
  hero.talents = [...(hero.talents ?? []), id];
}

export function pickTalent(game: Game, hero: Hero, talent: Talent): void {
  grant(hero, talent);
  game.emit({ type: "talent", variant: "picked", who: who(hero), name: talent.name, ruling: "talents" });
}

/** For a hero who starts above the first level. */
export function pickAllTalents(world: World, hero: Hero): void {
  for (let [next] = talentsOffered(world, hero); next; [next] = talentsOffered(world, hero)) grant(hero, next);
}

export function unlearn(game: Game, hero: Hero, { id, name }: Talent): void {
  hero.talents = without(hero.talents ?? [], id);
  game.emit({ type: "talent", variant: "unlearned", who: who(hero), name, ruling: "works" });
}
