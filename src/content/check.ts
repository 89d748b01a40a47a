import { distribution } from "../dice/odds.ts";
import { type Content, inRanges } from "./content.ts";
import { type Effect, effectsWithin } from "./schema/effects.ts";
import type { Trait } from "./schema/monsters.ts";
import { SLOTS, type Table } from "./schema/tables.ts";

type Reference = [section: keyof Content, id: string | undefined];

function rangeFaults(table: Table): string[] {
  const totals = distribution(table.dice);
  const faults = table.rows
    .filter((row) => !totals.has(row.from) || !totals.has(row.to) || row.from > row.to)
    .map((row) => `the row "${row.label}" has a range that ${table.dice} cannot roll`);
  for (const total of totals.keys()) {
    const rows = table.rows.filter((row) => total >= row.from && total <= row.to).length;
    if (rows > 1) faults.push(`a roll of ${total} is on ${rows} rows`);
    if (rows === 0 && !inRanges(table.gaps, total)) faults.push(`a roll of ${total} is on no row`);
  }
  return faults.map((fault) => `${table.id}: ${fault}`);
}

function ownReferences(effect: Effect): Reference[] {
  switch (effect.do) {
    case "roll":
      return SLOTS.some((slot) => effect.table === `@${slot}`) ? [] : [["tables", effect.table]];
    case "run":
      return [["procedures", effect.id]];
    case "recruit":
      return [["classes", effect.class]];
    case "place":
      return [["prose", effect.key]];
    case "encounter":
      return [["monsters", effect.monster]];
    case "give":
      return [
        ["items", effect.item],
        ["tables", effect.worth?.includes("/") ? effect.worth : undefined],
      ];
    case "condition":
      return [["conditions", effect.id]];
    case "cleanse":
      return effect.conditions.map((id) => ["conditions", id]);
    case "say":
      return [["prose", effect.key]];
    case "choose":
      return [["prose", effect.prompt]];
    case "trap":
      return [
        ["prose", `trap-found.${effect.id}`],
        ["prose", `trap-sprung.${effect.id}`],
      ];
    case "feature":
      return [["prose", `feature.${effect.id}`]];
    default:
      return [];
  }
}

const referencesIn = (effects: readonly Effect[] = []): Reference[] =>
  effects.flatMap((effect) => [...ownReferences(effect), ...referencesIn(effectsWithin(effect))]);

const toEach = (section: keyof Content, ids: (string | undefined)[]): Reference[] => ids.map((id) => [section, id]);

function traitReferences(trait: Trait): Reference[] {
  return [
    ...("effects" in trait ? referencesIn(trait.effects) : []),
    ...toEach("prose", ["told" in trait ? `ability.${trait.told}` : undefined]),
    ...toEach("conditions", ["condition" in trait ? trait.condition : undefined]),
    ...toEach("items", ["as" in trait ? trait.as : undefined]),
    ...toEach("monsters", "among" in trait ? trait.among.map(({ monster }) => monster) : []),
    ...toEach("monsters", ["by" in trait ? trait.by : undefined]),
  ];
}

function referenceFaults(content: Content): string[] {
  const check = <Entry extends { id: string }>(
    catalogue: Record<string, Entry>,
    referencesOf: (entry: Entry) => Reference[],
  ): string[] =>
    Object.values(catalogue).flatMap((entry) =>
      referencesOf(entry)
        .filter(([section, id]) => id !== undefined && !Object.hasOwn(content[section], id))
        .map(([section, id]) => `${entry.id}: "${id}" is not among the ${section}`),
    );

  return [
    ...check(content.tables, (table) => [
      ...toEach("rulings", [table.ruling, ...table.rows.map((row) => row.ruling)]),
      ...referencesIn(table.rows.flatMap((row) => row.effects)),
    ]),
    ...check({ ...content.styles, ...content.themes }, ({ slots }) => referencesIn(Object.values(slots).flat())),
    ...Object.entries(content.procedures).flatMap(([id, effects]) =>
      check({ [id]: { id } }, () => referencesIn(effects)),
    ),
    ...check(content.monsters, (monster) => [
      ["prose", `clue.${monster.sign}`],
      ["monsters", monster.counterpart],
      ...monster.traits.flatMap(traitReferences),
      ...referencesIn(monster.routines.flatMap((routine) => routine.strikes.flatMap((strike) => strike.onHit ?? []))),
    ]),
    ...check(content.heroes, (hero) => [
      ["classes", hero.class],
      ...toEach("items", Object.keys(hero.gear)),
      ...toEach("spells", hero.spells),
      ...toEach("temperaments", hero.temperaments),
    ]),
    ...check(content.spells, (spell) => [["classes", spell.class], ...referencesIn(spell.power.effects)]),
    ...check(content.items, (item) => [
      ["items", item.weapon?.ammunition],
      ["conditions", item.grants?.opensWith],
      ["monsters", item.power?.baneOf],
      ...toEach("classes", [item.spellOf, ...(item.usedBy ?? [])]),
      ...referencesIn([...(item.power?.effects ?? []), ...(item.weapon?.onHit ?? [])]),
    ]),
    ...check(content.chapters, (chapter) => [["themes", chapter.theme]]),
    ...check(content.secrets, (secret) => [["items", secret.item]]),
    ...check(content.quests, (quest) => [["items", quest.prize], ...toEach("monsters", quest.guards)]),
  ];
}

/** Every gap, overlap and broken reference in the loaded packs. */
export function contentFaults(content: Content): string[] {
  return [...Object.values(content.tables).flatMap(rangeFaults), ...referenceFaults(content)];
}
