import { noteOf, percent } from "../../base/words.ts";
import type { EffectOf, PuzzleKind } from "../../content/schema/effects.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { openStream } from "../../dice/stream.ts";
import { ABILITY_NAMES, bestCheck, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { type EventOf, who } from "../../rules/events.ts";
import { activeGroup, type Game, heroesOf, leaderOf, queueEffects, rule, type World } from "../../rules/game.ts";
import { awardXp } from "../../rules/party/heroes.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { FrameOf, Scope } from "../../rules/state/game.ts";
import type { Offer } from "../choice.ts";
import { makePuzzle } from "../puzzles/make.ts";
import { stakesIn, stakesInWords } from "../stakes.ts";

/** Intelligence does for every kind not listed. */
const ABILITIES: Partial<Record<PuzzleKind, Ability>> = { music: "cha", search: "wis", alertness: "wis" };

export function posePuzzle(game: Game, { kind, pass, fail }: EffectOf<"puzzle">, scope: Scope): void {
  const { content, state } = game;
  // Riddles are taken in order from a seeded start, so that none comes twice.
  const riddle = openStream(state.setup.seed, "riddles").pick(Object.keys(content.riddles).length) + state.riddlesAsked;
  if (kind === "riddle") state.riddlesAsked += 1;
  const puzzle = {
    kind,
    ...makePuzzle(content, kind, openStream(state.setup.seed, "puzzle", state.clock, state.step), riddle),
  };
  game.emit({ type: "puzzle", kind, question: puzzle.question, ruling: "puzzles" });
  activeGroup(game).frames.push({ kind: "puzzle", puzzle, pass, fail, scope });
}

/** The player can give an answer, which takes no dice, or leave it to the best hero's check. */
export function puzzleOffers(world: World, { puzzle, pass, fail, scope }: FrameOf<"puzzle">): Offer[] {
  const conclude = (game: Game, variant: EventOf<"answer">["variant"], hero: Hero): void => {
    const answer = puzzle.answers[puzzle.correct] ?? "";
    activeGroup(game).frames.pop();
    game.emit({ type: "answer", variant, who: who(hero), answer, explanation: puzzle.explanation, ruling: "puzzles" });
    if (variant === "right") awardXp(game, heroesOf(game), rule(world, "xp.puzzle"), "deeds");
    queueEffects(game, variant.endsWith("right") ? pass : fail, { ...scope, targets: [hero.id] });
  };
  const check = bestCheck(world, ABILITIES[puzzle.kind] ?? "int", rule(world, "check.puzzle"));
  const odds = checkOdds(world, check);
  const stakes = { pass: stakesIn(world, pass), fail: stakesIn(world, fail), maybe: [] };
  return [
    ...puzzle.answers.map(
      (label, index): Offer => ({
        id: `answer:${index + 1}`,
        kind: "answer",
        label,
        resolve: (game) => conclude(game, index === puzzle.correct ? "right" : "wrong", leaderOf(game)),
      }),
    ),
    {
      id: "check",
      kind: "attempt",
      label: `Leave it to ${check.hero.name}`,
      note: noteOf(
        `${ABILITY_NAMES[check.ability]} ${percent(odds)}`,
        stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
      ),
      odds,
      stakes,
      resolve: (game) => conclude(game, makeCheck(game, check) ? "hero-right" : "hero-wrong", check.hero),
    },
  ];
}
