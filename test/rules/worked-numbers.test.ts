import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { distribution } from "../../src/dice/odds.ts";
import { attackHits } from "../../src/rules/combat/attack-roll.ts";
import { makeCheck, makeSave } from "../../src/rules/creature/checks.ts";
import { createMonster } from "../../src/rules/creature/monsters.ts";
import { buildArena } from "../../src/rules/dungeon/build.ts";
import { rollFind } from "../../src/rules/dungeon/treasure.ts";
import { searchRounds } from "../../src/rules/exploring/senses.ts";
import { Game } from "../../src/rules/game.ts";
import { square, xOf } from "../../src/rules/geometry.ts";
import { inOrder, MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, blankWorld, content, duel, scene, variants } from "../support/scene.ts";

const gameWith = (...faces) => new Game(content, blankWorld().state, inOrder(...faces));

test.each([
  [15, 4, true],
  [15, 10, true],
  [15, 3, false],
  [20, -1, true],
  [19, -1, false],
])("THAC0 19 rolling %i against AC %i hits: %s", (roll, ac, hits) => {
  expect(attackHits(roll, 0, 19, ac)).toBe(hits);
});

test("a natural 20 always hits and a natural 1 never does", () => {
  expect([attackHits(20, 0, 19, -5), attackHits(1, 20, 19, 10)]).toEqual([true, false]);
});

