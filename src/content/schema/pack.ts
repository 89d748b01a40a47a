import * as z from "zod";
import { RULESET } from "../ruleset.ts";
import { withReadableNames } from "./definition-names.ts";
import { effectsSchema } from "./effects.ts";
import { classSchema, heroSchema, talentSchema, temperamentSchema } from "./heroes.ts";
import { monsterSchema } from "./monsters.ts";
import { naming } from "./naming.ts";
import { conditionSchema, itemSchema, spellSchema } from "./powers.ts";
import { chapterSchema, planSchema, questSchema, riddleSchema, sceneSchema, secretSchema } from "./story.ts";
import { styleSchema, tableSchema, themeSchema } from "./tables.ts";
import { idSchema } from "./terms.ts";
import { thingSchema, wordSchema } from "./things.ts";

/** The sections that are lists of entries, each with its own id. */
export const LISTS = {
  tables: tableSchema,
  styles: styleSchema,
  themes: themeSchema,
  monsters: monsterSchema,
  classes: classSchema,
  heroes: heroSchema,
  spells: spellSchema,
  items: itemSchema,
  conditions: conditionSchema,
  quests: questSchema,
  chapters: chapterSchema,
  secrets: secretSchema,
  temperaments: temperamentSchema,
  talents: talentSchema,
  plans: planSchema,
  scenes: sceneSchema,
  riddles: riddleSchema,
  things: thingSchema,
} as const;

/** The sections that map keys to values. Procedures are named lists of effects, for rows to share. */
export const MAPS = {
  procedures: effectsSchema,
  rulings: z.string(),
  rules: z.union([z.number(), z.boolean(), z.string()]),
  prose: z.array(z.string()).min(1),
  fittings: z.array(naming("things")).max(12),
  words: z.array(wordSchema).min(1),
} as const;

type ListSection = keyof typeof LISTS;
export type Section = ListSection | keyof typeof MAPS;
export const SECTIONS = [...Object.keys(LISTS), ...Object.keys(MAPS)] as Section[];

export const isList = (section: Section): section is ListSection => Object.hasOwn(LISTS, section);

/** An extension names an entry, and gives only the fields that change. */
export function extensionOf(section: ListSection): z.ZodType {
  const fields = Object.entries(LISTS[section].shape as Record<string, z.ZodType>).map(([name, field]) => [
    name,
    (field instanceof z.ZodDefault ? (field.unwrap() as z.ZodType) : field).optional(),
  ]);
  // A whole style fills every slot, but an extension names only some, as a theme does.
  if (section === "styles") fields.push(["slots", themeSchema.shape.slots.optional()]);
  return z.strictObject({ ...Object.fromEntries(fields), id: idSchema });
}

function sectionsOf(entryOf: (section: ListSection) => z.ZodType): Record<string, z.ZodType> {
  const whole = (section: Section): z.ZodType =>
    isList(section) ? z.array(entryOf(section)) : z.record(z.string(), MAPS[section]);
  return Object.fromEntries(SECTIONS.map((section) => [section, whole(section).optional()]));
}

/** One file of a pack, as a JSON Schema for editors. A pack may spread its sections over any number of files. */
export function packJsonSchema(): object {
  const sections = sectionsOf((section) => LISTS[section]);
  const file = z.strictObject({
    ...sections,
    rules: z
      .partialRecord(z.enum(Object.keys(RULESET)), MAPS.rules)
      .optional()
      .describe("House rules to change"),
    replace: z.strictObject(sections).optional().describe("Whole entries, in place of those with the same ids"),
    extend: z.strictObject(sectionsOf(extensionOf)).optional().describe("Changes to entries that are already there"),
    shared: z.unknown().optional().describe("YAML anchors for the rest of the file to reuse"),
    $schema: z.string().optional(),
  });
  const schema = z.toJSONSchema(file, { io: "input", target: "draft-7", reused: "ref" });
  return { ...withReadableNames(schema), title: "Underhaven pack" };
}
