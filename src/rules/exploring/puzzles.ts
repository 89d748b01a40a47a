import { makePuzzle } from "../../content/puzzles/make.ts";
import type { EffectOf, PuzzleKind } from "../../content/schema/effects.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { openStream } from "../../dice/stream.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { closeFrame, type Game, heroesOf, leaderOf, openFrame, queueEffects, rule } from "../game.ts";
import { awardXp } from "../party/heroes.ts";
import type { Hero } from "../state/creatures.ts";
import type { FrameOf, Scope } from "../state/game.ts";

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
  openFrame(game, { kind: "puzzle", puzzle, pass, fail, scope });
}

export const puzzleCheck = (world: World, kind: PuzzleKind): Check =>
  bestCheck(world, ABILITIES[kind] ?? "int", rule(world, "check.puzzle"));

function conclude(game: Game, frame: FrameOf<"puzzle">, variant: EventOf<"answer">["variant"], hero: Hero): void {
  const { puzzle, pass, fail, scope } = frame;
  const answer = puzzle.answers[puzzle.correct] ?? "";
  closeFrame(game);
  game.emit({ type: "answer", variant, who: who(hero), answer, explanation: puzzle.explanation, ruling: "puzzles" });
  if (variant === "right") awardXp(game, heroesOf(game), rule(game, "xp.puzzle"), "deeds");
  queueEffects(game, variant.endsWith("right") ? pass : fail, { ...scope, targets: [hero.id] });
}

export const answerPuzzle = (game: Game, frame: FrameOf<"puzzle">, answer: number): void =>
  conclude(game, frame, answer === frame.puzzle.correct ? "right" : "wrong", leaderOf(game));

export const leavePuzzleTo = (game: Game, frame: FrameOf<"puzzle">, check: Check): void =>
  conclude(game, frame, makeCheck(game, check) ? "hero-right" : "hero-wrong", check.hero);
