import { recordOf, required } from "../base/lists.ts";
import { type Content, entry } from "../content/content.ts";
import { RULES_VERSION } from "../content/ruleset.ts";
import type { ReadyHero } from "../content/schema/heroes.ts";
import { ABILITIES } from "../content/schema/terms.ts";
import { openStream, pickFrom } from "../dice/stream.ts";
import { modifierOf } from "../rules/creature/stats.ts";
import type { World } from "../rules/game.ts";
import { targetsFoes } from "../rules/magic/aiming.ts";
import { spellOf, spellsFor } from "../rules/magic/spellbook.ts";
import { newState } from "../rules/new-state.ts";
import { equipped } from "../rules/party/equipment.ts";
import { createHero } from "../rules/party/heroes.ts";
import { Roller } from "../rules/roller.ts";
import type { Hero } from "../rules/state/creatures.ts";

/** Enough that no one lucky hero sways a result. */
const HEROES_PER_LEVEL = 1000;
const ONE_WIZARD_IN = 4;
const PLUS_PER_LEVEL = [15, 100] as const;

/** The wizard of OED's parent game, who starts with one spell where this game's has four. */
const WIZARD_SLOTS = [
  [1],
  [2],
  [3, 1],
  [4, 2],
  [4, 2, 1],
  [4, 2, 2],
  [4, 3, 2, 1],
  [4, 3, 3, 2],
  [4, 3, 3, 2, 1],
  [4, 4, 3, 3, 2],
  [4, 4, 4, 3, 3],
  [4, 4, 4, 4, 4, 1],
];

/** As in Arena, the simulator that made OED's list: a first-level hero saves on 12, and a breath catches half at most. */
const ARENA_RULES = { "hero.save": 12, "open.breath": 0.5 };

const KITS: Record<string, ReadyHero["gear"]> = {
  fighter: { "long-sword": 1, chain: 1, shield: 1 },
  wizard: { dagger: 1 },
};

function rollStandardHero(world: World, roller: Roller, number: number, level: number): Hero {
  const calling = number % ONE_WIZARD_IN === 0 ? "wizard" : "fighter";
  const scores = recordOf(ABILITIES, (ability) => roller.roll("3d6", ability));
  const sheet = {
    id: `h${number}`,
    name: calling,
    class: calling,
    ancestry: "human",
    about: "",
    scores,
    spells: [],
    temperaments: [],
  };
  const hero = createHero(world, { ...sheet, gear: entry(KITS, calling) }, level);
  const weapon = required(equipped(world, hero, "melee"), "a weapon");
  const hitDie = `1d${entry(world.content.classes, calling).hitDie}`;
  hero.maxHp = 0;
  weapon.plus = 0;
  for (let gained = 0; gained < level; gained++) {
    hero.maxHp += Math.max(1, roller.roll(hitDie, "hit points") + modifierOf(scores.con));
    if (roller.chance(PLUS_PER_LEVEL, "a magic weapon")) weapon.plus += 1;
  }
  hero.hp = hero.maxHp;
  // The game's own wizards have to find their spells, and these know them all.
  delete hero.known;
  for (const slot of hero.spells) {
    const attacks = spellsFor(world, hero, spellOf(world, slot.id).level).filter(({ power }) => targetsFoes(power));
    slot.id = pickFrom(roller.dice, attacks).id;
  }
  return hero;
}

/** A world full of the heroes that OED's figures assume, all of one level. Every fourth is a wizard. */
export function standardHeroes(packs: Content, seed: string, level: number): World {
  const { fighter, wizard } = packs.classes;
  const content: Content = {
    ...packs,
    classes: {
      fighter: { ...required(fighter, "fighters"), hitDie: 8 },
      wizard: { ...required(wizard, "wizards"), slots: WIZARD_SLOTS },
    },
  };
  const setup = {
    seed,
    style: "classic",
    theme: null,
    party: [],
    rolled: [],
    level,
    rulesVersion: RULES_VERSION,
    oneShot: true,
    asPrinted: true,
    set: ARENA_RULES,
  };
  const world = { content, state: newState(content, { ...setup, rules: "classic" }) };
  const roller = new Roller(openStream(seed, "yardstick", level), false);
  for (let number = 1; number <= HEROES_PER_LEVEL; number++) {
    const hero = rollStandardHero(world, roller, number, level);
    world.state.heroes[hero.id] = hero;
  }
  return world;
}
