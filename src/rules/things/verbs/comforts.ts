import { learnAtShrine } from "../../magic/learning.ts";

// Verbs that a hero does for their own sake. Each thing gives what it has once.

import { best } from "../../../base/lists.ts";
import type { Property } from "../../../content/schema/things.ts";
import { revealSecrets } from "../../dungeon/way-on.ts";
import { who } from "../../events.ts";
import type { Game } from "../../game.ts";
import { currentArea, heroesOf, queueEffects, rule, standing } from "../../game.ts";
import { liftMarkers, markerCount } from "../../pressure/stress.ts";
import type { Hero } from "../../state/creatures.ts";
import { holdsOff } from "../barriers.ts";
import type { ThingVerb } from "../deed.ts";
import { awardIdea, HARD, itIs, MODERATE, quickly, slowly, tell } from "../deed.ts";
import { clearHazard, handle, uncover } from "../secrets.ts";
import { has, the } from "../subject.ts";
import { isLeft, kindOfThing, leaveAs } from "../things.ts";
import { push } from "./moving.ts";

const doing = (game: Game, hero: Hero, id: string, cause: string): void =>
  queueEffects(game, [{ do: "run", id }], { targets: [hero.id], cause });

function tasting(verb: "drink" | "eat", property: Property): ThingVerb {
  return ({ world, target }) => {
    const { thing } = target;
    if (!thing || !has(target, property) || has(target, "oily"))
      return target.item && has(target, property)
        ? "the party eats and drinks when a meal is due, and keeps the rest"
        : `${itIs(target)} not fit to ${verb}`;
    if (isLeft(thing, "tasted")) return `nobody wants any more from ${the(target)}`;
    const foul = has(target, "foul");
    return {
      does: verb === "drink" ? `drink from ${the(target)}` : `eat ${the(target)}`,
      stakes: foul
        ? "It smells wrong: a failed check brings a day's sickness."
        : verb === "drink"
          ? "Lifts a marker of stress."
          : "Saves a ration.",
      check: foul ? ["con", MODERATE] : undefined,
      minutes: quickly(world),
      told: foul ? `${verb}-foul` : verb,
      leaves: "tasted",
      pass(game, hero) {
        if (verb === "drink") liftMarkers(game, hero, 1);
        else
          game.state.lastMeal = Math.min(
            game.state.clock,
            game.state.lastMeal + rule(game, "meals.minutes") / heroesOf(game).length,
          );
        game.state.lastMeal = Math.floor(game.state.lastMeal);
      },
      fail: (game, hero) => doing(game, hero, "house/sickness", the(target)),
    };
  };
}

export const drink = tasting("drink", "liquid");
export const eat = tasting("eat", "edible");

export const pray: ThingVerb = ({ world, target }) => {
  const { thing } = target;
  const rites = has(target, "dead") && !has(target, "holy");
  if (!thing || !has(target, "holy", "dead")) return `${itIs(target)} neither holy nor dead`;
  if (isLeft(thing, "prayed at")) return `all that can be said at ${the(target)} has been said`;
  return {
    does: `${rites ? "say a few words over" : "pray at"} ${the(target)}`,
    stakes: rites ? "Lifts a marker of stress." : "Lifts a marker of stress from everyone, and may teach a priest.",
    check: ["wis", rites ? MODERATE : HARD],
    minutes: slowly(world),
    told: rites ? "rites" : "pray",
    leaves: "prayed at",
    pass(game, hero) {
      for (const each of rites ? [best(standing(game), markerCount) ?? hero] : standing(game))
        liftMarkers(game, each, 1);
      if (!rites) learnAtShrine(game);
    },
    fail: () => leaveAs(thing, "prayed at"),
  };
};

export const sit: ThingVerb = ({ world, target }) => {
  const { thing } = target;
  if (!thing || !has(target, "seat")) return `${itIs(target)} no place to rest`;
  if (isLeft(thing, "sat on")) return "you have had all the rest that it can give";
  return {
    does: `rest on ${the(target)}`,
    stakes: "Lifts a marker of exhaustion from everyone.",
    minutes: slowly(world),
    told: "sit",
    leaves: "sat on",
    pass(game, hero) {
      handle(game, hero, target);
      for (const tired of standing(game).filter(({ markers }) => markers.exhaustion > 0)) {
        tired.markers.exhaustion -= 1;
        game.emit({ type: "marker-lifted", variant: "exhaustion", who: who(tired) });
      }
    },
  };
};

export const ring: ThingVerb = ({ world, target }) => {
  if (!has(target, "ringing")) return `${the(target)} will not ring`;
  return {
    does: `${has(target, "metal") ? "ring" : "sound"} ${the(target)}`,
    stakes: "Wanderers are sure to come, to whatever you have ready for them.",
    minutes: quickly(world),
    told: "ring",
    leaves: "rung",
    pass(game, hero) {
      clearHazard(game, hero, target, "vermin");
      if (!holdsOff(game)) queueEffects(game, [{ do: "wanderers", certain: true }]);
    },
  };
};

/** Pulling, pressing or twisting something fixed does nothing, unless it is the catch of a hiding place. */
const tug: ThingVerb = ({ world, target }) =>
  target.thing && !has(target, "deep", "dead")
    ? {
        does: `try ${the(target)} for any give`,
        stakes: "Opens a hiding place behind, if there is one.",
        minutes: quickly(world),
        told: "tug",
        leaves: "worked",
        pass: (game, hero) => uncover(game, hero, target, "behind") || tell(game, "solid", hero, target),
      }
    : `${the(target)} ${target.plural ? "have" : "has"} no moving parts`;

export const work: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (!thing || !has(target, "mechanism"))
    return has(target, "loose", "small") && !has(target, "anchor") ? push(wish) : tug(wish);
  return {
    does: `work ${the(target)}`,
    stakes: "If anything here opens by machinery, this opens it.",
    minutes: quickly(world),
    noisy: !isLeft(thing, "oiled"),
    told: "work",
    line: kindOfThing(world, thing).works ?? "",
    leaves: "worked",
    pass(game, hero) {
      const [door] = revealSecrets(game, currentArea(game));
      if (door) game.emit({ type: "reveal", variant: "secrets", direction: door.direction });
      if (door) awardIdea(game, hero, "mechanism");
      uncover(game, hero, target, "inside", "behind", "above");
    },
  };
};
