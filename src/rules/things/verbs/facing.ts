import { missileOf, setDown } from "./carrying.ts";

// What the verbs do on meeting monsters, when there is a moment and no more.

import { inWords } from "../../../base/words.ts";
import type { Tag } from "../../../content/schema/terms.ts";
import { comeToBlows, fightRound } from "../../combat/fighting-on.ts";
import { resultOf } from "../../combat/round.ts";
import { harm } from "../../creature/harm.ts";
import { survivors } from "../../creature/monsters.ts";
import type { Game, World } from "../../game.ts";
import { currentArea, rule } from "../../game.ts";
import { hasFlame } from "../../light.ts";
import { approachesTo } from "../../meeting/approaches.ts";
import { breakOff, payFor } from "../../meeting/encounters.ts";
import type { Monster } from "../../state/creatures.ts";
import type { Fight, Side } from "../../state/fight.ts";
import { hookAmong, hookOf, kindOf } from "../../traits/registry.ts";
import type { Deed, Ruling, Wish } from "../deed.ts";
import { awardIdea, EASY, HARD, isFurniture, itIs, lacking, MODERATE, tell, useUp } from "../deed.ts";
import { canBurn, ignite } from "../fire.ts";
import type { Subject } from "../subject.ts";
import { has, the } from "../subject.ts";
import { isLeft, leaveAs } from "../things.ts";
import { isCover } from "./securing.ts";

type Gambit = (wish: Wish, fight: Fight, foes: Subject) => Ruling;

const MOST_CRUSHED = 2;

/** Whatever came of it, the time for talk is over. */
function openHostilities(fight: Fight, first: Side): void {
  fight.band.refused = ["talk", "bribe", "sneak", "threaten"];
  fight.band.mood = "hostile";
  fight.firstStrike = first;
}

const lostTheMoment =
  (fight: Fight) =>
  (game: Game): void =>
    comeToBlows(game, fight);

function striking(
  fight: Fight,
  victims: Monster[],
  dice: string,
  tag: Tag,
  after: (game: Game) => void,
): Pick<Deed, "minutes" | "pass" | "fail"> {
  return {
    minutes: 0,
    pass(game, hero) {
      after(game);
      for (const victim of victims)
        harm(game, victim, game.roll(dice, "damage", "damage", hero.id), {
          cause: "a thrown thing",
          by: hero,
          tags: [tag],
          plus: 0,
        });
      awardIdea(game, hero, `strike with ${dice}`);
      openHostilities(fight, fight.firstStrike ?? "party");
      if (!resultOf(game, fight)) fightRound(game, fight);
    },
    fail: lostTheMoment(fight),
  };
}

const crush: Gambit = (wish, fight, foes) => {
  const weight =
    [wish.target, wish.tool].find((subject) => subject?.thing) ??
    wish.around.find((subject) => has(subject, "loose") && has(subject, "tall"));
  const thing = weight?.thing;
  if (!thing || !isFurniture(weight) || isLeft(thing, "toppled", "broken"))
    return "that takes something big that is still standing, and not fixed";
  const dice = has(weight, "heavy") ? "2d6" : "1d6";
  const victims = foes.foes?.slice(0, has(weight, "tall", "long") ? MOST_CRUSHED : 1) ?? [];
  return {
    ...striking(fight, victims, dice, has(weight, "lit") ? "fire" : "blunt", () => leaveAs(thing, "toppled")),
    does: `tip ${the(weight)} onto ${the(foes)}`,
    stakes: `${dice} damage to ${inWords(victims.length)}, and you strike first. Failure gives them the first blow.`,
    tool: weight,
    check: ["str", has(weight, "heavy") ? HARD : MODERATE],
    told: "crush",
  };
};

