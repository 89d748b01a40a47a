import type { Check } from "../creature/checks.ts";
import { endConditions, isHelpless } from "../creature/conditions.ts";
import type { Arms } from "../creature/gear.ts";
import { harm } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import type { Source } from "../creature/source.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { currentArea, type Game, rule, standing } from "../game.ts";
import { hasFlame } from "../light.ts";
import type { Creature, Hero, Monster } from "../state/creatures.ts";
import type { Fight, OrderOf } from "../state/fight.ts";
import { springTrick } from "../talents/hooks.ts";
import { HARD, isFurniture, MODERATE } from "../things/deed.ts";
import { canBurn, ignite } from "../things/fire.ts";
import type { Subject } from "../things/subject.ts";
import { has, PEBBLE, the, thingSubject } from "../things/subject.ts";
import { isLeft, leaveAs, liveFeature, thingsIn } from "../things/things.ts";
import { heroStrikes } from "./attack.ts";
import { canSee, foesOf, inReach, Moves, occupantsOf } from "./field.ts";
import { knockDown, scorch } from "./hazards.ts";
import { postFor, withdraw } from "./moving.ts";
import { tryTrick } from "./tricks.ts";
import { breakWindUp } from "./wind-ups.ts";

// The room's things as weapons: thrown, tipped over or set alight. Like the verbs, these ask only for properties.

/** The things here that a fight can be fought with. Nothing that the quest needs is among them. */
export function propsIn(world: World): Subject[] {
  const area = currentArea(world);
  return thingsIn(area)
    .filter((thing) => !liveFeature(area, thing) && !isLeft(thing, "burning"))
    .map((thing) => thingSubject(world, area, thing));
}

const propById = (world: World, id: string): Subject | undefined => propsIn(world).find((prop) => prop.id === id);

export const canTopple = (prop: Subject): boolean => isFurniture(prop) && !isLeft(prop.thing, "toppled", "broken");

export const canThrow = (prop: Subject): boolean => has(prop, "small") && !isLeft(prop.thing, "thrown");

export const crushingDice = (prop: Subject): string => (has(prop, "heavy") ? "2d6" : "1d6");

export const topplingCheck = (hero: Hero, prop: Subject): Check => ({
  hero,
  ability: "str",
  modifier: has(prop, "heavy") ? HARD : MODERATE,
});

/** A thing falls on its own square or the next, and on everyone there. */
export const fallsOn = ({ at = 0 }: Subject, foe: Creature): boolean => inReach({ at }, foe);

export function topple(game: Game, fight: Fight, hero: Hero, foe: Monster, { thing: id }: OrderOf<"topple">): boolean {
  const prop = propById(game, id);
  const post = prop && postFor(game, fight, hero, { at: prop.at ?? null });
  if (!prop?.thing || post === undefined || foe.at === null || !canTopple(prop) || !fallsOn(prop, foe)) return false;
  if (!withdraw(game, fight, hero, post) || !tryTrick(game, "topple", topplingCheck(hero, prop), foe, the(prop)))
    return true;
  const source: Source = { cause: the(prop), by: hero, tags: [has(prop, "lit") ? "fire" : "blunt"], plus: 0 };
  leaveAs(prop.thing, "toppled");
  for (const victim of occupantsOf(game, fight, foe.at)) {
    harm(game, victim, game.roll(crushingDice(prop), "damage", "damage", hero.id), source);
    knockDown(game, fight, victim);
  }
  springTrick(game, hero, "topple", foe);
  return true;
}

export function missileFrom(world: World, prop: Subject): Arms {
  const fiery = has(prop, "lit", "oily") && hasFlame(world);
  const damage = rule(world, fiery ? "ground.flame" : prop === PEBBLE ? "orders.pebble" : "orders.thrown");
  return { name: prop.name, damage, tag: fiery ? "fire" : "blunt", missile: true, plus: 0 };
}

/** As with a bow, it takes a clear line and no foe in reach. */
export const hasClearThrow = (world: World, fight: Fight, hero: Hero, foe: Creature): boolean =>
  canSee(fight, hero, foe) &&
  !foesOf(world, fight, hero).some((near) => inReach(hero, near) && !isHelpless(world, near));

/** A hit is enough of a surprise to spoil whatever the foe was winding up. */
export function hurlAt(game: Game, fight: Fight, hero: Hero, foe: Monster, { thing: id }: OrderOf<"throw">): boolean {
  const prop = id === PEBBLE.id ? PEBBLE : propById(game, id);
  if (!prop || !canThrow(prop) || !hasClearThrow(game, fight, hero, foe)) return false;
  const before = foe.hp;
  if (prop.thing) leaveAs(prop.thing, "thrown", "lit");
  heroStrikes(game, hero, foe, missileFrom(game, prop));
  if (foe.hp < before) breakWindUp(game, fight, foe);
  return true;
}

export const canSetAlight = (world: World, prop: Subject): boolean =>
  hasFlame(world) &&
  prop.thing !== undefined &&
  !has(prop, "small") &&
  canBurn(world, currentArea(world), prop.thing) &&
  has(prop, "oily", "cloth", "paper", "plant");

export const flareDice = (world: World, prop: Subject): string =>
  rule(world, has(prop, "oily") ? "ground.oil" : "ground.flame");

/** Only what catches at once will do. It burns on, and nobody stays in it who can move. */
export function setAlight(
  game: Game,
  fight: Fight,
  hero: Hero,
  _foe: Monster,
  { thing: id }: OrderOf<"burn">,
): boolean {
  if (id === WEBS) return burnWebs(game, fight, hero);
  const prop = propById(game, id);
  if (!prop?.thing || !canSetAlight(game, prop) || hero.at === prop.at) return false;
  const post = new Moves(game, fight, hero).postsBy(prop.thing, half(moveOf(game, hero))).find((at) => at !== prop.at);
  if (post === undefined) return false;
  if (!withdraw(game, fight, hero, post)) return true;
  game.emit({ type: "tactic", variant: "burns", who: who(hero), thing: the(prop), ruling: "toppling" });
  ignite(game, currentArea(game), prop.thing);
  scorch(game, fight, prop.at, flareDice(game, prop));
  return true;
}

export const WEBS = "webs";

/** Webs go up all at once, and burn whoever is in them. */
function burnWebs(game: Game, fight: Fight, hero: Hero): boolean {
  const caught = [...standing(game), ...survivors(fight.band)].filter(({ at }) => fight.webs.includes(at ?? -1));
  if (fight.webs.length === 0 || !hasFlame(game)) return false;
  fight.webs = [];
  game.emit({ type: "tactic", variant: "burns", who: who(hero), thing: "the webs", ruling: "toppling" });
  for (const victim of caught) {
    endConditions(game, victim, ({ id }) => id === "webbed");
    harm(game, victim, game.roll(rule(game, "ground.flame"), "damage from the fire", "damage", hero.id), {
      cause: "a fire",
      tags: ["fire"],
    });
  }
  return true;
}
