import { describe, expect, test } from "vitest";
import { openStream } from "../../src/dice/stream.ts";
import { partingAttackers } from "../../src/rules/combat/attack.ts";
import { playRound, resultOf } from "../../src/rules/combat/round.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { applyEffect } from "../../src/rules/effects/registry.ts";
import { Game } from "../../src/rules/game.ts";
import { square } from "../../src/rules/geometry.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, content, duel, FOUR, scene, variants } from "../support/scene.ts";

const abilities = (events) => variants(events, "ability");
const cast = (s, spell, target) =>
  s.act((game) => applyEffect(game, content.spells[spell].power.effects[0], target, { cause: "a test", tags: [] }));

describe("a red dragon", () => {
  test("breathes a 30 ft cone of 2d10+1, halved by a save", () => {
    const s = scene();
    const [dragon] = s.fight({ "red-dragon": 1 });
    const { fighter, priest, thief, wizard } = s.heroes;
    dragon.at = square(2, 0);
    // Straight ahead, at the cone's edge, off to the side, and too far.
    [fighter.at, priest.at, thief.at, wizard.at] = [square(2, 1), square(3, 1), square(0, 0), square(2, 4)];
    s.ready({ d6: [3, 4] });
    for (const id of FOUR) s.choose(`order:${id}:hold`);
    s.round({ d10: [9, 2, 5, 6, 5, 6], d20: [1, 1, 20] });
    expect(s.hp).toEqual([8, 14, 20, 20]);
  });

  test("breathes only on 7 or more, and only three times", () => {
    const [s, , dragon] = duel("red-dragon");
    s.ready({ d6: [3, 3] });
    expect(attacksBy(s.round(), dragon.id)).toHaveLength(3);
    const breaths = [1, 2, 3].flatMap(() => s.ready({ d6: [3, 4] }) && abilities(s.round({ d10: [2, 9, 1, 1] })));
    expect(breaths).toEqual(["breathes", "breathes", "breathes"]);
    expect(() => s.ready({ d6: [6, 6] })).toThrow("never rolled");
  });

  test("is not hurt by fire", () => {
    const [s, , dragon] = duel("red-dragon");
    s.act((game) => harm(game, dragon, 9, { cause: "a test", tags: ["fire"] }));
    expect(dragon.hp).toBe(20);
  });
});

describe("initiative", () => {
  const leads = (s, d10) => variants(s.round({ d10 }), "initiative")[0];

  test.each([
    ["ettin", 1],
    ["minotaur", 2],
    ["unicorn", 6],
  ])("the %s takes %i off its die in every round", (kind, bonus) => {
    const [s] = duel(kind);
    // The first pair ties only with exactly this bonus, and the second is rolled only after a tie.
    expect([1, 2].map(() => leads(s, [2, 2 + bonus, 2, 2]))).toEqual(["monsters", "monsters"]);
  });

  test("a piercer takes 5 off in the first round only", () => {
    const [s] = duel("piercer");
    expect([leads(s, [2, 7, 2, 6]), leads(s, [2, 3])]).toEqual(["monsters", "party"]);
  });
});

describe("a charge", () => {
  function from(kind, at) {
    const [s, hero, monster] = duel(kind);
    [hero.at, monster.at] = [square(2, 3), at];
    s.ready();
    return [s, hero, monster];
  }

  test.each([
    ["minotaur", { d4: [4, 3, 2, 1] }, 10],
    ["unicorn", { d12: [4, 5, 6] }, 5],
  ])("is the %s's one attack from 30 ft", (kind, damage, hp) => {
    const [s, hero, monster] = from(kind, square(2, 0));
    const events = s.round({ ...MONSTERS_FIRST, d20: [19], ...damage });
    expect([abilities(events), attacksBy(events, monster.id).length, hero.hp]).toEqual([["charges"], 1, hp]);
    expect(monster.at).toBe(square(2, 2));
  });

  test("is not made from 20 ft", () => {
    expect(abilities(from("minotaur", square(2, 1))[0].round(MONSTERS_FIRST))).toEqual([]);
  });

  test("is not made round an obstacle", () => {
    const [s] = from("minotaur", square(2, 0));
    s.battle.field = s.battle.field.filter((at) => at !== square(2, 1));
    expect(abilities(s.round(MONSTERS_FIRST))).toEqual([]);
  });
});

