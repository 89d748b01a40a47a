import * as z from "zod";
import { conform } from "./reading.ts";

/** One of a save's other levels, unchecked, since it is in the same old format as the document. */
export type LevelSource = (depth: string, leftOnStep: number) => unknown;

/** Each describes the old shape for itself, and uses nothing from the rules, which go on changing. */
type Migration = (document: unknown, levelAt: LevelSource) => object;

/** Format 2 sums up the other levels in the state, so that they need not be read until they are visited. */
const summariseLevels: Migration = (json, levelAt) => {
  const area = z.object({ kind: z.string(), entered: z.boolean(), scene: z.string().nullable() });
  const level = z.object({ areas: z.record(z.string(), area) });
  const document = conform(z.looseObject({ levels: z.record(z.string(), z.int()), state: z.looseObject({}) }), json);
  const areas = Object.entries(document.levels).flatMap(([depth, step]) =>
    Object.values(conform(level, levelAt(depth, step)).areas),
  );
  const elsewhere = {
    rooms: areas.filter(({ kind, entered }) => entered && kind === "room").length,
    scenes: [...new Set(areas.flatMap(({ scene }) => scene ?? []))],
  };
  return { ...document, state: { ...document.state, elsewhere } };
};

/** Format 3 holds the rules in force. Two flags of the setup used to stand for these. */
const spellOutRules: Migration = (json) => {
  const setup = z.looseObject({ rules: z.string().optional(), asPrinted: z.boolean() });
  const document = conform(z.looseObject({ state: z.looseObject({ setup }) }), json);
  const { rules: set, asPrinted } = document.state.setup;
  const oed = {
    "oed.blocks": true,
    "oed.stocking": 2,
    "oed.grappling": true,
    "oed.languages": true,
    "oed.infighting": 2,
  };
  const softeners = [
    "stress.added",
    "dungeon.way-on",
    "dungeon.closes",
    "dungeon.softened",
    "threat.rerolled",
    "threat.capped",
  ];
  const printed = { ...Object.fromEntries(softeners.map((name) => [name, false])), "mercy.depth": 0 };
  return { ...document, state: { ...document.state, rules: { ...(set === "oed" && oed), ...(asPrinted && printed) } } };
};

/** In order: the first turns format 1 into format 2. A new format adds one at the end, and none is ever changed. */
const MIGRATIONS: readonly Migration[] = [summariseLevels, spellOutRules];

export const SAVE_FORMAT = MIGRATIONS.length + 1;

export const migrate = (json: unknown, format: number, levelAt: LevelSource): unknown =>
  MIGRATIONS.slice(format - 1).reduce<unknown>(
    (document, migration, done) => ({ ...migration(document, levelAt), format: format + done + 1 }),
    json,
  );
