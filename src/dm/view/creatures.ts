import { recordOf } from "../../base/lists.ts";
import { noteOf, tallied } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { ABILITIES, type Ability, MARKERS, type Marker } from "../../content/schema/terms.ts";
import { hitOdds } from "../../rules/combat/attack-roll.ts";
import { creatureById } from "../../rules/combat/field.ts";
import { mustDraw, wouldShoot } from "../../rules/combat/hero-turn.ts";
import { orderFor } from "../../rules/combat/orders.ts";
import { kindOfCondition } from "../../rules/conditions/registry.ts";
import { isFreeToAct } from "../../rules/creature/conditions.ts";
import { influencesOn, scoreUnder } from "../../rules/creature/influences.ts";
import {
  armourOf,
  capacityOf,
  classOf,
  isBurdened,
  loadOf,
  moveOf,
  saveOf,
  thac0Of,
} from "../../rules/creature/stats.ts";
import { currentFight, heroesOf, leaderOf, type World } from "../../rules/game.ts";
import type { Square } from "../../rules/geometry.ts";
import { fateOf } from "../../rules/party/casualties.ts";
import { equipped } from "../../rules/party/equipment.ts";
import { isFollower, xpForLevel } from "../../rules/party/heroes.ts";
import { countItem } from "../../rules/party/items.ts";
import { breakingPoint } from "../../rules/pressure/stress.ts";
import type { Creature, Hero, Monster } from "../../rules/state/creatures.ts";
import type { Order } from "../../rules/state/fight.ts";
import { hookOf, kindOf } from "../../rules/traits/registry.ts";
import { aboutItem, shownId } from "./items.ts";
import { attacksOf, waysOf } from "./lore.ts";

export interface OrderView {
  kind: Order["kind"];
  label: string;
  target?: string;
  /** Given by the player, rather than a standing order. */
  given: boolean;
}

export interface HeroView {
  id: string;
  name: string;
  class: string;
  level: number;
  hp: number;
  maxHp: number;
  conditions: string[];
  /** Those of its conditions that are to the good. */
  blessings: string[];
  /** The class in three letters. */
  short: string;
  ancestry: string;
  about: string;
  xp: number;
  /** The experience that the next level takes. */
  xpNeeded: number;
  dead: boolean;
  /** What killed a dead hero. */
  fate?: string;
  scores: Record<Ability, number>;
  ac: number;
  thac0: number;
  save: number;
  move: number;
  load: number;
  capacity: number;
  markers: Partial<Record<Marker, number>>;
  /** How many of each marker break the hero. */
  breaksAt: Record<Marker, number>;
  temperaments: { name: string; about: string }[];
  /** Walks with the party for a quest, and is not of it. */
  follower: boolean;
  /** `next` is the spell chosen to take its place. */
  spells: { name: string; about: string; spent: boolean; next?: string }[];
  items: { id: string; count: number; name: string; about: string; equipped: boolean }[];
  order?: OrderView;
}

