import { type Dice, shuffled } from "../../dice/stream.ts";
import type { Content } from "../content.ts";
import type { Puzzle } from "./puzzle.ts";

export function riddlePuzzle(content: Content, dice: Dice, riddleNumber: number): Puzzle {
  const riddles = Object.values(content.riddles);
  const riddle = riddles.at(riddleNumber % riddles.length);
  if (riddle === undefined) throw new Error("The packs hold no riddles");
  const answers = shuffled(dice, [riddle.answer, ...riddle.decoys]);
  return {
    question: riddle.question,
    answers,
    correct: answers.indexOf(riddle.answer),
    explanation: `${riddle.answer} is the only answer that fits every line.`,
  };
}
