import { isThoroughfare } from "../../dungeon/routes.ts";
import { revealSecrets } from "../../dungeon/way-on.ts";
import { setOff } from "../../exploring/marching.ts";
import { currentArea, queueEffects } from "../../game.ts";
import { beside, stepsBetween } from "../../geometry.ts";
import { canClimb } from "../../party/clock.ts";
import { addItem } from "../../party/items.ts";
import { addMarker } from "../../pressure/stress.ts";
import { HIDING_PLACES } from "../../state/things.ts";
import type { Deed, ThingVerb, Wish } from "../deed.ts";
import {
  EASY,
  HARD,
  isPole,
  isWater,
  isWedge,
  itIs,
  MODERATE,
  quickly,
  slowly,
  tell,
  toolFor,
  using,
  VERY_HARD,
} from "../deed.ts";
import { canBurn, ignite } from "../fire.ts";
import { clearHazard, handle, uncover } from "../secrets.ts";
import { has, the, thingSubject } from "../subject.ts";
import { isLeft, isVital, liveFeature, ruin, thingsIn } from "../things.ts";
import { soak } from "./elements.ts";

/** A pole under it makes a heavy thing easier. */
function heaving(wish: Wish, modifier: number): Pick<Deed, "tool" | "check"> {
  if (!has(wish.target, "heavy") && modifier <= MODERATE) return {};
  const tool = toolFor(
    wish,
    (subject) => isPole(subject) || (wish.tool !== undefined && has(subject, "long", "wedge", "cord")),
  );
  return { tool, check: ["str", modifier + (tool ? EASY : 0)] };
}

export const push: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (!thing || !has(target, "loose", "small")) return `${the(target)} will not budge`;
  const effort = heaving(wish, MODERATE);
  return {
    ...effort,
    does: `shift ${the(target)}${using(effort.tool)}`,
    stakes: "Shows whatever is underneath.",
    minutes: effort.check ? slowly(world) : quickly(world),
    told: "push",
    leaves: "moved",
    pass(game, hero) {
      const bitten = thing.secret?.hazard;
      thing.at = beside(thing.at).find((at) => currentArea(game).squares.includes(at)) ?? thing.at;
      handle(game, hero, target);
      if (!uncover(game, hero, target, "under", "behind") && !bitten) tell(game, "nothing-under", hero, target);
    },
  };
};

export const topple: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (!thing || isLeft(thing, "toppled", "broken") || !has(target, "loose", "tall") || has(target, "trace"))
    return `${the(target)} cannot be tipped over`;
  if (isVital(currentArea(world), thing)) return `that would be the end of what you came for`;
  if (!has(target, "loose") && has(target, "stone", "earth")) return `${itIs(target)} part of the building`;
  const effort = heaving(wish, has(target, "loose") ? MODERATE : HARD);
  return {
    ...effort,
    does: `topple ${the(target)}${using(effort.tool)}`,
    stakes: "Spills whatever is on it, in it or under it, and makes cover.",
    minutes: quickly(world),
    noisy: true,
    told: has(target, "liquid") ? "topple-wet" : "topple",
    leaves: "toppled",
    pass(game, hero) {
      const area = currentArea(game);
      for (const near of has(target, "liquid", "lit")
        ? thingsIn(area).filter((other) => other !== thing && stepsBetween(other.at, thing.at) <= 1)
        : []) {
        if (isWater(target)) soak(game, hero, thingSubject(game, area, near));
        else if (has(target, "lit") && canBurn(game, area, near)) {
          ignite(game, area, near);
          tell(game, "fire-spreads", hero, thingSubject(game, area, near), { ruling: "fire" });
        }
      }
      clearHazard(game, hero, target, "vermin");
      handle(game, hero, target);
      uncover(game, hero, target, "above", "under", "inside", "water");
    },
  };
};

