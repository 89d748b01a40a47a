// Verbs of fire, water and oil.

import { remove } from "../../../base/lists.ts";
import { duration, listed, withArticle } from "../../../base/words.ts";
import { isImpassable, isShut } from "../../dungeon/routes.ts";
import { openDoor } from "../../exploring/doors.ts";
import type { Game } from "../../game.ts";
import { currentArea, rule } from "../../game.ts";
import { hasFlame } from "../../light.ts";
import type { Hero } from "../../state/creatures.ts";
import type { Exit } from "../../state/dungeon.ts";
import { clearBarrier } from "../barriers.ts";
import type { Ruling, ThingVerb, Wish } from "../deed.ts";
import {
  awardIdea,
  EASY,
  isExpendable,
  isPortable,
  isWater,
  itIs,
  lacking,
  MODERATE,
  quickly,
  slowly,
  tell,
  toolFor,
  useUp,
  using,
} from "../deed.ts";
import { canBurn, ignite, putOut, withinReach } from "../fire.ts";
import { clearHazard, uncover } from "../secrets.ts";
import type { Subject } from "../subject.ts";
import { HERE, has, the, thingSubject } from "../subject.ts";
import { addThing, hasFireIn, isLeft, isVital, leaveAs } from "../things.ts";

/** Without a flame to hand, it takes flint and patience. */
const kindling = ({ world }: Wish): number =>
  hasFlame(world) || hasFireIn(world, currentArea(world)) ? quickly(world) : slowly(world);

function burnDoor(wish: Wish, exit: Exit): Ruling {
  if (!has(wish.target, "wooden") || isImpassable(exit) || exit.state === "concealed" || exit.to === null)
    return `${the(wish.target)} will not burn`;
  return {
    does: `burn down ${the(wish.target)}`,
    stakes: "Sure, whatever its lock, but it can never be shut again.",
    minutes: rule(wish.world, "fire.lasts"),
    noisy: true,
    told: "burn-door",
    pass(game, hero) {
      if (isShut(exit)) awardIdea(game, hero, "burn a door");
      clearBarrier(game, exit);
      exit.kind = "opening";
      delete exit.name;
      openDoor(game, exit);
    },
  };
}

export const burn: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing, exit } = target;
  const area = currentArea(world);
  if (area.lighting === "dark") return "no flame will take here";
  if (exit) return burnDoor(wish, exit);
  if (!thing) return target.item ? `better to keep ${the(target)}, or drop it` : `${the(target)} will not burn`;
  if (!canBurn(world, area, thing)) {
    if (thing.secret?.hazard)
      return {
        does: `scorch ${the(target)}`,
        stakes: "Kills whatever lives on it.",
        minutes: kindling(wish),
        told: "scorch",
        leaves: "doused",
        pass: (game, hero) => clearHazard(game, hero, target, "mould", "vermin"),
      };
    return has(target, "lamp")
      ? light(wish)
      : `${the(target)} will not burn${isVital(area, thing) ? " without ruining your errand" : " unless oil is poured on first"}`;
  }
  const near = withinReach(world, area, thing).map((other) => the(thingSubject(world, area, other)));
  return {
    does: `set fire to ${the(target)}`,
    stakes: `Lights the room and kills whatever is in it${near.length > 0 ? `, and will spread to ${listed(near)}` : ""}. The smoke may be noticed.`,
    minutes: kindling(wish),
    noisy: true,
    told: "burn",
    pass(game, hero) {
      clearHazard(game, hero, target, "mould", "vermin");
      ignite(game, area, thing);
    },
  };
};

export const light: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (has(target, "lit")) return `${itIs(target)} alight already`;
  if (target.item && has(target, "lamp")) return "a fresh torch is lit whenever the last goes out";
  if (!thing || !has(target, "lamp")) return burn(wish);
  if (isLeft(thing, "wet") || currentArea(world).lighting === "dark") return `no flame will take on ${the(target)}`;
  if (isLeft(thing, "doused") && !has(target, "oily")) return `${the(target)} will need oil before it lights again`;
  return {
    does: `light ${the(target)}`,
    stakes: `For ${duration(rule(world, "fire.lamp"))}, no torch need burn here.`,
    minutes: kindling(wish),
    told: "light",
    leaves: "lit",
    pass({ state }) {
      thing.until = state.clock + rule(world, "fire.lamp");
    },
  };
};

