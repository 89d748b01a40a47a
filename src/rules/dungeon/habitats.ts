import type { EffectOf } from "../../content/schema/effects.ts";
import { rule, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Area } from "../state/dungeon.ts";
import type { Plan } from "./plan.ts";

export const habitatOf = ({ place, features }: Plan): Area["habitat"] =>
  place?.habitat ?? features.find(({ habitat }) => habitat)?.habitat;

/** The creatures of a pool or a courtyard, if any are there. Swimmers come out of the water at the party's feet. */
export function rollNatives(world: World, roller: Roller, habitat: Area["habitat"]): EffectOf<"encounter"> | undefined {
  if (!habitat) return undefined;
  const needed = 7 - rule(world, "monsters.natives");
  const roll = roller.record("1d6", `creatures of the ${habitat}, on ${needed} or more`);
  roll.ruling = "habitats";
  return roll.total >= needed ? { do: "encounter", habitat, close: habitat === "water" } : undefined;
}
