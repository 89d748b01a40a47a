import { required } from "../../base/lists.ts";
import { duration, percent } from "../../base/words.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import type { Stakes } from "../../rules/effects/hooks.ts";
import { stakesIn } from "../../rules/effects/stakes.ts";
import {
  disarm,
  disarmingCheck,
  edgingPast,
  getPast,
  leaveTrap,
  tripFromAfar,
} from "../../rules/exploring/found-traps.ts";
import { refuge } from "../../rules/exploring/walking.ts";
import { activeGroup, currentArea, rule, type World } from "../../rules/game.ts";
import { canClimb } from "../../rules/party/clock.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { has } from "../../rules/things/subject.ts";
import type { Offer } from "../choice.ts";
import { surely } from "../choice.ts";
import { aroundOf, attemptsOn } from "../improvising/attempts.ts";

export function* trapOffers(world: World, frame: FrameOf<"trap">): Generator<Offer> {
  const trap = required(currentArea(world).traps[frame.index], "the trap that was found");
  const stakes: Stakes = { pass: [], fail: stakesIn(world, trap.effects), maybe: [] };
  const disarming = disarmingCheck(world);
  yield {
    id: "disarm",
    kind: "attempt",
    label: "Disarm it",
    note: `${disarming.hero.name} ${percent(checkOdds(world, disarming))}, ${duration(rule(world, "time.task"))}, ${rule(world, "xp.disarming")} XP shared, else it goes off`,
    odds: checkOdds(world, disarming),
    minutes: rule(world, "time.task"),
    stakes: { ...stakes, pass: ["experience"] },
    resolve: (game) => disarm(game, trap, disarming),
  };

  if (trap.lasting && canClimb(world)) {
    yield {
      id: "rope",
      kind: "attempt",
      label: "Cross on the rope",
      note: "certain, no time",
      odds: 1,
      resolve: (game) => getPast(game, trap),
    };
  }

  const edging = edgingPast(world);
  // Nothing gets past a trap that senses the living.
  if (trap.trigger !== "proximity")
    yield {
      id: "avoid",
      kind: "attempt",
      label: trap.trigger === "chest" || trap.trigger === "object" ? "Reach round it" : "Edge past it",
      note: `${edging.hero.name} ${percent(checkOdds(world, edging))}, no time, else it goes off`,
      odds: checkOdds(world, edging),
      minutes: 0,
      stakes,
      resolve: (game) => getPast(game, trap, edging),
    };

  const subject = aroundOf(world).find((each) => each.trap === trap);
  for (const { asked, offer } of subject ? attemptsOn(world, subject) : []) if (asked.verb !== "examine") yield offer;
  yield {
    id: "trip",
    kind: "attempt",
    label: has(subject, "gap") ? "Sound out its edges with stones" : "Set it off from a distance",
    note: `safe, ${duration(rule(world, "time.careful"))}, noisy`,
    odds: 1,
    minutes: rule(world, "time.careful"),
    stakes: surely("noise"),
    resolve: (game) => tripFromAfar(game, trap, has(subject, "gap")),
  };

  // A trap met in the middle of something else, such as a delay, has to be dealt with.
  const beneath = activeGroup(world).frames.at(-2)?.kind;
  const back = beneath === "arrive" ? refuge(world) : undefined;
  if (beneath !== "pass" && !back) return;
  yield {
    id: "back",
    kind: "back",
    label: back ? "Turn back" : "Leave the door alone",
    note: "free",
    resolve: (game) => leaveTrap(game, trap, back),
  };
}
