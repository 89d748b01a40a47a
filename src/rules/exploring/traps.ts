import { best, remove } from "../../base/lists.ts";
import { withArticle } from "../../base/words.ts";
import { type Check, checkOdds, makeCheck } from "../creature/checks.ts";
import { hasSkill } from "../creature/stats.ts";
import { heroesAimedAt } from "../effects/targets.ts";
import { who } from "../events.ts";
import {
  activeGroup,
  currentArea,
  type Game,
  leaderOf,
  openFrame,
  queueEffects,
  rule,
  standing,
  type World,
} from "../game.ts";
import { isLit } from "../light.ts";
import { isRunning } from "../party/clock.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area, Trap } from "../state/dungeon.ts";

export const isArmed = (trap: Trap): boolean => trap.state === "hidden" || trap.state === "found";

/** A trap in an area that is still armed, and that one of these things sets off. */
export const waitingTrap = (area: Area, ...triggers: Trap["trigger"][]): Trap | undefined =>
  area.traps.find((trap) => isArmed(trap) && triggers.includes(trap.trigger));

/** Only a pit stays a danger once it has been sprung or disarmed. */
export function spendTrap(trap: Trap): void {
  trap.state = trap.lasting ? "known" : "spent";
}

export function springTrap(game: Game, trap: Trap, victim: Hero): void {
  spendTrap(trap);
  // Whatever comes next finds them climbing out or digging in.
  activeGroup(game).busy = true;
  game.rolls.unshift(...trap.rolls.splice(0));
  currentArea(game).memory = { kind: "trap", of: trap.name };
  game.emit({ type: "trap-sprung", variant: trap.id, who: who(victim), trap: trap.name });
  queueEffects(game, trap.effects, { targets: [victim.id], cause: withArticle(trap.name), deadly: trap.deadly });
}

/** The first in line looks out for traps, unless a thief in the front rank, or by a ruling anywhere, would do better. */
function lookout(world: World): Check {
  const leader = { hero: leaderOf(world), ability: "wis", modifier: rule(world, "check.notice-trap") } as const;
  const thieves = (rule(world, "traps.thief-anywhere") ? standing(world) : heroesAimedAt(world, "front"))
    .filter((hero) => hasSkill(world, hero, "traps"))
    .map((hero) => ({ ...leader, hero, modifier: rule(world, "check.thief-notices") }));
  return best([leader, ...thieves], (check) => checkOdds(world, check)) ?? leader;
}

/** There is one hidden check to notice, unless the group is running or in the dark. */
function notices(game: Game, check: Check, trap: Trap): boolean {
  const { boons } = game.state;
  if (isRunning(game) || !isLit(game)) return false;
  if (trap.notice) return game.chance(trap.notice, "noticing the trap");
  const forewarned = boons.includes("trap-sense");
  remove(boons, "trap-sense");
  const noticed = makeCheck(game, {
    ...check,
    modifier:
      check.modifier +
      (forewarned ? rule(game, "check.forewarned") : 0) +
      (trap.trigger === "tripwire" ? rule(game, "check.tripwire") : 0),
  });
  const roll = game.rolls.at(-1);
  if (roll && !noticed) roll.secret = true;
  return noticed;
}

/** The group comes to an armed trap, and either sees it and must decide, or walks into it. */
export function comeUponTrap(game: Game, trap: Trap): void {
  const watch = lookout(game);
  if (trap.state === "hidden" && !notices(game, watch, trap)) {
    springTrap(game, trap, leaderOf(game));
    return;
  }
  trap.state = "found";
  game.rolls.unshift(...trap.rolls.splice(0));
  game.emit({
    type: "trap-found",
    variant: trap.id,
    who: who(watch.hero),
    trap: trap.name,
    trigger: trap.trigger,
    ruling: "traps",
  });
  openFrame(game, { kind: "trap", index: currentArea(game).traps.indexOf(trap) });
}
