import { commandable } from "../combat/fighting-on.ts";
import { isHeld } from "../dungeon/routes.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, currentFight } from "../game.ts";
import type { Trap } from "../state/dungeon.ts";
import type { Ruling, ThingVerb, Wish } from "./deed.ts";
import { itIs } from "./deed.ts";
import type { Subject } from "./subject.ts";
import { the } from "./subject.ts";
import { isLeft } from "./things.ts";
import * as carrying from "./verbs/carrying.ts";
import * as comforts from "./verbs/comforts.ts";
import * as elements from "./verbs/elements.ts";
import { GAMBITS } from "./verbs/facing.ts";
import * as looking from "./verbs/looking.ts";
import * as moving from "./verbs/moving.ts";
import * as securing from "./verbs/securing.ts";
import { answerTrap } from "./verbs/trap-answers.ts";

/** Every verb, in the order that a menu lists them. A player's words for each are under `words` in the data. */
const VERBS = {
  examine: looking.examine,
  search: looking.search,
  open: looking.open,
  read: looking.read,
  take: carrying.take,
  push: moving.push,
  topple: moving.topple,
  climb: moving.climb,
  work: comforts.work,
  prod: looking.prod,
  knock: looking.knock,
  listen: looking.listen,
  light: elements.light,
  burn: elements.burn,
  douse: elements.douse,
  pour: elements.pour,
  drink: comforts.drink,
  eat: comforts.eat,
  pray: comforts.pray,
  sit: comforts.sit,
  ring: comforts.ring,
  hide: securing.hide,
  shut: securing.shut,
  spike: securing.spike,
  block: securing.block,
  tie: securing.tie,
  mark: securing.mark,
  break: moving.smash,
  throw: carrying.hurl,
  drop: carrying.drop,
  give: carrying.give,
  go: moving.go,
  bridge: ({ target }) => `${itIs(target)} not a gap to be bridged`,
  plug: (wish) =>
    wish.target.exit ? securing.block(wish) : `nothing comes out of ${the(wish.target)} that needs stopping`,
} satisfies Record<string, ThingVerb>;

export type VerbName = keyof typeof VERBS;
export const VERB_NAMES = Object.keys(VERBS) as VerbName[];
export const isVerbName = (name: string): name is VerbName => Object.hasOwn(VERBS, name);

/** These can be done to a thing that is on fire. */
const AT_ARMS_LENGTH: VerbName[] = ["examine", "douse", "pour", "throw"];

/** Why nothing at all can be tried just now, if that is so. */
export function whyNotNow(world: World): string | undefined {
  const frame = activeGroup(world).frames.at(-1);
  if (world.state.outcome !== null) return "the game is over";
  if (frame?.kind === "fight")
    return frame.round > 0 || commandable(world).length === 0
      ? "blows are falling, and there is only time for orders"
      : undefined;
  if (frame?.kind === "town") return "Haven is no place for that";
  return !frame || frame.kind === "trap" || frame.kind === "door" ? undefined : "there is a question to settle first";
}

/** The trap that is being decided about, which nothing but an answer to it can wait for. */
export function pressingTrap(world: World): Trap | undefined {
  const frame = activeGroup(world).frames.at(-1);
  return frame?.kind === "trap" ? currentArea(world).traps[frame.index] : undefined;
}

export const wishFor = (world: World, around: readonly Subject[], target: Subject, tool?: Subject): Wish => ({
  world,
  around,
  target,
  tool,
  facing: currentFight(world),
});

/** The DM's ruling on one verb. It rolls nothing and changes nothing. */
export function ruleOn(verb: VerbName, wish: Wish, strictly = false): Ruling {
  const { world, target, facing, around } = wish;
  const frame = activeGroup(world).frames.at(-1);
  const foes = (target.foes ? target : undefined) ?? around.find((subject) => subject.foes);
  if (verb === "examine") return VERBS.examine(wish);
  if (isLeft(target.thing, "burning") && !AT_ARMS_LENGTH.includes(verb)) return `${itIs(target)} on fire`;
  if (facing && foes)
    return GAMBITS[verb]?.(wish, facing, foes) ?? `there is no time for that with ${the(foes)} watching`;
  if (target.trap) return answerTrap(wish, target.trap, verb, strictly);
  if (pressingTrap(world)) return "the trap is in the way of that";
  if (frame?.kind === "door" && target.exit?.id !== frame.exit) return "the door has to be settled first";
  if (isHeld(currentArea(world))) return "the monsters here would notice";
  return VERBS[verb](wish);
}
