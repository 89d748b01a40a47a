import { clueText, looksShut } from "../../exploring/doorways.ts";

// Verbs that find things out.

import { capitalised, listed, withArticle } from "../../../base/words.ts";
import { isUnexplored } from "../../dungeon/routes.ts";
import { who } from "../../events.ts";
import { hearBehind } from "../../exploring/senses.ts";
import type { Game, World } from "../../game.ts";
import { currentArea, queueEffects } from "../../game.ts";
import { isLit } from "../../light.ts";
import { addItem, countItem, isKnown, kindOfItem } from "../../party/items.ts";
import type { Hero } from "../../state/creatures.ts";
import type { Exit, Trap } from "../../state/dungeon.ts";
import type { ThingVerb } from "../deed.ts";
import {
  awardIdea,
  EASY,
  HARD,
  isPole,
  itIs,
  lacking,
  MODERATE,
  quickly,
  slowly,
  tell,
  toolFor,
  using,
} from "../deed.ts";
import { signOf } from "../furnishing.ts";
import { clearHazard, handle, uncover } from "../secrets.ts";
import type { Subject } from "../subject.ts";
import { HERE, has, the, thingSubject } from "../subject.ts";
import { isLeft, liveFeature, thingsIn } from "../things.ts";

/** Whatever can be seen of it without touching it. It is the one verb that is free. */
export const examine: ThingVerb = ({ world, target }) => {
  const { thing, exit } = target;
  if (!isLit(world) && !target.holder) return "it is too dark to make anything out. Something here might be lit";
  const state =
    thing?.states.at(-1) ??
    exit?.barrier?.by ??
    (exit && (looksShut(exit) ? exit.state : exit.state === "open" ? "open" : "shut"));
  const clue = exit && isUnexplored(world.state.level, exit) && clueText(world, exit);
  const all = target.id === HERE ? thingsIn(currentArea(world)) : [];
  const about = target.about || (target.item && isKnown(world, target.item) && kindOfItem(world, target.item).about);
  const line = [
    !isLeft(thing, "burnt", "broken") && about,
    state && `${capitalised(itIs(target))} ${state}${clue ? `: ${clue}` : ""}.`,
    all.length > 0 && `Within reach: ${listed(all.map((each) => the(thingSubject(world, currentArea(world), each))))}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    does: `examine ${the(target)}`,
    minutes: 0,
    told: line ? "examine" : "examine-bare",
    line,
    pass(game, hero) {
      for (const each of thing ? [thing] : all) {
        const sign = signOf(each);
        if (sign) tell(game, `sign-${sign}`, hero, thingSubject(game, currentArea(game), each));
      }
    },
  };
};

const hiddenTrapOn = (world: World, exit: Exit): Trap | undefined =>
  currentArea(world).traps.find((trap) => trap.exit === exit.id && trap.state === "hidden");

function showTrap(game: Game, hero: Hero, door: Subject): void {
  const trap = door.exit && hiddenTrapOn(game, door.exit);
  if (!trap) {
    tell(game, "no-trap", hero, door);
    return;
  }
  trap.state = "found";
  game.rolls.push(...trap.rolls.splice(0));
  game.emit({
    type: "trap-found",
    variant: trap.id,
    who: who(hero),
    trap: trap.name,
    trigger: trap.trigger,
    ruling: "traps",
  });
  awardIdea(game, hero, "door trap");
}

function strip(game: Game, hero: Hero, body: Subject, kinds: string[]): void {
  // Nobody in Haven buys what comes off a corpse, or wanderers would be a mint.
  const items = kinds.map((kind) => ({ kind, count: 1, worth: 0 }));
  for (const item of items) addItem(currentArea(game).floor, item);
  tell(game, "gear", hero, body, { line: listed(items.map((item) => withArticle(countItem(game, item).name))) });
}

/** Says that a thing hides something somewhere else, which a fair search would notice. */
function pointOn(game: Game, hero: Hero, subject: Subject): void {
  const where = subject.thing?.secret?.where;
  const options = subject.thing && liveFeature(currentArea(game), subject.thing)?.options;
  if (where || !options) tell(game, where ? `elsewhere-${where}` : "nothing", hero, subject);
  else tell(game, "untried", hero, subject, { line: options.map(({ label }) => `"${label}"`).join(" or ") });
}

export const search: ThingVerb = ({ world, target }) => {
  const { thing, exit } = target;
  if (!isLit(world)) return "it is too dark to search";
  if (exit)
    return {
      does: `go over ${the(target)} for traps`,
      check: ["wis", EASY],
      minutes: slowly(world),
      told: "search",
      pass: (game, hero) => showTrap(game, hero, target),
    };
  if (!thing) return `${itIs(target)} not hiding anything that a search would find`;
  if (isLeft(thing, "searched")) return `${the(target)} ${target.plural ? "have" : "has"} been searched`;
  return {
    does: `search ${the(target)}`,
    stakes: "Finds whatever is in it or behind it, with bare hands.",
    minutes: slowly(world),
    told: has(target, "dead") ? "search-dead" : "search",
    leaves: "searched",
    pass(game, hero) {
      const [gear, bitten] = [thing.gear?.splice(0) ?? [], thing.secret?.hazard];
      handle(game, hero, target);
      if (gear.length > 0) strip(game, hero, target, gear);
      else if (!uncover(game, hero, target, "inside", "behind", "water") && (!bitten || thing.secret))
        pointOn(game, hero, target);
    },
  };
};

export const open: ThingVerb = (wish) => {
  const { target } = wish;
  const ruling = has(target, "hollow") && target.thing ? search(wish) : `${the(target)} will not open like that`;
  return typeof ruling === "string" ? ruling : { ...ruling, does: `open ${the(target)} and look inside` };
};

export const read: ThingVerb = (wish) => {
  const { world, target } = wish;
  const { thing } = target;
  const lines = world.content.things[thing?.kind ?? target.item?.thing ?? ""]?.reads;
  if (!has(target, "written") || !lines) return `there is no writing on ${the(target)}`;
  if (!isLit(world)) return "it is too dark to read";
  const worn = thing?.secret?.where === "writing";
  const tool = worn ? toolFor(wish, (subject) => has(subject, "chalky")) : undefined;
  return {
    does: tool ? `take a rubbing of ${the(target)}${using(tool)}` : `read ${the(target)}`,
    stakes: worn ? "Part of it is hard to make out." : undefined,
    tool,
    check: worn ? ["int", tool ? EASY : HARD] : undefined,
    minutes: worn ? slowly(world) : quickly(world),
    told: "read",
    line: lines[(thing?.at ?? 0) % lines.length],
    leaves: "read",
    pass: (game, hero) => uncover(game, hero, target, "writing"),
  };
};

export const prod: ThingVerb = (wish) => {
  const { world, target } = wish;
  const tool = toolFor(wish, (subject) => isPole(subject) || (wish.tool !== undefined && subject.item !== undefined));
  if (!tool) return lacking(wish, "a pole or something as long");
  if (!target.thing && !target.exit && target.id !== HERE) return `prodding ${the(target)} would tell you nothing`;
  const long = has(tool, "long");
  return {
    does: `prod ${the(target)}${using(tool)}`,
    stakes: target.thing
      ? `Drives out vermin${long ? ", and reaches what is on top or under water" : ""}.`
      : "Finds a trap by feel.",
    tool,
    minutes: target.thing ? quickly(world) : slowly(world),
    check: target.exit && ["dex", long ? EASY : HARD],
    told: "prod",
    leaves: "prodded",
    pass(game, hero) {
      if (target.exit) showTrap(game, hero, target);
      else if (!target.thing) {
        tell(game, "wary", hero, target);
        queueEffects(game, [{ do: "boon", id: "trap-sense" }]);
      } else if (!clearHazard(game, hero, target, "vermin") && !(long && uncover(game, hero, target, "above", "water")))
        sound(game, hero, target);
    },
  };
};

/** What an ear or a knuckle can tell: that something is there, and where. */
function sound(game: Game, hero: Hero, subject: Subject): void {
  const sign = subject.thing && signOf(subject.thing);
  tell(game, sign ? `sign-${sign}` : "nothing", hero, subject);
}

export const knock: ThingVerb = ({ world, target }) => {
  const { exit, thing } = target;
  if (exit && !isUnexplored(world.state.level, exit)) return "you know what is on the other side";
  if (!exit && (!thing || has(target, "trace"))) return `there is nothing of ${the(target)} to knock on`;
  return {
    does: `knock on ${the(target)}`,
    stakes: exit ? "Whatever lives behind it is sure to give itself away." : "Drives out vermin, and finds a hollow.",
    minutes: quickly(world),
    noisy: exit !== undefined,
    told: exit ? "knock-door" : "knock",
    leaves: "sounded",
    pass(game, hero) {
      if (exit) hearBehind(game, hero, exit, true);
      else if (!clearHazard(game, hero, target, "vermin") && !uncover(game, hero, target, "behind"))
        sound(game, hero, target);
    },
  };
};

export const listen: ThingVerb = ({ world, target }) => {
  const { exit, thing } = target;
  if (exit && (exit.listened || !isUnexplored(world.state.level, exit)))
    return `you have heard all there is to hear at ${the(target)}`;
  if (!exit && !thing && target.id !== HERE)
    return `${the(target)} ${target.plural ? "have" : "has"} nothing to say to an ear`;
  return {
    does: `listen at ${the(target)}`,
    stakes: exit && "Tells for certain whether monsters wait, and what kind.",
    check: exit && ["wis", MODERATE],
    minutes: quickly(world),
    told: "listen",
    leaves: "sounded",
    pass: (game, hero) => (exit ? hearBehind(game, hero, exit, true) : sound(game, hero, target)),
    fail: (game, hero) => exit && hearBehind(game, hero, exit, false),
  };
};
