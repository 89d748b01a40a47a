import type { Choice } from "../dm/dm.ts";
import type { Situation } from "./situation.ts";
import { LOW_LIGHT } from "./upkeep.ts";

// What a careful player does about strain, the alarm and a split. The heedless one does none of it.

/** A marker and high strain together are what break a hero. */
function steadyNerves(now: Situation): Choice | undefined {
  const remedy = now.best(({ gist, target, kind }) => {
    const hero = now.hero(target);
    if (!hero || gist?.role !== "calm") return undefined;
    const { exhaustion: _, ...breaking } = hero.markers;
    return Object.keys(breaking).length > 0 && (kind === "cast" || hero.strain.amount >= 2)
      ? kind === "cast"
        ? 2
        : 1
      : undefined;
  });
  const { view, group } = now;
  const shaken = group.filter(({ strain }) => strain.shaken).length;
  const cracking = group.some(
    ({ strain, markers }) => strain.shaken && Object.keys(markers).some((marker) => marker !== "exhaustion"),
  );
  if (remedy || (shaken < (view.quest.stage === "near" ? 1 : 2) && !cracking)) return remedy;
  const urgent = view.patrolIn !== null || view.wariness === "alert";
  if (urgent) return view.light > 6 * 60 && shaken > 1 ? now.named("fire") : undefined;
  return view.light > LOW_LIGHT ? now.named("breather") : undefined;
}

function meetPatrol(now: Situation): Choice | undefined {
  const hiding = now.named("lie-low");
  const home = now.first("home");
  // A party that will be out before the patrol comes has no need of either.
  if (!hiding || (now.homeward && (home?.minutes ?? Infinity) < (hiding.minutes ?? 0))) return undefined;
  return (hiding.odds ?? 0) >= 0.5 || now.health < 0.5 ? hiding : now.named("waylay");
}

export function findTheOthers(now: Situation): Choice | undefined {
  const { view } = now;
  const search = now.first("rejoin");
  const calling = (search?.odds ?? 1) < 0.7 && view.wariness !== "alert" ? now.named("call") : undefined;
  // The larger side goes to the smaller, which is safer keeping still.
  const fewer = view.groups.some((group) => group.length > now.group.length);
  return (
    calling ??
    (fewer && search?.odds === undefined ? now.named("lie-hidden") : undefined) ??
    search ??
    now.first("wait")
  );
}

export function takeCare(now: Situation): Choice | undefined {
  const { view } = now;
  // Once the level is alert, its patrols come faster than quiet can settle it.
  const calming =
    !now.homeward && view.wariness === "wary" && view.patrolIn === null && view.light > 4 * 60
      ? now.named("breather")
      : undefined;
  return meetPatrol(now) ?? steadyNerves(now) ?? calming;
}

/** The slow way while noise would bring patrols, and otherwise the loud. */
export function wayThrough(now: Situation): Choice | undefined {
  const { view } = now;
  const loud = now.named("batter");
  const roused = view.wariness === "alert" || now.homeward;
  if (loud && (now.heedless || roused || view.rations <= now.group.length)) return loud;
  const calm = now.group.every(({ strain }) => strain.amount + 1 < strain.most - 2);
  return ["delay", "backtrack"].flatMap(
    (way) => now.named(`${way}:${calm ? "dark" : "watch"}`) ?? now.named(way) ?? [],
  )[0];
}
