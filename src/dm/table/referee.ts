import { InputError } from "../../base/input-error.ts";
import { printable } from "../../base/printable.ts";
import { parseMonsters } from "../../content/monster-lists.ts";
import { monsterNamed } from "../../content/monster-names.ts";
import { findNamed, plain } from "../../content/names.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import { findRow } from "../../content/table-names.ts";
import { rollCounts, survivors } from "../../rules/creature/monsters.ts";
import { rollFind } from "../../rules/dungeon/treasure.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, currentArea, currentFight, type Game, heroesOf, inTown, leaderOf } from "../../rules/game.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import { addMonsters, noteOverruling, playRow, setHitPoints, takeAwayMonster } from "../../rules/overruling.ts";
import { receive } from "../../rules/party/equipment.ts";
import { carried, takeItem } from "../../rules/party/items.ts";
import type { Creature, Hero } from "../../rules/state/creatures.ts";
import { thingSubject } from "../../rules/things/subject.ts";
import { addThing, isVital, leaveAs, ruin, thingsIn } from "../../rules/things/things.ts";
import type { Offer } from "../choice.ts";
import { MAX_SENTENCE } from "../improvising/attempts.ts";
import { marksIn, numbered } from "../view/marks.ts";

export const REFEREE_WORDS = [
  "undo",
  "reroll",
  "row TABLE N",
  "hp WHO N",
  "add 2 orcs, or a thing",
  "remove a monster or thing",
  "give HERO ITEM",
  "take HERO ITEM",
];

const MOST_HIT_POINTS = 999;
const MOST_ITEMS = 10_000;

/** An overruling. One that goes `back` first undoes the last choice, and may make it `again` with other dice. */
export interface Overruling extends Offer {
  back?: true;
  again?: { table?: string; total?: number };
}

type Reading = Pick<Overruling, "label" | "back" | "again"> & { act?(game: Game): void };

function creatureNamed(world: World, typed: string): Creature | undefined {
  const fight = currentFight(world);
  const monsters = (fight ? [fight.band] : bandsIn(world, currentArea(world))).flatMap(survivors);
  const names = (creature: Creature): string[] => [
    creature.id,
    creature.name,
    numbered(creature),
    marksIn(world)(creature),
  ];
  return [...heroesOf(world), ...monsters].find((creature) =>
    names(creature).some((name) => plain(name) === plain(typed)),
  );
}

function refuse(message: string): never {
  throw new InputError(message);
}

/** A hero's name, and the words after it. */
function heroAndRest(world: World, words: string): [Hero, string] {
  const hero = heroesOf(world).find(({ name }) => plain(words).startsWith(`${plain(name)} `));
  return hero
    ? [hero, words.slice(hero.name.length).trim()]
    : refuse(`Name a hero here and then an item, as in "${leaderOf(world).name} 2 rations".`);
}

const itemNamed = ({ content }: World, typed: string): ItemKind =>
  findNamed(content.items, "item", typed, ({ name, plural: many }) => [name, many ?? `${name}s`]);

function counted(words: string): [count: number | undefined, name: string] {
  const [, count, name = ""] = /^(?:(\d+) |an? )?(.*)$/is.exec(words) ?? [];
  if (count !== undefined && (Number(count) < 1 || Number(count) > MOST_ITEMS))
    refuse(`Give a number from 1 to ${MOST_ITEMS}.`);
  return [count === undefined ? undefined : Number(count), name];
}

function lastChoice({ state }: World): void {
  if (!state.past?.length) refuse("There is no step to take back. None is kept from before a change of level.");
}

