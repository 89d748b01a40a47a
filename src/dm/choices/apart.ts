import { best } from "../../base/lists.ts";
import { duration, noteOf, percent } from "../../base/words.ts";
import { hidingCheck } from "../../rules/combat/hiding.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import { hasSkill } from "../../rules/creature/stats.ts";
import { isHeld, unexploredFrom } from "../../rules/dungeon/routes.ts";
import {
  callOut,
  chalkTheWay,
  hasChalk,
  hideAway,
  leaveRearguard,
  sendScout,
  wait,
} from "../../rules/exploring/apart.ts";
import { looksShut } from "../../rules/exploring/doorways.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, currentArea, rule, standing } from "../../rules/game.ts";
import { warinessOf } from "../../rules/inhabitants/alarm.ts";
import { holdingCheck } from "../../rules/inhabitants/patrols.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { isFollower } from "../../rules/party/heroes.ts";
import { othersOf } from "../../rules/party/turns-apart.ts";
import { exitsOnLead } from "../../rules/trail/leads.ts";
import type { Offer } from "../choice.ts";
import { alarmNote } from "./setbacks.ts";

const APART = ["Pause"];

/** What a group that is apart from the rest can do about it. */
export function* apartOffers(world: World): Generator<Offer> {
  if (!isSplit(world)) return;
  const minutes = rule(world, "time.task");
  const base = { kind: "apart", menu: APART } satisfies Partial<Offer>;
  const note = noteOf(duration(minutes), activeGroup(world).apart !== null && "an encounter roll, and strain");
  yield { id: "wait", kind: "wait", menu: APART, label: "Wait", note, minutes, resolve: wait };
  const posted = othersOf(world).some(({ errand }) => errand === "wait" || errand === "hold");
  const astray = world.state.groups.some((group) => group.astray);
  const noise = alarmNote(world, rule(world, "alarm.noise")) || "noisy";
  if (posted || astray)
    yield {
      ...base,
      id: "call",
      label: "Call out",
      note: `${posted ? "they come at once" : "each side learns the way"}, ${noise}`,
      resolve: callOut,
    };
  if (hasChalk(world) && othersOf(world).some((group) => group.astray))
    yield {
      ...base,
      id: "chalk",
      label: "Chalk the way here",
      note: "the others can find you, a stick and a turn",
      minutes,
      resolve: chalkTheWay,
    };
  if (activeGroup(world).apart !== null)
    yield {
      ...base,
      id: "lie-hidden",
      label: "Hide",
      note: "nothing finds you, but the strain tells",
      minutes,
      resolve: hideAway,
    };
}

/** The best sneak can go ahead by any exit here, and the strongest can stay to hold the door behind the rest. */
export function* splittingOffers(world: World): Generator<Offer> {
  if (isSplit(world) || standing(world).length < 2 || isHeld(currentArea(world))) return;
  const { level } = world.state;
  const willing = standing(world).filter((hero) => !isFollower(world, hero));
  const scout = best(
    willing,
    (hero) => checkOdds(world, hidingCheck(world, hero)) + Number(hasSkill(world, hero, "stealth")),
  );
  const guard = best(willing, (hero) => checkOdds(world, holdingCheck(world, hero)));
  if (!scout || !guard) return;
  const fits = exitsOnLead(level);
  for (const exit of unexploredFrom(level, currentArea(world)).filter((each) => !looksShut(each))) {
    const way = `${exit.direction}${exit.letter ? ` (${exit.letter})` : ""}`;
    const base = { kind: "split", menu: ["Pause", "Split up"], at: exit.at } satisfies Partial<Offer>;
    yield {
      ...base,
      id: `scout:${exit.id}`,
      label: `${scout.name} scouts ${way}`,
      note:
        fits.length > 0 && !fits.includes(exit)
          ? "OFF THE TRAIL, by your lead"
          : "reads the trail for sure, and sneaks better alone",
      resolve: (game) => sendScout(game, scout, exit),
    };
    if (warinessOf(world) === "quiet") continue;
    const note = `turns a patrol back ${percent(checkOdds(world, holdingCheck(world, guard)))}`;
    yield {
      ...base,
      id: `rearguard:${exit.id}`,
      label: `${guard.name} holds here, the rest go ${way}`,
      note,
      resolve: (game) => leaveRearguard(game, guard, exit),
    };
  }
}
