import { conditionWith, isHelpless } from "../creature/conditions.ts";
import type { Creature } from "../state/creatures.ts";
import type { Schemer } from "../traits/hooks.ts";
import { hookOf } from "../traits/registry.ts";
import { foesOf } from "./field.ts";

/** Heroes it can pick out, leaving the helpless for last. */
export function quarry({ game, fight, monster }: Schemer): Creature[] {
  const foes = foesOf(game, fight, monster);
  if (foes.every(({ conditions }) => conditions.length === 0)) return foes;
  const sensed = foes.filter((hero) => !conditionWith(game, hero, "unseen") || hookOf(game, monster, "findsUnseen"));
  const active = sensed.filter((hero) => !isHelpless(game, hero));
  return active.length > 0 ? active : sensed;
}
