import { numberMonsters, survivors } from "../creature/monsters.ts";
import { activeGroup, isConscious, type World } from "../game.ts";
import { type Square, square } from "../geometry.ts";
import type { Band, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";
import { kindOf, traitsOf } from "../traits/registry.ts";
import { heroesIn, stepIn } from "./field.ts";

export interface Battleground {
  field: Square[];
  /** Where the heroes stand, front rank first. */
  ranks: Square[];
  /** The square the monsters gather round. */
  den: Square;
  /** The squares they start on, which a weaver has webbed. */
  lair: Square[];
  narrow: Square[];
  /** Each hero takes a square alone. */
  loose?: boolean;
}

const [NEAR_SIDE, FAR_SIDE] = [square(0, 0), square(1, 0)];

/** Each side has one square with room for all, next to the other's. */
export const OPEN_GROUND: Battleground = {
  field: [NEAR_SIDE, FAR_SIDE],
  ranks: [NEAR_SIDE],
  den: FAR_SIDE,
  lair: [],
  narrow: [],
};

const WEARS_ARMOUR = ["humanoid", "demi-human", "fighter"];

/** Lays both sides out, and puts the fight on the group's stack. No blow is struck yet. */
export function deploy(world: World, band: Band, ground: Battleground): Fight {
  const { field, ranks, den, lair, narrow } = ground;
  const group = activeGroup(world);
  const heroes = heroesIn(world);
  const monsters = survivors(band);
  const fight: Fight = {
    kind: "fight",
    band,
    field,
    open: ground === OPEN_GROUND,
    beset: [],
    staring: [],
    bolted: [],
    entries: { party: ranks[Math.ceil(heroes.length / 2) - 1] ?? ranks.at(-1) ?? den, monsters: den },
    webs: [],
    narrow,
    round: 0,
    queue: [],
    orders: {},
    ordered: [],
    steps: {},
    stances: {},
    aims: {},
    intents: {},
    moved: [],
    stunts: [],
    bloodIn: 0,
    casting: [],
    struck: [],
    felled: [],
    falls: 0,
    inHand: {},
    turned: [],
    firstStrike: null,
    rematch: false,
    yielded: false,
    moraleChecked: false,
    interrupted: false,
    frightened: false,
  };
  group.frames.push(fight);
  for (const monster of monsters) for (const trait of traitsOf(world, monster)) trait.onDeploy?.(fight, lair);
  numberMonsters(band);
  for (const { tally } of band.monsters) {
    for (const key in tally) if (key.startsWith(THIS_FIGHT)) delete tally[key];
  }
  for (const monster of band.surprised ? monsters : []) {
    if (WEARS_ARMOUR.includes(kindOf(world, monster).type)) monster.tally.unarmoured = 1;
  }

  const marching = heroes.filter(isConscious);
  const handsFull = group.busy ? marching : marching.slice(0, heroes.length - marching.length);
  for (const hero of heroes) if (!isConscious(hero) || handsFull.includes(hero)) fight.inHand[hero.id] = "nothing";
  marching.forEach((hero, index) => {
    stepIn(
      world,
      fight,
      hero,
      ranks[ground.loose ? index : Math.floor(index / 2)] ?? fight.entries.party,
      (at) => at !== den,
    );
  });
  for (const hero of heroes) if (!isConscious(hero)) hero.at = fight.entries.party;
  // The large go first, since they need a square to themselves.
  const bySize = (monster: Monster): number => Number(!kindOf(world, monster).large);
  for (const monster of fight.open ? monsters : monsters.toSorted((a, b) => bySize(a) - bySize(b))) {
    stepIn(world, fight, monster, den, (at) => lair.includes(at));
  }
  return fight;
}
