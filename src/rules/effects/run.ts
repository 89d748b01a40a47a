import { best } from "../../base/lists.ts";
import { MAX_NESTING } from "../../content/content.ts";
import type { CreatureEffect, Effect, EffectOf } from "../../content/schema/effects.ts";
import { shuffled } from "../../dice/stream.ts";
import { bestCheck, makeCheck, resists } from "../creature/checks.ts";
import { applyEffect } from "../creature/effects.ts";
import { newBand } from "../creature/monsters.ts";
import { layFeature, layStair, layTrap } from "../dungeon/build.ts";
import { rollMonsters } from "../dungeon/threat.ts";
import { enchantLast, rollFind } from "../dungeon/treasure.ts";
import { readMap, revealSecrets } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import { pointOutStair } from "../exploring/entering.ts";
import { posePuzzle } from "../exploring/puzzles.ts";
import { comeUponTrap } from "../exploring/traps.ts";
import { displace } from "../exploring/walking.ts";
import {
  activeGroup,
  currentArea,
  currentFight,
  type Game,
  heroesOf,
  leaderOf,
  openFrame,
  queueEffects,
  standing,
} from "../game.ts";
import { isLit } from "../light.ts";
import { meetOldFace, wanderIn } from "../meeting/wanderers.ts";
import { freeAdventurer } from "../party/captives.ts";
import { addPressure, passTime, wanderingCheck } from "../party/clock.ts";
import { awardXp } from "../party/heroes.ts";
import { delay, loseSupplies, mislayItem, rollStress, separateOrDelay } from "../pressure/setbacks.ts";
import { markerCount } from "../pressure/stress.ts";
import type { Hero } from "../state/creatures.ts";
import type { FrameOf, Scope } from "../state/game.ts";
import { isRerolledInPlay } from "./rerolls.ts";
import { type Branching, follow, isBranching } from "./rows.ts";
import { heroesAimedAt, heroesNamed } from "./targets.ts";

/** The verbs that can happen between one round of a fight and the next. The rest wait for it to end. */
const MID_FIGHT: Effect["do"][] = ["stress", "roll", "adjust"];

/** The row being run, and whom it touches. */
interface Occasion {
  game: Game;
  scope: Scope;
  targets: Hero[];
  /** The first of the targets, or else the leader. */
  subject: Hero;
  /** Names the dice for what this effect finds, if the place has them fixed. */
  place: string | undefined;
}

const tellNothing = ({ game, subject }: Occasion): void =>
  game.emit({ type: "note", key: "passing.nothing", who: who(subject) });

function branch(occasion: Occasion, effect: Branching): void {
  const { game, scope, place } = occasion;
  if (scope.nesting >= MAX_NESTING) return;
  const effects = follow(game, game.rollerFor(place), effect, {
    holds: (circumstance) =>
      circumstance === "lit" ? isLit(game) : circumstance === "in-corridor" && currentArea(game).kind === "corridor",
    rerolls: (inner) => isRerolledInPlay(game, inner, scope.passing),
    turns: game.state,
  });
  // What a row says of its own room is not true of the place where the party happens to be.
  const elsewhere = scope.passing && effects.some((inner) => inner.do === "place");
  queueEffects(game, elsewhere ? effects.filter((inner) => inner.do !== "say") : effects, {
    ...scope,
    place,
    nesting: scope.nesting + 1,
  });
  if (scope.passing && effect.do === "roll" && effects.every((inner) => inner.do === "place")) tellNothing(occasion);
}

function select(game: Game, { who: whom, count }: EffectOf<"target">): Hero[] {
  const heroes = heroesAimedAt(game, whom);
  return whom === "random"
    ? shuffled(game.dice, heroes).slice(0, count ? game.roll(count, "heroes struck") : 1)
    : heroes;
}

