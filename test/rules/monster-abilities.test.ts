import { describe, expect, test } from "vitest";
import { sum } from "../../src/base/lists.ts";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { hasCondition } from "../../src/rules/creature/conditions.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { applyEffect } from "../../src/rules/effects/registry.ts";
import { square } from "../../src/rules/geometry.ts";
import { castSpell } from "../../src/rules/magic/casting.ts";
import { bandsIn } from "../../src/rules/meeting/bands.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, content, duel, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const hurt = (s, victim, amount, ...tags) => s.act((game) => harm(game, victim, amount, { cause: "a test", tags }));
const afflict = (creature, id, rounds = 9) => creature.conditions.push({ id, rounds, source: null });
const targetsOf = (events) =>
  all(events, "attack")
    .filter(({ who }) => who.side === "monsters")
    .map(({ target }) => target.id);

test("a bat is AC 5 until it lands to bite, then AC 8 until it spends a round taking off", () => {
  const [s, hero, bat] = duel("giant-bat");
  expect([s.round(), s.round()].map((events) => attacksBy(events, hero.id)[0].ac)).toEqual([5, 8]);
  bat.at = square(0, 0);
  s.ready();
  const events = s.round(MONSTERS_FIRST);
  expect([attacksBy(events, bat.id), attacksBy(events, hero.id)[0].ac]).toEqual([[], 5]);
});

test.each([
  ["giant-bat", 1],
  ["goblin", 0],
])("a %s makes %i attacks on an invisible hero", (kind, attacks) => {
  const [s, hero] = duel(kind);
  afflict(hero, "invisible");
  expect(targetsOf(s.round(MONSTERS_FIRST))).toHaveLength(attacks);
});

test.each(["bugbear", "gelatinous-cube"])("a %s wins the first initiative, and gets no free round", (kind) => {
  const [s] = duel(kind);
  const order = () => all(s.round(), "attack").map(({ who }) => who.side);
  expect([order(), order()]).toEqual([
    ["monsters", "party"],
    ["party", "monsters"],
  ]);
});

describe("a carrion crawler", () => {
  test("has four harmless tentacles that paralyse for 2d6 rounds, then feeds for 1 a round", () => {
    const [s, hero] = duel("carrion-crawler");
    expect(targetsOf(s.round({ d20: [1, 19, 17, 19, 16], d6: [3, 4] }))).toHaveLength(4);
    expect([hero.hp, conditionsOf(hero)]).toEqual([20, { paralysed: 7 }]);
    expect([all(s.round(), "attack"), hero.hp]).toEqual([[], 19]);
  });

  test("is AC 3 to the hero it faces and AC 7 to others", () => {
    const s = scene({ party: ["fighter", "priest"] });
    s.fight({ "carrion-crawler": 1 });
    expect(all(s.round(MONSTERS_FIRST), "attack", "ac").slice(-2)).toEqual([3, 7]);
  });
});

test("an ettercap's bite, but not its claws, immobilises for 1d8+4 rounds", () => {
  const [s, hero] = duel("ettercap");
  s.round({ d20: [1, 19, 19, 19, 16], d4: [1, 4], d8: [5, 2] });
  expect([hero.hp, conditionsOf(hero)]).toEqual([20 - 1 - 3 - 5, { paralysed: 6 }]);
});

describe("a gelatinous cube", () => {
  test("engulfs the paralysed, digests 2d4 from the next round, and lets go when the numbness ends", () => {
    const [s, hero] = duel("gelatinous-cube");
    s.round({ d20: [19, 16], d4: [1, 1] });
    expect([hero.hp, conditionsOf(hero)]).toEqual([20, { paralysed: 1, engulfed: 1 }]);
    s.round({ ...MONSTERS_FIRST, d4: [3, 4] });
    expect([hero.hp, conditionsOf(hero)]).toEqual([13, {}]);
  });

  test("frees its victim by dying", () => {
    const [s, hero, cube] = duel("gelatinous-cube", { count: 2 });
    s.round({ d20: [19, 16], d4: [4, 4] });
    hurt(s, cube, 20);
    expect(Object.keys(conditionsOf(hero))).toEqual(["paralysed"]);
  });
});

