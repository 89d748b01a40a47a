import { openStream } from "../dice/stream.ts";
import type { Choice } from "../dm/dm.ts";
import { findTheOthers, takeCare } from "./caution.ts";
import { expectation } from "./deciding.ts";
import type { Situation } from "./situation.ts";
import { LOW_LIGHT, tendWounds, useMagic } from "./upkeep.ts";

/** How many minutes' walk each kind of clue is worth. */
const APPEAL = {
  goal: 1000,
  quiet: 14,
  treasure: 10,
  water: 8,
  room: 8,
  passage: 0,
  stairs: 0,
  stale: -8,
  danger: -14,
} as const;
/** A door known to be shut, or a way past monsters, is a last resort. */
const OBSTRUCTED = -500;

function wantsRest(now: Situation): boolean {
  const { view, health, spellsSpent } = now;
  if (!now.first("camp") || now.homeward) return false;
  const fallen = now.group.some(({ hp }) => hp <= 0);
  if (!now.hasMeal) return (fallen || health < 0.5) && view.minutesUnderground < 3 * 1440;
  return view.quest.stage === "near" ? spellsSpent > 0.2 || health < 0.75 : spellsSpent > 0.6 || health < 0.5;
}

/** The nearest known room with nothing in the way. */
const placeToCamp = (now: Situation): Choice | undefined =>
  now.best(({ kind, minutes = 0, obstructed }) => (kind === "travel" && !obstructed ? -minutes : undefined), -Infinity);

/** The same, for where the trail leads and for what a side branch promises. */
const LEADS = { sure: 600, fits: 200 };
const PULLS: Record<NonNullable<Choice["pull"]>, number> = { hoard: 0, refuge: 0, den: 0, matter: 0, shortcut: -100 };

/** A side branch is worth a look from its own door: a hoard or a den while fresh, and a refuge when it is time to sleep. */
function pullOf(now: Situation, { pull, minutes, clue, obstructed }: Choice): number {
  if (!pull) return 0;
  const wanted =
    pull === "refuge"
      ? wantsRest(now)
      : pull !== "shortcut" && now.health > 0.8 && clue !== "danger" && now.view.light > 8 * 60;
  return wanted && minutes === 0 && !obstructed ? 2 * LEADS.sure : PULLS[pull];
}

/** Any exit here, or else the nearest. Its whims come from the view, so that it too remembers nothing. */
function anyExit(now: Situation): Choice | undefined {
  const whims = openStream(now.view.seed, now.view.time, now.view.rooms);
  return now.best(({ kind, clue, minutes = 0, obstructed, odds }) => {
    if (!clue || odds === 0 || (kind !== "exit" && clue !== "goal")) return undefined;
    return (clue === "goal" ? APPEAL.goal : whims.pick(100) / 100) - minutes + (obstructed ? OBSTRUCTED : 0);
  }, -Infinity);
}

function pickExit(now: Situation): Choice | undefined {
  if (now.aimless) return anyExit(now);
  return now.best((choice) => {
    const { kind, clue, minutes = 0, obstructed, odds, lead } = choice;
    if (!clue || odds === 0 || (kind !== "exit" && clue !== "goal")) return undefined;
    return APPEAL[clue] + (lead ? LEADS[lead] : 0) + pullOf(now, choice) - minutes + (obstructed ? OBSTRUCTED : 0);
  }, -Infinity);
}

/** The hatch, if it is here and the way back is long. */
function shortcutHome(now: Situation): Choice | undefined {
  const hatch = now.choices.find(({ kind, pull, minutes }) => kind === "exit" && pull === "shortcut" && minutes === 0);
  return (now.first("home")?.minutes ?? 0) >= 20 && now.view.depth === now.view.quest.depth ? hatch : undefined;
}

/** In a campaign, a party that is short of hands, light or food goes back to Haven. A single delve is given up only in the dark. */
function shouldTurnBack(now: Situation): boolean {
  const { view } = now;
  if (!view.campaign) return view.place.dark && view.light === 0 && view.quest.stage === "seeking" && view.rooms < 12;
  const living = view.heroes.filter(({ dead, follower }) => !dead && !follower).length;
  return living < view.partySize || view.light <= 30 || (now.health < 0.45 && (!now.hasMeal || now.spellsSpent < 0.3));
}

export function explore(now: Situation): Choice | undefined {
  const { view } = now;
  const goHome = (): Choice | undefined =>
    now.first("leave") ??
    (view.depth > view.quest.depth ? now.first("ascend") : undefined) ??
    now.first("home") ??
    now.first("ascend");
  if (now.homeward && now.first("leave")) return now.first("leave");

  // Foes next door would spoil a camp, so it is made further back.
  const away = wantsRest(now) && now.first("camp")?.obstructed && view.foes.length === 0 ? placeToCamp(now) : undefined;
  if (away) return away;
  const exit = pickExit(now);
  const camping =
    wantsRest(now) &&
    !now.first("camp")?.obstructed &&
    !(view.campaign && shouldTurnBack(now) && view.quest.kind !== "escape" && now.health > 0.3);
  const care =
    tendWounds(now, camping) ??
    useMagic(now) ??
    (camping
      ? ((now.heedless ? undefined : now.first("secure")) ?? now.first("camp"))
      : now.heedless
        ? undefined
        : takeCare(now));
  if (care) return care;
  if (now.first("talent")) return now.first("talent");
  if (view.groups.length > 1) return (now.heedless && !now.homeward ? exit : undefined) ?? findTheOthers(now);
  if (now.homeward) return shortcutHome(now) ?? goHome() ?? exit;
  const host = view.factions.some(
    ({ mood, name }) => mood === "wary" && view.foes.some(({ plural }) => plural === name),
  );
  if (host && now.first("hail") && !now.first("hail")?.menu) return now.first("hail");
  const worthwhile = now.best((choice) =>
    choice.kind === "feature" && !choice.obstructed
      ? expectation(choice) - (now.health > 0.8 && choice.stakes?.pass.includes("healing") ? 40 : 0)
      : undefined,
  );
  if (worthwhile) return worthwhile;

  // Replacing the dead is worth the walk while there is light for it.
  const living = view.heroes.filter(({ dead }) => !dead).length;
  const walk = now.first("home");
  const recruit = now.first("recruit");
  if (recruit) return recruit;
  if (
    !view.campaign &&
    living < view.partySize &&
    walk &&
    !walk.obstructed &&
    view.light > LOW_LIGHT + 2 * (walk.minutes ?? 0)
  )
    return walk;
  // With no exit left to try, exploring leads back to whatever the quest still wants.
  if (!exit) return (shouldTurnBack(now) ? undefined : now.first("explore")) ?? goHome();
  if (shouldTurnBack(now) && (view.quest.kind !== "escape" || !view.campaign)) return goHome() ?? exit;

  const doubtful = now.choices.filter(({ kind, lead }) => kind === "exit" && lead === "fits").length > 1;
  if (doubtful && !now.aimless && exit.lead && now.first("track")) return now.first("track");
  // A room that gives no sign may still hold monsters.
  const unsure = exit.minutes === 0 && (exit.clue === "room" || exit.clue === "treasure" || exit.clue === "water");
  return (unsure && now.first("listen") && now.choices.find(({ gist }) => gist?.role === "scry")) || exit;
}