/** Water puts out a flame, keeps off the next, and kills mould. */
export function soak(game: Game, hero: Hero, subject: Subject): void {
  const { thing } = subject;
  if (!thing) return;
  if (has(subject, "lit")) {
    putOut(thing);
    tell(game, "goes-out", hero, subject, { ruling: "fire" });
  }
  leaveAs(thing, "wet", "oiled");
  clearHazard(game, hero, subject, "mould", "vermin");
}

/** A well or a pool is never emptied. A ration's water costs the ration. */
export function drawFrom(game: Game, source: Subject): void {
  if (source.item) useUp(game, source);
  else if (source.thing && has(source, "small", "loose")) leaveAs(source.thing, "emptied");
}

const costOfDrawing = (source: Subject): string => (source.item ? ` It uses up ${withArticle(source.name)}.` : "");

export const douse: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (target.item && has(target, "lamp"))
    return "the party keeps one torch alight, since in the dark it would miss every trap";
  if (!thing || !has(target, "lit"))
    return thing && (wish.tool || toolFor(wish, isWater))
      ? pour({ ...wish, tool: wish.tool ?? toolFor(wish, isWater) })
      : `${itIs(target)} not alight`;
  const blazing = isLeft(thing, "burning");
  const tool = blazing
    ? toolFor(wish, (subject) => isWater(subject) && (wish.tool !== undefined || !subject.item))
    : undefined;
  return {
    does: `${blazing && !tool ? "beat out" : "put out"} ${the(target)}${using(tool)}`,
    stakes: tool ? `It will not catch again.${costOfDrawing(tool)}` : blazing ? "Water would be sure." : undefined,
    tool,
    check: blazing && !tool ? ["dex", MODERATE] : undefined,
    minutes: quickly(world),
    told: tool ? "douse" : "snuff",
    pass(game) {
      putOut(thing);
      if (!tool) return;
      drawFrom(game, tool);
      leaveAs(thing, "wet");
    },
  };
};

function oilDoor(wish: Wish, exit: Exit, oil: Subject): Ruling {
  if ((exit.state !== "locked" && exit.state !== "stuck") || !exit.tested)
    return `${the(wish.target)} has shown no need of oil`;
  return {
    does: `oil ${the(wish.target)}${using(oil)}`,
    stakes: `${exit.state === "stuck" ? "Frees it quietly." : "Gives the lock-picker a fresh and easier try."}${costOfDrawing(oil)}`,
    tool: oil,
    minutes: quickly(wish.world),
    told: "oil-door",
    pass(game, hero) {
      drawFrom(game, oil);
      exit.pickBonus = Math.max(exit.pickBonus ?? 0, -EASY);
      remove(exit.tried, "pick");
      if (exit.state === "stuck") openDoor(game, exit);
      awardIdea(game, hero, "oil a door");
    },
  };
}

export const pour: ThingVerb = (wish) => {
  const { world, target } = wish;
  const flows = (subject: Subject): boolean => has(subject, "liquid") && isExpendable(world, subject);
  const emptying = !wish.tool && flows(target);
  const source = emptying
    ? target
    : toolFor(
        wish,
        (subject) =>
          flows(subject) && (wish.tool !== undefined || (target.exit ? has(subject, "oily") : !subject.item)),
      );
  if (!source) return lacking(wish, "water or oil");
  const onto = emptying || target.id === HERE ? undefined : target;
  const oily = has(source, "oily");
  if (onto?.exit && oily) return oilDoor(wish, onto.exit, source);
  if (onto ? !onto.thing : !isPortable(source))
    return onto ? `that would only make ${the(onto)} wet` : `there is too much in ${the(source)} to pour away`;
  return {
    does: onto
      ? `pour ${source.item ? (oily ? the(source) : "water") : `from ${the(source)}`} over ${the(onto)}`
      : `pour out ${the(source)}`,
    stakes:
      (oily ? "It will burn well." : onto ? "Kills mould, and keeps off fire." : "Shows whatever is at the bottom.") +
      costOfDrawing(source),
    tool: source,
    minutes: quickly(world),
    told: !onto ? "pour-out" : oily ? "oil" : "wet",
    pass(game, hero) {
      const area = currentArea(game);
      drawFrom(game, source);
      if (!onto) uncover(game, hero, source, "water", "inside");
      if (!oily) return onto && soak(game, hero, onto);
      if (onto?.thing) leaveAs(onto.thing, "oiled", "wet");
      else addThing(area, "house/oil-slick", area.heart);
    },
  };
};