test("2d4+3 runs from 5 to 11", () => {
  expect([...distribution("2d4+3").keys()].toSorted((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11]);
});

test.each([
  [7, 6, 1],
  [8, 7, 0],
  [20, 12, 0],
])("at move 12, a hero %i squares from a foe walks %i and makes %i attacks", (gap, walked, attacks) => {
  const [s, hero, foe] = duel("goblin");
  s.battle.field = Array.from({ length: 30 }, (_, x) => square(x, 2));
  hero.at = square(0, 2);
  foe.at = square(gap, 2);
  const events = s.round();
  expect([xOf(hero.at), attacksBy(events, hero.id).length]).toEqual([walked, attacks]);
});

test("at move 12, a hero who does nothing else can run 240 ft", () => {
  const [s, hero, foe] = duel("goblin");
  s.battle.field = Array.from({ length: 60 }, (_, x) => square(x, 2));
  hero.at = square(0, 2);
  foe.at = square(59, 2);
  s.choose(`order:${hero.id}:move`);
  expect(s.open.at(-2)).toBe("square:24,2");
  s.choose("square:24,2");
  s.round();
  expect(xOf(hero.at)).toBe(24);
});

test("running covers twice the ground in the same time", () => {
  const s = scene({ rooms: 2 });
  const minutesFor = (id) => {
    const before = s.state.clock;
    s.choose(id);
    return s.state.clock - before;
  };
  const walking = minutesFor(`travel:${s.rooms[1].id}`);
  s.choose("run");
  expect([walking, minutesFor("home")]).toEqual([2 * DEFAULT_RULES["time.known"], DEFAULT_RULES["time.known"]]);
});

test.each([
  [[3, 7], "party"],
  [[7, 3], "monsters"],
  [[5, 5, 7, 3], "monsters"],
])("initiative rolls of %j let the %s act first", (d10, side) => {
  const [s] = duel("goblin");
  expect(all(s.round({ d10 }), "attack")[0].who.side).toBe(side);
});

test.each([
  [4, null],
  [5, "dead"],
])("a monster of 5 hit points that takes %i is gone: %s", (damage, gone) => {
  const [s, , goblin] = duel("goblin", { hp: 5 });
  s.round({ d20: [19], d8: [damage] });
  expect(goblin.gone).toBe(gone);
});

function fallenAt(hp) {
  const s = scene({ party: ["fighter", "priest"] });
  const [foe] = s.fight({ goblin: 1 });
  s.heroes.fighter.hp = hp + 6;
  s.choose(`order:priest:attack:${foe.id}`);
  s.round({ d20: [1, 1, 19], d6: [6] });
  return [s, s.heroes.fighter];
}

test("a hero left at 0 is unconscious, and dies after ten more rounds", () => {
  const [s, hero] = fallenAt(0);
  expect(hero).toMatchObject({ hp: 0, dead: false });
  for (let round = 0; round < 9; round++) expect(attacksBy(s.round(), hero.id)).toEqual([]);
  expect(hero).toMatchObject({ hp: -9, dead: false });
  s.round();
  expect(hero.dead).toBe(true);
});

test("a hero bound at -4 stays at 0, unconscious", () => {
  const [s, hero] = fallenAt(-4);
  s.choose("order:priest:bind:fighter");
  expect(all([...s.round(), ...s.round()], "attack").map(({ who }) => who.id)).not.toContain(hero.id);
  expect(hero).toMatchObject({ hp: 0, bleeding: false, dead: false });
});

test.each([
  [0, 12],
  [3, 9],
  [-6, 18],
])("a score of 12 at %i passes on %i and no higher", (modifier, highest) => {
  const game = gameWith(highest, highest + 1);
  const check = { hero: game.state.heroes.fighter, ability: "str", modifier };
  expect([makeCheck(game, check), makeCheck(game, check)]).toEqual([true, false]);
});

test("searching a 20 by 20 ft room takes 40 rounds", () => {
  expect(searchRounds(blankWorld(), buildArena(blankWorld(), 2))).toBe(40);
});

test("a caster who is hit first casts nothing, keeps the spell and may do something else", () => {
  const [s, wizard, foe] = duel("goblin", { hero: "wizard" });
  s.teach("wizard", "magic-missile");
  const cast = `cast:wizard:magic-missile:${foe.id}`;
  s.choose(cast);
  expect(variants(s.round({ ...MONSTERS_FIRST, d20: [19] }), "action")).toEqual(["disrupted"]);
  expect(s.open).not.toContain(cast);
  const rest = s.round();
  expect([s.battle.round, attacksBy(rest, "wizard").length, foe.hp, wizard.spells[0].spent]).toEqual([1, 1, 20, false]);
  expect(s.open).toContain(cast);
});

test("an undisturbed night gives back 1 hit point and every spell", () => {
  const s = scene();
  Object.assign(s.heroes.wizard, { hp: 5, spells: [{ id: "sleep", spent: true }] });
  s.state.clock += DEFAULT_RULES["rest.awake"];
  s.choose("camp");
  expect(s.heroes.wizard).toMatchObject({ hp: 6, spells: [{ spent: false }] });
});

test("a save of 17 passes on 17 and fails on 16", () => {
  const game = gameWith(17, 16);
  const { fighter } = game.state.heroes;
  expect([makeSave(game, fighter), makeSave(game, fighter)]).toEqual([true, false]);
});

test.each([
  ["gnoll", 200],
  ["bugbear", 300],
  ["kobold", 100],
])("an 8 on table P, guarded by a %s, is %i gp", (guard, count) => {
  const game = gameWith(8);
  const gold = { do: "give", item: "gold", worth: "classic/p" };
  expect(rollFind(game, game, gold, [{ kind: `classic/${guard}`, count: 1 }])).toEqual({ kind: "gold", count });
});

test.each([
  ["bugbear", [1, 1, 1], 4],
  ["bugbear", [8, 8, 8], 25],
  ["goblin", [1], 1],
])("a %s rolling %j has %i hit points", (kind, faces, hp) => {
  expect(createMonster(gameWith(...faces), content.monsters[`classic/${kind}`]).hp).toBe(hp);
});

test("three myconids are worth 360 XP, 90 to each of four survivors", () => {
  const s = scene();
  s.fight({ myconid: 3 }, 1);
  expect(all(s.round({ d20: [19, 19, 19] }), "xp")).toMatchObject([{ amount: 360, each: 90 }]);
  expect(Object.values(s.heroes).map(({ xp }) => xp)).toEqual([90, 90, 90, 90]);
});
