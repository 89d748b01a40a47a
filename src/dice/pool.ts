// A pool of dice, and what one of them is worth, for rolls, bounds and odds alike.

/** Keep or drop, the highest or the lowest. */
export interface Selection {
  rule: "kh" | "kl" | "dh" | "dl";
  count: number;
}

/** A run of a die's faces, with both its ends. */
export interface Faces {
  from: number;
  to: number;
}

/** Dice that are not simply added up. A die and its explosions are kept or dropped as one. */
export interface Pool {
  kind: "pool";
  count: number;
  sides: number;
  explodes: boolean;
  selection: Selection | null;
  /** Three-sided dice that read -1, 0 and 1. */
  fate?: boolean;
  reroll?: Faces & { once: boolean };
  floor?: number;
  ceiling?: number;
  /** Each die counts 1 on these faces, and otherwise nothing. */
  hits?: Faces;
}

export const among = (faces: Faces | undefined, face: number): boolean =>
  faces !== undefined && face >= faces.from && face <= faces.to;

export const countOf = ({ from, to }: Faces): number => to - from + 1;

/** The nth face, from 1, of those that are not rerolled. */
export const faceBesides = (rerolled: Faces, nth: number): number =>
  nth < rerolled.from ? nth : nth + countOf(rerolled);

export function worthOf({ fate, floor = -Infinity, ceiling = Infinity, hits }: Pool, face: number): number {
  const shown = Math.min(ceiling, Math.max(floor, fate ? face - 2 : face));
  return hits ? Number(among(hits, shown)) : shown;
}

/** The least and the most that one die adds, before any explosion. */
export function worthBounds(pool: Pool): [number, number] {
  const { sides, reroll, hits } = pool;
  if (hits) return [0, 1];
  if (!reroll || reroll.once) return [worthOf(pool, 1), worthOf(pool, sides)];
  return [worthOf(pool, faceBesides(reroll, 1)), worthOf(pool, faceBesides(reroll, sides - countOf(reroll)))];
}

export function chanceOfFace({ sides, reroll }: Pool, face: number): number {
  if (!reroll) return 1 / sides;
  const stands = among(reroll, face) ? 0 : 1;
  return reroll.once ? (stands + countOf(reroll) / sides) / sides : stands / (sides - countOf(reroll));
}
