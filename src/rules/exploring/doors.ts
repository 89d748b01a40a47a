import { remove } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { hasSkill } from "../creature/stats.ts";
import { isHeld, isImpassable } from "../dungeon/routes.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, faceArea, type Game, heroesOf, leaderOf, rule, standing } from "../game.ts";
import type { Means } from "../magic/appraisal.ts";
import { meansOf } from "../magic/appraisal.ts";
import { powerOf, useItem } from "../magic/casting.ts";
import { spendSpell } from "../magic/spellbook.ts";
import { passTime, wanderingCheck } from "../party/clock.ts";
import { spend, stockOf } from "../party/items.ts";
import { backtrack, delay } from "../pressure/setbacks.ts";
import type { Hero } from "../state/creatures.ts";
import type { DoorMethod, Exit } from "../state/dungeon.ts";
import type { FrameOf } from "../state/game.ts";
import { doorName } from "./exits.ts";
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
  else wanderingCheck(game, "noise");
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

export function wearDown(game: Game, exit: Exit): void {
  openDoor(game, exit);
  game.emit({ type: "door", variant: "gave-way", who: who(leaderOf(game)), door: doorName(exit) });
  delay(game);
}

export function leaveDoor(game: Game, frame: FrameOf<"door">): void {
  remove(activeGroup(game).frames, frame);
  halt(game, "pass");
  if (frame.failed) backtrack(game);
}

/** A door that the group has no way to open is no decision, so it walks away unasked. Returns whether it did. */
export function leaveHopelessDoor(game: Game, frame: FrameOf<"door">): boolean {
  const exit = entry(game.state.level.exits, frame.exit);
  if (!isImpassable(exit) || keyFits(game, exit) || magicFor(game, exit).length > 0) return false;
  halt(game, "travel");
  leaveDoor(game, frame);
  return true;
}
