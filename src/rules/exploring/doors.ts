import { remove } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, checkOdds, makeCheck } from "../creature/checks.ts";
import { hasSkill } from "../creature/stats.ts";
import { isHeld, isImpassable } from "../dungeon/routes.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, faceArea, type Game, heroesOf, leaderOf, rule, standing } from "../game.ts";
import { alarmLevel } from "../inhabitants/alarm.ts";
import type { Means } from "../magic/appraisal.ts";
import { meansOf } from "../magic/appraisal.ts";
import { powerOf, useItem } from "../magic/casting.ts";
import { spendSpell } from "../magic/spellbook.ts";
import { makeNoise, passTime } from "../party/clock.ts";
import { spend, stockOf } from "../party/items.ts";
import { backtrack, batter, delay } from "../pressure/setbacks.ts";
import type { Hero } from "../state/creatures.ts";
import type { DoorMethod, Exit } from "../state/dungeon.ts";
import type { FrameOf, Precaution } from "../state/game.ts";
import { goRound } from "../trail/trail.ts";
import { doorName } from "./doorways.ts";
import { halt } from "./walking.ts";

/** The ways of opening this door that the group has, each with the check it takes. */
export function methodsFor(world: World, exit: Exit): [DoorMethod, Check][] {
  if (exit.state === "concealed")
    return [
      [
        "find",
        bestCheck(
          world,
          exit.find ?? "wis",
          rule(world, "check.find-catch") -
            (exit.findBonus ?? 0) +
            (world.state.boons.includes("secret-sense") ? rule(world, "check.forewarned") : 0),
        ),
      ],
    ];
  if (isImpassable(exit)) return [];
  const thief = exit.state === "locked" ? standing(world).find((hero) => hasSkill(world, hero, "locks")) : undefined;
  const methods: [DoorMethod, Check][] = [];
  if (thief)
    methods.push([
      "pick",
      { hero: thief, ability: "dex", modifier: rule(world, "check.pick-lock") - (exit.pickBonus ?? 0) },
    ]);
  if (!exit.reinforced)
    methods.push([
      "force",
      bestCheck(
        world,
        "str",
        exit.material === "wood" ? rule(world, "check.force-wood") : rule(world, "check.force-metal"),
        "force",
      ),
    ]);
  return methods;
}

export function tryDoor(game: Game, frame: FrameOf<"door">, exit: Exit, method: DoorMethod, check: Check): void {
  const passed = makeCheck(game, check);
  const area = currentArea(game);
  exit.tried.push(method);
  if (method === "find") remove(game.state.boons, "secret-sense");
  game.emit({
    type: "door-attempt",
    variant: `${method}-${passed ? "passed" : "failed"}`,
    who: who(check.hero),
    door: doorName(exit),
    ...(method === "find" && exit.guise && { key: `guise-${passed ? "found" : "missed"}.${exit.guise.key}` }),
    ruling: "shut-doors",
  });
  if (passed) openDoor(game, exit);
  else frame.failed = true;
  passTime(game, rule(game, "time.task"), method === "force");
  if (method !== "force") return;
  if (isHeld(area)) faceArea(game, area);
  else makeNoise(game);
}

/** Opens a door, which settles any question of how to. */
export function openDoor(world: World, exit: Exit): void {
  const group = activeGroup(world);
  exit.state = "open";
  const asking = group.frames.find((frame) => frame.kind === "door" && frame.exit === exit.id);
  if (asking) remove(group.frames, asking);
}

export const keyFits = (world: World, { state }: Exit): boolean =>
  (state === "locked" || state === "sealed") && stockOf(heroesOf(world), "key") > 0;

export function unlock(game: Game, exit: Exit): void {
  spend(heroesOf(game), "key", 1);
  game.emit({ type: "door", variant: "unlocked", who: who(leaderOf(game)), door: doorName(exit) });
  openDoor(game, exit);
}

/** The spells and items that would open it, with whose they are. */
export const magicFor = (world: World, { state }: Exit): { hero: Hero; means: Means }[] =>
  (state === "concealed" || state === "barred" ? [] : standing(world)).flatMap((hero) =>
    meansOf(world, hero).flatMap((means) => (means.power.target === "door" ? { hero, means } : [])),
  );

export function openByMagic(game: Game, exit: Exit, hero: Hero, means: Means): void {
  if ("spell" in means) spendSpell(hero, means.spell);
  else useItem(game, hero, means.item, hero);
  // A cursed scroll opens nothing.
  if ("item" in means && powerOf(game, means.item)?.target !== "door") return;
  game.emit({ type: "door", variant: "knocked", who: who(hero), door: doorName(exit) });
  openDoor(game, exit);
}

/** Gets through a door for certain: the slow way, with any precaution, or the loud. */
export function wearDown(game: Game, exit: Exit, how?: Precaution | "loud"): void {
  openDoor(game, exit);
  game.emit({ type: "door", variant: "gave-way", who: who(leaderOf(game)), door: doorName(exit) });
  if (how === "loud") batter(game);
  else delay(game, how);
}

export function goRoundDoor(game: Game, frame: FrameOf<"door">, precaution?: Precaution): void {
  leaveDoor(game, frame);
  backtrack(game, precaution);
  goRound(game, entry(game.state.level.exits, frame.exit));
}

export function leaveDoor(game: Game, frame: FrameOf<"door">): void {
  remove(activeGroup(game).frames, frame);
  halt(game, "travel", "pass");
}

/** The try that the party's standing policy makes unasked: a quiet one, or any while the level is quiet, at good odds. */
function routineTry(world: World, exit: Exit): [DoorMethod, Check] | undefined {
  const { doors = "ask" } = world.state.policy ?? {};
  const noiseIsCheap = doors === "any" && alarmLevel(world) + rule(world, "alarm.noise") < rule(world, "alarm.wary");
  if (doors === "ask" || exit.tried.length > 0) return undefined;
  return methodsFor(world, exit).find(
    ([method, check]) =>
      (method !== "force" || noiseIsCheap) && checkOdds(world, check) >= rule(world, "check.door-policy"),
  );
}

/** Deals with a door that is no decision: one that is routine, or that nothing can open. Returns whether it did. */
export function handleRoutineDoor(game: Game, frame: FrameOf<"door">): boolean {
  const exit = entry(game.state.level.exits, frame.exit);
  const routine = routineTry(game, exit);
  const hopeless = isImpassable(exit) && !keyFits(game, exit) && magicFor(game, exit).length === 0;
  if (routine) tryDoor(game, frame, exit, ...routine);
  else if (hopeless) leaveDoor(game, frame);
  return routine !== undefined || hopeless;
}
