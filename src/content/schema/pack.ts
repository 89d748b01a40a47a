import * as z from "zod";
import { effectsSchema } from "./effects.ts";
import { classSchema, heroSchema, temperamentSchema } from "./heroes.ts";
import { monsterSchema } from "./monsters.ts";
import { conditionSchema, itemSchema, spellSchema } from "./powers.ts";
import { chapterSchema, questSchema, riddleSchema, sceneSchema, secretSchema } from "./story.ts";
import { styleSchema, tableSchema, themeSchema } from "./tables.ts";
import { idSchema } from "./terms.ts";

/** One YAML file of a pack. A pack may spread its sections over any number of files. */
export const packFileSchema = z.strictObject({
  tables: z.array(tableSchema).default([]),
  styles: z.array(styleSchema).default([]),
  themes: z.array(themeSchema).default([]),
  /** Named lists of effects, for rows to share. */
  procedures: z.record(idSchema, effectsSchema).default({}),
  monsters: z.array(monsterSchema).default([]),
  classes: z.array(classSchema).default([]),
  heroes: z.array(heroSchema).default([]),
  spells: z.array(spellSchema).default([]),
  items: z.array(itemSchema).default([]),
  conditions: z.array(conditionSchema).default([]),
  quests: z.array(questSchema).default([]),
  chapters: z.array(chapterSchema).default([]),
  secrets: z.array(secretSchema).default([]),
  temperaments: z.array(temperamentSchema).default([]),
  scenes: z.array(sceneSchema).default([]),
  riddles: z.array(riddleSchema).default([]),
  rulings: z.record(idSchema, z.string()).default({}),
  prose: z.record(z.string(), z.array(z.string()).min(1)).default({}),
  /** YAML anchors for the rest of the file to reuse. */
  shared: z.unknown().optional(),
});
export type PackFile = z.infer<typeof packFileSchema>;
