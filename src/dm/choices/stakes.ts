import { duration, noteOf, percent } from "../../base/words.ts";
import type { Option } from "../../content/schema/effects.ts";
import type { Prospect, Stake } from "../../rules/effects/hooks.ts";
import { weigh } from "../../rules/effects/stakes.ts";
import { heroesNamed } from "../../rules/effects/targets.ts";
import type { World } from "../../rules/game.ts";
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

/** More names than this would not fit on a line, so only the range is given. */
const MOST_NAMED = 4;

function rollersInWords({ each, atRandom }: NonNullable<Prospect["rollers"]>): string {
  const odds = each.map((roller) => roller.odds);
  return atRandom || each.length > MOST_NAMED
    ? `${percent(Math.min(...odds))} to ${percent(Math.max(...odds))} by hero`
    : each.map((roller) => `${roller.name} ${percent(roller.odds)}`).join(" ");
}

/** The odds and the price of one of a row's options. Where several heroes roll, `odds` is that none fails. */
export function prospectOf(
  world: World,
  option: Option,
  targets: readonly string[] = [],
): Pick<Choice, "odds" | "minutes" | "stakes" | "note"> {
  const { odds, rollers, minutes, stakes } = weigh(world, option.effects, heroesNamed(world, targets));
  const note = noteOf(
    minutes > 0 && duration(minutes),
    odds < 1 && (rollers ? rollersInWords(rollers) : percent(odds)),
    stakesInWords(stakes.pass, "and"),
    stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
    stakes.maybe.length > 0 && `maybe ${stakesInWords(stakes.maybe, "or")}`,
  );
  return { odds, minutes, stakes, note };
}
