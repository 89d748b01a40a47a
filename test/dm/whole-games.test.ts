import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { choices, newGame, step } from "../../src/dm/dm.ts";
import { view } from "../../src/dm/view/view.ts";
import { playThrough } from "../../src/lab/simulate.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { content, setupOf } from "../support/content.ts";
import { faultsIn } from "../support/soundness.ts";

const anySetup = fc
  .record({
    seed: fc.stringMatching(/^[a-z0-9]{1,8}$/),
    style: fc.constantFrom(...Object.keys(content.styles)),
    party: fc.shuffledSubarray(Object.keys(content.heroes), { minLength: 1 }),
    asPrinted: fc.boolean(),
  })
  .map(setupOf);

describe.each([
  ["auto", 3000],
  ["random", 250],
])("the %s player", (player, stepCap) => {
  test("never reaches an unsound state, with any party and style", () => {
    fc.assert(
      fc.property(anySetup, (setup) => {
        const { state } = playThrough(content, setup, player, stepCap, (now) => {
          if (now.step % 5 === 0) expect(faultsIn(content, now)).toEqual([]);
        });
        expect(gameStateSchema.parse(state)).toEqual(state);
        if (player === "auto") expect(state.outcome).not.toBeNull();
      }),
      { seed: 1, numRuns: Number(process.env.RUNS ?? 16), endOnFailure: true },
    );
  });
});

test("the same seed, party and choices give the same game", () => {
  const play = () => playThrough(content, setupOf({ seed: "again" }), "auto").state;
  expect(play()).toEqual(play());
});

test("luck in play does not change what is behind the doors", () => {
  const dungeonAfter = (luck) => {
    const { state } = newGame(content, setupOf({ seed: "fixed", style: "classic" }));
    state.dice.s0 = luck;
    const exit = Object.values(state.level.exits).find(({ from, to }) => from === "a1" && to !== null);
    exit.state = "open";
    step(content, state, `exit:${exit.id}`);
    while (!state.level.areas[exit.to].entered)
      step(content, state, autoChoice(view(content, state), choices(content, state)).id);
    return Object.values(state.level.areas).map(({ path, squares, name }) => ({ path, squares, name }));
  };
  expect(dungeonAfter(0.25)).toEqual(dungeonAfter(0.75));
});

test("whatever waits on its doors, the roll for the starting area is shown", () => {
  const shown = (seed) =>
    newGame(content, setupOf({ seed }))
      .events.flatMap(({ rolls }) => rolls)
      .some(({ table, secret }) => table === "classic/a" && !secret);
  expect(Array.from({ length: 30 }, (_, number) => `q${number}`).filter((seed) => !shown(seed))).toEqual([]);
});
