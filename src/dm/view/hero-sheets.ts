import { pick, recordOf } from "../../base/lists.ts";
import { tallied } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Strain } from "../../content/schema/terms.ts";
import { ABILITIES, type Ability, MARKERS, type Marker } from "../../content/schema/terms.ts";
import { kindOfCondition } from "../../rules/conditions/registry.ts";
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
import { currentFight, rule, type World } from "../../rules/game.ts";
import { fateOf } from "../../rules/party/casualties.ts";
import { equipped } from "../../rules/party/equipment.ts";
import { isFollower, xpForLevel } from "../../rules/party/heroes.ts";
import { countItem } from "../../rules/party/items.ts";
import { fearOf, isShaken, strainOf } from "../../rules/pressure/strain.ts";
import { breakingPoint } from "../../rules/pressure/stress.ts";
import type { Habit, Hero } from "../../rules/state/creatures.ts";
import { scarsOf, talentsAhead, talentsOf } from "../../rules/talents/picking.ts";
import { forecastFor, kept } from "../between-rounds.ts";
import { conditionNames } from "./creatures.ts";
import { epilogueOf, historyOf } from "./history.ts";
import { aboutItem, shownId } from "./items.ts";
import { marksIn } from "./marks.ts";
import type { OrderView } from "./plan.ts";
import { viewOrder } from "./plan.ts";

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
  /** What is building towards a roll for stress at `most`, and why. */
  strain: { amount: number; most: number; shaken: boolean; cause: string | null };
  fears: string | null;
  talents: { name: string; about: string }[];
  /** What its next talent will be picked from. */
  nextTalents: { name: string; about: string }[];
  scars: { name: string; about: string }[];
  /** Its dread, grudge, bond and own matter, each in a sentence. */
  history: string[];
  /** What becomes of it, if the story were to end now. */
  epilogue: string;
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
  /** The characters that stand for the hero in a fight. */
  mark: string;
  habit?: Habit;
  order?: OrderView;
  /** In a fight, the chance of falling to the intents shown. */
  risk?: number;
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

const CAUSES: Record<Strain, string> = {
  hours: "the hours",
  darkness: "the dark",
  hunger: "hunger",
  horror: "horrors",
  fall: "a friend down",
  fear: "fear",
  alone: "being alone",
  hunted: "being hunted",
};

function causeOfStrain(world: World, hero: Hero): string | null {
  const from = hero.strain?.from;
  return from ? ((from === "fear" ? fearOf(world, hero)?.name : undefined) ?? CAUSES[from]) : null;
}

function sheetOf(world: World, hero: Hero): HeroView {
  const { id, name, level, hp, maxHp, ancestry, about, xp, dead } = hero;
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
    strain: {
      amount: strainOf(hero),
      most: rule(world, "strain.most"),
      shaken: isShaken(world, hero),
      cause: causeOfStrain(world, hero),
    },
    fears: fearOf(world, hero)?.name ?? null,
    talents: talentsOf(world, hero).map((talent) => pick(talent, "name", "about")),
    nextTalents: world.state.setup.oneShot
      ? []
      : talentsAhead(world, hero).map((talent) => pick(talent, "name", "about")),
    scars: scarsOf(world, hero).map((scar) => pick(scar, "name", "about")),
    history: historyOf(world, hero),
    epilogue: world.state.outcome ? epilogueOf(world, hero) : "",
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
    mark: marksIn(world)(hero),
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
  if (hero.habit) seen.habit = hero.habit;
  return seen;
}

export function viewHero(world: World, hero: Hero): HeroView {
  const fight = currentFight(world);
  if (!fight) return sheetOf(world, hero);
  const seen = { ...kept(world, `${hero.id} sheet`, () => sheetOf(world, hero)) };
  const order = viewOrder(world, hero);
  const risk = forecastFor(world, fight).risks[hero.id];
  if (order) seen.order = order;
  if (risk !== undefined) seen.risk = Math.round(100 * risk) / 100;
  return seen;
}
