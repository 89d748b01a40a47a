import type { Counted } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import { isSeeking } from "../quest/quest.ts";
import type { Exit } from "../state/dungeon.ts";
import { placeDice } from "./build.ts";
import { areaBehind, exitsOf } from "./routes.ts";

/** The clues that tell of a place. Every other clue is the sign of some monster. */
const PLACE_CLUES = ["goal", "room", "passage", "stale", "water", "treasure", "quiet", "stairs"] as const;
export type ClueKind = (typeof PLACE_CLUES)[number] | "danger";

export const kindOfClue = (clue: string): ClueKind => PLACE_CLUES.find((known) => known === clue) ?? "danger";

/** The kinds that live behind an exit. */
export const kindsBehind = ({ state }: World, exit: Exit): string[] =>
  areaBehind(state.level, exit)?.bands.flatMap((band) => band.rolled.map(({ kind }) => kind)) ?? [];

/** A listener or a scryer learns a kind, but not its number. */
export function uncounted({ content }: World, kind: string): Counted {
  const { name, plural } = entry(content.monsters, kind);
  return { name, plural, count: 1 };
}

/** Something true about what is behind an exit. In passing it can miss things; a careful listener misses no monster. */
export function clueAt(world: World, exit: Exit, listening: boolean): string {
  const { level } = world.state;
  const behind = areaBehind(level, exit);
  if (behind?.goal) return isSeeking(world) ? "goal" : "stairs";
  const dice = placeDice(world, `${exit.path} clue`);
  const noticed = (what: "monsters" | "contents"): boolean => dice.pick(6) < rule(world, `clues.${what}`);
  const monster = behind?.bands[0]?.rolled[0];
  if (monster && (listening || noticed("monsters"))) return entry(world.content.monsters, monster.kind).sign;
  if (exit.opening.some((effect) => effect.do === "encounter") && (listening || noticed("monsters"))) return "lurker";
  if (!behind) return "stale";
  if (behind.loot.length > 0 && noticed("contents")) return "treasure";
  if (behind.features.some((feature) => feature.glyph === "~")) return "water";
  if (behind.stairs.length > 0) return "stairs";
  const leadsOn = exitsOf(level, behind).some((onward) => onward !== exit && !onward.secret);
  if (behind.kind === "corridor") return leadsOn ? "passage" : "stale";
  if (listening) return "quiet";
  return leadsOn || noticed("contents") ? "room" : "stale";
}
