import { duration, listed, noteOf, plural, signed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Effect, EffectOf, Target } from "../../content/schema/effects.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { ABILITY_NAMES } from "../../rules/creature/checks.ts";
import type { World } from "../../rules/game.ts";
import { rule } from "../../rules/game.ts";

/** The verbs whose words need dice or other effects' words, and so are the scribe's. */
type Compound =
  | "roll"
  | "run"
  | "chance"
  | "if"
  | "pick"
  | "repeat"
  | "target"
  | "test"
  | "choose"
  | "puzzle"
  | "trap"
  | "feature"
  | "say"
  | "stress"
  | "encounter"
  | "give"
  | "enchant";
type Simple = Exclude<Effect, EffectOf<Compound>>;

/** `ease` is what the roll gains, so a hard one is at a minus whether it is a check or a save. */
export function rollName(by: Ability | "save" | "grapple", ease = 0): string {
  const name = by === "save" || by === "grapple" ? "save" : `${ABILITY_NAMES[by]} check`;
  return ease === 0 ? name : `${name} at ${signed(ease)}`;
}

const TARGETS: Record<Target, string> = {
  leader: "the leader",
  front: "the front rank",
  near: "the first four in line",
  random: "a random hero",
  all: "everyone",
  "worst-hurt": "the two worst hurt",
};

export const targetName = ({ who, count }: EffectOf<"target">): string =>
  who === "random" && count && count !== "1" ? `${count} random heroes` : TARGETS[who];

/** Adds how an effect is resisted, and whom it spares. */
function qualified(words: string, effect: EffectOf<"damage" | "condition" | "slay" | "drain">): string {
  const limits = noteOf(
    effect.resist &&
      `${rollName(effect.resist, effect.bonus)} ${"half" in effect && effect.half ? "halves" : "avoids"}`,
    "only" in effect && effect.only && `${effect.only} only`,
    "maxHitDice" in effect && effect.maxHitDice !== undefined && `up to level ${effect.maxHitDice}`,
    "spares" in effect && effect.spares !== undefined && `no ${effect.spares} is touched`,
  );
  return limits ? `${words} (${limits})` : words;
}

function damage({ state }: World, effect: EffectOf<"damage">, deadly: boolean): string {
  const times = effect.byDepth ? Math.ceil(state.level.depth / 2) : 1;
  const dice = /^1d\d+$/.test(effect.dice) ? times + effect.dice.slice(1) : Array(times).fill(effect.dice).join("+");
  const kinds = (effect.tags ?? []).filter((tag) => tag !== "spell");
  return qualified([dice, ...kinds, deadly ? "damage, doubled" : "damage"].join(" "), effect);
}

function slay(world: World, effect: EffectOf<"slay">): string {
  const lethal = world.state.level.depth > rule(world, "mercy.depth");
  const death = effect.tags?.includes("stone") ? "turned to stone" : "killed";
  return qualified(lethal ? death : "dropped to 0 hit points", effect);
}

const LOSSES = { rations: "a day's rations", ration: "one ration", torches: "a day's torches", item: "one item" };

/** Puts one effect into a few words for a GM. One that only shapes a place has none, as it does nothing in play. */
export function simpleWords(world: World, effect: Simple, deadly: boolean): string | undefined {
  const { conditions, classes } = world.content;
  switch (effect.do) {
    case "damage":
      return damage(world, effect, deadly);
    case "heal":
      return `heals ${effect.dice} hit points${effect.cures ? " or cures a disease" : ""}`;
    case "condition":
      return qualified(
        entry(conditions, effect.id).name + (effect.rounds ? ` for ${effect.rounds} rounds` : ""),
        effect,
      );
    case "slay":
      return slay(world, effect);
    case "drain":
      return qualified("loses a level", effect);
    case "cleanse": {
      const names = effect.conditions.map((id) => entry(conditions, id).name);
      return noteOf(names.length > 0 && `ends being ${listed(names)}`, effect.curses && "frees cursed gear");
    }
    case "adjust":
      return `a marker of ${effect.marker}`;
    case "remove":
      return `lifts ${plural(effect.markers, "stress marker")}`;
    case "wanderers":
      return effect.certain ? "wandering monsters come" : "check for wandering monsters";
    case "take":
      return `the party loses ${LOSSES[effect.what]}`;
    case "boon":
      return `${signed(-rule(world, "check.forewarned"))} to ${effect.id === "trap-sense" ? "notice the next trap" : "the next search"}`;
    case "reveal":
      return effect.what === "map" ? "shows every secret door passed so far" : "shows any secret door here";
    case "xp":
      return `${effect.amount} XP`;
    case "recruit": {
      const calling = effect.class ? entry(classes, effect.class).name.toLowerCase() : "adventurer";
      return `a first-level ${calling} offers to join${effect.wounds ? `, down ${effect.wounds} hit points` : ""}`;
    }
    case "stairs":
      return `a way ${effect.to === "surface" ? "to the surface" : effect.to} opens (${effect.kind ?? "stairs"})`;
    case "move":
      return `the party is moved ${effect.to === "random-room" ? "to a random known room" : "out by a random exit"}`;
    case "darken":
      return "no light works here from now on";
    case "time":
      return `takes ${duration(effect.minutes)}`;
    case "delay":
      return `a delay (${duration(rule(world, "delay.minutes"))}, a ration and ${plural(rule(world, "delay.encounters"), "encounter")})`;
    case "separate":
      return `${effect.who === "half" ? "half the party is" : "they are"} cut off from the rest`;
    case "tell":
      return effect.text;
    case "shape":
    case "corridor":
    case "exit":
    case "door":
    case "place":
    case "landing":
    case "trigger":
      return undefined;
  }
}
