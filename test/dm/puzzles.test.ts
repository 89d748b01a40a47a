import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import type { Content } from "../../src/content/content.ts";
import { makePuzzle } from "../../src/content/puzzles/make.ts";
import type { Puzzle } from "../../src/content/puzzles/puzzle.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "../../src/content/schema/effects.ts";
import { type Riddle, riddleSchema } from "../../src/content/schema/story.ts";
import { openStream } from "../../src/dice/stream.ts";

const file = readFileSync(new URL("../../data/house/riddles.yaml", import.meta.url), "utf8");
const riddles: Riddle[] = riddleSchema.array().parse(parse(file).riddles);
const content = { riddles: Object.fromEntries(riddles.map((riddle) => [riddle.id, riddle])) } as Content;

const make = (kind: PuzzleKind, seed: number): Puzzle => makePuzzle(content, kind, openStream("puzzle", seed), seed);
const matches = (text: string, pattern: RegExp): string[][] => [...text.matchAll(pattern)].map((hit) => hit.slice(1));
const numbersIn = (text: string): number[] => matches(text, /(\d+)/g).map(Number);
const lastWord = (text: string): string => text.split(" ").at(-1) ?? "";

function orderings(items: string[]): string[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) => orderings(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

/** Each says whether an answer is right, knowing only what the player is shown. */
const SOLVERS: Record<PuzzleKind, (question: string, answer: string) => boolean> = {
  riddle: (question, answer) => riddles.some((riddle) => riddle.question === question && riddle.answer === answer),
  music(question, answer) {
    const bars = matches(`${question} ${answer}`, /([A-G])-([A-G])-([A-G])/g);
    return [0, 1, 2].every((place) => {
      const notes = bars.map((bar) => bar[place].charCodeAt(0));
      return new Set(notes.slice(1).map((note, bar) => (note - notes[bar] + 7) % 7)).size === 1;
    });
  },
  maths(question, answer) {
    if (question.includes("drums")) {
      const gapsOf = (run: number[]) => run.slice(1).map((value, place) => value - run[place]);
      return new Set(gapsOf(gapsOf(numbersIn(`${question} ${answer}`)))).size === 1;
    }
    const [[asked]] = matches(question, /must the (\w+) dial/g);
    const twice = matches(question, /(\w+) and (\w+) add up to (\d+)/g).reduce(
      (total, [one, other, sum]) => total + ([one, other].includes(asked) ? 1 : -1) * Number(sum),
      0,
    );
    return twice === 2 * numbersIn(answer)[0];
  },
  stairs(question, answer) {
    const [, loop, up, down, again] = numbersIn(question);
    return 1 + ((up - down + again) % loop) === numbersIn(answer)[0];
  },
  targets(question, answer) {
    const clues = matches(question, /The (\w+) fell just (before|after) the (\w+)/g);
    const order = orderings([...new Set(clues.flatMap(([one, , other]) => [one, other]))]).find((beasts) =>
      clues.every(([one, when, other]) => beasts.indexOf(other) - beasts.indexOf(one) === (when === "before" ? 1 : -1)),
    );
    const [[place]] = matches(question, /that fell (\w+)/g);
    return order[["first", "second", "third", "fourth", "fifth"].indexOf(place)] === lastWord(answer);
  },
  torches(question, answer) {
    const [burning, touches] = `${question} ${answer}`.split("You touch").map(numbersIn);
    const changes = (cresset: number) => touches.filter((touch) => Math.abs(touch - cresset) <= 1).length;
    return [1, 2, 3, 4, 5, 6, 7].every((cresset) => (Number(burning.includes(cresset)) + changes(cresset)) % 2 === 1);
  },
  gaming(question, answer) {
    const [pawns, , most] = numbersIn(question);
    const wins = [question.includes("loses")];
    for (let left = 1; left <= pawns; left++) wins.push(wins.slice(-most).includes(false));
    return !wins[pawns - numbersIn(answer)[0]];
  },
  physics(question, answer) {
    const [given] = numbersIn(answer);
    if (question.includes("beam")) {
      const [inner, near, outer, far, stone] = numbersIn(question);
      return inner * near + outer * far === stone * given;
    }
    const teeth = numbersIn(question.split("teeth")[0]);
    const [[cranks, way]] = matches(question, /(\d+) turns (left|right)/g);
    const turns = teeth.slice(1).reduce((spin, cog, place) => (-spin * teeth[place]) / cog, Number(cranks));
    return Math.abs(turns - (lastWord(answer) === way ? given : -given)) < 1e-9;
  },
  astrology(question, answer) {
    const [night] = numbersIn(answer);
    return matches(question, /night (\d+) and every (\d+)/g).every(
      ([first, period]) => night >= Number(first) && (night - Number(first)) % Number(period) === 0,
    );
  },
  lore(question, answer) {
    const facts = matches(question, /The (\w+) was made (before|after) the (\w+)/g);
    const [[rank, end]] = matches(question, /for the (second |third |)(oldest|newest)/g);
    const place = ["", "second ", "third "].indexOf(rank);
    return orderings([...new Set(facts.flatMap(([one, , other]) => [one, other]))])
      .filter((order) =>
        facts.every(([one, when, other]) => order.indexOf(one) < order.indexOf(other) === (when === "before")),
      )
      .some((order) => order.at(end === "oldest" ? place : -1 - place) === lastWord(answer));
  },
  search: (question, answer) => question.split(answer).length === 2,
  alertness(question, answer) {
    const [[was], [now]] = matches(question, new RegExp(`(\\w+) ${lastWord(answer)}\\b`, "g"));
    return was !== now;
  },
  wits(question, answer) {
    const key = answer.split(" ")[1];
    const truths = matches(question, /"It is ([^"]+)\."/g).filter(
      ([claim]) => claim.split(" ").includes(key) !== /^(not|neither) /.test(claim),
    );
    return truths.length === (question.includes("one of them lies") ? 2 : 1);
  },
};

