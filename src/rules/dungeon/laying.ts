import type { EffectOf } from "../../content/schema/effects.ts";
import type { World } from "../game.ts";
import type { Square } from "../geometry.ts";
import type { Area, Exit, Stair, Trap } from "../state/dungeon.ts";
import type { Plan, PlannedTrap } from "./plan.ts";

export function layTrap({ effect, rolls, trigger = "floor" }: PlannedTrap, at: Square, exit: Exit | null): Trap {
  const { id, name, effects, lasting = false, deadly = false, notice } = effect;
  return {
    id,
    name,
    at,
    exit: exit?.id ?? null,
    state: "hidden",
    trigger: exit ? "door" : trigger,
    lasting,
    deadly,
    ...(notice && { notice }),
    effects,
    rolls,
  };
}

export function layFeature(
  { do: _, habitat: _habitat, options = [], ...feature }: EffectOf<"feature">,
  at: Square,
): Area["features"][number] {
  return { ...feature, options, at };
}

/** There is no level above the first, so a way up from it comes out on the surface. */
export function layStair({ state }: World, planned: Plan["stairs"][number], at: Square): Stair {
  return { ...planned, to: planned.to === "up" && state.level.depth === 1 ? "surface" : planned.to, at, link: null };
}
