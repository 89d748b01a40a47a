import { duration, noteOf, percent } from "../base/words.ts";
import { entry, MAX_NESTING } from "../content/content.ts";
import type { EffectOf } from "../content/schema/effects.ts";
import { type Effect, effectsWithin, type Option } from "../content/schema/effects.ts";
import { bestCheck, checkOdds, saveOdds } from "../rules/creature/checks.ts";
import { slotEffects, type World } from "../rules/game.ts";
import { sum } from "../rules/lists.ts";
import { heroesAimedAt, heroesNamed } from "../rules/party/targets.ts";
import type { Hero } from "../rules/state/creatures.ts";
import type { Choice, Stake, Stakes } from "./choice.ts";

const STAKE_OF: Partial<Record<Effect["do"], Stake>> = {
  give: "treasure",
  heal: "healing",
  remove: "calm",
  boon: "warning",
  damage: "harm",
  condition: "harm",
  trap: "harm",
  encounter: "fight",
  wanderers: "noise",
  adjust: "stress",
  stress: "stress",
  delay: "delay",
  separate: "separation",
  slay: "death",
  drain: "harm",
  darken: "stress",
  take: "supplies",
  recruit: "ally",
  xp: "experience",
  reveal: "boon",
};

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

/** Everything that these effects could bring, however the dice fall. */
export function stakesIn(world: World, effects: readonly Effect[], seen = new Set<string>()): Stake[] {
  const stakes = effects.flatMap((effect): Stake[] => {
    if (effect.do === "condition" && world.content.conditions[effect.id]?.good) return ["boon"];
    if (effect.do === "wanderers" && effect.certain) return ["fight"];
    const stake = STAKE_OF[effect.do];
    if (stake) return [stake];
    if (effect.do === "run") {
      if (seen.has(`run ${effect.id}`)) return [];
      return stakesIn(world, entry(world.content.procedures, effect.id), seen.add(`run ${effect.id}`));
    }
    if (effect.do !== "roll") return stakesIn(world, effectsWithin(effect), seen);
    if (seen.has(effect.table)) return [];
    seen.add(effect.table);
    const rows = world.content.tables[effect.table]?.rows;
    return stakesIn(world, rows?.flatMap((row) => row.effects) ?? slotEffects(world, effect.table.slice(1)), seen);
  });
  return [...new Set(stakes)];
}

interface Outlook {
  odds: number;
  /** Who rolls at what odds, for a test that several heroes make. */
  rollers?: string;
  minutes: number;
  stakes: Stakes;
}

/** More names than this would not fit on a line, so only the range is given. */
const MOST_NAMED = 4;

function weighTest(world: World, test: EffectOf<"test">, { heroes, atRandom }: Aim, outlook: Outlook): void {
  const { ability, modifier = 0, each } = test;
  const rollers = each || ability === "save" ? heroes : [bestCheck(world, ability, modifier).hero];
  const odds = rollers.map((hero) =>
    ability === "save" ? saveOdds(world, hero, -modifier) : checkOdds(world, { hero, ability, modifier }),
  );
  outlook.odds *= atRandom ? sum(odds, Number) / odds.length : odds.reduce((all, one) => all * one, 1);
  if (rollers.length < 2) return;
  outlook.rollers =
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
function weigh(world: World, effects: readonly Effect[], aim: Aim, outlook: Outlook, opened = { runs: 0 }): void {
  for (const effect of effects) {
    // A player's procedure may run itself.
    if (effect.do === "run" && ++opened.runs > MAX_NESTING) continue;
    if (effect.do === "time") {
      outlook.minutes += effect.minutes;
    } else if (effect.do === "run") {
      weigh(world, entry(world.content.procedures, effect.id), aim, outlook, opened);
    } else if (effect.do === "target") {
      const narrowed = { heroes: heroesAimedAt(world, effect.who), atRandom: effect.who === "random" };
      weigh(world, effect.effects, narrowed, outlook, opened);
    } else if (effect.do === "test") {
      weighTest(world, effect, aim, outlook);
      outlook.stakes.fail.push(...stakesIn(world, effect.fail ?? []));
      weigh(world, effect.pass ?? [], aim, outlook, opened);
    } else {
      const stakes = stakesIn(world, [effect]);
      const uncertain = ["chance", "pick", "if"].includes(effect.do) || stakes.length > 1;
      outlook.stakes[uncertain ? "maybe" : "pass"].push(...stakes);
    }
  }
}

/** The odds and the price of one of a row's options. Where several heroes roll, `odds` is that none fails. */
export function outlookOf(
  world: World,
  option: Option,
  targets: readonly string[] = [],
): Pick<Choice, "odds" | "minutes" | "stakes" | "note"> {
  const outlook: Outlook = { odds: 1, minutes: 0, stakes: { pass: [], fail: [], maybe: [] } };
  weigh(world, option.effects, { heroes: heroesNamed(world, targets) }, outlook);
  const { odds, rollers, minutes, stakes } = outlook;
  const note = noteOf(
    minutes > 0 && duration(minutes),
    odds < 1 && (rollers ?? percent(odds)),
    stakesInWords(stakes.pass, "and"),
    stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
    stakes.maybe.length > 0 && `maybe ${stakesInWords(stakes.maybe, "or")}`,
  );
  return { odds, minutes, stakes, note };
}