/** How often a player wins who guesses evenly among the answers that a hunch favours. */
function winRate(puzzles: Puzzle[], hunch: (answers: string[]) => string[]): number {
  const wins = puzzles.map(({ answers, correct }) => {
    const guesses = hunch(answers);
    return guesses.includes(answers[correct]) ? 1 / guesses.length : 0;
  });
  return wins.reduce((total, win) => total + win, 0) / puzzles.length;
}

const byLength = (extreme: (...lengths: number[]) => number) => (answers: string[]) =>
  answers.filter((answer) => answer.length === extreme(...answers.map(({ length }) => length)));
const inOrder = (answers: string[]) => answers.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));

describe.each(PUZZLE_KINDS)("a puzzle of kind %s", (kind) => {
  const always = (check: (puzzle: Puzzle, seed: number) => void) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        check(make(kind, seed), seed);
      }),
      { seed: 1, numRuns: 100, endOnFailure: true },
    );

  test("fits the screen, in plain text that can be wrapped", () => {
    always(({ question, answers, explanation }) => {
      for (const text of [question, explanation, ...answers]) expect(text).toMatch(/^[!-~]+( [!-~]+)*$/);
      expect([question, explanation, ...answers].join(" ")).not.toMatch(/undefined|NaN| -\d/);
      expect(question.length).toBeLessThanOrEqual(280);
      expect(explanation).toMatch(/^[^.]{1,109}\.$/);
      for (const answer of answers) expect(answer.length).toBeLessThanOrEqual(30);
      expect([5, 6]).toContain(answers.length);
      expect(new Set(answers).size).toBe(answers.length);
    });
  });

  test("has one right answer, which its question leads to", () => {
    always(({ question, answers, correct }) => {
      expect(answers.filter((answer) => SOLVERS[kind](question, answer))).toEqual([answers[correct]]);
    });
  });

  test("is the same for the same seed", () => {
    always((puzzle, seed) => expect(make(kind, seed)).toEqual(puzzle));
  });

  test("varies, and does not give way to a guess by position, length or size", () => {
    const puzzles = Array.from({ length: 264 }, (_, seed) => make(kind, seed));
    const questions = new Set(puzzles.map(({ question }) => question));
    expect(questions.size).toBeGreaterThanOrEqual(kind === "riddle" ? riddles.length : 200);
    const hunches = [0, 1, 2, 3, 4, 5].flatMap((place) => [
      (answers: string[]) => answers.slice(place, place + 1),
      (answers: string[]) => inOrder(answers).slice(place, place + 1),
    ]);
    for (const hunch of [...hunches, byLength(Math.max), byLength(Math.min)]) {
      expect(winRate(puzzles, hunch)).toBeLessThan(0.3);
    }
  });

  test("can be made from dice that are stuck at either end", () => {
    for (const pick of [() => 0, (count: number) => count - 1]) {
      const { question, answers, correct } = makePuzzle(content, kind, { pick, die: () => expect.unreachable() }, 0);
      expect(answers.filter((answer) => SOLVERS[kind](question, answer))).toEqual([answers[correct]]);
    }
  });
});

describe("the riddles", () => {
  test("are short, with five decoys apiece and no id or answer used twice", () => {
    expect(new Set(riddles.map(({ id }) => id)).size).toBe(44);
    expect(new Set(riddles.map(({ answer }) => answer)).size).toBe(riddles.length);
    for (const { id, question, answer, decoys } of riddles) {
      expect(question, id).toMatch(/^[ -~]{1,170}$/);
      expect(new Set([answer, ...decoys]).size, id).toBe(6);
      const form = answer.startsWith("The ") ? /^The [ -~]{1,26}$/ : /^An? [ -~]{1,27}$/;
      for (const option of [answer, ...decoys]) expect(option, id).toMatch(form);
    }
  });

  test("come in catalogue order, and then round again", () => {
    const questions = riddles.map(({ question }) => question);
    const twiceOver = [...questions, ...questions];
    expect(twiceOver.map((_, number) => make("riddle", number).question)).toEqual(twiceOver);
  });
});
