import type { Tag } from "../../content/schema/terms.ts";
import type { Creature, Monster } from "../state/creatures.ts";

/** Where harm comes from. */
export interface Source {
  cause: string;
  by?: Creature;
  tags: readonly Tag[];
  /** From a deadly trap, which does double damage. */
  deadly?: boolean;
  /** For a blow: the magical plus that it counts as having. */
  plus?: number;
  /** For magic: the level that it is cast at. */
  level?: number;
  /** Its damage is rolled this many times over. */
  times?: number;
}

export const sourceOf = (monster: Monster): Source => ({ cause: monster.name, by: monster, tags: [] });
