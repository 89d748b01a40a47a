import type { GameState } from "./state/game.ts";

/** Copies plain data. Effects are never changed once they are made, so they are shared. */
export function copyOfState<Part>(part: Part): Part {
  if (typeof part !== "object" || part === null || "do" in part) return part;
  if (Array.isArray(part)) return part.map(copyOfState) as Part;
  const copy = { ...part };
  for (const field in copy) copy[field] = copyOfState(copy[field]);
  return copy;
}

/** A game that can be played on without touching this one. It costs no more for a deep delve than for a first. */
export function fork({ setup, rules, otherLevels, past, ...changing }: GameState): GameState {
  return { setup, rules, ...copyOfState(changing), otherLevels: { ...otherLevels }, ...(past && { past: [...past] }) };
}