function test({ game, scope, targets }: Occasion, { ability, modifier = 0, each, pass, fail }: EffectOf<"test">): void {
  const heroes = each || ability === "save" ? targets : [bestCheck(game, ability, modifier).hero];
  const attempts = heroes.map((hero) => {
    const passed =
      ability === "save" ? resists(game, hero, ability, -modifier) : makeCheck(game, { hero, ability, modifier });
    const effects = (passed ? pass : fail) ?? [];
    if (effects.length === 0) game.emit({ type: "check", variant: passed ? "passed" : "failed", who: who(hero) });
    return { hero, effects };
  });
  for (const { hero, effects } of attempts.reverse()) {
    // Where each hero rolls, each meets a fate of their own.
    const place = scope.place && (heroes.length > 1 ? `${scope.place} ${hero.id}` : scope.place);
    queueEffects(game, effects, { ...scope, place, targets: [hero.id] });
  }
}

function halfOfGroup(game: Game): Hero[] {
  const heroes = standing(game);
  const taken = shuffled(game.dice, heroes).slice(0, Math.floor(heroes.length / 2));
  return heroes.filter((hero) => taken.includes(hero));
}

const touchTargets = ({ game, scope, targets }: Occasion, effect: CreatureEffect): void => {
  for (const hero of targets) applyEffect(game, effect, hero, { cause: scope.cause, tags: [], deadly: scope.deadly });
};

/** Help that is not aimed at anyone goes to whoever needs it most. */
function help(occasion: Occasion, effect: EffectOf<"heal" | "remove">, need: (hero: Hero) => number): void {
  const { game, scope, targets } = occasion;
  const neediest = best(heroesOf(game), need);
  const helped = (
    targets.length === 1 && neediest && (scope.targets.length === 0 || need(occasion.subject) === 0)
      ? [neediest]
      : targets
  ).filter((hero) => need(hero) > 0 || hero.conditions.length > 0);
  touchTargets({ ...occasion, targets: helped }, effect);
  if (helped.length === 0) game.emit({ type: "note", key: `unneeded.${effect.do}`, who: who(occasion.subject) });
}

/** Whatever time or noise brings waits until the rest of the row has been told. */
function afterThisRow(game: Game, act: () => void): void {
  const { frames } = activeGroup(game);
  const before = frames.length;
  act();
  const brought = frames.splice(before);
  frames.splice(frames.findLastIndex(({ kind }) => kind !== "effects") + 1, 0, ...brought);
}

/** For a verb that only means something while a place is being built. */
const alreadyBuilt = (): void => {};