const READINGS: Record<string, (world: World, words: string) => Reading> = {
  undo(world) {
    lastChoice(world);
    return { label: "takes back the last step", back: true };
  },
  reroll(world) {
    lastChoice(world);
    return { label: "has the last step rolled again", back: true, again: {} };
  },
  row(world, words) {
    const { table, row } = findRow(world.content, words);
    const label = `picks ${table.name} ${row.from}, ${row.label}`;
    if (world.state.past?.at(-1)?.tables?.includes(table.name))
      return { label, back: true, again: { table: table.name, total: row.from } };
    if (inTown(world)) refuse("A row can be played only underground.");
    return { label, act: (game) => playRow(game, row) };
  },
  hp(world, words) {
    const [, name = "", number] = /^(.*\S) +(\d+)$/s.exec(words) ?? [];
    const creature = creatureNamed(world, name);
    if (!creature || Number(number) > MOST_HIT_POINTS)
      refuse(`Name someone here and 0 to ${MOST_HIT_POINTS} hit points, as in "hp ${leaderOf(world).name} 5".`);
    return {
      label: `sets the hit points of ${numbered(creature)} to ${number}`,
      act: (game) => setHitPoints(game, creature, Number(number)),
    };
  },
  add(world, words) {
    if (inTown(world)) refuse("Monsters and things can be added only underground.");
    const [, name] = counted(words);
    const thing = monsterNamed(world.content, name)
      ? undefined
      : Object.values(world.content.things).find((kind) => [kind.id, kind.name].map(plain).includes(plain(name)));
    if (thing)
      return {
        label: `adds the ${thing.name}`,
        act: (game) => addThing(currentArea(game), thing.id, activeGroup(game).at),
      };
    const wanted = parseMonsters(world.content, words);
    return { label: `adds ${words}`, act: (game) => addMonsters(game, rollCounts(game, wanted)) };
  },
  remove(world, words) {
    const monster = creatureNamed(world, words);
    if (monster?.side === "monsters")
      return { label: `removes the ${monster.name}`, act: (game) => takeAwayMonster(game, monster) };
    const area = currentArea(world);
    const thing = thingsIn(area).find((each) =>
      [each.id, thingSubject(world, area, each).name].map(plain).includes(plain(words)),
    );
    if (!thing || isVital(area, thing))
      refuse(thing ? "The quest needs that." : `No monster or thing here is called ${JSON.stringify(words)}.`);
    return {
      label: `removes the ${thingSubject(world, area, thing).name}`,
      act(game) {
        ruin(game, area, thing, "broken");
        leaveAs(thing, "gone");
      },
    };
  },
  give(world, words) {
    const [hero, rest] = heroAndRest(world, words);
    const [count = 1, name] = counted(rest);
    const { id } = itemNamed(world, name);
    return {
      label: `gives ${hero.name} ${rest}`,
      act: (game) => receive(game, hero, rollFind(game, game, { do: "give", item: id, count: String(count) })),
    };
  },
  take(world, words) {
    const [hero, rest] = heroAndRest(world, words);
    const [count = Infinity, name] = counted(rest);
    const item = carried(hero, itemNamed(world, name).id) ?? refuse(`${hero.name} has no ${name}.`);
    return {
      label: `takes ${rest} from ${hero.name}`,
      act: () => takeItem(hero.items, item, Math.min(count, item.count)),
    };
  },
};

/** Reads `undo`, or `referee` and an order. The words are the choice's id, so a replay rules the same. */
export function overruling(world: World, id: string): Overruling | undefined {
  const [, typed] = /^(?:referee(?: +|$)|(?=undo$))(.*)$/s.exec(id) ?? [];
  if (typed === undefined) return undefined;
  if (!world.state.setup.referee)
    refuse('This is an ordinary game. "saves fork NAME --referee" makes a copy that can be overruled.');
  const [verb = "", ...rest] = printable(typed).trim().split(/\s+/);
  const read = Object.hasOwn(READINGS, verb.toLowerCase()) ? READINGS[verb.toLowerCase()] : undefined;
  if (!read || typed.length > MAX_SENTENCE) refuse(`The referee can say: ${REFEREE_WORDS.join("; ")}.`);
  const { act, ...reading } = read(world, rest.join(" "));
  if (!reading.back && (world.state.outcome !== null || world.state.asking)) refuse("Only undo will do just now.");
  const resolve = (game: Game): void => {
    noteOverruling(game, `The referee ${reading.label}.`);
    act?.(game);
  };
  return { id, kind: "referee", ...reading, resolve };
}
