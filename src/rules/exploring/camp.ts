import { raidCamp } from "../combat/reinforcements.ts";
import { kindOfCondition } from "../conditions/registry.ts";
import { conditionWith, sleepOffConditions } from "../creature/conditions.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game, heroesOf, leaderOf, queueEffects, rule, underPressure } from "../game.ts";
import { quieten } from "../inhabitants/alarm.ts";
import { memorise } from "../magic/spellbook.ts";
import { eatMeal, wanderingCheck } from "../party/clock.ts";
import { noMarkers } from "../pressure/stress.ts";
import type { FrameOf } from "../state/game.ts";
import { springForAll } from "../talents/hooks.ts";
import { eveningsOf, spendEvening } from "./evenings.ts";

/** Sleeps until the hour of the night's one wandering check. No torch burns in camp. */
export function makeCamp(game: Game): void {
  const group = activeGroup(game);
  game.emit({ type: "camp", variant: "made", who: who(leaderOf(game)), ruling: "rest" });
  const hours = rule(game, "rest.hours");
  const slept = 60 * game.roll(`1d${hours}`, "the hour of the check");
  game.state.clock += slept;
  // The night's meal is eaten on waking, not whenever a fight moves the clock.
  game.state.lastMeal = game.state.clock;
  group.busy = true;
  if (underPressure(game) && [...eveningsOf(game).values()].includes("watch")) group.ready = true;
  const camp: FrameOf<"camp"> = { kind: "camp", area: group.area, minutesLeft: 60 * hours - slept, disturbed: false };
  group.frames.push(camp);
  camp.disturbed = !currentArea(game).safe && raidCamp(game);
  if (!camp.disturbed) wanderingCheck(game, "camp", currentArea(game));
}

/** An unbroken night gives back a little health and every spell, and eases stress. */
export function breakCamp(game: Game, frame: FrameOf<"camp">): void {
  const group = activeGroup(game);
  group.frames.pop();
  group.busy = false;
  delete group.ready;
  const rested = !frame.disturbed && group.area === frame.area;
  if (rested) {
    game.state.clock += frame.minutesLeft;
    game.state.lastRest = game.state.clock;
    if (underPressure(game)) spendEvening(game);
    quieten(game);
    currentArea(game).memory = { kind: "camp", of: "" };
    for (const hero of heroesOf(game)) {
      if (!conditionWith(game, hero, "blocksHealing"))
        hero.hp = Math.min(hero.maxHp, hero.hp + rule(game, "rest.heals"));
      memorise(hero);
      if (!underPressure(game)) hero.markers = noMarkers();
      sleepOffConditions(game, hero);
    }
  }
  game.emit({ type: "camp", variant: rested ? "rested" : "spoiled", who: who(leaderOf(game)), ruling: "rest" });
  if (rested) springForAll(game, "camp");
  eatMeal(game);
  for (const hero of rested ? heroesOf(game) : []) {
    const effects = hero.conditions.flatMap((condition) => kindOfCondition(game, condition).atNight ?? []);
    queueEffects(game, effects, { targets: [hero.id] });
  }
}
