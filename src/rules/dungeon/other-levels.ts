import type { Level } from "../state/dungeon.ts";
import type { GameState } from "../state/game.ts";

/** A level that the party has left, if it has been there. */
export function levelLeft({ otherLevels }: GameState, depth: number | string): Level | undefined {
  const level = otherLevels[depth];
  if (level && !("areas" in level)) throw new Error(`Depth ${depth} was needed before it was fetched`);
  return level;
}

export const levelsLeft = (state: GameState): Level[] =>
  Object.keys(state.otherLevels).flatMap((depth) => levelLeft(state, depth) ?? []);

/** The other levels that showing the game reads. In Haven, people talk of where the quest is. */
export const depthsInMind = ({ groups, quest }: Pick<GameState, "groups" | "quest">): number[] =>
  groups.some(({ frames }) => frames[0]?.kind === "town") ? [quest.depth] : [];
