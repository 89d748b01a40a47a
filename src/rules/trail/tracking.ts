import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import type { World } from "../game.ts";
import { activeGroup, type Game, rule } from "../game.ts";
import { isLit } from "../light.ts";
import { passTime } from "../party/clock.ts";
import { isInDoubt, settleLead, tellLead, trailOf } from "./leads.ts";

/** The tracks at a fork can be studied once, by a light. */
export function trackingCheck(world: World): Check | undefined {
  const { lead } = world.state.level.trail ?? {};
  const open = lead && isInDoubt(world) && !lead.studied && lead.area === activeGroup(world).area && isLit(world);
  return open ? bestCheck(world, "wis", rule(world, "check.track"), "track") : undefined;
}

export function track(game: Game, check: Check): void {
  const { lead } = trailOf(game.state.level);
  if (lead) lead.studied = true;
  if (makeCheck(game, check)) settleLead(game, "tracks", check.hero);
  else tellLead(game, "missed", check.hero);
  passTime(game, rule(game, "time.task"));
}
