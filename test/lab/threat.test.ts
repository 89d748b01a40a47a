import { expect, test } from "vitest";
import { agreement } from "../../src/lab/agreement.ts";
import { Arena } from "../../src/lab/arena.ts";
import { standardHeroes } from "../../src/lab/standard-heroes.ts";
import { rankCorrelation } from "../../src/lab/statistics.ts";
import { ThreatGauge } from "../../src/lab/threat.ts";
import { createMonster, newBand } from "../../src/rules/creature/monsters.ts";
import { armourOf, saveOf, thac0Of } from "../../src/rules/creature/stats.ts";
import { targetsFoes } from "../../src/rules/magic/aiming.ts";
import { traitsOf } from "../../src/rules/traits/registry.ts";
import { underhaven } from "../support/command.ts";
import { content } from "../support/content.ts";
import { bySize } from "../support/dice.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test("the standard heroes are the ones that OED's figures assume", () => {
  const world = standardHeroes(content, "test", 8);
  const heroes = Object.values(world.state.heroes);
  const fighters = heroes.filter((hero) => hero.class === "fighter");
  expect(fighters.length / heroes.length).toBe(0.75);
  expect(mean(heroes.map(({ scores }) => scores.str))).toBeCloseTo(10.5, 0);
  expect(mean(fighters.map(({ hp }) => hp / 8))).toBeCloseTo(4.5, 0);
  expect(mean(fighters.map((hero) => armourOf(world, hero)))).toBeCloseTo(4, 0);
  expect(new Set(fighters.map((hero) => thac0Of(world, hero)))).toEqual(new Set([12]));
  expect(mean(fighters.map(({ items }) => items.find(({ kind }) => kind === "long-sword").plus))).toBeCloseTo(1.2, 0);
});

test("their wizards draw on every attack spell, and not only those that a wizard of the game starts with", () => {
  const slots = Object.values(standardHeroes(content, "test", 9).state.heroes).flatMap(({ spells }) => spells);
  const attacks = Object.values(content.spells).filter((spell) => spell.class === "wizard" && targetsFoes(spell.power));
  expect(new Set(slots.map(({ id }) => id))).toEqual(
    new Set(attacks.flatMap(({ id, level }) => (level <= 5 ? id : []))),
  );
});

test("at the first level they save on 12, and a breath catches half of them", () => {
  const world = standardHeroes(content, "test", 1);
  expect(saveOf(world, world.state.heroes.h1)).toBe(12);
  const arena = new Arena(world.content, world.state, "open", bySize({ d6: [6, 6] }));
  const monster = createMonster(arena.game, content.monsters["classic/red-dragon"]);
  const side = arena.contenders.slice(0, 4);
  const fight = arena.stage(side, { ...newBand([], "lair"), monsters: [monster] });
  traitsOf(world, monster).some((trait) => trait.act?.({ game: arena.game, fight, monster }));
  expect(side.filter(({ hero }) => hero.hp < hero.maxHp)).toHaveLength(2);
});

test("a measurement never reads the published figure, and does not depend on what was measured before", () => {
  const blind = Object.defineProperty({ ...content.monsters["oed/ogre"] }, "ehd", {
    get: () => {
      throw new Error("It looked");
    },
  });
  const gauge = new ThreatGauge({ ...content, monsters: { ...content.monsters, "oed/ogre": blind } }, "test");
  const [first, orc, again] = ["oed/ogre", "oed/orc", "oed/ogre"].map((id) => gauge.measure(id));
  expect(again).toBe(first);
  expect(Math.abs(first - 4)).toBeLessThan(1.4);
  expect(Math.abs(orc - 1)).toBeLessThan(1);
});

test("threat gives the same result on one thread as on several", () => {
  const on = (threads) =>
    JSON.parse(underhaven(["threat", "Gnolls, oed/medium", "--json", "--seed", "a", "--threads", threads]).stdout);
  const alone = on("1");
  expect(alone).toMatchObject([
    { id: "classic/gnoll", name: "gnoll", published: null },
    { id: "oed/medium", published: 2, measured: expect.any(Number) },
  ]);
  expect(on("2")).toEqual(alone);
});

test.each([
  [["threat"], "Name some monsters"],
  [["threat", "ogre", "--all"], "Name some monsters"],
  [["threat", "ogr"], '"ogre"'],
  [["threat", "--all", "--source", "odd"], "Choose from: classic, house, oed"],
])("%j is refused with advice", (args, advice) => {
  expect(underhaven(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});

test("rank correlation gives ties their mean rank", () => {
  expect(rankCorrelation([1, 2, 3], [30, 20, 10])).toBe(-1);
  expect(rankCorrelation([1, 2, 2, 4], [1, 2, 3, 4])).toBeCloseTo(0.9487, 4);
});

test("agreement leaves out the situational, and allows 0.7 of the square root or else 1", () => {
  const reading = (published, measured, situational = false) => ({ published, measured, situational });
  const readings = [
    reading(1, 2),
    reading(16, 18.7),
    reading(16, 13),
    reading(25, 29),
    reading(4, 40, true),
    reading(null, 3),
  ];
  expect(agreement(readings)).toMatchObject({ compared: 4, within: 0.5 });
});
