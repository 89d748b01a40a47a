import { describe, expect, test } from "vitest";
import { modifierOf } from "../../src/rules/creature/stats.ts";
import { square } from "../../src/rules/geometry.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, duel, FOUR, scene, variants } from "../support/scene.ts";

const actors = (events) => all(events, "attack").map(({ who }) => who.id);

test("only two heroes fight abreast in a corridor", () => {
  const s = scene();
  s.fight({ ogre: 1 });
  s.battle.field = [0, 1, 2, 3, 4].map((y) => square(2, y));
  const blows = s.round().filter(({ missile }) => !missile);
  expect(actors(blows).filter((id) => id in s.heroes)).toEqual(["fighter", "priest"]);
});

test("no more than two attack from one side, and the rest go round", () => {
  const s = scene();
  s.fight({ ogre: 1 });
  expect(actors(s.round()).filter((id) => id in s.heroes)).toEqual(FOUR);
  const squares = Object.values(s.heroes).map(({ at }) => at);
  expect(Math.max(...squares.map((at) => squares.filter((other) => other === at).length))).toBe(2);
});

test("stepping out of reach gives the foe one parting attack", () => {
  const [s, hero] = duel("troll");
  s.choose("order:fighter:move");
  s.choose("square:2,4");
  expect(all(s.round(), "attack").filter(({ parting }) => parting)).toMatchObject([{ target: { id: hero.id } }]);
});

test("fleeing costs a blow from each foe in reach, and leaves the monsters where they were", () => {
  const [s] = duel("goblin", { count: 4 });
  s.battle.band.monsters[3].conditions.push({ id: "asleep", rounds: 9, source: null });
  s.round();
  expect(all(s.choose("retreat"), "attack", "parting")).toEqual([true, true, true]);
  expect([s.area.id, s.hall.bands[0].monsters.length]).toEqual([s.rooms[0].id, 4]);
});

test("backing out of a lair before any blow is free", () => {
  const [s] = duel("goblin");
  expect([all(s.choose("retreat"), "attack"), s.area.id]).toEqual([[], s.rooms[0].id]);
});

test("heroes caught with their hands full spend the first round drawing", () => {
  const s = scene({ party: ["fighter"] });
  s.group.busy = true;
  s.fight({ goblin: 1 });
  expect([1, 2].map(() => attacksBy(s.round(), "fighter").length)).toEqual([0, 1]);
});

test.each([
  [3, -3],
  [4, -2],
  [5, -2],
  [6, -1],
  [8, -1],
  [9, 0],
  [12, 0],
  [13, 1],
  [15, 1],
  [16, 2],
  [17, 2],
  [18, 3],
])("a score of %i is worth %i", (score, modifier) => {
  expect(modifierOf(score)).toBe(modifier);
});

test("Strength adds to hit and damage, and Dexterity to armour", () => {
  const [s, hero, foe] = duel("goblin");
  Object.assign(hero.scores, { str: 16, dex: 13 });
  expect(all(s.round({ d20: [10], d8: [3] }), "attack")).toMatchObject([{ hit: true, modifier: 2 }, { ac: 9 }]);
  expect(foe.hp).toBe(15);
});

test("attacks are at -4 in the dark", () => {
  const [s] = duel("goblin");
  s.group.light = 0;
  expect(attacksBy(s.round(), "fighter")[0].modifier).toBe(-4);
});

test("a spell lands after the rest of its side and before the other", () => {
  const s = scene({ party: ["wizard", "fighter"] });
  const [foe] = s.fight({ goblin: 1 });
  s.teach("wizard", "magic-missile");
  s.choose(`cast:wizard:magic-missile:${foe.id}`);
  const acts = s.round().filter(({ type }) => type === "attack" || type === "cast");
  expect(acts.map(({ who }) => who.id)).toEqual(["fighter", "wizard", foe.id]);
});

