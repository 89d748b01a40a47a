/** A question that a player can answer from its text alone. */
export interface Puzzle {
  /** One paragraph of ASCII, safe to word-wrap. */
  question: string;
  answers: string[];
  /** The index of the one right answer. */
  correct: number;
  /** One sentence on why that answer is right. */
  explanation: string;
}
