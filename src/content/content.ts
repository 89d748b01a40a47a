import type { RuleChanges } from "./ruleset.ts";
import type { Effect } from "./schema/effects.ts";
import type { HeroClass, ReadyHero, Talent, Temperament } from "./schema/heroes.ts";
import type { MonsterKind } from "./schema/monsters.ts";
import type { ConditionKind, ItemKind, Spell } from "./schema/powers.ts";
import type { Chapter, Quest, Riddle, Scene, Secret, VillainPlan } from "./schema/story.ts";
import type { Row, Style, Table, Theme } from "./schema/tables.ts";
import type { Range } from "./schema/terms.ts";
import type { ThingKind } from "./schema/things.ts";

/** Rolls that lead to further rolls stop here, so that a table that names itself cannot run for ever. */
export const MAX_NESTING = 32;

/** The most monsters that one row can call for. */
export const MOST_MONSTERS = 100;

export type Catalogue<Entry> = Record<string, Entry>;

/** Everything the packs hold, by id. It is plain JSON, so that the build can compile it. */
export interface Content {
  tables: Catalogue<Table>;
  styles: Catalogue<Style>;
  themes: Catalogue<Theme>;
  procedures: Catalogue<Effect[]>;
  riddles: Catalogue<Riddle>;
  monsters: Catalogue<MonsterKind>;
  classes: Catalogue<HeroClass>;
  heroes: Catalogue<ReadyHero>;
  spells: Catalogue<Spell>;
  items: Catalogue<ItemKind>;
  conditions: Catalogue<ConditionKind>;
  quests: Catalogue<Quest>;
  chapters: Catalogue<Chapter>;
  secrets: Catalogue<Secret>;
  temperaments: Catalogue<Temperament>;
  talents: Catalogue<Talent>;
  plans: Catalogue<VillainPlan>;
  scenes: Catalogue<Scene>;
  things: Catalogue<ThingKind>;
  /** The things that a description names, under its key in the prose, or `scene.ID` or `quest.ID`. */
  fittings: Catalogue<string[]>;
  /** What a player may say for each verb and purpose. */
  words: Catalogue<string[]>;
  rulings: Catalogue<string>;
  /** What differs from the ruleset's defaults. */
  rules: RuleChanges;
  prose: Catalogue<string[]>;
}

/** Looks up an id that loading has already checked. */
export function entry<Entry>(catalogue: Catalogue<Entry>, id: string): Entry {
  const found = catalogue[id];
  if (found === undefined) throw new Error(`Nothing has the id "${id}"`);
  return found;
}

export function rowFor(table: Table, total: number): Row | undefined {
  return table.rows.find((row) => total >= row.from && total <= row.to);
}

export function inRanges(ranges: readonly Range[] | undefined, total: number): boolean {
  return ranges?.some(([from, to]) => total >= from && total <= to) ?? false;
}