describe("an owlbear", () => {
  test("hugs for 2d8 on a claw's natural 18, once in each round", () => {
    const [s, hero] = duel("owlbear");
    expect([abilities(s.round({ d20: [1, 18, 20], d8: [3, 4] })), hero.hp]).toEqual([["hugs"], 11]);
    // The second round is a great blow, which is one strike.
    s.round();
    expect([abilities(s.round({ d20: [1, 1, 19] })), conditionsOf(hero)]).toEqual([["hugs"], {}]);
  });

  test("does not hug on a 17, or with its beak", () => {
    expect(abilities(duel("owlbear")[0].round({ d20: [1, 17, 17, 20] }))).toEqual([]);
  });
});

describe("a piercer", () => {
  test("drops from wherever it hangs, then eats a point a round until it is killed", () => {
    const [s, hero, piercer] = duel("piercer");
    piercer.at = square(0, 0);
    expect([abilities(s.round({ ...MONSTERS_FIRST, d20: [19], d6: [4] })), hero.hp]).toEqual([["drops"], 16]);
    const events = s.round();
    expect([abilities(events), attacksBy(events, piercer.id), hero.hp]).toEqual([["feeds"], [], 15]);
    piercer.hp = 1;
    s.round({ d20: [20] });
    expect([piercer.gone, conditionsOf(hero), hero.hp]).toEqual(["dead", {}, 15]);
  });

  test("goes on eating a hero who has fallen", () => {
    const s = scene({ party: ["fighter", "thief"] });
    s.fight({ piercer: 1 });
    s.heroes.fighter.hp = 2;
    s.round({ ...MONSTERS_FIRST, d20: [19] });
    s.round();
    expect([s.heroes.fighter.hp, abilities(s.round())]).toEqual([0, ["feeds"]]);
  });

  test("is harmless after a miss, even to a hero who runs", () => {
    const [s, hero, piercer] = duel("piercer");
    expect([1, 2].map(() => attacksBy(s.round(), piercer.id).length)).toEqual([1, 0]);
    expect(partingAttackers(s, s.battle, hero)).toEqual([]);
  });
});

describe("a unicorn", () => {
  test("teleports away at half its hit points", () => {
    const [s, , unicorn] = duel("unicorn");
    unicorn.hp = 11;
    expect(abilities(s.round())).toEqual([]);
    unicorn.hp = 10;
    s.ready();
    expect([abilities(s.round()), unicorn.gone]).toEqual([["teleports"], "fled"]);
  });

  test("teleports when it would flee, so there is no parting blow", () => {
    const [s, , unicorn] = duel("unicorn");
    s.round();
    unicorn.conditions.push({ id: "fleeing", rounds: null, source: null });
    const events = s.round(MONSTERS_FIRST);
    expect([abilities(events), all(events, "attack")]).toEqual([["teleports"], []]);
  });

  test("cannot be held", () => {
    const [s, , unicorn] = duel("unicorn");
    expect([variants(cast(s, "hold", unicorn), "unharmed"), conditionsOf(unicorn)]).toEqual([["immune"], {}]);
  });

  test("starts no fight, even on a level deep enough for it", () => {
    const s = scene();
    s.state.level.depth = 8;
    expect([variants(s.meet({ unicorn: 1 }), "encounter"), s.battle]).toEqual([["calm"], undefined]);
  });
});

test.each(["red-dragon", "cyclops", "ettin", "minotaur", "owlbear", "piercer", "unicorn"])(
  "the %s can be fought to a finish with every event told",
  (kind) => {
    const s = scene();
    s.fight({ [kind]: 2 });
    const fight = s.battle;
    const game = new Game(content, s.state, openStream(kind, "fight"));
    while (!resultOf(game, fight) && fight.round < 200) playRound(game, fight);
    expect(resultOf(game, fight)).toBeDefined();
    const keys = ["ability", "condition"].flatMap((type) =>
      variants(game.finish(), type).map((told) => `${type}.${told}`),
    );
    expect([`lair.classic/${kind}`, ...keys].filter((key) => !content.prose[key])).toEqual([]);
  },
);
