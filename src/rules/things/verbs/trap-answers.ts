// What each verb does to a trap that has been found, by the trap's properties.

import { remove } from "../../../base/lists.ts";
import { withArticle } from "../../../base/words.ts";
import type { Ability } from "../../../content/schema/terms.ts";
import type { Property } from "../../../content/schema/things.ts";
import { spendTrap, springTrap } from "../../exploring/traps.ts";
import type { Game, World } from "../../game.ts";
import { activeGroup, currentArea } from "../../game.ts";
import type { Hero } from "../../state/creatures.ts";
import type { Trap } from "../../state/dungeon.ts";
import type { Deed, Ruling, Wish } from "../deed.ts";
import {
  awardIdea,
  EASY,
  HARD,
  isCord,
  isExpendable,
  isFurniture,
  isPole,
  isPortable,
  isWater,
  isWedge,
  lacking,
  MODERATE,
  quickly,
  slowly,
  toolFor,
  using,
  VERY_EASY,
} from "../deed.ts";
import type { Subject } from "../subject.ts";
import { has, the } from "../subject.ts";
import { leaveAs } from "../things.ts";
import { drawFrom } from "./elements.ts";

interface TrapAnswer {
  verb: string;
  to: Property;
  /** With TRAP in place of its name. */
  does: string;
  tool?: [suits: (subject: Subject, world: World) => boolean, needed: string];
  usesUp?: true;
  /** Failing it sets the trap off. */
  check?: [Ability, number];
  slow?: true;
  noisy?: true;
  /** A trap that is only `known` is still set, and may catch a monster. */
  leaves: Trap["state"];
}

const POLE: TrapAnswer["tool"] = [isPole, "a pole"];
const ROPE: TrapAnswer["tool"] = [isCord, "a rope"];
const SPIKE: TrapAnswer["tool"] = [isWedge, "an iron spike"];
const CHALK: TrapAnswer["tool"] = [(subject) => has(subject, "chalky"), "chalk"];
const WEIGHT: TrapAnswer["tool"] = [isFurniture, "something big that can be dragged"];
const PLANK: TrapAnswer["tool"] = [(subject) => has(subject, "long") && has(subject, "loose"), "something long"];
const isLitter = (subject: Subject): boolean => has(subject, "small") && Boolean(subject.thing ?? subject.item?.thing);
const STUFFING: TrapAnswer["tool"] = [
  (subject) =>
    isLitter(subject) ||
    isWedge(subject) ||
    (subject.thing !== undefined && has(subject, "cloth") && isPortable(subject)),
  "rags, a spike or something small",
];

const ANSWERS: TrapAnswer[] = [
  { verb: "bridge", to: "gap", does: "bridge TRAP", tool: PLANK, usesUp: true, slow: true, leaves: "known" },
  { verb: "bridge", to: "gap", does: "bridge TRAP", tool: POLE, check: ["dex", EASY], leaves: "known" },
  {
    verb: "tie",
    to: "gap",
    does: "rope the party across TRAP",
    tool: ROPE,
    check: ["str", VERY_EASY],
    slow: true,
    leaves: "known",
  },
  { verb: "climb", to: "gap", does: "jump TRAP", check: ["dex", HARD], leaves: "known" },
  { verb: "plug", to: "vent", does: "plug TRAP", tool: STUFFING, usesUp: true, check: ["dex", EASY], leaves: "spent" },
  { verb: "block", to: "vent", does: "screen off TRAP", tool: WEIGHT, usesUp: true, slow: true, leaves: "known" },
  { verb: "spike", to: "crushing", does: "wedge TRAP", tool: SPIKE, usesUp: true, noisy: true, leaves: "spent" },
  {
    verb: "block",
    to: "crushing",
    does: "prop TRAP",
    tool: WEIGHT,
    usesUp: true,
    check: ["str", EASY],
    slow: true,
    leaves: "known",
  },
  { verb: "mark", to: "rune", does: "spoil TRAP", tool: CHALK, usesUp: true, check: ["int", EASY], leaves: "spent" },
  {
    verb: "pour",
    to: "rune",
    does: "wash out TRAP",
    tool: [(subject, world) => isWater(subject) && isExpendable(world, subject), "water"],
    usesUp: true,
    check: ["int", MODERATE],
    leaves: "spent",
  },
  {
    verb: "read",
    to: "rune",
    does: "work out the way past TRAP",
    check: ["int", MODERATE],
    slow: true,
    leaves: "known",
  },
  { verb: "prod", to: "sprung", does: "spring TRAP", tool: POLE, check: ["dex", EASY], noisy: true, leaves: "spent" },
  {
    verb: "throw",
    to: "sprung",
    does: "spring TRAP",
    tool: [isLitter, "something small to throw"],
    usesUp: true,
    noisy: true,
    leaves: "spent",
  },
  {
    verb: "break",
    to: "sprung",
    does: "cut TRAP free",
    tool: [(subject) => has(subject, "edged"), "a blade"],
    check: ["dex", HARD],
    leaves: "spent",
  },
  {
    verb: "mark",
    to: "sprung",
    does: "mark a safe way past TRAP",
    tool: CHALK,
    usesUp: true,
    slow: true,
    leaves: "known",
  },
  { verb: "tie", to: "hanging", does: "tie TRAP off", tool: ROPE, usesUp: true, slow: true, leaves: "known" },
  {
    verb: "prod",
    to: "hanging",
    does: "bring down TRAP",
    tool: POLE,
    check: ["dex", EASY],
    noisy: true,
    leaves: "spent",
  },
  {
    verb: "spike",
    to: "hanging",
    does: "pin TRAP",
    tool: SPIKE,
    usesUp: true,
    check: ["dex", MODERATE],
    leaves: "spent",
  },
];

