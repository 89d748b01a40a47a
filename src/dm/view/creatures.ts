import { noteOf } from "../../base/words.ts";
import { MARKERS } from "../../content/schema/terms.ts";
import { hitOdds } from "../../rules/combat/attack-roll.ts";
import { captainOf } from "../../rules/combat/roles.ts";
import { kindOfCondition } from "../../rules/conditions/registry.ts";
import { hasCondition } from "../../rules/creature/conditions.ts";
import { seemingKind } from "../../rules/creature/monsters.ts";
import { armourOf } from "../../rules/creature/stats.ts";
import { currentFight, leaderOf, standing, type World } from "../../rules/game.ts";
import type { Square } from "../../rules/geometry.ts";
import type { Creature, Monster } from "../../rules/state/creatures.ts";
import { hookOf } from "../../rules/traits/registry.ts";
import { attacksOf, waysOf } from "./lore.ts";
import { marksIn, numbered } from "./marks.ts";
import type { IntentView } from "./plan.ts";
import { viewIntent } from "./plan.ts";

export interface FoeView {
  id: string;
  name: string;
  plural: string;
  /** Its own name, if it has one. */
  title: string | null;
  glyph: string;
  /** The characters that stand for it in a fight. */
  mark: string;
  /** How it fights, and whether the rest look to it. */
  role: string | null;
  leads: boolean;
  intent?: IntentView;
  about: string;
  /** Hit points are the DM's secret. */
  wounds: "unhurt" | "hurt" | "badly hurt";
  conditions: string[];
  hostile: boolean;
  /** Plain weapons do nothing to it. */
  needsMagic: boolean;
  /** It has a gaze, and some hero has not looked away. */
  gazes: boolean;
  /** The lasting harm that its touch does, if any. */
  ruins: string | null;
  ac: number;
  hitDice: string;
  /** How many of its kind the party has overcome. */
  overcome: number;
  /** Its attacks and ways, once the party has fought its kind. */
  learned: string[];
  ehd: number;
  at: Square | null;
  /** The odds of a blow landing, between it and the first hero in line. */
  odds: { hero: string; toHit: number; toBeHit: number };
}

const woundsOf = ({ hp, maxHp }: Monster): FoeView["wounds"] =>
  hp === maxHp ? "unhurt" : hp * 2 > maxHp ? "hurt" : "badly hurt";

export const conditionNames = (world: World, creature: Creature): string[] => [
  ...new Set(creature.conditions.map((condition) => kindOfCondition(world, condition).name)),
];

/** A creature as it is named in a choice, with what matters in picking it. */
export function labelOf(world: World, creature: Creature, withNumber = true): string {
  const health =
    creature.side === "party" ? `${creature.hp}/${creature.maxHp}` : creature.hp < creature.maxHp && woundsOf(creature);
  const marked = creature.side === "party" ? MARKERS.filter((marker) => creature.markers[marker] > 0) : [];
  const details = noteOf(health, ...conditionNames(world, creature), ...marked);
  const name = numbered(withNumber || creature.side === "party" ? creature : { ...creature, ordinal: 0 });
  return details ? `${name} (${details})` : name;
}

export function viewFoe(world: World, monster: Monster, glyph: string, hostile: boolean): FoeView {
  const kind = seemingKind(world, monster);
  const fight = currentFight(world);
  const { name, plural, about, hitDice, ehd } = kind;
  const leader = leaderOf(world);
  const averted = monster.guise ? undefined : hookOf(world, monster, "averted");
  return {
    id: monster.id,
    name,
    plural,
    title: monster.title,
    glyph,
    mark: marksIn(world)(monster),
    role: kind.role ?? null,
    leads: fight !== undefined && captainOf(world, fight.band) === monster,
    ...(fight && { intent: viewIntent(world, fight, monster) }),
    about,
    wounds: woundsOf(monster),
    conditions: conditionNames(world, monster),
    hostile,
    needsMagic: !monster.guise && hookOf(world, monster, "plusNeeded") !== undefined,
    gazes: averted !== undefined && standing(world).some((hero) => !hasCondition(hero, averted)),
    ruins: (!monster.guise && hookOf(world, monster, "ruins")) || null,
    ac: armourOf(world, monster, leader),
    hitDice,
    overcome: world.state.overcome[monster.kind] ?? 0,
    learned: world.state.studied.includes(kind.id)
      ? [attacksOf(world.content, kind), ...waysOf(world.content, kind)]
      : [],
    ehd,
    at: monster.at,
    odds: { hero: leader.name, toHit: hitOdds(world, leader, monster), toBeHit: hitOdds(world, monster, leader) },
  };
}
