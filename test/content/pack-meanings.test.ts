import { describe, expect, test } from "vitest";
import { combine } from "../../src/content/packs/combine.ts";
import { newGame } from "../../src/dm/dm.ts";
import { statBlock } from "../../src/dm/view/stat-block.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { content } from "../support/content.ts";
import { checked } from "../support/packs.ts";

describe("a pack means what it says", () => {
  test("the last row of a short table of slots serves for every later level", () => {
    const { content: homebrew } = checked("extend:\n  classes:\n    - {id: wizard, slots: [[1], [2, 1]]}");
    const { oda } = newGame(homebrew, setupFrom(homebrew, { seed: "slots", level: 5 })).state.heroes;
    expect(oda.spells.map(({ id }) => homebrew.spells[id].level)).toEqual([1, 1, 2]);
  });

  test.each([
    ["{do: heal, dice: 1d4}", "heals 1d4"],
    ["{do: remove, markers: 1}", "lifts stress"],
    ["{do: adjust, marker: fear}", "stress: fear"],
    ["{do: cleanse, conditions: [asleep], curses: true}", "ends being asleep and curses"],
  ])("a strike with %s reads as it acts", (effect, words) => {
    const strikes = `[{name: touch, damage: 1d2, onHit: [${effect}]}]`;
    const pack = `extend:\n  monsters:\n    - {id: classic/orc, routines: [{strikes: ${strikes}}]}`;
    const { content: homebrew } = checked(pack);
    expect(statBlock(homebrew, homebrew.monsters["classic/orc"])).toContain(`Attacks: touch 1d2 + ${words}`);
  });

  test.each(["replace", "extend"])("under %s, new words for the game's own ruling are marked as words only", (mode) => {
    const { rulings } = checked(`${mode}:\n  rulings: {initiative: The party always goes first.}`).content;
    expect(rulings.initiative).toBe(
      `${content.rulings.initiative} A pack's wording, which changes nothing in play: The party always goes first.`,
    );
  });
});

describe("a dungeon that can never reach its goal", () => {
  const EMPTY = "extend:\n  styles:\n    - {id: classic, slots: {room: [], passage: [], beyond: [], door: []}}";

  test.each([
    ["a style with empty slots", EMPTY],
    ["a style of corridors", "extend:\n  styles:\n    - {id: d66, slots: {room: [{do: corridor, length: 2}]}}"],
    ["a theme with no rooms", "extend:\n  themes:\n    - {id: castle, slots: {room: []}}"],
  ])("is refused: %s", (_, pack) => {
    expect(checked(pack).faults).toMatchObject([
      { line: 3, message: expect.stringContaining("goal cannot be reached") },
    ]);
  });

  test("still opens when a save carries it", () => {
    expect(combine(checked(EMPTY).packs, content, true).faults).toEqual([]);
  });
});