test.each([
  ["gelatinous-cube", "magic-missile"],
  ["gelatinous-cube", "hold"],
  ["deadly-pudding", "frost"],
  ["skeleton", "frost"],
  ...["ghoul", "skeleton"].flatMap((kind) => ["sleep", "hold", "dread"].map((spell) => [kind, spell])),
])("a %s is immune to %s", (kind, spell) => {
  const [s, , foe] = duel(kind);
  s.teach("fighter", spell);
  s.choose(`cast:fighter:${spell}:${foe.id}`);
  expect([variants(s.round(), "tactic"), s.heroes.fighter.spells[0].spent]).toEqual([["kept"], false]);
  expect(
    variants(
      s.act((game) => castSpell(game, s.heroes.fighter, spell, foe)),
      "unharmed",
    ),
  ).toEqual(["immune"]);
  expect(foe).toMatchObject({ hp: 20, conditions: [] });
});

describe("a ghoul", () => {
  test.each([
    ["a human", "fighter", { d20: [1, 19, 16], d6: [3] }, { paralysed: 5 }],
    ["an elf", "wizard", { d20: [1, 19] }, {}],
  ])("paralyses for 1d6+2 rounds all but elves: %s", (_ancestry, id, dice, conditions) => {
    const [s, hero] = duel("ghoul", { hero: id });
    s.round(dice);
    expect([hero.hp, conditionsOf(hero)]).toEqual([19, conditions]);
  });

  test("makes a ghoul of its victim a day later", () => {
    const s = scene({ party: ["fighter", "priest"] });
    const [ghoul] = s.fight({ ghoul: 1 });
    s.act((game) => harm(game, s.heroes.fighter, 30, { cause: "claws", by: ghoul, tags: [] }));
    hurt(s, ghoul, 20);
    expect(bandsIn(s, s.hall)).toEqual([]);
    s.state.clock += 24 * 60;
    expect(bandsIn(s, s.hall)).toMatchObject([{ rolled: [{ kind: "classic/ghoul", count: 1 }] }]);
  });
});

test.each([
  ["ghoul", 13, "fled"],
  ["ghoul", 12, null],
  ["skeleton", 11, "fled"],
  ["skeleton", 10, null],
])("a %s turned by a new priest on %i is gone: %s", (kind, roll, gone) => {
  const [s, , foe] = duel(kind, { hero: "priest" });
  s.choose("order:priest:turn");
  s.round({ d20: [roll] });
  expect(foe.gone).toBe(gone);
  expect(s.open).not.toContain("order:priest:turn");
});

test.each([
  ["gnoll", { d8: [8] }, 12],
  ["orc", { d6: [6] }, 14],
])("a distant %s shoots until its twelve arrows are gone", (kind, damage, hp) => {
  const [s, hero, foe] = duel(kind);
  foe.at = square(0, 0);
  s.choose("order:fighter:hold");
  const events = [s.round({ d20: [19], ...damage }), ...Array.from({ length: 12 }, () => s.round())].flat();
  expect(attacksBy(events, foe.id).map(({ missile }) => missile)).toEqual([...Array(12).fill(true), false]);
  expect(hero.hp).toBe(hp);
});

test.each([
  ["gnoll", ["breaks"]],
  ["orc", []],
])("four %ss that lose one check morale: %j", (kind, morale) => {
  const [s] = duel(kind, { count: 4, hp: 1 });
  expect(variants(s.round({ d20: [19] }), "morale")).toEqual(morale);
});

test.each([
  [7, []],
  [8, ["classic/hobgoblin"]],
])("%i goblins are led by %j", (goblin, leaders) => {
  expect(
    scene()
      .fight({ goblin })
      .filter(({ leader }) => leader)
      .map(({ kind }) => kind),
  ).toEqual(leaders);
});