export const climb: ThingVerb = ({ world, target }) => {
  const { thing } = target;
  const down = has(target, "deep");
  if (!thing || !has(target, "tall", "deep", "bulky", "seat") || has(target, "trace", "dead"))
    return `${itIs(target)} no good for climbing`;
  if (isLeft(thing, "climbed")) return `you have seen all there is to see from ${the(target)}`;
  const risky = has(target, "tall", "deep") && !isLeft(thing, "roped", "spiked") && !canClimb(world);
  return {
    does: `climb ${down ? "down " : ""}${the(target)}`,
    stakes: risky ? "A fall does 1d6. With a rope or a spike there is no check." : "Shows whatever is out of sight.",
    check: risky ? ["dex", EASY] : undefined,
    minutes: down ? slowly(world) : quickly(world),
    told: down ? "climb-down" : "climb",
    leaves: "climbed",
    pass(game, hero) {
      if (down) handle(game, hero, target);
      if (uncover(game, hero, target, ...(down ? (["inside", "water", "behind"] as const) : (["above"] as const))))
        return;
      // From up there, the join of a secret door shows.
      const [door] = has(target, "tall") ? revealSecrets(game, currentArea(game)) : [];
      if (door) game.emit({ type: "reveal", variant: "secrets", direction: door.direction });
      else tell(game, down ? "nothing" : "nothing-above", hero, target);
    },
    fail: (game, hero) =>
      queueEffects(game, [{ do: "damage", dice: "1d6", tags: ["fall"] }], { targets: [hero.id], cause: "a fall" }),
  };
};

export const smash: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  if (!thing)
    return target.item ? `better to keep ${the(target)}, or drop it` : `${the(target)} cannot be broken like that`;
  if (
    isLeft(thing, "broken") ||
    has(target, "trace", "deep") ||
    !has(target, "wooden", "glass", "bone", "cloth", "paper", "plant", "stone", "metal", "earth")
  )
    return `there is nothing of ${the(target)} to break`;
  if (isVital(currentArea(world), thing)) return "that would be the end of what you came for";
  const soft = has(target, "cloth", "paper", "plant") && !has(target, "wooden", "stone", "metal");
  const tough = has(target, "stone", "metal") && !has(target, "glass", "wooden");
  const tool = tough || wish.tool ? toolFor(wish, (subject) => isWedge(subject) || wish.tool !== undefined) : undefined;
  const firewood = has(target, "wooden") && !has(target, "small") && !isLeft(thing, "wet", "doused");
  return {
    does: `${soft ? "cut up" : "break"} ${the(target)}${using(tool)}`,
    stakes: `Lays open whatever is inside${firewood ? ", and makes a torch" : ""}${liveFeature(currentArea(world), thing) ? ", but ruins it for anything else" : ""}.`,
    tool,
    check: tough ? ["str", tool ? HARD : VERY_HARD] : undefined,
    minutes: tough || firewood ? slowly(world) : quickly(world),
    noisy: !soft,
    told: soft ? "cut" : has(target, "glass") ? "shatter" : "break",
    pass(game, hero) {
      ruin(game, currentArea(game), thing, "broken");
      delete thing.until;
      if (thing.secret?.where === "writing") delete thing.secret;
      clearHazard(game, hero, target, "vermin");
      handle(game, hero, target);
      uncover(game, hero, target, ...HIDING_PLACES);
      if (has(target, "holy")) addMarker(game, hero, "fear");
      if (!firewood) return;
      addItem(hero.items, { kind: "torch", count: 1 });
      tell(game, "firewood", hero, target);
    },
  };
};

/** An exit that has not been explored is one of the listed choices, with its clue. */
export const go: ThingVerb = ({ world, target }) => {
  const { exit } = target;
  const beyond = exit?.from === currentArea(world).id ? exit.to : exit?.from;
  if (!exit || !beyond || !isThoroughfare(world.state.level, exit)) return `${itIs(target)} not a way that you know`;
  return { does: `go back through ${the(target)}`, minutes: 0, told: "", pass: (game) => setOff(game, beyond) };
};
