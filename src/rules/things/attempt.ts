import type { Ability } from "../../content/schema/terms.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, checkOdds, rollCheck } from "../creature/checks.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { isAblaze, shyMounts } from "../exploring/shying.ts";
import type { Game, World } from "../game.ts";
import { currentArea, currentFight, isConscious, leaderOf, rule, standing } from "../game.ts";
import { makeNoise, passTime } from "../party/clock.ts";
import { addMarker } from "../pressure/stress.ts";
import type { Hero } from "../state/creatures.ts";
import type { Deed, Ruling } from "./deed.ts";
import { slowly, tell } from "./deed.ts";
import type { Subject } from "./subject.ts";
import { the } from "./subject.ts";
import { leaveAs } from "./things.ts";

/** A deed, with who is to do it. */
export interface Attempt {
  deed: Deed;
  target: Subject;
  hero: Hero;
  check: Check | undefined;
  /** An attempt with a check is remembered by this, so that it never gets a second roll. */
  key: string;
  /** The player's own words, for the journal. */
  words?: string;
}

/** Gives a deed to the hero who was named, or else to the best at it. Refuses one that has had its roll. */
export function attemptAt(world: World, ruling: Ruling, target: Subject, key: string, named?: Hero): Attempt | string {
  if (typeof ruling === "string") return ruling;
  if (named && !(standing(world).includes(named) && isFreeToAct(world, named)))
    return `${named.name} is in no state to`;
  if (ruling.check && currentArea(world).tried?.includes(key)) return "that has been tried, and the ruling stands";
  const [ability, modifier] = ruling.check ?? [];
  const ablest = ability && bestCheck(world, ability, modifier ?? 0);
  const bearer = ruling.tool?.holder ?? target.holder;
  const hero = named ?? ablest?.hero ?? (bearer && isConscious(bearer) ? bearer : leaderOf(world));
  return { deed: ruling, target, hero, check: ablest && { ...ablest, hero }, key };
}

/** What a near miss costs, by the ability that nearly failed. */
const PRICES: Record<Ability, "strain" | "noise" | "time"> = {
  str: "strain",
  con: "strain",
  dex: "noise",
  cha: "noise",
  int: "time",
  wis: "time",
};

const priceOfMissing = (world: World, { ability }: Check): "strain" | "noise" | "time" =>
  currentFight(world) ? "strain" : PRICES[ability];

/** The odds of passing, or of a miss near enough to pass at a price. */
export const oddsWithPrice = (world: World, check: Check): number =>
  checkOdds(world, { ...check, modifier: check.modifier - rule(world, "things.near-miss") });

export function carryOutAttempt(game: Game, { deed, target, hero, check, key, words }: Attempt): void {
  const area = currentArea(game);
  const missedBy = check ? rollCheck(game, check) : 0;
  const passed = missedBy <= rule(game, "things.near-miss");
  const price = check && passed && missedBy > 0 ? priceOfMissing(game, check) : undefined;
  const roll = game.rolls.at(-1);
  if (price && roll) roll.label = "a near miss";
  if (check) area.tried = [...(area.tried ?? []), key];
  const slots = { tool: deed.tool && the(deed.tool), line: deed.line, ruling: words ? "winging-it" : "things" };
  if (words) tell(game, "words", hero, target, { line: words });
  if (!passed) tell(game, `failed-${check?.ability}`, hero, target, slots);
  else if (deed.told) tell(game, deed.told, hero, target, slots);
  if (price) tell(game, `price-${price}`, hero, target, { ruling: "near-misses" });
  if (price === "strain") addMarker(game, hero, "exhaustion");

  // Whatever time and noise bring is queued first, so that it comes after what the deed turns up.
  const noisy = deed.noisy || price === "noise";
  const minutes = deed.minutes + (price === "time" ? slowly(game) : 0);
  if (minutes > 0) passTime(game, minutes, noisy);
  if (noisy) makeNoise(game);
  if (passed && deed.leaves && target.thing) leaveAs(target.thing, deed.leaves);
  const wasAblaze = isAblaze(area);
  (passed ? deed.pass : deed.fail)?.(game, hero);
  if (!wasAblaze && isAblaze(area)) shyMounts(game, "fire");
}
