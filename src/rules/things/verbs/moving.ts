// Verbs that shift, take or break things.

import { remove } from "../../../base/lists.ts";
import { withArticle } from "../../../base/words.ts";
import { isThoroughfare, isUnexplored } from "../../dungeon/routes.ts";
import { revealSecrets } from "../../dungeon/way-on.ts";
import { setOff } from "../../exploring/marching.ts";
import { hearBehind } from "../../exploring/senses.ts";
import type { Game } from "../../game.ts";
import { currentArea, queueEffects } from "../../game.ts";
import { beside, stepsBetween } from "../../geometry.ts";
import { handOver, pickUp } from "../../party/backpacks.ts";
import { canClimb } from "../../party/clock.ts";
import { isStuck } from "../../party/equipment.ts";
import { addItem, countItem, isPrize } from "../../party/items.ts";
import { bestCarrier, canLift } from "../../party/loot.ts";
import { addMarker } from "../../pressure/stress.ts";
import type { ThingState } from "../../state/things.ts";
import { HIDING_PLACES } from "../../state/things.ts";
import { clearBarrier } from "../barriers.ts";
import type { Deed, ThingVerb, Wish } from "../deed.ts";
import {
  EASY,
  HARD,
  isExpendable,
  isPole,
  isWater,
  isWedge,
  itIs,
  lacking,
  MODERATE,
  quickly,
  slowly,
  tell,
  toolFor,
  useUp,
  using,
  VERY_HARD,
} from "../deed.ts";
import { canBurn, ignite } from "../fire.ts";
import { clearHazard, handle, uncover } from "../secrets.ts";
import type { Subject } from "../subject.ts";
import { HERE, has, the, thingSubject } from "../subject.ts";
import { addThing, isLeft, isVital, kindOfThing, leaveAs, liveFeature, ruin, thingsIn } from "../things.ts";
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

export const take: ThingVerb = ({ world, target }) => {
  const { thing, item, holder, exit } = target;
  const minutes = quickly(world);
  if (holder) return `${holder.name} has ${the(target)} already`;
  if (exit?.barrier)
    return { does: `clear ${the(target)}`, minutes, told: "", pass: (game) => clearBarrier(game, exit) };
  if (item && !canLift(world, bestCarrier(world, item), item)) return `nobody can carry ${the(target)}`;
  if (item)
    return {
      does: `pick up ${the(target)}`,
      minutes,
      told: "",
      pass: (game) => pickUp(game, bestCarrier(game, item), item),
    };
  if (thing && isLeft(thing, "roped"))
    return {
      does: `untie the rope from ${the(target)}`,
      minutes,
      told: "untie",
      pass(_, hero) {
        remove(thing.states, "roped");
        addItem(hero.items, { kind: "house/rope", count: 1 });
      },
    };
  const yields = thing && !isLeft(thing, "broken", "burnt", "emptied") && kindOfThing(world, thing).yields;
  if (!thing || !(has(target, "small") || (yields && !liveFeature(currentArea(world), thing))))
    return `${itIs(target)} ${has(target, "loose") ? "too big to carry" : "not something that can be carried off"}`;
  return {
    does: `take ${the(target)}`,
    stakes: yields
      ? `It will serve as ${withArticle(countItem(world, { kind: yields, count: 1 }).name)}.`
      : "It is worth nothing, but it can be thrown.",
    minutes,
    told: "take",
    leaves: "gone",
    pass(game, hero) {
      handle(game, hero, target);
      uncover(game, hero, target, ...HIDING_PLACES);
      addItem(hero.items, yields ? { kind: yields, count: 1 } : { kind: "house/oddment", count: 1, thing: thing.kind });
    },
  };
};

/** Lets go of one of something carried. An oddment is a thing again, with nothing left in it. */
export function setDown(game: Game, subject: Subject, state: ThingState): void {
  const area = currentArea(game);
  const item = subject.holder && useUp(game, subject);
  if (item?.thing)
    addThing(area, item.thing, area.heart, { states: ["searched", "prayed at", "tasted", "emptied", "doused", state] });
  else if (item) addItem(area.floor, item);
  else if (subject.thing) leaveAs(subject.thing, state);
}

