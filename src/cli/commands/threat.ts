import { InputError } from "../../base/input-error.ts";
import { percent } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { findMonster } from "../../content/monster-names.ts";
import { findNamed } from "../../content/names.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { seedFrom } from "../../dice/seed.ts";
import { agreement, isOutlier, type Reading } from "../../lab/agreement.ts";
import { columns } from "../columns.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { print, printJson } from "../output.ts";
import { inThreads } from "../threads.ts";

/** Fewer than this say nothing about agreement. */
const ENOUGH_TO_COMPARE = 10;

/** A name of several words may come quoted or not, and names may be set apart by commas. */
function named(content: Content, words: readonly string[]): MonsterKind[] {
  const text = words.join(" ");
  const parts = text.split(",");
  if (parts.length > 1) return parts.filter((name) => name.trim()).map((name) => findMonster(content, name));
  try {
    return [findMonster(content, text)];
  } catch (error) {
    if (words.length === 1) throw error;
    return words.map((word) => findMonster(content, word));
  }
}

function chosen(content: Content, words: readonly string[], { all, source }: Flags): MonsterKind[] {
  if (Boolean(all) === words.length > 0)
    throw new InputError('Name some monsters, as in "threat ogre", or else give --all.');
  const kinds = Object.values(content.monsters);
  const sources = Object.fromEntries(kinds.map((kind) => [kind.source, { id: kind.source }]));
  const wanted = source === undefined ? undefined : findNamed(sources, "source", source).id;
  if (all)
    return kinds.filter((kind) => kind.source === (wanted ?? kind.source)).sort((a, b) => a.id.localeCompare(b.id));
  const inSource = (kind: MonsterKind): MonsterKind =>
    kinds.find((other) => other.source === wanted && other.counterpart === kind.id) ?? kind;
  return named(content, words).map(inSource);
}

export async function threat(words: string[], flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const kinds = chosen(content, words, flags);
  const [seed, monsters] = [seedFrom(flags.seed ?? "threat"), kinds.map(({ id }) => id)];
  const measured = await inThreads({ kind: "threat", seed, monsters }, content, kinds.length, flags.threads);
  const readings = kinds.map(
    ({ id, name, source, ehd, situational = false }, index): Reading => ({
      id,
      name,
      published: source === "oed" ? ehd : null,
      measured: measured[index] ?? 0,
      situational,
    }),
  );
  if (flags.json) return printJson(readings);
  const rows = readings.map((reading) => [
    reading.id,
    String(reading.published ?? "-"),
    reading.measured.toFixed(1),
    reading.situational ? "situational" : isOutlier(reading) ? "outlier" : "",
  ]);
  print(...columns([["ID", "PUBLISHED", "MEASURED", ""], ...rows]));
  const { compared, correlation, within } = agreement(readings);
  if (compared >= ENOUGH_TO_COMPARE)
    print(
      `Of ${compared} with a firm published figure, ${percent(within)} are within tolerance. Rank correlation ${correlation.toFixed(3)}.`,
    );
}
