// Verbs that single heroes out, test them or ask the player.

import { sum } from "../../../base/lists.ts";
import type { EffectOf, Target } from "../../../content/schema/effects.ts";
import { shuffled } from "../../../dice/stream.ts";
import { bestCheck, checkOdds, resists, rollName, saveOdds } from "../../creature/checks.ts";
import { who } from "../../events.ts";
import { posePuzzle } from "../../exploring/puzzles.ts";
import type { World } from "../../game.ts";
import { openFrame, queueEffects } from "../../game.ts";
import type { Hero } from "../../state/creatures.ts";
import { defineVerb } from "../registry.ts";
import { stakesIn } from "../stakes.ts";
import { heroesAimedAt } from "../targets.ts";

const TARGETS: Record<Target, string> = {
  leader: "the leader",
  front: "the front rank",
  near: "the first four in line",
  random: "a random hero",
  all: "everyone",
  "worst-hurt": "the two worst hurt",
};

defineVerb("target", {
  run({ game, scope }, { who: whom, count, effects }) {
    const heroes = heroesAimedAt(game, whom);
    const struck =
      whom === "random" ? shuffled(game.dice, heroes).slice(0, game.roll(count ?? "1", "heroes struck")) : heroes;
    queueEffects(game, effects, { ...scope, targets: struck.map(({ id }) => id) });
  },
  introduces: true,
  rollAhead: (_world, _roller, { effects }) => effects,
  weigh: ({ world, into }, { who: whom, effects }) =>
    into(effects, { heroes: heroesAimedAt(world, whom), atRandom: whom === "random" }),
  key: ({ aimedAt }, { who: whom, count = "1", effects }) =>
    aimedAt(whom === "random" && count !== "1" ? `${count} random heroes` : TARGETS[whom], effects),
});

const testedBy = (world: World, { ability, modifier = 0, each }: EffectOf<"test">, targets: Hero[]): Hero[] =>
  each || ability === "save" ? targets : [bestCheck(world, ability, modifier).hero];

defineVerb("test", {
  run({ game, scope, targets }, test) {
    const { ability, modifier = 0, pass = [], fail = [] } = test;
    const attempts = testedBy(game, test, targets).map((hero) => {
      const passed = resists(game, hero, ability, -modifier);
      const effects = passed ? pass : fail;
      if (effects.length === 0) game.emit({ type: "check", variant: passed ? "passed" : "failed", who: who(hero) });
      return { hero, effects };
    });
    for (const { hero, effects } of attempts.toReversed()) {
      // Where each hero rolls, each meets a fate of their own.
      const place = scope.place && (attempts.length > 1 ? `${scope.place} ${hero.id}` : scope.place);
      queueEffects(game, effects, { ...scope, place, targets: [hero.id] });
    }
  },
  weigh({ world, aim: { heroes, atRandom = false }, prospect, into }, test) {
    const { ability, modifier = 0, pass = [], fail = [] } = test;
    const each = testedBy(world, test, heroes).map((hero) => ({
      name: hero.name,
      odds: ability === "save" ? saveOdds(world, hero, -modifier) : checkOdds(world, { hero, ability, modifier }),
    }));
    prospect.odds *= atRandom
      ? sum(each, ({ odds }) => odds) / each.length
      : each.reduce((all, { odds }) => all * odds, 1);
    if (each.length > 1) prospect.rollers = { each, atRandom };
    prospect.stakes.fail.push(...stakesIn(world, fail));
    into(pass);
  },
  key({ cases }, { ability, modifier = 0, each, pass, fail }) {
    const tester = each || ability === "save" ? "" : "best hero's ";
    cases(tester + rollName(ability, -modifier), [
      ["pass", pass],
      ["fail", fail],
    ]);
  },
});

defineVerb("choose", {
  introduces: true,
  run({ game, scope, subject }, { prompt, options }) {
    game.emit({ type: "note", key: prompt, who: who(subject) });
    openFrame(game, { kind: "choose", options, scope });
  },
  key(passage, { prompt, options }) {
    passage.quote(prompt);
    passage.options("choose one", options);
  },
});

defineVerb("puzzle", {
  run: ({ game, scope }, effect) => posePuzzle(game, effect, scope),
  key: ({ puzzle }, effect) => puzzle(effect),
});