test("kobolds join in on a hero whom one of them is already fighting", () => {
  const s = scene({ party: ["fighter", "priest"] });
  s.fight({ kobold: 3 })[0].facing = "priest";
  expect(targetsOf(s.round())).toEqual(["priest", "priest", "priest"]);
});

test("kobolds are easier to bribe than goblins, and pay experience for it", () => {
  const [kobolds, goblins] = ["kobold", "goblin"].map((kind) => duel(kind)[0]);
  for (const s of [kobolds, goblins]) s.give("fighter", "gold", 500);
  const odds = (s) => s.choices.find(({ id }) => id === "bribe").odds;
  expect(odds(kobolds)).toBeGreaterThan(odds(goblins));
  kobolds.choose("bribe");
  expect([kobolds.battle, kobolds.heroes.fighter.xp]).toEqual([undefined, 7]);
  expect(kobolds.stock("gold")).toBe(
    500 - Math.ceil(DEFAULT_RULES["price.bribe"] * content.monsters["classic/kobold"].ehd),
  );
});

test("a myconid paralyses a 20 ft patch, then poisons it, then uses its fists", () => {
  const s = scene({ party: ["fighter", "priest"] });
  s.fight({ myconid: 1 });
  s.round({ d20: [1, 1, 16, 17], d4: [3] });
  expect([conditionsOf(s.heroes.fighter), conditionsOf(s.heroes.priest)]).toEqual([{ paralysed: 3 }, {}]);
  s.round({ d20: [1, 17, 16], d4: [4] });
  expect(s.hp).toEqual([20, 16]);
  expect(targetsOf(s.round())).toEqual(["priest"]);
});

test.each([
  ["edged", 9, [5, 4]],
  ["lightning", 9, [5, 4]],
  ["blunt", 5, [3, 2]],
  ["edged", 4, [2]],
  ["fire", 9, [7]],
  ["spell", 9, [7]],
])("2 %s damage makes a pudding of %i into %j, worth the same", (tag, hp, after) => {
  const [s, , pudding] = duel("deadly-pudding", { hp });
  hurt(s, pudding, 2, tag);
  const { monsters } = s.battle.band;
  expect([monsters.map((monster) => monster.hp), sum(monsters, ({ xp }) => xp)]).toEqual([after, 975]);
});

test("a rat's disease stops healing until a cure is spent on it", () => {
  const [s, hero, rat] = duel("giant-rat");
  s.round({ d20: [1, 19, 16], d4: [4] });
  hurt(s, rat, 20);
  const cure = { do: "heal", dice: "2", cures: true };
  const after = (effect) => {
    s.run([effect]);
    return [hero.hp, hasCondition(hero, "diseased")];
  };
  expect([{ ...cure, cures: false }, cure, cure].map(after)).toEqual([
    [16, true],
    [16, false],
    [18, false],
  ]);
});

test("a torch makes rats check morale, once, before any has died", () => {
  const [s, , rat] = duel("giant-rat", { count: 2 });
  s.choose(`order:fighter:torch:${rat.id}`);
  expect(variants(s.round({ d20: [19] }), "morale")).toEqual(["breaks"]);
});

test.each([
  ["edged", 5, 2],
  ["piercing", 1, 1],
  ["blunt", 5, 5],
])("a skeleton takes %s damage of %i as %i", (tag, rolled, taken) => {
  const [s, , skeleton] = duel("skeleton");
  hurt(s, skeleton, rolled, tag);
  expect(skeleton.hp).toBe(20 - taken);
});

describe("a giant snake", () => {
  test("has -3 initiative in the first round only", () => {
    const [s] = duel("giant-snake");
    expect([1, 2].flatMap(() => variants(s.round({ d10: [4, 6] }), "initiative"))).toEqual(["monsters", "party"]);
  });

  test("squeezes for 1d6 a round until its victim makes a Strength check at +2", () => {
    const [s, hero] = duel("giant-snake");
    s.round({ d20: [1, 19] });
    expect(variants(s.round({ d20: [11], d6: [5] }), "action")).toEqual(["struggles"]);
    expect(attacksBy(s.round({ d20: [10] }), hero.id)).toEqual([]);
    expect([hero.hp, hero.conditions]).toEqual([15, []]);
  });
});

