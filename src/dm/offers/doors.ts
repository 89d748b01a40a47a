import { duration, inWords, noteOf, percent } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { bestCheck, type Check, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { hasSkill } from "../../rules/creature/stats.ts";
import { isHeld, isImpassable } from "../../rules/dungeon/routes.ts";
import { who } from "../../rules/events.ts";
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
import { remove } from "../../rules/lists.ts";
import { meansOf } from "../../rules/magic/appraisal.ts";
import { powerOf, useItem } from "../../rules/magic/casting.ts";
import { spellOf, spendSpell } from "../../rules/magic/spellbook.ts";
import { passTime, wanderingCheck } from "../../rules/party/clock.ts";
import { countItem, spend, stockOf } from "../../rules/party/items.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { DoorMethod, Exit } from "../../rules/state/dungeon.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Offer } from "../choice.ts";
import { doorName } from "../exits.ts";
import { backtrack, delay } from "../setbacks.ts";
import { shownId } from "../view/items.ts";
import { halt } from "../walking.ts";

const VERBS: Record<DoorMethod, string> = { pick: "Pick the lock", force: "Force it", find: "Hunt for the catch" };

/** The ways of opening this door that the group has, each with the check it takes. */
function methodsFor(world: World, exit: Exit): [DoorMethod, Check][] {
  if (exit.state === "concealed")
    return [
      [
        "find",
        bestCheck(
          world,
          exit.find ?? "wis",
          rule(world, "check.find-catch") +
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

function open(game: Game, frame: FrameOf<"door">): void {
  entry(game.state.level.exits, frame.exit).state = "open";
  remove(activeGroup(game).frames, frame);
}

function attempt(game: Game, frame: FrameOf<"door">, exit: Exit, method: DoorMethod, check: Check): void {
  const passed = makeCheck(game, check);
  const area = currentArea(game);
  exit.tried.push(method);
  if (method === "find") remove(game.state.boons, "secret-sense");
  game.emit({
    type: "door-attempt",
    variant: `${method}-${passed ? "passed" : "failed"}`,
    who: who(check.hero),
    door: doorName(exit),
    ruling: "shut-doors",
  });
  if (passed) open(game, frame);
  else frame.failed = true;
  passTime(game, rule(game, "time.task"), method === "force");
  if (method !== "force") return;
  if (isHeld(area)) activeGroup(game).frames.push({ kind: "arrive", area: area.id, monstersMet: false, walkIn: false });
  else wanderingCheck(game, "noise");
}

function* sureWays(world: World, frame: FrameOf<"door">, exit: Exit): Generator<Offer> {
  const opened = (game: Game, variant: "unlocked" | "knocked", hero: Hero): void => {
    game.emit({ type: "door", variant, who: who(hero), door: doorName(exit) });
    open(game, frame);
  };
  if ((exit.state === "locked" || exit.state === "sealed") && stockOf(heroesOf(world), "key") > 0) {
    yield {
      id: "key",
      kind: "use",
      label: "Use the key",
      note: "certain",
      gist: { role: "open", amount: 1 },
      resolve(game) {
        spend(heroesOf(game), "key", 1);
        opened(game, "unlocked", leaderOf(game));
      },
    };
  }
  for (const hero of exit.state === "concealed" || exit.state === "barred" ? [] : standing(world)) {
    for (const means of meansOf(world, hero).filter(({ power }) => power.target === "door")) {
      const casting = "spell" in means;
      yield {
        id: casting ? `cast:${hero.id}:${means.spell}` : `use:${hero.id}:${shownId(world, means.item)}`,
        kind: casting ? "cast" : "use",
        label: casting ? `Cast ${spellOf(world, means.spell).name}` : `Use the ${countItem(world, means.item).name}`,
        note: `${hero.name}, certain, spends ${casting ? "the spell" : means.item.charges ? "a charge" : "it"}`,
        gist: { role: "open", amount: 1 },
        resolve(game) {
          if (casting) spendSpell(hero, means.spell);
          else useItem(game, hero, means.item, hero);
          // A cursed scroll opens nothing.
          if (casting || powerOf(game, means.item)?.target === "door") opened(game, "knocked", hero);
        },
      };
    }
  }
}

/** One try for each method. After a failure, the ways out are a delay or backtracking. */
export function* doorOffers(world: World, frame: FrameOf<"door">): Generator<Offer> {
  const exit = entry(world.state.level.exits, frame.exit);
  for (const [method, check] of methodsFor(world, exit)) {
    if (exit.tried.includes(method)) continue;
    const odds = checkOdds(world, check);
    yield {
      id: method,
      kind: "attempt",
      label: VERBS[method],
      note: noteOf(
        `${check.hero.name} ${percent(odds)}`,
        duration(rule(world, "time.task")),
        method === "force" && "noisy",
        "one try",
      ),
      odds,
      minutes: rule(world, "time.task"),
      stakes: { pass: method === "force" ? ["noise"] : [], fail: ["delay"], maybe: [] },
      resolve: (game) => attempt(game, frame, exit, method, check),
    };
  }
  yield* sureWays(world, frame, exit);
  if (!isImpassable(exit) && (exit.tried.length > 0 || methodsFor(world, exit).length === 0)) {
    yield {
      id: "delay",
      kind: "delay",
      label: "Work at it until it gives",
      note: `a delay: ${duration(rule(world, "delay.minutes"))}, a ration, ${inWords(rule(world, "delay.encounters"))} encounter rolls`,
      resolve(game) {
        open(game, frame);
        game.emit({ type: "door", variant: "gave-way", who: who(leaderOf(game)), door: doorName(exit) });
        delay(game);
      },
    };
  }
  yield {
    id: frame.failed ? "backtrack" : "back",
    kind: frame.failed ? "backtrack" : "back",
    label: frame.failed ? "Backtrack" : "Leave it for now",
    note: frame.failed
      ? `an encounter roll in each of the next ${inWords(rule(world, "backtrack.encounters"))} areas`
      : "free",
    resolve(game) {
      remove(activeGroup(game).frames, frame);
      halt(game, "pass");
      if (frame.failed) backtrack(game);
    },
  };
}

/** A door that the group has no way to open is no decision, so it walks away unasked. Returns whether it did. */
export function leaveHopelessDoor(game: Game, frame: FrameOf<"door">): boolean {
  const [only, another] = doorOffers(game, frame);
  if (another) return false;
  halt(game, "travel");
  only?.resolve(game);
  return true;
}
