import type { Choice } from "../dm/dm.ts";
import type { Situation } from "./situation.ts";

/** Minutes of light below which it is worth saving. */
export const LOW_LIGHT = 120;

/** Salves go first, since only spells and potions can be used in a fight. */
export function tendWounds(now: Situation, camping: boolean): Choice | undefined {
  return now.best(({ gist, target, kind, id }) => {
    if (id === "dress") return 4.5;
    const hero = now.hero(target);
    if (!hero || gist?.role !== "heal") return undefined;
    if (hero.conditions.includes("diseased")) return hero.hp < hero.maxHp ? 5 : undefined;
    if (camping && kind === "cast") return 10 + gist.amount;
    const share = hero.hp / hero.maxHp;
    const missing = hero.maxHp - hero.hp;
    if (id.includes("potion")) return share <= 0.3 ? 1 : undefined;
    if (kind === "cast") return share <= 0.5 ? 2 - share : undefined;
    return missing >= 4 || share <= 0.6 ? 4 - share : undefined;
  });
}

/** Finds are appraised if they can be, and otherwise tried. Unknown potions are kept, since trying one wastes it. */
export function useMagic(now: Situation): Choice | undefined {
  const { view } = now;
  return now.best(({ gist, id, kind }) => {
    switch (gist?.role) {
      case "identify":
      case "cleanse":
        return 3;
      case "wear":
        return 2 * gist.amount;
      case "unknown":
        return id.includes("potion") ? undefined : 1;
      case "food":
        return now.hasMeal ? undefined : 2;
      case "daylight":
        return view.place.dark && view.foes.length > 0 ? 1 : undefined;
      case "boost":
        return id.includes("glow") && view.light <= LOW_LIGHT ? 2 : undefined;
      default:
        return kind === "befriend" ? 2 : undefined;
    }
  });
}
