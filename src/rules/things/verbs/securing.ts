// Verbs that make a place ready for trouble.

import { activeGroup, currentArea, rule } from "../../game.ts";
import { beside } from "../../geometry.ts";
import type { Exit } from "../../state/dungeon.ts";
import type { Barrier } from "../../state/things.ts";
import type { Deed, Ruling, ThingVerb, Wish } from "../deed.ts";
import {
  EASY,
  isCord,
  isFurniture,
  isWedge,
  itIs,
  lacking,
  MODERATE,
  quickly,
  slowly,
  toolFor,
  useUp,
  using,
} from "../deed.ts";
import { handle, uncover } from "../secrets.ts";
import type { Subject } from "../subject.ts";
import { HERE, has, the } from "../subject.ts";
import { addThing, isLeft, leaveAs, thingsIn } from "../things.ts";

const hasLeaf = ({ kind, state }: Exit): boolean => kind !== "passage" && kind !== "opening" && state !== "concealed";

export const shut: ThingVerb = ({ world, target }) => {
  const { exit } = target;
  if (!exit || !hasLeaf(exit))
    return exit ? `${the(target)} has no door, but it could be blocked` : `${the(target)} will not shut`;
  if (exit.state !== "open" || exit.to === null) return `${itIs(target)} shut already`;
  return {
    does: `shut ${the(target)}`,
    stakes: "A door that is only shut keeps nothing out. A spike or a weight would.",
    minutes: quickly(world),
    told: "shut",
    pass() {
      exit.state = "closed";
    },
  };
};

function barring(
  { world, target }: Wish,
  exit: Exit,
  by: Barrier["by"],
  tool: Subject,
): Pick<Deed, "stakes" | "tool" | "pass"> | string {
  if (exit.barrier) return `${itIs(target)} ${exit.barrier.by} already`;
  return {
    stakes:
      by === "roped across"
        ? "Wanderers who come that way go sprawling, and you have a free round."
        : `Holds off wanderers who come that way, ${6 - rule(world, `barrier.${by}`)} times in 6.`,
    tool,
    pass(game) {
      const area = currentArea(game);
      if (hasLeaf(exit) && exit.state === "open" && exit.to !== null) exit.state = "closed";
      exit.barrier =
        by === "blocked" && tool.thing
          ? { by, thing: [area.id, tool.thing.id] }
          : { by, item: useUp(game, tool)?.kind };
      if (by !== "blocked" || !tool.thing) return;
      tool.thing.at = beside(exit.at).find((at) => area.squares.includes(at)) ?? tool.thing.at;
      leaveAs(tool.thing, "blocking the way");
    },
  };
}

const withRest = (barrier: ReturnType<typeof barring>, rest: Omit<Deed, "stakes" | "tool" | "pass">): Ruling =>
  typeof barrier === "string" ? barrier : { ...barrier, ...rest };

export const spike: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { exit, thing } = target;
  const tool = toolFor(wish, isWedge);
  if (exit && !tool && wish.tool && isFurniture(wish.tool)) return block(wish);
  if (exit ? !hasLeaf(exit) : !thing || !has(target, "tall", "deep") || isLeft(thing, "spiked"))
    return `a spike would do nothing for ${the(target)}`;
  if (!tool) return lacking(wish, "an iron spike");
  const hammering = { tool, minutes: quickly(world), noisy: true };
  if (exit)
    return withRest(barring(wish, exit, "spiked", tool), {
      ...hammering,
      does: `spike ${the(target)} shut`,
      told: "spike",
    });
  return {
    ...hammering,
    does: `drive a spike into ${the(target)}`,
    stakes: "Makes it a sure climb, and uses up the spike.",
    told: "foothold",
    leaves: "spiked",
    pass: (game) => useUp(game, tool),
  };
};

export const block: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { exit } = target;
  if (!exit) return `only a way in can be blocked, and ${itIs(target)} not one`;
  if (wish.tool && isWedge(wish.tool)) return spike(wish);
  const tool = toolFor(wish, isFurniture);
  if (!tool) return lacking(wish, "something big that can be dragged");
  const barrier = barring(wish, exit, "blocked", tool);
  if (typeof barrier === "string") return barrier;
  return {
    ...barrier,
    does: `block ${the(target)}${using(tool)}`,
    check: has(tool, "heavy") ? ["str", MODERATE] : undefined,
    minutes: slowly(world),
    noisy: has(tool, "heavy"),
    told: "block",
    pass(game, hero) {
      barrier.pass?.(game, hero);
      handle(game, hero, tool);
      uncover(game, hero, tool, "under");
    },
  };
};

export const tie: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { exit, thing } = target;
  const tool = toolFor(wish, isCord);
  if (!exit && (!thing || !has(target, "anchor", "tall", "deep", "heavy") || has(target, "trace")))
    return `${the(target)} would not hold a rope`;
  if (isLeft(thing, "roped")) return `${itIs(target)} roped already`;
  if (!tool) return lacking(wish, "a rope");
  const minutes = quickly(world);
  if (exit && hasLeaf(exit))
    return withRest(barring(wish, exit, "tied", tool), { does: `tie ${the(target)} shut`, minutes, told: "tie-door" });
  if (exit)
    return withRest(barring(wish, exit, "roped across", tool), {
      does: `stretch the rope across ${the(target)}`,
      minutes,
      told: "trip-line",
    });
  return {
    does: `tie the rope to ${the(target)}`,
    stakes: "Makes a climb sure. Take it back before you go.",
    tool,
    minutes,
    told: "tie",
    leaves: "roped",
    pass: (game) => useUp(game, tool),
  };
};

export const isCover = (subject: Subject): boolean =>
  subject.thing !== undefined &&
  has(subject, "bulky", "tall") &&
  !has(subject, "trace") &&
  !isLeft(subject.thing, "burning");

export const hide: ThingVerb = ({ world, target }) => {
  if (has(target, "dead")) return "the dead are hidden when you make the room safe, which takes a spike";
  if (!isCover(target)) return `${the(target)} would not hide a cat`;
  if (activeGroup(world).ready) return "the party is lying in wait already";
  return {
    does: `lie in wait behind ${the(target)}`,
    stakes: "Until you move on, the next wanderers give you a free round.",
    check: ["dex", EASY],
    minutes: quickly(world),
    told: "hide",
    leaves: "set as cover",
    pass(game) {
      activeGroup(game).ready = true;
    },
  };
};

export const mark: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { exit, thing } = target;
  const tool = toolFor(wish, (subject) => has(subject, "chalky"));
  if (!exit && !thing && target.id !== HERE) return `chalk would not stay on ${the(target)}`;
  if (!tool) return lacking(wish, "chalk");
  return {
    does: `mark ${the(target)}${using(tool)}`,
    stakes: "It shows on the map, and nobody who runs on from here gets lost.",
    tool,
    minutes: quickly(world),
    told: "mark",
    leaves: "chalked",
    pass(game) {
      const area = currentArea(game);
      if (exit) exit.chalked = true;
      else if (!thing && !thingsIn(area).some(({ kind }) => kind === "house/chalk-mark"))
        addThing(area, "house/chalk-mark", area.heart, { states: ["chalked"] });
    },
  };
};
