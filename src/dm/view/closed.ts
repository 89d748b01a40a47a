import { commandable } from "../../rules/combat/fighting-on.ts";
import { canYield, retreatFrom } from "../../rules/combat/retreat.ts";
import { conditionWith } from "../../rules/creature/conditions.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import { refuge } from "../../rules/exploring/walking.ts";
import type { World } from "../../rules/game.ts";
import { standing } from "../../rules/game.ts";
import type { Approach } from "../../rules/meeting/approaches.ts";
import { approachesTo } from "../../rules/meeting/approaches.ts";
import { luringCheck } from "../../rules/meeting/pursuit.ts";
import { isRunning } from "../../rules/party/clock.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { hookAmong, kindOf } from "../../rules/traits/registry.ts";
import type { ChoiceKind } from "../choice.ts";

const TOO_LATE = "Blows have been struck, and it is too late for that";

function whyNoDealing(world: World, fight: Fight, kind: Approach["kind"]): string {
  const monsters = survivors(fight.band);
  const kinds = monsters.map((monster) => kindOf(world, monster));
  if (fight.round > 0) return TOO_LATE;
  if (fight.band.refused.includes(kind)) return "They have had enough of you for that to work";
  if (kind === "sneak") {
    if (isRunning(world)) return "Nobody sneaks at a run";
    return hookAmong(world, monsters, "findsUnseen")
      ? "They would hear you"
      : "Your quest is with them, and not past them";
  }
  if (fight.band.role === "guards") return "They are on guard, and will not deal";
  if (hookAmong(world, monsters, "heedless") || kinds.some(({ mind }) => mind === "mindless"))
    return "They want nothing that you could offer";
  if (kinds.some(({ mind }) => mind === "animal"))
    return kind === "bribe" ? "You have no food to throw" : "Beasts have no use for words";
  return kind === "bribe" ? "You have too little gold" : "You share no tongue with them";
}

function whyNoRetreat(world: World): string {
  if (!refuge(world)) return "There is nowhere known and clear to run to";
  if (commandable(world).length === 0) return "Nobody is in a state to run";
  const stubborn = standing(world).find((hero) => conditionWith(world, hero, "standsFast"));
  return stubborn
    ? `${stubborn.name} will not leave the fight`
    : "They are on top of you. You can flee once blows are struck";
}

/** The true reason for each way out of a fight that is not offered. */
export function whyClosed(world: World, fight: Fight): Partial<Record<ChoiceKind, string>> {
  const open =
    fight.round === 0 && commandable(world).length > 0 ? approachesTo(world, fight).map(({ kind }) => kind) : [];
  const closed: Partial<Record<ChoiceKind, string>> = {};
  for (const kind of ["talk", "bribe", "threaten", "sneak"] as const)
    if (!open.includes(kind)) closed[kind] = whyNoDealing(world, fight, kind);
  if (!retreatFrom(world, fight)) closed.retreat = whyNoRetreat(world);
  if (!canYield(fight))
    closed.yield = fight.round === 0 ? "No blow has been struck yet" : "They would not take your gold for your lives";
  if (commandable(world).length === 0 || !luringCheck(world, fight))
    closed.lure = fight.round > 0 ? TOO_LATE : "Only monsters at home, and new to you, can be lured to a clear place";
  return closed;
}
