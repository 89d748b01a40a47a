import fc from "fast-check";
import { expect, test } from "vitest";
import { choices, step } from "../../src/dm/dm.ts";
import { bestOrder, readyForOrders } from "../../src/lab/tactics.ts";
import { arenaFor, opponents, trialFights } from "../../src/lab/trial.ts";
import { content, setupOf } from "../support/content.ts";

const idOf = (hero, order) =>
  order.kind === "turn"
    ? `order:${hero.id}:turn`
    : `${order.kind}:${hero.id}:${order.spell ?? order.item}:${order.target}`;

/** The same fight as a player has it: through the DM, one listed choice at a time. */
function played(trial) {
  const arena = arenaFor(content, trial);
  const { game } = arena;
  const fight = arena.stage(arena.contenders, opponents(arena, trial));
  const events = [];
  const choose = (id) => events.push(...step(content, game.state, id, game.dice));
  while (!events.some(({ type }) => type === "fight-end") && fight.round < 200) {
    for (const hero of fight.queue.length === 0 ? readyForOrders(game, Object.values(game.state.heroes)) : []) {
      const order = bestOrder(game, fight, hero);
      if (order) choose(idOf(hero, order));
    }
    expect(choices(content, game.state).map(({ id }) => id)).toContain("fight");
    choose("fight");
  }
  const end = events.findIndex(({ type }) => type === "fight-end");
  return { events: events.slice(0, end), won: events[end].variant === "won", rounds: fight.round };
}

const withoutRolls = (events) => events.map(({ rolls: _, ...event }) => event);

const trials = fc.record({
  seed: fc.stringMatching(/^[a-z]{1,6}$/),
  level: fc.integer({ min: 1, max: 12 }),
  ground: fc.constantFrom("room", "open"),
  kind: fc.constantFrom(...Object.keys(content.monsters)),
  count: fc.integer({ min: 1, max: 4 }),
});

test("a trial fight and a played one with the same dice agree, blow for blow", () => {
  fc.assert(
    fc.property(trials, ({ seed, level, ground, kind, count }) => {
      const trial = { setup: setupOf({ seed, level }), ground, monsters: [{ kind, count: String(count) }] };
      const [watched, unwatched] = [true, false].map((recording) => arenaFor(content, trial, recording));
      const bouts = [watched, unwatched].map((arena) => arena.fight(arena.contenders, opponents(arena, trial)));
      fc.pre(bouts[0].rounds < 200);
      const { events, won, rounds } = played(trial);
      expect(bouts).toEqual([
        { won, rounds },
        { won, rounds },
      ]);
      expect(withoutRolls(watched.game.finish())).toEqual(withoutRolls(events));
      expect(unwatched.game.state.heroes).toEqual(watched.game.state.heroes);
    }),
    { seed: 4, numRuns: 50 },
  );
});

test("each trial starts the heroes fresh", () => {
  const trial = { setup: setupOf({ level: 3 }), ground: "room", monsters: [{ kind: "oed/spectre", count: "2" }] };
  const arena = arenaFor(content, trial);
  const sheets = () =>
    structuredClone(arena.contenders.map(({ hero: { at: _, xp: __, hurtBy: ___, sprung: ____, ...sheet } }) => sheet));
  const before = sheets();
  arena.fight(arena.contenders, opponents(arena, trial));
  expect(sheets()).not.toEqual(before);
  arena.stage(arena.contenders, opponents(arena, trial));
  expect(sheets()).toEqual(before);
});

test("on open ground at most six attack one creature in a round, and nothing checks morale", () => {
  const trial = {
    setup: setupOf({ party: ["brann"], level: 12 }),
    ground: "open",
    monsters: [{ kind: "classic/kobold", count: "12" }],
  };
  const arena = arenaFor(content, trial, true);
  arena.fight(arena.contenders, opponents(arena, trial));
  const blows = [];
  for (const event of arena.game.finish()) {
    if (event.type === "initiative") blows.push(0);
    if (event.type === "attack" && event.who.side === "monsters") blows[blows.length - 1] += 1;
  }
  expect(Math.max(...blows)).toBe(6);
  expect(arena.game.finish().map(({ type }) => type)).not.toContain("morale");
});

test("a stronger party wins more often", () => {
  const rate = (level) =>
    trialFights(
      content,
      { setup: setupOf({ level }), ground: "room", monsters: [{ kind: "classic/troll", count: "1" }] },
      100,
    ).winRate;
  expect(rate(5)).toBeGreaterThan(rate(1) + 0.3);
});
