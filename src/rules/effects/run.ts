import { MAX_NESTING } from "../../content/content.ts";
import type { Effect } from "../../content/schema/effects.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, currentFight, type Game, isConscious, leaderOf, queueEffects } from "../game.ts";
import { isLit } from "../light.ts";
import type { FrameOf } from "../state/game.ts";
import type { Occasion, VerbHooks } from "./hooks.ts";
import { verbOf } from "./registry.ts";
import { isRerolledInPlay } from "./rerolls.ts";
import { heroesNamed } from "./targets.ts";

export const tellNothing = ({ game, subject }: Occasion): void =>
  game.emit({ type: "note", key: "passing.nothing", who: who(subject) });

function branch(occasion: Occasion, effect: Effect, follow: NonNullable<VerbHooks<Effect>["follow"]>): void {
  const { game, scope, place } = occasion;
  if (scope.nesting >= MAX_NESTING) return;
  const effects = follow(game, game.rollerFor(place), effect, {
    holds(circumstance) {
      if (circumstance === "added-stress") return scope.added === true;
      return circumstance === "lit"
        ? isLit(game)
        : circumstance === "in-corridor" && currentArea(game).kind === "corridor";
    },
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
  if (scope.stressed && !targets.some(isConscious)) return;
  const occasion = { game, scope, targets, subject: targets[0] ?? leaderOf(game), place: placeOf(effect, frame) };
  const { follow, run } = verbOf(effect);
  if (follow) branch(occasion, effect, follow);
  else run?.(occasion, effect);
}

/** Runs the next effect of the top frame. */
export function continueEffects(game: Game, frame: FrameOf<"effects">): void {
  const { frames } = activeGroup(game);
  const fight = currentFight(game);
  const [effect] = frame.effects;
  if (fight && effect && !verbOf(effect).midFight) {
    frames.splice(frames.indexOf(fight), 0, ...frames.splice(-1));
    return;
  }
  frame.effects.shift();
  if (frame.effects.length === 0) frames.pop();
  if (effect) runEffect(game, effect, frame);
}