const pelt: Gambit = (wish, fight, foes) => {
  const [missile, aim] = missileOf(wish);
  if (!missile) return wish.tool?.thing ? crush(wish, fight, foes) : lacking(wish, "something small to throw");
  if (aim && !aim.foes)
    return {
      ...distracting(fight),
      does: `throw ${the(missile)} to draw their eyes`,
      tool: missile,
      check: ["dex", MODERATE],
      told: "divert",
    };
  if (has(missile, "edible") || missile.item?.kind === "gold") return `${itIs(missile)} better offered than thrown`;
  const fiery = has(missile, "lamp", "oily", "lit");
  return {
    ...striking(fight, foes.foes?.slice(0, 1) ?? [], "1d4", fiery ? "fire" : "blunt", (game) =>
      fiery ? useUp(game, missile) : setDown(game, missile, "thrown"),
    ),
    does: `throw ${the(missile)} at ${the(foes)}`,
    stakes: `1d4 ${fiery ? "fire" : "damage"}, and you strike first. Failure gives them the first blow.`,
    tool: missile,
    check: ["dex", HARD],
    told: "pelt",
  };
};

export const distracting = (fight: Fight): Pick<Deed, "stakes" | "minutes" | "pass" | "fail"> => ({
  stakes: "You have a free round. Failure gives them the first blow.",
  minutes: 0,
  pass(game, hero) {
    fight.band.surprised = true;
    fight.firstStrike = "party";
    awardIdea(game, hero, "distract");
  },
  fail: lostTheMoment(fight),
});

/** Gets by the monsters as sneaking does, and spends the one chance to. */
export function slippingBy(
  world: World,
  fight: Fight,
  ease: number,
): (Pick<Deed, "minutes" | "pass" | "fail"> & { modifier: number }) | undefined {
  const sneak = approachesTo(world, fight).find(({ kind }) => kind === "sneak");
  if (!sneak || hookAmong(world, survivors(fight.band), "senses")) return undefined;
  return {
    modifier: sneak.check.modifier + ease,
    minutes: 0,
    pass: sneak.succeed,
    fail(game) {
      fight.band.refused.push("sneak");
      comeToBlows(game, fight);
    },
  };
}

const duck: Gambit = ({ world, target }, fight) => {
  if (!isCover(target)) return `${the(target)} would not hide a cat`;
  const slipping = slippingBy(world, fight, EASY);
  if (!slipping) return "they are past being hidden from";
  return {
    ...slipping,
    does: `duck behind ${the(target)}`,
    stakes: "They miss you, or else have the first blow.",
    check: ["dex", slipping.modifier],
    told: "duck",
    leaves: "set as cover",
  };
};

const scare: Gambit = ({ world, target, tool }, fight, foes) => {
  const area = currentArea(world);
  const fuel = [target, tool].find((subject) => subject?.thing && canBurn(world, area, subject.thing));
  const beasts = survivors(fight.band).every(
    (monster) => !monster.title && (kindOf(world, monster).mind === "animal" || hookOf(world, monster, "torch")),
  );
  const thing = fuel?.thing;
  if (!thing || !hasFlame(world)) return "that takes a flame, and something here that burns";
  const blaze: Pick<Deed, "does" | "tool" | "told"> = {
    does: `set fire to ${the(fuel)} in front of ${the(foes)}`,
    tool: fuel,
    told: "blaze",
  };
  const ruse = distracting(fight);
  const drivesOff = beasts && fight.band.role !== "guards";
  return {
    ...ruse,
    ...blaze,
    stakes: drivesOff ? "Beasts will not face it. Failure gives them the first blow." : ruse.stakes,
    check: ["dex", drivesOff ? MODERATE : HARD],
    pass(game, hero) {
      ignite(game, area, thing);
      if (!drivesOff) return ruse.pass?.(game, hero);
      tell(game, "scared-off", hero, foes, { ruling: "fire" });
      payFor(game, survivors(fight.band), rule(game, "xp.sneaked"));
      breakOff(game, fight, false);
      awardIdea(game, hero, "scare");
    },
  };
};

export const GAMBITS: Record<string, Gambit> = {
  topple: crush,
  push: crush,
  throw: pelt,
  hide: duck,
  burn: scare,
  light: scare,
};