test("a hit that does no damage still spoils a spell", () => {
  const [s, wizard, crawler] = duel("carrion-crawler", { hero: "wizard" });
  s.teach("wizard", "magic-missile");
  s.choose(`cast:wizard:magic-missile:${crawler.id}`);
  s.round({ ...MONSTERS_FIRST, d20: [19, 20] });
  expect(wizard.spells[0].spent).toBe(false);
});

describe("the fallen", () => {
  function felled(kind, hp) {
    const s = scene({ party: ["fighter", "priest"] });
    const [foe] = s.fight({ [kind]: 1 });
    Object.assign(s.heroes.fighter, { hp, bleeding: true });
    return [s, s.heroes.fighter, foe];
  }

  test("wake with any healing", () => {
    const [s, hero] = felled("goblin", -4);
    s.teach("priest", "cure");
    s.choose("cast:priest:cure:fighter");
    s.round({ d8: [2] });
    expect(hero).toMatchObject({ hp: 2, bleeding: false });
  });

  test("still bleed in a round in which they are hurt again", () => {
    const [s, hero] = felled("carrion-crawler", -1);
    hero.conditions.push({ id: "paralysed", rounds: 9, source: null });
    s.ready();
    s.round();
    expect(hero.hp).toBe(-3);
  });

  test("are bound once the fight is won, and share its experience", () => {
    const [s, hero, foe] = felled("goblin", -2);
    foe.hp = 1;
    s.round({ d20: [19] });
    expect(hero).toMatchObject({ hp: 0, bleeding: false, xp: 7 });
  });

  test("are lost when nobody is left standing", () => {
    const [s, hero] = duel("goblin");
    hero.hp = 1;
    s.round({ d20: [1, 19] });
    expect([hero.dead, s.state.outcome, s.open]).toEqual([true, "lost", []]);
  });
});

describe("morale", () => {
  test.each([
    [[4, 4], "holds"],
    [[4, 3], "breaks"],
  ])("of one-die monsters a third down, on %j, %s", (d6, variant) => {
    const [s] = duel("orc", { count: 3, hp: 1 });
    expect(variants(s.round({ d20: [19], d6 }), "morale")).toEqual([variant]);
  });

  test("that breaks earns parting blows and the experience for all", () => {
    const [s, hero] = duel("orc", { count: 3, hp: 1 });
    expect(all(s.round({ d20: [19] }), "attack", "parting")).toEqual([false, true, true]);
    expect([s.battle, hero.xp]).toEqual([undefined, 45]);
  });

  test("is checked when a leader dies", () => {
    const [s, , ...gang] = duel("goblin", { count: 8 });
    gang.at(-1).gone = "dead";
    expect(all(s.round(), "morale")).toHaveLength(1);
  });

  test.each(["skeleton", "ghoul", "troll", "carrion-crawler"])("is never checked by a %s", (kind) => {
    const [s, , first] = duel(kind, { count: 2 });
    first.gone = "dead";
    expect(all(s.round(), "morale")).toEqual([]);
  });
});

test("a hero whose target is out of reach behind another foe fights the one in the way", () => {
  const [s, hero, near, far] = duel("ogre", { count: 2 });
  s.battle.field = Array.from({ length: 5 }, (_, x) => square(x, 2));
  [hero.at, near.at, far.at] = [square(0, 2), square(1, 2), square(2, 2)];
  s.choose(`order:${hero.id}:attack:${far.id}`);
  expect(attacksBy(s.round(), hero.id).map(({ target }) => target.id)).toEqual([near.id]);
});

test("the last monster comes on further off when heroes block its way in", () => {
  const s = scene({ party: ["fighter", "priest"] });
  const [orc] = s.fight({ orc: 1 });
  const passage = [0, 1, 2].map((x) => square(x, 0));
  Object.assign(s.battle, { field: passage, narrow: passage });
  [s.battle.entries.monsters, s.heroes.fighter.at, s.heroes.priest.at, orc.at] = [
    passage[0],
    passage[0],
    passage[1],
    null,
  ];
  s.round();
  expect(orc.at).toBe(passage[2]);
});
