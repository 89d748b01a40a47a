import { duration, percent } from "../../base/words.ts";
import { bestCheck, type Check, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { scoreOf } from "../../rules/creature/influences.ts";
import { hasSkill } from "../../rules/creature/stats.ts";
import { type EventOf, who } from "../../rules/events.ts";
import {
  activeGroup,
  currentArea,
  type Game,
  heroesOf,
  leaderOf,
  rule,
  standing,
  type World,
} from "../../rules/game.ts";
import { best, required } from "../../rules/lists.ts";
import { canClimb, isSlowed, passTime, wanderingCheck } from "../../rules/party/clock.ts";
import { awardXp } from "../../rules/party/heroes.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Offer, Stakes } from "../choice.ts";
import { stakesIn } from "../stakes.ts";
import { spendTrap, springTrap } from "../traps.ts";
import { crossInto, halt, refuge } from "../walking.ts";

/** Everyone has to get by, so the clumsiest decides it. */
function edgingPast(world: World): Check {
  const hero = required(
    best(standing(world), (other) => -scoreOf(world, other, "dex")),
    "a hero",
  );
  return { hero, ability: "dex", modifier: isSlowed(world) ? 0 : rule(world, "check.edge-past") };
}

export function* trapOffers(world: World, frame: FrameOf<"trap">): Generator<Offer> {
  const trap = required(currentArea(world).traps[frame.index], "the trap that was found");
  const stakes: Stakes = { pass: [], fail: stakesIn(world, trap.effects), maybe: [] };
  const report = (game: Game, variant: EventOf<"trap-handled">["variant"], hero: Hero): void => {
    activeGroup(game).frames.pop();
    game.emit({ type: "trap-handled", variant, who: who(hero), trap: trap.name, ruling: "found-traps" });
  };

  const disarming = bestCheck(world, "dex", (hero) =>
    hasSkill(world, hero, "traps") ? rule(world, "check.disarm") : rule(world, "check.untrained"),
  );
  yield {
    id: "disarm",
    kind: "attempt",
    label: "Disarm it",
    note: `${disarming.hero.name} ${percent(checkOdds(world, disarming))}, ${duration(rule(world, "time.task"))}, ${rule(world, "xp.disarming")} XP shared, else it goes off`,
    odds: checkOdds(world, disarming),
    minutes: rule(world, "time.task"),
    stakes: { ...stakes, pass: ["experience"] },
    resolve(game) {
      const disarmed = makeCheck(game, disarming);
      report(game, disarmed ? "disarmed" : "fumbled", disarming.hero);
      passTime(game, rule(world, "time.task"));
      if (!disarmed) return springTrap(game, trap, disarming.hero);
      spendTrap(trap);
      awardXp(game, heroesOf(game), rule(world, "xp.disarming"));
    },
  };

  if (trap.lasting && canClimb(world)) {
    yield {
      id: "rope",
      kind: "attempt",
      label: "Cross on the rope",
      note: "certain, no time",
      odds: 1,
      resolve(game) {
        report(game, "avoided", leaderOf(game));
        trap.state = "known";
      },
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
      resolve(game) {
        const avoided = makeCheck(game, edging);
        report(game, avoided ? "avoided" : "slipped", edging.hero);
        if (avoided) trap.state = "known";
        else springTrap(game, trap, edging.hero);
      },
    };

  yield {
    id: "trip",
    kind: "attempt",
    label: "Set it off from a distance",
    note: `safe, ${duration(rule(world, "time.careful"))}, noisy`,
    odds: 1,
    minutes: rule(world, "time.careful"),
    stakes: { pass: ["noise"], fail: [], maybe: [] },
    resolve(game) {
      report(game, "tripped", leaderOf(game));
      spendTrap(trap);
      passTime(game, rule(world, "time.careful"));
      wanderingCheck(game, "noise");
    },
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
    resolve(game) {
      report(game, "left", leaderOf(game));
      halt(game, "pass");
      if (back) crossInto(game, back, true);
    },
  };
}
