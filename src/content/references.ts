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

const toEach = (section: keyof Content, ids: (string | undefined)[] = []): Reference[] =>
  ids.map((id) => [section, id]);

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

type Entries = { [Section in keyof Content]: Content[Section][string] };
type Parts<Entry> = Entry extends unknown[] ? Entry : Partial<Entry>;

/** An entry that was refused is checked as far as it can be, so any of its fields may be absent. */
export type PartOf<Section extends keyof Content> = Parts<Entries[Section]>;

const REFERENCES: { [Section in keyof Content]?: (entry: PartOf<Section>) => Reference[] } = {
  tables: ({ ruling }) => [["rulings", ruling]],
  styles: ({ slots = {} }) => referencesIn(Object.values<Effect[]>(slots).flat()),
  themes: ({ slots = {} }) => referencesIn(Object.values(slots).flat()),
  procedures: referencesIn,
  monsters: ({ sign, counterpart, traits = [], routines = [] }) => [
    ["prose", sign === undefined ? undefined : `clue.${sign}`],
    ["monsters", counterpart],
    ...traits.flatMap(traitReferences),
    ...referencesIn(routines.flatMap(({ strikes }) => strikes.flatMap(({ onHit = [] }) => onHit))),
  ],
  heroes: (hero) => [
    ["classes", hero.class],
    ...toEach("items", Object.keys(hero.gear ?? {})),
    ...toEach("spells", hero.spells),
    ...toEach("temperaments", hero.temperaments),
  ],
  spells: (spell) => [["classes", spell.class], ...referencesIn(spell.power?.effects)],
  items: (item) => [
    ["items", item.weapon?.ammunition],
    ["conditions", item.grants?.opensWith],
    ["monsters", item.power?.baneOf],
    ...toEach("classes", [item.spellOf, ...(item.usedBy ?? [])]),
    ...referencesIn([...(item.power?.effects ?? []), ...(item.weapon?.onHit ?? [])]),
  ],
  classes: ({ grants }) => [["conditions", grants?.opensWith]],
  conditions: ({ opensWith }) => [["conditions", opensWith]],
  chapters: ({ theme }) => [["themes", theme]],
  secrets: ({ item }) => [["items", item]],
  quests: ({ prize, guards }) => [["items", prize], ...toEach("monsters", guards)],
};

type Broken = Pick<ContentFault, "missing" | "message">;

const broken = (content: Content, references: Reference[]): Broken[] =>
  references.flatMap(([among, wanted]) =>
    wanted === undefined || Object.hasOwn(content[among], wanted)
      ? []
      : { missing: [among, wanted], message: `"${wanted}" is not among the ${among}` },
  );

/** The ids that an entry names and the content lacks. A table's rows are checked by `brokenInRow`. */
export const brokenIn = <Section extends keyof Content>(
  content: Content,
  section: Section,
  entry: PartOf<Section>,
): Broken[] => broken(content, REFERENCES[section]?.(entry) ?? []);

export const brokenInRow = (content: Content, { ruling, effects }: Partial<Row>): Broken[] =>
  broken(content, [["rulings", ruling], ...referencesIn(effects)]);