/** What each verb does in play. */
const VERBS: {
  [Verb in Exclude<Effect["do"], Branching["do"]>]: (occasion: Occasion, effect: EffectOf<Verb>) => void;
} = {
  damage: touchTargets,
  heal: (occasion, effect) => help(occasion, effect, ({ hp, maxHp }) => maxHp - hp),
  condition: touchTargets,
  slay: touchTargets,
  drain: touchTargets,
  cleanse: touchTargets,
  adjust: touchTargets,
  remove: (occasion, effect) => help(occasion, effect, markerCount),
  shape: alreadyBuilt,
  corridor: alreadyBuilt,
  exit: alreadyBuilt,
  door: alreadyBuilt,
  place: alreadyBuilt,
  landing: alreadyBuilt,
  trigger: alreadyBuilt,
  test,
  target: ({ game, scope }, effect) =>
    queueEffects(game, effect.effects, { ...scope, targets: select(game, effect).map(({ id }) => id) }),
  say: ({ game, subject }, { key }) => game.emit({ type: "note", key, who: who(subject) }),
  tell: ({ game }, { text }) => game.emit({ type: "told", line: text }),
  choose({ game, scope, subject }, { prompt, options }) {
    game.emit({ type: "note", key: prompt, who: who(subject) });
    openFrame(game, { kind: "choose", options, scope });
  },
  puzzle: ({ game, scope }, effect) => posePuzzle(game, effect, scope),
  encounter({ game, place }, effect) {
    const rolled = rollMonsters(game, game.rollerFor(place), effect, true);
    if (rolled.length > 0) wanderIn(game, newBand(rolled, "wanderers"));
  },
  wanderers({ game }, { certain }) {
    if (!certain) afterThisRow(game, () => wanderingCheck(game, "noise"));
    else if (!meetOldFace(game)) queueEffects(game, [{ do: "roll", table: "@wanderer" }]);
  },
  trap({ game }, effect) {
    const area = currentArea(game);
    const trap = layTrap({ effect, rolls: [] }, area.heart, null);
    area.traps.push(trap);
    comeUponTrap(game, trap);
  },
  feature({ game, subject }, effect) {
    const area = currentArea(game);
    area.features.push(layFeature(effect, area.heart));
    game.emit({ type: "feature", variant: effect.id, leader: who(subject) });
  },
  stairs({ game }, { to, kind = "stairs" }) {
    const area = currentArea(game);
    if (area.stairs.some((other) => other.to === to)) return;
    const stair = layStair(game, { to, kind, landing: "passage" }, area.heart);
    area.stairs.push(stair);
    pointOutStair(game, stair);
  },
  give(occasion, effect) {
    const { game, scope, place } = occasion;
    if (scope.passing) tellNothing(occasion);
    else currentArea(game).loot.push(rollFind(game, game.rollerFor(place), effect));
  },
  enchant({ game, scope }, { plus }) {
    if (!scope.passing) enchantLast(game, currentArea(game).loot, plus);
  },
  take: ({ game, subject }, { what }) =>
    what === "item" ? mislayItem(game, subject) : loseSupplies(game, what, subject),
  boon({ game: { state } }, { id }) {
    if (!state.boons.includes(id)) state.boons.push(id);
  },
  reveal({ game }, { what }) {
    if (what === "map") readMap(game);
    const [found] = what === "map" ? [] : revealSecrets(game, currentArea(game));
    game.emit({
      type: "reveal",
      variant: what === "map" || found ? what : "nothing",
      ...(found && { direction: found.direction }),
      ...(what === "map" && { ruling: "maps" }),
    });
  },
  xp: ({ game }, { amount }) => awardXp(game, heroesOf(game), game.roll(String(amount), "experience"), "deeds"),
  recruit: ({ game }, effect) => freeAdventurer(game, effect),
  move: ({ game }, { to }) => displace(game, to),
  darken({ game, subject }) {
    currentArea(game).lighting = "dark";
    game.emit({ type: "darkness", who: who(subject), ruling: "light" });
    addPressure(game, "darkness");
  },
  time: ({ game }, { minutes }) => afterThisRow(game, () => passTime(game, minutes)),
  stress: ({ game }, { from }) => rollStress(game, from),
  delay: ({ game }) => delay(game),
  separate: ({ game, targets }, { who: whom }) =>
    separateOrDelay(game, whom === "half" ? halfOfGroup(game) : targets.filter(({ hp }) => hp > 0)),
};

const subjectOf = (effect: Effect): string => (effect.do === "roll" ? effect.table : effect.do);

/**
 * The name of an effect's dice. It goes by what is rolled and not by when, so every option that opens a chest finds
 * the same in it.
 */
function placeOf(effect: Effect, { scope, effects: later }: FrameOf<"effects">): string | undefined {
  const twins = later.filter((other) => subjectOf(other) === subjectOf(effect)).length;
  return scope.place && `${scope.place} ${subjectOf(effect)} ${twins}`;
}

function runEffect(game: Game, effect: Effect, frame: FrameOf<"effects">): void {
  const { scope } = frame;
  const targets = heroesNamed(game, scope.targets);
  const occasion = { game, scope, targets, subject: targets[0] ?? leaderOf(game), place: placeOf(effect, frame) };
  if (isBranching(effect)) branch(occasion, effect);
  else (VERBS[effect.do] as (occasion: Occasion, effect: Effect) => void)(occasion, effect);
}

/** Runs the next effect of the top frame. */
export function continueEffects(game: Game, frame: FrameOf<"effects">): void {
  const { frames } = activeGroup(game);
  const fight = currentFight(game);
  const [effect] = frame.effects;
  if (fight && effect && !MID_FIGHT.includes(effect.do)) {
    frames.splice(frames.indexOf(fight), 0, ...frames.splice(-1));
    return;
  }
  frame.effects.shift();
  if (frame.effects.length === 0) frames.pop();
  if (effect) runEffect(game, effect, frame);
}
