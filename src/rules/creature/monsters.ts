import { entry } from "../../content/content.ts";
import type { MonsterKind, Trait } from "../../content/schema/monsters.ts";
import type { Counted } from "../events.ts";
import { type Game, newId, type World } from "../game.ts";
import type { Band, Creature, Monster } from "../state/creatures.ts";

export type TraitOf<Name extends Trait["trait"]> = Extract<Trait, { trait: Name }>;

export const kindOf = (world: World, monster: Monster): MonsterKind => entry(world.content.monsters, monster.kind);

export function traitOfKind<Name extends Trait["trait"]>(kind: MonsterKind, name: Name): TraitOf<Name> | undefined {
  return kind.traits.find((trait): trait is TraitOf<Name> => trait.trait === name);
}

export function traitOf<Name extends Trait["trait"]>(
  world: World,
  creature: Creature,
  name: Name,
): TraitOf<Name> | undefined {
  return creature.side === "monsters" ? traitOfKind(kindOf(world, creature), name) : undefined;
}

/** Whether it has made the one attack that a dropping creature gets. */
export const hasDropped = (world: World, creature: Creature): boolean =>
  creature.side === "monsters" && creature.routines.length === 0 && traitOf(world, creature, "drops") !== undefined;

/** `3+1` is three, and half a die is none. */
export const wholeHitDice = (kind: MonsterKind): number =>
  kind.hitDice === "1/2" ? 0 : Number.parseInt(kind.hitDice, 10);

/** Classic's blocks roll d8s, and all others OED's d6s. */
export function hitPointDice(kind: MonsterKind): string {
  const sides = kind.source === "classic" ? 8 : 6;
  return kind.hitDice === "1/2" ? `1d${sides / 2}` : kind.hitDice.replace(/^\d+/, `$&d${sides}`);
}

export function createMonster(game: Game, kind: MonsterKind): Monster {
  const roll = game.record(hitPointDice(kind), `${kind.name}'s hit points`);
  roll.secret = true;
  const hp = Math.max(1, roll.total);
  return {
    side: "monsters",
    id: newId(game.state, "m"),
    kind: kind.id,
    name: kind.name,
    hp,
    maxHp: hp,
    conditions: [],
    at: null,
    routines: kind.routines.flatMap(({ carried }, index) => (!carried || game.dice.pick(6) < carried ? [index] : [])),
    facing: null,
    tally: {},
    xp: kind.xp,
    leader: false,
    gone: null,
  };
}

export function newBand(rolled: Band["rolled"], role: Band["role"]): Band {
  return { rolled, monsters: [], role, mood: "unmet", refused: [], leavesAt: null, wakesAt: null };
}

export const survivors = (band: Band): Monster[] => band.monsters.filter((monster) => monster.gone === null);

/** Numbers the monsters of each kind that there is more than one of. */
export function numberMonsters({ monsters }: Band): void {
  for (const monster of monsters) {
    const alike = monsters.filter(({ kind }) => kind === monster.kind);
    if (alike.length > 1) monster.ordinal = alike.indexOf(monster) + 1;
    else delete monster.ordinal;
  }
}

export const bandHas = (world: World, band: Band, name: Trait["trait"]): boolean =>
  survivors(band).some((monster) => traitOf(world, monster, name));

export function countMonsters(world: World, monsters: readonly Monster[]): Counted[] {
  const counts = new Map<string, Counted>();
  for (const monster of monsters) {
    const { name, plural } = kindOf(world, monster);
    counts.set(monster.kind, { name, plural, count: (counts.get(monster.kind)?.count ?? 0) + 1 });
  }
  return [...counts.values()];
}