export const drop: ThingVerb = ({ world, target }) => {
  const { item, holder } = target;
  if (!item || !holder) return `nobody is holding ${the(target)}`;
  if (isStuck(world, item) || isPrize(world, item)) return `${holder.name} will not be parted from ${the(target)}`;
  return {
    does: `put down ${the(target)}`,
    minutes: quickly(world),
    told: "drop",
    pass: (game) => setDown(game, target, "moved"),
  };
};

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

/** What is thrown, and at what. */
export function missileOf(wish: Wish): [missile: Subject | undefined, aim: Subject | undefined] {
  const flies = (subject: Subject): boolean => has(subject, "small") && isExpendable(wish.world, subject);
  const isLitter = (subject: Subject): boolean => flies(subject) && Boolean(subject.thing ?? subject.item?.thing);
  if (!wish.tool && flies(wish.target)) return [wish.target, undefined];
  return [
    toolFor(wish, wish.tool ? (subject) => flies(subject) || subject.item?.kind === "gold" : isLitter),
    wish.target,
  ];
}

export const hurl: ThingVerb = (wish) => {
  const { world } = wish;
  const [missile, aim] = missileOf(wish);
  if (!missile)
    return wish.tool || wish.target.item
      ? `${itIs(wish.tool ?? wish.target)} ${has(wish.tool ?? wish.target, "small") ? "too good to throw away" : "too big to throw"}`
      : lacking(wish, "something small to throw");
  if (aim?.hero || aim?.foes || aim?.item) return `that is no way to treat ${the(aim)}`;
  const onward = aim?.exit?.state === "open" && isUnexplored(world.state.level, aim.exit) ? aim.exit : undefined;
  const swallowed = onward !== undefined || has(aim, "deep", "liquid");
  return {
    does: `throw ${the(missile)}${aim ? ` ${onward ? "through" : swallowed ? "into" : "at"} ${the(aim)}` : ""}`,
    stakes: onward
      ? "Whatever lives there is sure to give itself away."
      : aim?.thing && "Drives out vermin, and knocks down whatever is on top.",
    tool: missile,
    minutes: quickly(world),
    noisy: !swallowed || onward !== undefined,
    told: !aim || aim.id === HERE ? "throw" : swallowed ? "throw-in" : "throw-at",
    pass(game, hero) {
      handle(game, hero, missile);
      if (swallowed) useUp(game, missile);
      else setDown(game, missile, has(missile, "glass") ? "broken" : "thrown");
      if (onward) hearBehind(game, hero, onward, true);
      else if (aim && !clearHazard(game, hero, aim, "vermin")) uncover(game, hero, aim, "above");
    },
  };
};

export const give: ThingVerb = ({ world, target, tool }) => {
  const { hero: other } = target;
  const [item, holder] = [tool?.item, tool?.holder];
  if (!other || !tool || !item || !holder) return "only what one hero carries can be given, and only to another";
  if (holder === other) return `${other.name} has ${the(tool)} already`;
  if (isStuck(world, item) || !canLift(world, other, item)) return `${other.name} cannot take ${the(tool)}`;
  return {
    does: `hand ${the(tool)} to ${other.name}`,
    tool,
    minutes: quickly(world),
    told: "",
    pass: (game) => handOver(game, holder, item, other),
  };
};

/** An exit that has not been explored is one of the listed choices, with its clue. */
export const go: ThingVerb = ({ world, target }) => {
  const { exit } = target;
  const beyond = exit?.from === currentArea(world).id ? exit.to : exit?.from;
  if (!exit || !beyond || !isThoroughfare(world.state.level, exit)) return `${itIs(target)} not a way that you know`;
  return { does: `go back through ${the(target)}`, minutes: 0, told: "", pass: (game) => setOff(game, beyond) };
};
