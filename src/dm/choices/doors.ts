import { duration, noteOf, percent } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { isImpassable } from "../../rules/dungeon/routes.ts";
import {
  goRoundDoor,
  keyFits,
  leaveDoor,
  magicFor,
  methodsFor,
  openByMagic,
  tryDoor,
  unlock,
  wearDown,
} from "../../rules/exploring/doors.ts";
import { rule, type World } from "../../rules/game.ts";
import { spellOf } from "../../rules/magic/spellbook.ts";
import { countItem } from "../../rules/party/items.ts";
import type { DoorMethod, Exit } from "../../rules/state/dungeon.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { exitsOnLead, isInDoubt } from "../../rules/trail/leads.ts";
import type { Offer } from "../choice.ts";
import { shownId } from "../view/items.ts";
import { alarmNote, loudWays, slowWays, waysRound } from "./setbacks.ts";

const VERBS: Record<DoorMethod, string> = { pick: "Pick the lock", force: "Force it", find: "Hunt for the catch" };

function* sureWays(world: World, exit: Exit): Generator<Offer> {
  const gist = { role: "open", amount: 1 } as const;
  if (keyFits(world, exit))
    yield {
      id: "key",
      kind: "use",
      label: "Use the key",
      note: "certain",
      gist,
      resolve: (game) => unlock(game, exit),
    };
  for (const { hero, means } of magicFor(world, exit)) {
    const casting = "spell" in means;
    yield {
      id: casting ? `cast:${hero.id}:${means.spell}` : `use:${hero.id}:${shownId(world, means.item)}`,
      kind: casting ? "cast" : "use",
      label: casting ? `Cast ${spellOf(world, means.spell).name}` : `Use the ${countItem(world, means.item).name}`,
      note: `${hero.name}, certain, spends ${casting ? "the spell" : means.item.charges ? "a charge" : "it"}`,
      gist,
      resolve: (game) => openByMagic(game, exit, hero, means),
    };
  }
}

/** One try for each method. After a failure, what is left is the slow way, the loud way and the way round. */
function* waysThrough(world: World, frame: FrameOf<"door">): Generator<Offer> {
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
        method === "force" && (alarmNote(world, rule(world, "alarm.noise")) || "noisy"),
        "one try",
      ),
      odds,
      minutes: rule(world, "time.task"),
      stakes: { pass: method === "force" ? ["noise"] : [], fail: ["delay"], maybe: [] },
      resolve: (game) => tryDoor(game, frame, exit, method, check),
    };
  }
  yield* sureWays(world, exit);
  const worn = exit.tried.length > 0 || methodsFor(world, exit).length === 0;
  if (!isImpassable(exit) && worn) {
    yield* slowWays(world, "Work at it until it gives", (game, precaution) => wearDown(game, exit, precaution));
    yield* loudWays(world, "Batter it down", (game) => wearDown(game, exit, "loud"));
  }
  if (frame.failed)
    yield* waysRound(world, exitsOnLead(world.state.level).includes(exit), (game, precaution) =>
      goRoundDoor(game, frame, precaution),
    );
  else
    yield {
      id: "back",
      kind: "back",
      label: "Leave it for now",
      note: "free",
      resolve: (game) => leaveDoor(game, frame),
    };
}

export function doorOffers(world: World, frame: FrameOf<"door">): Offer[] {
  const onLead = exitsOnLead(world.state.level).some(({ id }) => id === frame.exit);
  const lead = isInDoubt(world) ? "fits" : "sure";
  return [...waysThrough(world, frame)].map((offer) => (onLead ? { ...offer, lead } : offer));
}
