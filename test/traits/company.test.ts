import { describe, expect, test } from "vitest";
import { sum } from "../../src/base/lists.ts";
import { openStream } from "../../src/dice/stream.ts";
import { newBand, threatOf } from "../../src/rules/creature/monsters.ts";
import { planPlace } from "../../src/rules/dungeon/planner.ts";
import { muster, rollMonsters } from "../../src/rules/dungeon/threat.ts";
import { leadMountsIn } from "../../src/rules/exploring/shying.ts";
import { Game } from "../../src/rules/game.ts";
import { Roller } from "../../src/rules/roller.ts";
import { addThing } from "../../src/rules/things/things.ts";
import { bySize } from "../support/dice.ts";
import { blankWorld, content, ROOM, scene, variants } from "../support/scene.ts";

const kinds = Object.values(content.monsters);

test("every skirmisher has a missile", () => {
  const unarmed = kinds.filter(({ role, routines }) => role === "skirmisher" && !routines.some(({ shots }) => shots));
  expect(unarmed.map(({ id }) => id)).toEqual([]);
});

describe("company", () => {
  test("always fights another way", () => {
    const alike = kinds.flatMap(({ id, role, company = [] }) =>
      company.filter((other) => content.monsters[other].role === role).map((other) => `${id} ${other}`),
    );
    expect(alike).toEqual([]);
  });

  test("of a hobgoblin takes the place of two goblins, and leads the rest", () => {
    const s = scene();
    s.meet({ goblin: 5 }, { d100: [100] });
    expect(s.battle.band.monsters.map(({ name, leader }) => [name, leader])).toEqual([
      ...Array(3).fill(["goblin", false]),
      ["hobgoblin", true],
    ]);
  });

  test("never adds to a band's threat", () => {
    const { state } = blankWorld({ set: ["mixed.chance=100"] });
    const game = new Game(content, state, openStream("company"), false);
    for (const kind of kinds.filter(({ company }) => company))
      for (let count = 1; count < 8; count++) {
        const band = newBand([{ kind: kind.id, count }], "lair");
        muster(game, band, 1000);
        const threat = sum(band.monsters, (monster) => threatOf(content.monsters[monster.kind]));
        expect(threat).toBeLessThanOrEqual(count * threatOf(kind));
        expect(band.monsters[0].kind).toBe(kind.id);
      }
  });
});

describe("habitats", () => {
  const POOL = { do: "feature", id: "pool", name: "Pool", glyph: "~", habitat: "water" };
  const COURT = { do: "place", name: "Court", key: "place.castle.13", habitat: "outdoors" };
  const dwellers = (effect, d6) =>
    planPlace(blankWorld(), new Roller(bySize({ d6 })), [ROOM, effect], true).monsters.map(
      ({ kind }) => content.monsters[kind].habitat,
    );

  test("a pool may have swimmers, and a courtyard outdoor creatures", () => {
    expect([dwellers(POOL, [4]), dwellers(COURT, [4]), dwellers(POOL, [3])]).toEqual([["water"], ["outdoors"], []]);
  });

  test("wanderers at a moat may come out of it", () => {
    const s = scene({ set: { "monsters.neutrals-attack": 12 } });
    s.hall.habitat = "water";
    s.run([{ do: "wanderers", certain: true }], { d6: [6] });
    expect(content.monsters[s.battle.band.monsters[0].kind].habitat).toBe("water");
  });
});

test("the greatest monsters have lairs deep down, but never wander", () => {
  const world = blankWorld();
  world.state.level.depth = 11;
  const roller = new Roller(openStream("legends"), false);
  const picks = (wandering) =>
    Array.from({ length: 2000 }, () => rollMonsters(world, roller, { do: "encounter" }, wandering)[0].kind);
  const greatest = ["lich", "rakshasa", "stone-golem", "beholder", "iron-golem"].map((id) => `oed/${id}`);
  expect(picks(false)).toEqual(expect.arrayContaining(greatest));
  expect(picks(true).filter((id) => greatest.includes(id))).toEqual([]);
});

test.each([
  ["mule", { states: ["burning"] }, "house/oil-slick", ["shies-fire"]],
  ["mule", {}, "bodies", ["shies-stink"]],
  ["warhorse", {}, "bodies", []],
])("a %s led up to %j %s", (mount, state, thing, told) => {
  const s = scene();
  s.give("fighter", mount);
  Object.assign(addThing(s.hall, thing, s.hall.heart), state);
  const { clock } = s.state;
  expect(
    variants(
      s.act((game) => leadMountsIn(game, true)),
      "gear",
    ),
  ).toEqual(told);
  expect(s.state.clock > clock).toBe(told.length > 0);
});
