import fc from "fast-check";
import { expect, test } from "vitest";
import { choices, newGame } from "../../src/dm/dm.ts";
import { chart } from "../../src/dm/view/chart.ts";
import { view } from "../../src/dm/view/view.ts";
import { inMemory, Session } from "../../src/play/session.ts";
import { DocumentText } from "../../src/store/document-text.ts";
import { content, setupOf } from "../support/content.ts";

test("what is kept of the view and the save from one stride to the next is just what would be worked out afresh", () => {
  const moves = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 120, maxLength: 120 });
  const walk = (seed, picks) => {
    const { state } = newGame(content, setupOf({ seed: `stride-${seed}`, oneShot: false, referee: seed % 3 === 0 }));
    const [told, text] = [{}, new DocumentText()];
    const write = (name, _state, _told, _steps, strode) => {
      const document = { name, told, levels: {}, state };
      if (strode) expect(String(text.of(document))).toBe(String(new DocumentText().of(document)));
      else text.forget();
      text.of(document);
    };
    const session = new Session(content, "walk", state, told, { ...inMemory([]), write });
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
  fc.assert(fc.property(fc.nat(), moves, walk), { seed: 7, numRuns: Number(process.env.RUNS ?? 4) });
});