/** Verbs that mean the same thing to a trap. */
const ALIKE: Record<string, string[]> = {
  block: ["plug", "spike", "bridge"],
  plug: ["block", "spike"],
  spike: ["block"],
  break: ["mark"],
  douse: ["pour"],
  topple: ["prod"],
  knock: ["prod"],
};

/** Settles a trap, and the question of it if that is being asked. */
export function settleTrap(world: World, trap: Trap, state: Trap["state"]): void {
  const { frames } = activeGroup(world);
  const asking = frames.find((frame) => frame.kind === "trap" && currentArea(world).traps[frame.index] === trap);
  if (asking) remove(frames, asking);
  if (state === "spent") spendTrap(trap);
  else trap.state = state;
}

export function fumbleTrap(game: Game, trap: Trap, hero: Hero): void {
  settleTrap(game, trap, "spent");
  springTrap(game, trap, hero);
}

function deedFor({ world, target }: Wish, trap: Trap, answer: TrapAnswer, tool: Subject | undefined): Deed {
  const { verb, to, does, usesUp, check, slow, noisy, leaves } = answer;
  return {
    does: does.replace("TRAP", () => the(target)) + using(tool),
    stakes: [
      leaves === "known" && "It stays set for whatever comes after you.",
      usesUp && tool?.item && `It uses up ${withArticle(tool.name)}.`,
      check && "Failure sets it off.",
    ]
      .filter(Boolean)
      .join(" "),
    tool,
    check,
    minutes: slow ? slowly(world) : quickly(world),
    noisy,
    told: `${to}-${verb}`,
    pass(game, hero) {
      if (usesUp && tool?.thing && !has(tool, "liquid"))
        leaveAs(tool.thing, has(tool, "small") ? "gone" : "used on the trap");
      else if (usesUp && tool) drawFrom(game, tool);
      settleTrap(game, trap, leaves);
      awardIdea(game, hero, to);
    },
    fail: (game, hero) => fumbleTrap(game, trap, hero),
  };
}

export function answerTrap(wish: Wish, trap: Trap, verb: string, strictly = false): Ruling {
  const { world, target } = wish;
  const fitting = ANSWERS.filter(({ to }) => has(target, to));
  const answers = [verb, ...(strictly ? [] : (ALIKE[verb] ?? []))].flatMap((each) =>
    fitting.filter((answer) => answer.verb === each),
  );
  for (const answer of answers) {
    if (trap.state === "known" && (answer.leaves === "known" || trap.lasting))
      return `you have a way past ${the(target)} already`;
    const tool = answer.tool && toolFor(wish, (subject) => answer.tool?.[0](subject, world) === true);
    if (tool || !answer.tool) return deedFor(wish, trap, answer, tool);
  }
  if (trap.state === "known" && verb === "throw") return `nothing would come of throwing things at ${the(target)} now`;
  if (trap.state === "known") return `you have a way past ${the(target)} already, and it is on the map`;
  const needed = answers[0]?.tool?.[1];
  return needed ? lacking(wish, needed) : `that is no answer to ${the(target)}`;
}
