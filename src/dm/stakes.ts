import { entry, MAX_NESTING } from "../content/content.ts";
import { type Effect, effectsWithin, type Option } from "../content/schema/effects.ts";
import { bestCheck, checkOdds, saveOdds } from "../rules/creature/checks.ts";
import { leaderOf, slotEffects, type World } from "../rules/game.ts";
import type { Choice, Stake, Stakes } from "./choice.ts";
import { duration, noteOf, percent } from "./words.ts";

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
  warning: "a tip worth +2",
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

/** Follows the path on which every check is passed, gathering the odds, the time and the stakes. */
function weigh(
  world: World,
  effects: readonly Effect[],
  outlook: { odds: number; minutes: number; stakes: Stakes },
  opened = { runs: 0 },
): void {
  for (const effect of effects) {
    // A player's procedure may run itself.
    if (effect.do === "run" && ++opened.runs > MAX_NESTING) continue;
    if (effect.do === "time") {
      outlook.minutes += effect.minutes;
    } else if (effect.do === "target" || effect.do === "run") {
      weigh(world, effect.do === "run" ? entry(world.content.procedures, effect.id) : effect.effects, outlook, opened);
    } else if (effect.do === "test") {
      const { ability, modifier = 0, each } = effect;
      const hero = leaderOf(world);
      outlook.odds *=
        ability === "save"
          ? saveOdds(world, hero, -modifier)
          : checkOdds(world, each ? { hero, ability, modifier } : bestCheck(world, ability, modifier));
      outlook.stakes.fail.push(...stakesIn(world, effect.fail ?? []));
      weigh(world, effect.pass ?? [], outlook, opened);
    } else {
      const stakes = stakesIn(world, [effect]);
      const uncertain = ["chance", "pick", "if"].includes(effect.do) || stakes.length > 1;
      outlook.stakes[uncertain ? "maybe" : "pass"].push(...stakes);
    }
  }
}

/** The odds and the price of one of a row's options. */
export function outlookOf(world: World, option: Option): Pick<Choice, "odds" | "minutes" | "stakes" | "note"> {
  const outlook = { odds: 1, minutes: 0, stakes: { pass: [], fail: [], maybe: [] } as Stakes };
  weigh(world, option.effects, outlook);
  const { odds, minutes, stakes } = outlook;
  const note = noteOf(
    minutes > 0 && duration(minutes),
    odds < 1 && percent(odds),
    stakesInWords(stakes.pass, "and"),
    stakes.fail.length > 0 && `else ${stakesInWords(stakes.fail, "or")}`,
    stakes.maybe.length > 0 && `maybe ${stakesInWords(stakes.maybe, "or")}`,
  );
  return { odds, minutes, stakes, note };
}
