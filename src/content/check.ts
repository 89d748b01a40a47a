import { tableFaults } from "./check-tables.ts";
import type { Content } from "./content.ts";
import type { ContentFault } from "./fault.ts";
import { type Effect, effectsWithin } from "./schema/effects.ts";
import type { Trait } from "./schema/monsters.ts";
import { type Row, SLOTS } from "./schema/tables.ts";

type Reference = [section: keyof Content, id: string | undefined];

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
    ...toEach("conditions", ["averted" in trait ? trait.averted : undefined]),
    ...referencesIn("clouds" in trait ? trait.clouds.flatMap(({ effects }) => effects) : []),
    ...referencesIn("strike" in trait ? trait.strike.onHit : []),
    ...toEach("items", ["as" in trait ? trait.as : undefined]),
    ...toEach("monsters", "among" in trait ? trait.among.map(({ monster }) => monster) : []),
    ...toEach("monsters", ["by" in trait ? trait.by : undefined]),
  ];
}

function referenceFaults(content: Content): ContentFault[] {
  const broken = (section: keyof Content, id: string, references: Reference[], row?: Row): ContentFault[] =>
    references.flatMap(([among, wanted]) =>
      wanted === undefined || Object.hasOwn(content[among], wanted)
        ? []
        : { section, id, row, missing: [among, wanted], message: `"${wanted}" is not among the ${among}` },
    );
  const check = <Section extends keyof Content>(
    section: Section,
    referencesOf: (entry: Content[Section][string]) => Reference[],
  ): ContentFault[] =>
    Object.entries(content[section]).flatMap(([id, entry]) => broken(section, id, referencesOf(entry)));

  return [
    ...Object.values(content.tables).flatMap(({ id, ruling, rows }) => [
      ...broken("tables", id, [["rulings", ruling]]),
      ...rows.flatMap((row) => broken("tables", id, [["rulings", row.ruling], ...referencesIn(row.effects)], row)),
    ]),
    ...check("styles", ({ slots }) => referencesIn(Object.values(slots).flat())),
    ...check("themes", ({ slots }) => referencesIn(Object.values(slots).flat())),
    ...check("procedures", referencesIn),
    ...check("monsters", (monster) => [
      ["prose", `clue.${monster.sign}`],
      ["monsters", monster.counterpart],
      ...monster.traits.flatMap(traitReferences),
      ...referencesIn(monster.routines.flatMap((routine) => routine.strikes.flatMap((strike) => strike.onHit ?? []))),
    ]),
    ...check("heroes", (hero) => [
      ["classes", hero.class],
      ...toEach("items", Object.keys(hero.gear)),
      ...toEach("spells", hero.spells),
      ...toEach("temperaments", hero.temperaments),
    ]),
    ...check("spells", (spell) => [["classes", spell.class], ...referencesIn(spell.power.effects)]),
    ...check("items", (item) => [
      ["items", item.weapon?.ammunition],
      ["conditions", item.grants?.opensWith],
      ["monsters", item.power?.baneOf],
      ...toEach("classes", [item.spellOf, ...(item.usedBy ?? [])]),
      ...referencesIn([...(item.power?.effects ?? []), ...(item.weapon?.onHit ?? [])]),
    ]),
    ...check("classes", ({ grants }) => [["conditions", grants?.opensWith]]),
    ...check("conditions", ({ opensWith }) => [["conditions", opensWith]]),
    ...check("chapters", (chapter) => [["themes", chapter.theme]]),
    ...check("secrets", (secret) => [["items", secret.item]]),
    ...check("quests", (quest) => [["items", quest.prize], ...toEach("monsters", quest.guards)]),
  ];
}

/** Every gap, overlap and broken reference in the loaded packs. */
export const contentFaults = (content: Content): ContentFault[] => [
  ...tableFaults(content),
  ...referenceFaults(content),
];
