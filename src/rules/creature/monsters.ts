import type { Counted } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Wanted } from "../../content/monster-lists.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { type Game, newId, rule, type World } from "../game.ts";
import type { Roller } from "../roller.ts";
import type { Band, Creature, Monster } from "../state/creatures.ts";
import { hookOf, kindOf } from "../traits/registry.ts";

export const isUnseen = (world: World, creature: Creature): boolean =>
  creature.side === "monsters" && hookOf(world, creature, "unseen") === true && !creature.tally.shown;

/** Its Equivalent Hit Dice, with OED's rat counted as a half. */
export const threatOf = ({ ehd }: MonsterKind): number => ehd || 0.5;

/** `3+1` is three, and half a die is none. */
export const wholeHitDice = (kind: MonsterKind): number =>
  kind.hitDice === "1/2" ? 0 : Number.parseInt(kind.hitDice, 10);

export const hitDiceOf = (world: World, monster: Monster): number =>
  hookOf(world, monster, "hitDice")?.(monster) ?? wholeHitDice(kindOf(world, monster));

/** OED's rules for whole families bind every block but Classic's, and those too when the game is played by OED. */
export const followsOed = (world: World, kind: MonsterKind): boolean =>
  kind.source !== "classic" || rule(world, "oed.blocks");

/** The block that the game's rules use for a creature: OED's own in place of Classic's, when playing by OED. */
export function blockFor(world: World, id: string): MonsterKind {
  const kinds = world.content.monsters;
  const kind = entry(kinds, id);
  if (kind.source !== "classic" || !rule(world, "oed.blocks")) return kind;
  return Object.values(kinds).find(({ counterpart }) => counterpart === id) ?? kind;
}

const hitDiceNotations = { 6: new Map<string, string>(), 8: new Map<string, string>() };

/** Classic's blocks roll d8s, and all others OED's d6s. */
export function hitPointDice(world: World, kind: MonsterKind): string {
  const sides = followsOed(world, kind) ? 6 : 8;
  let notation = kind.hitPoints ?? hitDiceNotations[sides].get(kind.hitDice);
  if (notation === undefined) {
    notation = kind.hitDice === "1/2" ? `1d${sides / 2}` : kind.hitDice.replace(/^\d+/, `$&d${sides}`);
    hitDiceNotations[sides].set(kind.hitDice, notation);
  }
  return notation;
}

export function createMonster(game: Game, kind: MonsterKind): Monster {
  const roll = game.record(hitPointDice(game, kind), `${kind.name}'s hit points`);
  roll.secret = true;
  const hp = Math.max(1, roll.total);
  const routines: number[] = [];
  kind.routines.forEach(({ carried }, index) => {
    if (!carried || game.dice.pick(6) < carried) routines.push(index);
  });
  return {
    side: "monsters",
    id: newId(game.state, "m"),
    kind: kind.id,
    name: kind.name,
    hp,
    maxHp: hp,
    conditions: [],
    at: null,
    routines,
    facing: null,
    tally: {},
    xp: kind.xp,
    ordinal: 0,
    leader: false,
    title: null,
    gone: null,
  };
}

export function newBand(rolled: Band["rolled"], role: Band["role"]): Band {
  return { rolled, monsters: [], role, mood: "unmet", refused: [], leavesAt: null, wakesAt: null };
}

export const survivors = (band: Band): Monster[] => band.monsters.filter((monster) => monster.gone === null);

/** Numbers the monsters of each kind that there is more than one of. */
export function numberMonsters({ monsters }: Band): void {
  const counts = new Map<string, number>();
  for (const monster of monsters) {
    monster.ordinal = (counts.get(monster.kind) ?? 0) + 1;
    counts.set(monster.kind, monster.ordinal);
  }
  for (const monster of monsters) if (counts.get(monster.kind) === 1) monster.ordinal = 0;
}

/** The party learns the attacks and ways of these kinds. */
export function study({ state }: World, kinds: readonly string[]): void {
  state.studied = [...new Set([...state.studied, ...kinds])];
}

export const canThink = ({ mind }: MonsterKind): boolean => mind !== "mindless" && mind !== "animal";

/** Who deals with the party for a band: the first that can think, or else the first. Beasts follow their masters. */
export function spokesman(world: World, band: Band): Monster | undefined {
  const monsters = survivors(band);
  return monsters.find((monster) => canThink(kindOf(world, monster))) ?? monsters[0];
}

export function countMonsters(world: World, monsters: readonly Monster[]): Counted[] {
  const counts = new Map<string, Counted>();
  for (const monster of monsters) {
    const { id, name, plural } = seemingKind(world, monster);
    counts.set(id, { name, plural, count: (counts.get(id)?.count ?? 0) + 1 });
  }
  return [...counts.values()];
}

/** The kind that the party takes a monster for. */
export const seemingKind = (world: World, monster: Monster): MonsterKind =>
  (monster.guise !== undefined && world.content.monsters[monster.guise]) || kindOf(world, monster);

export const rollCounts = (roller: Roller, wanted: readonly Wanted[]): Band["rolled"] =>
  wanted.map(({ kind, count }) => ({ kind, count: Math.max(1, roller.roll(count, "how many")) }));
