import { distribution } from "../../src/dice/odds.ts";

export function chanceBetween(notation, from, to) {
  let chance = 0;
  for (const [total, probability] of distribution(notation)) if (total >= from && total <= to) chance += probability;
  return chance;
}

function checked(face, sides) {
  if (!Number.isInteger(face) || face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}`);
  return face;
}

/** Dice that show exactly these faces, in order. `left` holds the ones not yet rolled. */
export function inOrder(...faces) {
  return { left: faces, pick: () => 0, die: (sides) => checked(faces.shift(), sides) };
}

/**
 * Dice scripted by size, as in `{ d20: [15, 3], d8: [4] }`. Any other roll is a 1, so attacks miss, checks pass, saves
 * fail and no wanderer comes. Unscripted d10s go 2, 9, 2, 9, so the party wins initiative and revisits are quiet.
 */
export function bySize(script = {}) {
  const queues = structuredClone(script);
  let tens = 0;
  return {
    unused: () => Object.entries(queues).flatMap(([die, faces]) => faces.map((face) => `${die}: ${face}`)),
    pick: () => 0,
    die(sides) {
      const face = queues[`d${sides}`]?.shift();
      if (face !== undefined) return checked(face, sides);
      if (sides !== 10) return 1;
      return tens++ % 2 === 0 ? 2 : 9;
    },
  };
}

/** Initiative dice that put the monsters ahead of the party. */
export const MONSTERS_FIRST = { d10: [9, 2] };