describe("a giant spider", () => {
  test.each([
    [16, 11],
    [17, 18],
  ])("poisons for 1d10+2: a save of %i leaves %i", (save, hp) => {
    const [s, hero] = duel("giant-spider");
    s.round({ d20: [1, 19, save], d4: [2], d10: save < 17 ? [2, 9, 5] : [] });
    expect(hero.hp).toBe(hp);
  });

  test("has webs that catch on a failed Wisdom check and hold until a Strength check", () => {
    const [s, hero, spider] = duel("giant-spider");
    spider.at = square(0, 0);
    expect(attacksBy(s.round({ d20: [13] }), hero.id)).toEqual([]);
    expect([13, 12].flatMap((roll) => variants(s.round({ d20: [roll] }), "action"))).toEqual(["struggles", "escapes"]);
  });
});

test("a stirge drains 1d4 a round, and leaves with 12 drained and no experience paid", () => {
  const [s, hero, stirge] = duel("stirge");
  s.round({ d20: [1, 19], d4: [4] });
  for (const drunk of [4, 4, 3]) s.round({ d4: [drunk] });
  expect([hero.hp, stirge.gone]).toEqual([6, null]);
  s.round();
  expect([hero.hp, hero.xp, stirge.gone]).toEqual([5, 0, "fled"]);
});

describe("a troll", () => {
  test("regains 3 a round from three rounds after its first wound", () => {
    const [s, , troll] = duel("troll");
    s.round({ d20: [19], d8: [8] });
    expect([2, 3, 4, 5, 6].map(() => s.round() && troll.hp)).toEqual([12, 12, 15, 18, 20]);
  });

  test("lies helpless at 0 and rises at 9", () => {
    const [s, , troll] = duel("troll", { hp: 12 });
    hurt(s, troll, 30, "edged");
    expect([1, 2, 3, 4, 5].flatMap(() => targetsOf(s.round()))).toEqual([]);
    expect(troll).toMatchObject({ hp: 9, conditions: [], gone: null });
  });

  test("dies to a torch while it is down", () => {
    const [s, hero, troll] = duel("troll");
    hurt(s, troll, 20, "edged");
    s.round({ d20: [19] });
    expect([troll.gone, hero.xp]).toEqual(["dead", 1400]);
  });

  test("spreads its attacks over three heroes", () => {
    const s = scene();
    s.fight({ troll: 1 });
    s.heroes.thief.at = square(1, 1);
    expect(targetsOf(s.round(MONSTERS_FIRST))).toEqual(["fighter", "priest", "thief"]);
  });
});

test.each([
  [3, false],
  [5, true],
])("%i xvargs attack four heroes: %s", (xvarg, attack) => {
  const s = scene({ asPrinted: true });
  s.meet({ xvarg });
  expect(s.battle !== undefined).toBe(attack);
});

describe("limits and immunities in a pack's own words", () => {
  const struck = (block, effect) => {
    const [s, , monster] = duel(trial(block));
    s.act((game) => applyEffect(game, { do: "damage", dice: "6", ...effect }, monster, { cause: "", tags: [] }));
    return 20 - monster.hp;
  };

  test("damage spares a creature of more hit dice than its limit", () => {
    expect(struck({ hitDice: "4" }, { maxHitDice: 4 })).toBe(6);
    expect(struck({ hitDice: "5" }, { maxHitDice: 4 })).toBe(0);
  });

  test.each([
    ["immune", 0],
    ["resists", 3],
  ])("two %s traits both hold", (trait, damage) => {
    const traits = ["fire", "cold"].map((tag) => ({ trait, to: [tag] }));
    expect(["fire", "cold", "acid"].map((tag) => struck({ traits }, { tags: [tag] }))).toEqual([damage, damage, 6]);
  });
});
