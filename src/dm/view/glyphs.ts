import { seemingKind } from "../../rules/creature/monsters.ts";
import type { World } from "../../rules/game.ts";
import type { Band, Monster } from "../../rules/state/creatures.ts";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/**
 * The letter for each monster of some bands that are seen together. Where two kinds have the same one, the later
 * takes another from its name. The fallen still count, so that a letter never changes in the middle of a fight.
 */
export function glyphsAmong(world: World, bands: readonly Band[]): (monster: Monster) => string {
  const kinds = [...new Set(bands.flatMap(({ monsters }) => monsters).map((monster) => seemingKind(world, monster)))];
  const taken = new Set(kinds.map(({ glyph }) => glyph));
  const glyphs = new Map(
    kinds.map((kind) => {
      if (kinds.find(({ glyph }) => glyph === kind.glyph) === kind) return [kind, kind.glyph];
      const letters = `${kind.name.toLowerCase()}${ALPHABET}`.replace(/[^a-z]/g, "");
      const glyph = [...letters].flatMap((letter) => [letter, letter.toUpperCase()]).find((each) => !taken.has(each));
      taken.add(glyph ?? kind.glyph);
      return [kind, glyph];
    }),
  );
  return (monster) => glyphs.get(seemingKind(world, monster)) ?? seemingKind(world, monster).glyph;
}
