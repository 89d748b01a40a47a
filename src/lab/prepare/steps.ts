import { capitalised } from "../../base/words.ts";
import type { Outline } from "../../export/level/outline.ts";

/** Words for some effects, with the ways that they can go listed under them. */
export interface Step extends Outline {
  /** It says whom it falls on, so words that ran on from it would seem to fall on them too. */
  aimed?: boolean;
}

const joined = (text: string, clause: string): string =>
  /[.!?]"?$/.test(text) ? `${text} ${capitalised(clause)}` : `${text}; ${clause}`;

/** Runs steps together on a line, up to one that branches or is aimed. */
export function runTogether(steps: readonly Step[]): Step[] {
  const lines: Step[] = [];
  for (const step of steps) {
    const last = lines.at(-1);
    if (!last || last.aimed || last.items.length > 0) lines.push(step);
    else lines[lines.length - 1] = { ...step, text: joined(last.text, step.text) };
  }
  return lines;
}

export const led = (lead: string, { text, items }: Outline): Outline => ({ text: `${lead}: ${text}`, items });

/** The first step heads the outline, and the rest follow its branches. */
export function inTurn([first, ...later]: readonly Step[]): Outline | undefined {
  return first && { text: first.text, items: [...first.items, ...later.map((step) => led("then", step))] };
}
