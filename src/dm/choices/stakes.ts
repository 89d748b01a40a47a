import { sum } from "../../base/lists.ts";
import { duration, noteOf, percent } from "../../base/words.ts";
import { entry, MAX_NESTING } from "../../content/content.ts";
import type { Effect, EffectOf, Option } from "../../content/schema/effects.ts";
import { bestCheck, checkOdds, saveOdds } from "../../rules/creature/checks.ts";
import type { Stake, Stakes } from "../../rules/effects/stakes.ts";
import { stakesIn } from "../../rules/effects/stakes.ts";
import { heroesAimedAt, heroesNamed } from "../../rules/effects/targets.ts";
import type { World } from "../../rules/game.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Choice } from "../choice.ts";

const WORDS: Record<Stake, string> = {
  treasure: "a find",
  healing: "healing",
  calm: "less stress",
  boon: "an edge",
  warning: "a useful tip",
  experience: "XP",
  ally: "an ally",
  supplies: "costs supplies",
  harm: "harm",
  death: "death",
  fight: "a fight",
  noise: "noise",
  stress: "stress",
  delay: "a delay",
  separation: "separation",
};
/** A longer list than this tells the player nothing. */
const MOST_LISTED = 3;

export function stakesInWords(stakes: readonly Stake[], joint: "and" | "or"): string {
  const distinct = [...new Set(stakes)];
  return distinct.length > MOST_LISTED
    ? "good or ill"
    : distinct.map((stake) => WORDS[stake]).join(joint === "and" ? ", " : " or ");
}

interface Prospect {
  odds: number;
  /** Who rolls at what odds, for a test that several heroes make. */
  rollers?: string;
  minutes: number;
  stakes: Stakes;
}

/** More names than this would not fit on a line, so only the range is given. */
const MOST_NAMED = 4;

function weighTest(world: World, test: EffectOf<"test">, { heroes, atRandom }: Aim, prospect: Prospect): void {
  const { ability, modifier = 0, each } = test;
  const rollers = each || ability === "save" ? heroes : [bestCheck(world, ability, modifier).hero];
  const odds = rollers.map((hero) =>
    ability === "save" ? saveOdds(world, hero, -modifier) : checkOdds(world, { hero, ability, modifier }),
  );
  prospect.odds *= atRandom ? sum(odds, Number) / odds.length : odds.reduce((all, one) => all * one, 1);
  if (rollers.length < 2) return;
  prospect.rollers =
    atRandom || rollers.length > MOST_NAMED
      ? `${percent(Math.min(...odds))} to ${percent(Math.max(...odds))} by hero`
      : rollers.map(({ name }, index) => `${name} ${percent(odds[index] ?? 0)}`).join(" ");
}

/** The heroes whom some effects touch, or with `atRandom` may touch. */
interface Aim {
  heroes: Hero[];
  atRandom?: boolean;
}

/** Follows the path on which every check is passed, gathering the odds, the time and the stakes. */
function weigh(world: World, effects: readonly Effect[], aim: Aim, prospect: Prospect, opened = { runs: 0 }): void {
  for (const effect of effects) {
    // A player's procedure may run itself.
    if (effect.do === "run" && ++opened.runs > MAX_NESTING) continue;
    if (effect.do === "time") {
      prospect.minutes += effect.minutes;
    } else if (effect.do === "run") {
      weigh(world, entry(world.content.procedures, effect.id), aim, prospect, opened);
    } else if (effect.do === "target") {
      const narrowed = { heroes: heroesAimedAt(world, effect.who), atRandom: effect.who === "random" };
      weigh(world, effect.effects, narrowed, prospect, opened);
    } else if (effect.do === "test") {
      weighTest(world, effect, aim, prospect);
      prospect.stakes.fail.push(...stakesIn(world, effect.fail ?? []));
      weigh(world, effect.pass ?? [], aim, prospect, opened);
    } else {
      const stakes = stakesIn(world, [effect]);
      const uncertain = ["chance", "pick", "if"].includes(effect.do) || stakes.length > 1;
      prospect.stakes[uncertain ? "maybe" : "pass"].push(...stakes);
    }
  }
}

/** The odds and the price of one of a row's options. Where several heroes roll, `odds` is that none fails. */
export function prospectOf(
  world: World,
  option: Option,
  targets: readonly string[] = [],
): Pick<Choice, "odds" | "minutes" | "stakes" | "note"> {
  const prospect: Prospect = { odds: 1, minutes: 0, stakes: { pass: [], fail: [], maybe: [] } };
  weigh(world, option.effects, { heroes: heroesNamed(world, targets) }, prospect);
  const { odds, rollers, minutes, stakes } = prospect;
  const note = noteOf(
    minutes > 0 && duration(minutes),
    odds < 1 && (rollers ?? percent(odds)),
    stakesInWords(stakes.pass, "and"),
    stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
    stakes.maybe.length > 0 && `maybe ${stakesInWords(stakes.maybe, "or")}`,
  );
  return { odds, minutes, stakes, note };
}
