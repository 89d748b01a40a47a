import { remove } from "../../../base/lists.ts";
import { withArticle } from "../../../base/words.ts";
import { isUnexplored } from "../../dungeon/routes.ts";
import { hearBehind } from "../../exploring/senses.ts";
import type { Game } from "../../game.ts";
import { currentArea } from "../../game.ts";
import { handOver, pickUp } from "../../party/backpacks.ts";
import { isStuck } from "../../party/equipment.ts";
import { addItem, countItem, isPrize } from "../../party/items.ts";
import { bestCarrier, canLift } from "../../party/loot.ts";
import type { ThingState } from "../../state/things.ts";
import { HIDING_PLACES } from "../../state/things.ts";
import { clearBarrier } from "../barriers.ts";
import type { ThingVerb, Wish } from "../deed.ts";
import { isExpendable, itIs, lacking, quickly, toolFor, useUp } from "../deed.ts";
import { clearHazard, handle, uncover } from "../secrets.ts";
import type { Subject } from "../subject.ts";
import { HERE, has, the } from "../subject.ts";
import { addThing, isLeft, kindOfThing, leaveAs, liveFeature } from "../things.ts";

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