export interface FoeView {
  id: string;
  name: string;
  plural: string;
  /** Its own name, if it has one. */
  title: string | null;
  glyph: string;
  about: string;
  /** Hit points are the DM's secret. */
  wounds: "unhurt" | "hurt" | "badly hurt";
  conditions: string[];
  hostile: boolean;
  /** Plain weapons do nothing to it. */
  needsMagic: boolean;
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

const conditionNames = (world: World, creature: Creature): string[] => [
  ...new Set(creature.conditions.map((condition) => kindOfCondition(world, condition).name)),
];

const numbered = (creature: Creature): string =>
  creature.side === "party"
    ? creature.name
    : (creature.title ?? (creature.ordinal ? `${creature.name} ${creature.ordinal}` : creature.name));

/** A creature as it is named in a choice, with what matters in picking it. */
export function labelOf(world: World, creature: Creature): string {
  const health =
    creature.side === "party" ? `${creature.hp}/${creature.maxHp}` : creature.hp < creature.maxHp && woundsOf(creature);
  const marked = creature.side === "party" ? MARKERS.filter((marker) => creature.markers[marker] > 0) : [];
  const details = noteOf(health, ...conditionNames(world, creature), ...marked);
  return details ? `${numbered(creature)} (${details})` : numbered(creature);
}

function viewOrder(world: World, hero: Hero): OrderView | undefined {
  const fight = currentFight(world);
  if (!fight || hero.at === null || !heroesOf(world).includes(hero) || !isFreeToAct(world, hero)) return undefined;
  const order = orderFor(world, fight, hero);
  const target = "target" in order ? creatureById(world, fight, order.target) : undefined;
  let label: string = order.kind;
  if (order.kind === "cast") label = entry(world.content.spells, order.spell).name;
  else if (order.kind === "use") label = countItem(world, { kind: order.item, spell: order.spell, count: 1 }).name;
  else if (order.kind === "attack" && target && mustDraw(fight, hero, wouldShoot(world, fight, hero, target)))
    label = "change weapons";
  else if (target) label = `${order.kind} ${numbered(target)}`;
  return {
    kind: order.kind,
    label,
    given: order.kind === fight.orders[hero.id]?.kind,
    ...(target && { target: target.id }),
  };
}

function statusOf(world: World, hero: Hero): string[] {
  if (hero.dead) return ["dead"];
  if (hero.hp <= 0) return [hero.bleeding ? "bleeding" : "unconscious", ...conditionNames(world, hero)];
  return [
    ...conditionNames(world, hero),
    ...(isBurdened(world, hero) ? ["burdened"] : []),
    ...(equipped(world, hero, "melee") ? [] : ["unarmed"]),
  ];
}

export function viewHero(world: World, hero: Hero): HeroView {
  const { id, name, level, hp, maxHp, ancestry, about, xp, dead } = hero;
  const order = viewOrder(world, hero);
  const influences = influencesOn(world, hero);
  const seen: HeroView = {
    id,
    name,
    class: hero.class,
    level,
    hp,
    maxHp,
    conditions: statusOf(world, hero),
    blessings: hero.conditions
      .map((condition) => kindOfCondition(world, condition))
      .flatMap((kind) => (kind.good ? [kind.name] : [])),
    short: classOf(world, hero).short,
    ancestry,
    about,
    xp,
    xpNeeded: xpForLevel(world, level + 1),
    dead,
    scores: recordOf(ABILITIES, (ability) => scoreUnder(world, influences, hero, ability)),
    ac: armourOf(world, hero),
    thac0: thac0Of(world, hero),
    save: saveOf(world, hero),
    move: moveOf(world, hero),
    load: Math.ceil(loadOf(world, hero)),
    capacity: capacityOf(world, hero),
    markers: recordOf(
      MARKERS.filter((marker) => hero.markers[marker] > 0),
      (marker) => hero.markers[marker],
    ),
    breaksAt: recordOf(MARKERS, (marker) => breakingPoint(world, hero, marker)),
    temperaments: hero.temperaments.map((name) => ({ name, about: entry(world.content.temperaments, name).about })),
    follower: isFollower(world, hero),
    spells: hero.spells.map(({ id: spell, spent, next }) => {
      const known = entry(world.content.spells, spell);
      return {
        name: known.name,
        about: known.about,
        spent,
        ...(next && { next: entry(world.content.spells, next).name }),
      };
    }),
    items: hero.items.map((item) => ({
      id: shownId(world, item),
      count: item.count,
      name: tallied(countItem(world, item)),
      about: aboutItem(world, item),
      equipped: item.equipped === true,
    })),
  };
  if (dead) seen.fate = fateOf(hero);
  if (order) seen.order = order;
  return seen;
}

export function viewFoe(world: World, monster: Monster, glyph: string, hostile: boolean): FoeView {
  const kind = kindOf(world, monster);
  const { name, plural, about, hitDice, ehd } = kind;
  const leader = leaderOf(world);
  return {
    id: monster.id,
    name,
    plural,
    title: monster.title,
    glyph,
    about,
    wounds: woundsOf(monster),
    conditions: conditionNames(world, monster),
    hostile,
    needsMagic: hookOf(world, monster, "plusNeeded") !== undefined,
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
