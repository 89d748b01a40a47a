import { best, required } from "../../base/lists.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { scoreOf } from "../creature/influences.ts";
import { hasSkill } from "../creature/stats.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { closeFrame, type Game, heroesOf, leaderOf, rule, standing } from "../game.ts";
import { isSlowed, makeNoise, passTime } from "../party/clock.ts";
import { awardXp } from "../party/heroes.ts";
import type { Area, Trap } from "../state/dungeon.ts";
import { spendTrap, springTrap } from "./traps.ts";
import { crossInto, halt } from "./walking.ts";

/** Everyone has to get by, so the clumsiest decides it. */
export function edgingPast(world: World): Check {
  const hero = required(
    best(standing(world), (other) => -scoreOf(world, other, "dex")),
    "a hero",
  );
  return { hero, ability: "dex", modifier: isSlowed(world) ? 0 : rule(world, "check.edge-past") };
}

export const disarmingCheck = (world: World): Check =>
  bestCheck(world, "dex", (hero) => rule(world, hasSkill(world, hero, "traps") ? "check.disarm" : "check.untrained"));

function report(game: Game, trap: Trap, variant: EventOf<"trap-handled">["variant"], hero = leaderOf(game)): void {
  closeFrame(game);
  game.emit({ type: "trap-handled", variant, who: who(hero), trap: trap.name, ruling: "found-traps" });
}

export function disarm(game: Game, trap: Trap, check: Check): void {
  const disarmed = makeCheck(game, check);
  report(game, trap, disarmed ? "disarmed" : "fumbled", check.hero);
  passTime(game, rule(game, "time.task"));
  if (disarmed) {
    spendTrap(trap);
    awardXp(game, heroesOf(game), rule(game, "xp.disarming"));
  } else springTrap(game, trap, check.hero);
}

/** With no check, the way past is a sure one. */
export function getPast(game: Game, trap: Trap, check?: Check): void {
  const slipped = check && !makeCheck(game, check);
  report(game, trap, slipped ? "slipped" : "avoided", check?.hero);
  if (slipped) springTrap(game, trap, check.hero);
  else trap.state = "known";
}

export function tripFromAfar(game: Game, trap: Trap, isHole: boolean): void {
  report(game, trap, isHole ? "sounded" : "tripped");
  spendTrap(trap);
  passTime(game, rule(game, "time.careful"));
  makeNoise(game);
}

export function leaveTrap(game: Game, trap: Trap, back: Area | undefined): void {
  report(game, trap, "left");
  halt(game, "pass");
  if (back) crossInto(game, back, true);
}
