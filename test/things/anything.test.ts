import fc from "fast-check";
import { expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { CurrentView, chart, fork, narrate, newGame, step, take, Voice } from "../../src/dm/dm.ts";
import { consider } from "../../src/dm/improvising/attempts.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { VERB_NAMES } from "../../src/rules/things/verbs.ts";
import { subjectsOf } from "../../src/rules/things/within-reach.ts";
import { content as packs, setupOf } from "../support/content.ts";
import { content } from "../support/scene.ts";
import { faultsIn } from "../support/soundness.ts";
import { room } from "./room.ts";

const SENTENCE = /^[^a-z].*[.!?"']$/;
const textsOf = (events, from = content) => narrate(new Voice(from, "s", {}), events).flatMap(({ text }) => text || []);

test("every verb on every kind of thing is told and leaves its mark, or is refused with a reason", () => {
  const s = room(["crate"]);
  const odd = [];
  for (const kind of Object.keys(content.things)) {
    s.things[0].kind = kind;
    const world = { content, state: s.state };
    const target = subjectsOf(world).find(({ thing }) => thing);
    for (const verb of VERB_NAMES) {
      const ruling = consider(world, { verb, target });
      if (typeof ruling === "string") {
        if (!/^[a-z].{10,}[a-z]$/i.test(ruling) || /undefined|null/.test(ruling))
          odd.push(`${verb} ${kind}: ${ruling}`);
        continue;
      }
      const after = fork(s.state);
      const events = step(content, after, ruling.offer.id);
      const failed = events.some(({ variant }) => variant?.startsWith("failed-"));
      const marked = after.level.areas[s.hall.id].things[0].states.length > 0 && after.clock > s.state.clock;
      const texts = textsOf(events);
      if (texts.length === 0 || !texts.every((text) => SENTENCE.test(text))) odd.push(`${verb} ${kind}: ${texts}`);
      if (verb !== "examine" && !failed && !marked) odd.push(`${verb} ${kind} left no mark`);
    }
  }
  expect(odd).toEqual([]);
});

const PHRASES = Object.entries(packs.words).flatMap(([sense, phrases]) =>
  sense.startsWith("command.") ? [] : phrases.slice(0, 3),
);
const LINKS = ["", "", "with", "on", "at", "across", "and", "to get past", "to distract", "to make safe", "to learn"];
const anySentence = fc.record({
  phrase: fc.oneof(
    { arbitrary: fc.constantFrom(...VERB_NAMES), weight: 6 },
    { arbitrary: fc.constantFrom(...PHRASES), weight: 3 },
    { arbitrary: fc.string({ unit: "binary", maxLength: 20 }), weight: 1 },
  ),
  first: fc.nat(8),
  link: fc.constantFrom(...LINKS),
  second: fc.nat(30),
});

test("random sentences never break a game, nor keep it from its end", () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[a-z]{4}$/),
      fc.array(anySentence, { minLength: 150, maxLength: 150 }),
      (seed, sentences) => {
        const { state } = newGame(packs, setupOf({ seed, level: 3 }));
        const playOn = () => {
          const { view, offers } = new CurrentView({ content: packs, state });
          take(packs, state, autoChoice(view, offers));
        };
        for (const [index, { phrase, first, link, second }] of sentences.entries()) {
          if (index % 3 === 0 && state.outcome === null) playOn();
          if (state.outcome !== null) break;
          const world = { content: packs, state };
          const names = subjectsOf(world).map(({ name }) => name);
          const proposal = new CurrentView(world).propose(
            `${phrase} the ${names[first % names.length]} ${link && `${link} the ${names[second % names.length]}`}`,
          );
          const { choice } = proposal.options?.[0] ?? proposal;
          expect(proposal.text).not.toMatch(/undefined|\[object/);
          if (!/^(do|wing):/.test(choice ?? "")) continue;
          textsOf(step(packs, state, choice), packs);
          chart(packs, state);
          expect(faultsIn(packs, state)).toEqual([]);
        }
        expect(gameStateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
        while (state.outcome === null && state.step < 3000) playOn();
        expect(state.outcome).not.toBeNull();
      },
    ),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true },
  );
});

test("nothing in a room can be done again and again for gold, experience or healing", () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray(Object.keys(content.things), { minLength: 4, maxLength: 4 }),
      fc.infiniteStream(fc.nat()),
      (kinds, picks) => {
        const s = room(kinds, { set: ["wandering.chance=0"] });
        s.give("fighter", "ration", 30);
        for (const thing of s.things) thing.secret = { find: "cache", where: "inside" };
        for (const hero of Object.values(s.heroes)) hero.hp = 15;
        const heroes = Object.values(s.heroes);
        const gains = () => [
          heroes.reduce((total, { xp, hp }) => total + xp + hp, 0),
          [...heroes.flatMap(({ items }) => items), ...s.hall.floor].reduce(
            (total, { kind, count }) => total + count * (content.items[kind].price ?? content.items[kind].value ?? 0),
            0,
          ),
        ];
        let gainful = 0;
        for (let tries = 0; tries < 150; tries++) {
          const open = new CurrentView({ content, state: s.state }).attempts.filter(
            ({ id }) => !/^do:(examine|ring|work)/.test(id),
          );
          if (open.length === 0 || s.group.frames.length > 0) break;
          const before = gains();
          const { id } = open[picks.next().value % open.length];
          step(content, s.state, id);
          // Taking back a rope or a spike only undoes a loss.
          if (gains().some((now, index) => now > before[index]) && !id.startsWith("do:take")) gainful += 1;
        }
        // Each thing has one secret and one torch in it.
        expect(gainful).toBeLessThanOrEqual(2 * kinds.length);
      },
    ),
    { seed: 1, numRuns: 6, endOnFailure: true },
  );
});
