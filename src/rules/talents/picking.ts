import { collect, without } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Talent } from "../../content/schema/heroes.ts";
import { openStream, shuffled } from "../../dice/stream.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, rule } from "../game.ts";
import type { Hero } from "../state/creatures.ts";

const USUAL_PARTY = 4;

const ownedBy = ({ content }: World, hero: Hero): Talent[] => collect(hero.talents ?? [], (id) => content.talents[id]);

export const talentsOf = (world: World, hero: Hero): Talent[] => ownedBy(world, hero).filter(({ scar }) => !scar);

export const scarsOf = (world: World, hero: Hero): Talent[] => ownedBy(world, hero).filter(({ scar }) => scar);

/**
 * All that a hero's class can pick, shuffled, with the bold and the wary in turn so that each pick has some of both. A
 * talent that is open to every class comes at a different point for each hero.
 */
function deckOf({ content, state }: World, hero: Hero): Talent[] {
  const open = Object.values(content.talents).filter(({ scar }) => !scar);
  const common = open.filter(({ classes }) => classes.length === 0);
  const own = open.filter(({ classes }) => classes.includes(hero.class));
  const deck = shuffled(openStream(state.setup.seed, "talents", hero.id), own);
  const order = shuffled(openStream(state.setup.seed, "common talents"), common);
  const placeOf = (talent: Talent): number => {
    if (common.includes(talent)) return (((order.indexOf(talent) + hero.serial) % USUAL_PARTY) + 0.5) / USUAL_PARTY;
    const alike = deck.filter(({ bent }) => bent === talent.bent);
    return (alike.indexOf(talent) + 0.5) / alike.length;
  };
  return [...deck, ...order].sort((a, b) => placeOf(a) - placeOf(b));
}

/** A hero's deck never changes, and every view of the hero asks for it. */
const decks = new WeakMap<Hero, Talent[]>();

/** The talents that a hero's next pick will be among. They are dealt from the seed, so those refused are the last to come again. */
export function talentsAhead(world: World, hero: Hero): Talent[] {
  if (hero.dead || hero.hired || entry(world.content.classes, hero.class).bystander) return [];
  const had = talentsOf(world, hero).length;
  const deck = decks.get(hero) ?? deckOf(world, hero);
  decks.set(hero, deck);
  const offered = rule(world, "talents.offered");
  const top = (had * offered) % Math.max(1, deck.length);
  return [...deck.slice(top), ...deck.slice(0, top)].filter(({ id }) => !hero.talents?.includes(id)).slice(0, offered);
}

/** The same, if a pick is owed. */
export const talentsOffered = (world: World, hero: Hero): Talent[] =>
  talentsOf(world, hero).length < hero.level - 1 + Number(hero.settled === true) ? talentsAhead(world, hero) : [];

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
