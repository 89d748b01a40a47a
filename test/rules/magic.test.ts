import { describe, expect, test } from "vitest";
import { harm } from "../../src/rules/creature/harm.ts";
import { saveOf } from "../../src/rules/creature/stats.ts";
import { all, attacksBy, conditionsOf, duel } from "../support/scene.ts";

function cast(spell, dice, kind = "orc") {
  const [s, hero, ...foes] = duel(kind, { count: 2 });
  hero.hp = 10;
  hero.markers.fear = 1;
  s.teach("fighter", spell);
  s.choose(s.open.find((id) => id.startsWith(`cast:fighter:${spell}:`)));
  return { s, hero, foes, events: s.round(dice) };
}

describe("spells", () => {
  test.each([
    ["magic-missile", { d6: [4] }, [15, 20]],
    ["flame-fan", { d20: [16], d6: [5] }, [13, 20]],
    ["flame-fan", { d20: [17], d6: [5] }, [17, 20]],
    ["spark", { d20: [16], d6: [4, 5] }, [11, 20]],
    ["spark", { d20: [17], d6: [4, 5] }, [16, 20]],
    ["frost", { d4: [3] }, [17, 20]],
  ])("%s on %j leaves two foes with %j, and is spent", (spell, dice, hp) => {
    const { hero, foes } = cast(spell, dice);
    expect([foes.map((foe) => foe.hp), hero.spells[0].spent]).toEqual([hp, true]);
  });

  test.each([
    ["sleep", {}, "orc", ["asleep"]],
    ["sleep", {}, "ogre", []],
    ["hold", { d20: [16] }, "orc", ["paralysed"]],
    ["hold", { d20: [17] }, "orc", []],
  ])("%s on %j leaves an %s %j", (spell, dice, kind, conditions) => {
    expect(Object.keys(conditionsOf(cast(spell, dice, kind).foes[0]))).toEqual(conditions);
  });

  test("a sleeper is hit at +4 and wakes when hurt", () => {
    const { s, foes } = cast("sleep");
    s.choose(`order:fighter:attack:${foes[0].id}`);
    expect(all(s.round({ d20: [8] }), "attack")[0]).toMatchObject({ modifier: 4, hit: true });
    expect(foes[0].conditions).toEqual([]);
  });

  test("dread drives off a foe that fails its save", () => {
    expect(cast("dread", { d20: [16] }).foes[0].gone).toBe("fled");
  });

  test.each([
    ["cure", { d8: [7] }, { hp: 17 }],
    ["healing-hands", { d4: [3] }, { hp: 15 }],
    ["calm", {}, { markers: { fear: 0 } }],
  ])("%s on %j leaves a hero with %j", (spell, dice, after) => {
    expect(cast(spell, dice).hero).toMatchObject(after);
  });

  test("ward makes armour 4 better", () => {
    expect(all(cast("ward").events, "attack", "ac")).toEqual([6, 6]);
  });

  test("bless gives +2 to hit and to saves", () => {
    const { s, hero } = cast("bless");
    expect([attacksBy(s.round(), hero.id)[0].modifier, saveOf(s, hero)]).toEqual([2, 15]);
  });
});

describe("potions", () => {
  function drink(name, dice) {
    const [s, hero, foe] = duel("orc", { hp: 99 });
    hero.hp = 10;
    s.give("fighter", `potion-of-${name}`);
    const choice = s.choices.find(({ kind }) => kind === "use");
    s.choose(choice.id);
    return { s, hero, foe, choice, events: s.round(dice) };
  }

  test("one is unknown until it is drunk", () => {
    const { s, choice } = drink("poison");
    expect(JSON.stringify(choice)).not.toMatch(/poison/);
    expect([s.state.identified, s.stock("potion-of-poison")]).toEqual([["potion-of-poison"], 0]);
  });

  test.each([
    ["healing", { d4: [2, 3] }, 17],
    ["poison", { d20: [16], d6: [4] }, 4],
    ["poison", { d20: [17] }, 10],
  ])("%s on %j takes 10 hit points to %i", (name, dice, hp) => {
    expect(drink(name, dice).hero.hp).toBe(hp);
  });

  test("strength adds 3 to hit and to damage", () => {
    const { s, foe } = drink("strength");
    s.round({ d20: [9], d8: [2] });
    expect(foe.hp).toBe(94);
  });

  test("speed doubles attacks for ten rounds", () => {
    const { s } = drink("speed");
    expect(Array.from({ length: 11 }, () => attacksBy(s.round(), "fighter").length)).toEqual([...Array(10).fill(2), 1]);
  });

  test("invisibility hides the drinker until the first blow", () => {
    const { s, events } = drink("invisibility");
    expect(all(events, "attack")).toEqual([]);
    expect(all(s.round(), "attack")).toMatchObject([{ modifier: 4 }, { target: { id: "fighter" } }]);
  });

  test("fire resistance keeps off fire and nothing else", () => {
    const { s, hero } = drink("fire-resistance");
    for (const tag of ["fire", "cold"]) s.act((game) => harm(game, hero, 3, { cause: tag, tags: [tag] }));
    expect(hero.hp).toBe(7);
  });
});
