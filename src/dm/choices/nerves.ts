import { without } from "../../base/lists.ts";
import { capitalised, duration, noteOf, percent } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Check } from "../../rules/creature/checks.ts";
import { checkOdds } from "../../rules/creature/checks.ts";
import type { Stake } from "../../rules/effects/hooks.ts";
import { eveningsOf, planEvening } from "../../rules/exploring/evenings.ts";
import { canMakeSafe, makeSafe } from "../../rules/exploring/revisits.ts";
import type { World } from "../../rules/game.ts";
import { currentArea, heroesOf, rule, underPressure } from "../../rules/game.ts";
import { alarmLevel } from "../../rules/inhabitants/alarm.ts";
import { stockOf } from "../../rules/party/items.ts";
import { breakdownOf, dose, helpFor, holdDown, standBack, talkDown } from "../../rules/pressure/breakdown.ts";
import { buildFire, canBuildFire, takeBreather } from "../../rules/pressure/easing.ts";
import { strainOf } from "../../rules/pressure/strain.ts";
import type { Evening } from "../../rules/state/creatures.ts";
import { EVENINGS } from "../../rules/state/creatures.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import type { Choice, Offer } from "../choice.ts";
import { surely } from "../choice.ts";
import { alarmNote } from "./setbacks.ts";

const PAUSE = ["Pause"];

const EVENING_WORDS: Record<Evening, [label: string, note: (world: World) => string]> = {
  watch: ["keep watch", () => "you strike first if anything comes, but the watch keeps its strain"],
  talk: ["talk it out", () => "lifts this hero's markers"],
  mend: ["mend", (world) => `${rule(world, "camp.mending")} hp more`],
  study: ["study the map", () => "settles the way at one more fork"],
};

export function* easingOffers(world: World): Generator<Offer> {
  const strained = heroesOf(world).some(strainOf);
  if (!strained && alarmLevel(world) === 0) return;
  const minutes = rule(world, "ease.minutes");
  const note = noteOf(
    duration(minutes),
    strained && `strain -${rule(world, "ease.breather")}`,
    alarmLevel(world) > 0 && "alarm -1",
  );
  yield { id: "breather", kind: "ease", menu: PAUSE, label: "Take a breather", note, minutes, resolve: takeBreather };
  if (!strained || !canBuildFire(world)) return;
  yield {
    id: "fire",
    kind: "ease",
    menu: PAUSE,
    label: "Build a good fire",
    note: `${duration(rule(world, "time.task"))}, ${rule(world, "ease.torches")} torches, strain -${rule(world, "ease.fire")}`,
    minutes: rule(world, "time.task"),
    resolve: buildFire,
  };
}

export function* securingOffers(world: World): Generator<Offer> {
  if (!canMakeSafe(world, currentArea(world))) return;
  const minutes = rule(world, "time.careful");
  const note = `${duration(minutes)}, a spike: for a camp, or the way back`;
  yield { id: "secure", kind: "secure", menu: PAUSE, label: "Make this room safe", note, minutes, resolve: makeSafe };
}

/** For the camp's note: who will be on watch. */
export function watchNote(world: World): string | false {
  const sentry = [...eveningsOf(world)].find(([, evening]) => evening === "watch")?.[0];
  return underPressure(world) && (sentry ? `${sentry.name} on watch` : "no watch");
}

/** How each hero is to spend the evenings. It is set once, and kept. */
export function* eveningOffers(world: World): Generator<Offer> {
  if (!underPressure(world)) return;
  for (const [hero, planned] of eveningsOf(world)) {
    const menu = ["Plan the camp", `${hero.name}: ${EVENING_WORDS[planned][0]}`];
    for (const evening of without([...EVENINGS, undefined], hero.evening)) {
      const [label, note] = evening ? EVENING_WORDS[evening] : ["whatever is most needed"];
      yield {
        id: `evening:${hero.id}:${evening ?? "usual"}`,
        kind: "evening",
        menu,
        label: capitalised(label),
        note: note?.(world),
        hero: hero.id,
        resolve: (game) => planEvening(game, hero, evening),
      };
    }
  }
}

const FITS: Record<string, string> = { fleeing: "bolts", berserk: "lashes out", erratic: "may do anything" };

/** What friends can do for a hero who is breaking. */
export function* breakingOffers(world: World, frame: FrameOf<"breaking">): Generator<Offer> {
  const hero = entry(world.state.heroes, frame.hero);
  const [words, force] = [helpFor(world, hero, "calm"), helpFor(world, hero, "restrain")];
  const attempt = (id: string, label: string, check: Check, price: string | false, pass: Stake[]): Choice => ({
    id,
    kind: "option",
    label,
    hero: check.hero.id,
    odds: checkOdds(world, check),
    note: noteOf(`${check.hero.name} ${percent(checkOdds(world, check))}`, price),
    stakes: { pass, fail: ["harm"], maybe: [] },
  });
  yield {
    ...attempt("talk-down", `Talk ${hero.name} down`, words, "steadier for good", ["calm", "boon"]),
    resolve: (game) => talkDown(game, hero, words),
  };
  yield {
    ...attempt("hold-down", `Hold ${hero.name} down`, force, alarmNote(world, rule(world, "alarm.noise")), ["noise"]),
    resolve: (game) => holdDown(game, hero, force),
  };
  if (stockOf(heroesOf(world), "brandy") > 0)
    yield {
      id: "dose",
      kind: "option",
      label: "Get out the brandy",
      note: "certain, a nip",
      stakes: surely("supplies", "calm"),
      resolve: (game) => dose(game, hero, words.hero),
    };
  const note = `${hero.name} ${FITS[breakdownOf(hero)?.id ?? ""] ?? "is beyond reason"}`;
  yield {
    id: "stand-back",
    kind: "option",
    label: "Stand back",
    note,
    stakes: surely("harm"),
    resolve: (game) => standBack(game, hero),
  };
}
