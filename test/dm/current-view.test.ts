import fc from "fast-check";
import { expect, test } from "vitest";
import { choices, newGame } from "../../src/dm/dm.ts";
import { chart } from "../../src/dm/view/chart.ts";
import { view } from "../../src/dm/view/view.ts";
import { inMemory, Session } from "../../src/play/session.ts";
import { content, setupOf } from "../support/content.ts";

test("what is kept from one stride to the next is just what would be worked out afresh", () => {
  const moves = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 120, maxLength: 120 });
  const walk = (seed, picks) => {
    const { state } = newGame(content, setupOf({ seed: `stride-${seed}`, oneShot: false }));
    const session = new Session(content, "walk", state, {}, inMemory([]));
    for (const pick of picks) {
      if (session.view.outcome) return;
      const steps = session.choices.filter(({ kind }) => kind === "step");
      session.choose(pick < 4 && steps.length > 0 ? steps[pick % steps.length].id : "auto");
      const kept = [session.view, session.choices, [...session.chart().tiles], session.chart().focus];
      const { tiles, focus } = chart(content, state);
      expect(JSON.stringify(kept)).toBe(
        JSON.stringify([view(content, state), choices(content, state), [...tiles], focus]),
      );
    }
  };
  fc.assert(fc.property(fc.nat(), moves, walk), { seed: 7, numRuns: 6 });
});
