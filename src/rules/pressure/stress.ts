import { best, sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Temperament } from "../../content/schema/heroes.ts";
import { MARKERS, type Marker } from "../../content/schema/terms.ts";
import { addCondition } from "../creature/conditions.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { rule } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import { ease } from "./strain.ts";

export const BREAKDOWNS = { fear: "fleeing", anger: "berserk", disorientation: "erratic" } as const;

export const noMarkers = (): Hero["markers"] => ({ fear: 0, anger: 0, disorientation: 0, exhaustion: 0 });
export const markerCount = (hero: Hero): number => sum(MARKERS, (marker) => hero.markers[marker]);

const natureOf = ({ content }: World, hero: Hero): Temperament[] =>
  hero.temperaments.map((id) => entry(content.temperaments, id));

export const breakingPoint = (world: World, hero: Hero, marker: Marker): number =>
  rule(world, "stress.breaks-at") +
  natureOf(world, hero).filter(({ bears }) => bears === marker).length +
  Number(hero.steadied === true);

/** The kind of marker that a hero is nearest to breaking by, if there is any. */
export const crackIn = ({ markers }: Hero): Marker | undefined =>
  best(
    MARKERS.filter((marker) => marker !== "exhaustion" && markers[marker] > 0),
    (marker) => markers[marker],
  );

/** Enough markers of one kind break the hero for some rounds, and clear. Exhaustion only piles up. */
export function addMarker(game: Game, hero: Hero, felt: Marker): void {
  const marker = natureOf(game, hero).find(({ turns }) => turns?.[0] === felt)?.turns?.[1] ?? felt;
  hero.markers[marker] += 1;
  if (marker === "exhaustion" || hero.markers[marker] < breakingPoint(game, hero, marker)) {
    game.emit({
      type: "marker",
      variant: marker,
      who: who(hero),
      markers: hero.markers[marker],
      ruling: marker === felt ? "stress" : "temperament",
    });
    return;
  }
  hero.markers[marker] = 0;
  ease(hero);
  addCondition(game, hero, {
    id: BREAKDOWNS[marker],
    rounds: game.roll(rule(game, "stress.rounds"), "rounds broken", "ruling", hero.id),
    source: null,
  });
  game.emit({ type: "breaking", variant: marker, who: who(hero), ruling: "breaking" });
}

/** Lifts the markers that could break a hero before it lifts exhaustion. All strain goes with them. */
export function liftMarkers(game: Game, hero: Hero, count: number): void {
  if (hero.strain) game.emit({ type: "note", key: "strain.lifted", who: who(hero) });
  ease(hero);
  for (let lifted = 0; lifted < count; lifted++) {
    const marker = MARKERS.find((candidate) => hero.markers[candidate] > 0);
    if (!marker) return;
    hero.markers[marker] -= 1;
    game.emit({ type: "marker-lifted", variant: marker, who: who(hero) });
  }
}
