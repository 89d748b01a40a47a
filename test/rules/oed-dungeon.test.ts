import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { newGame } from "../../src/dm/dm.ts";
import { newBand } from "../../src/rules/creature/monsters.ts";
import { capacityOf, loadOf, moveOf } from "../../src/rules/creature/stats.ts";
import { planPlace } from "../../src/rules/dungeon/planner.ts";
import { numberAppearing, rollMonsters } from "../../src/rules/dungeon/threat.ts";
import { DAY } from "../../src/rules/game.ts";
import { inDaylight } from "../../src/rules/light.ts";
import { receive } from "../../src/rules/party/equipment.ts";
import { Roller } from "../../src/rules/roller.ts";
import { bySize } from "../support/dice.ts";
import { all, attacksBy, blankWorld, content, duel, ROOM, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const [NOON, MIDNIGHT] = [DAY / 2, DAY];

describe("languages", () => {
  const talker = (block) => trial({ hitPoints: "4", ...block });

  test.each([
    ["oed", "monster", "low", [1], true],
    ["oed", "monster", "high", [2], false],
    ["oed", "fighter", "average", [], true],
    ["oed", "beast", "animal", [], false],
    ["classic", "monster", "low", [], true],
  ])("under %s rules a %s of %s mind, on %j, can be talked to: %s", (rules, type, mind, d6, talks) => {
    const s = scene({ rules });
    s.meet({ [talker({ type, mind })]: 2 }, { d6 });
    expect(s.open.includes("talk")).toBe(talks);
  });

  test("are rolled once for a group, and gold needs none", () => {
    const s = scene({ rules: "oed" });
    s.rooms[0].bands = [];
    s.give("fighter", "gold", 100);
    s.meet({ [talker()]: 2 }, { d6: [2] });
    s.choose("retreat");
    s.choose(s.open.find((id) => id.startsWith("exit:")));
    expect([s.area, s.open.includes("talk"), s.open.includes("bribe")]).toEqual([s.hall, false, true]);
  });
});

describe("daylight", () => {
  function goblins(lighting, clock, wishes) {
    const staged = duel(trial({ traits: [{ trait: "light-shy" }] }), wishes);
    staged[0].area.lighting = lighting;
    staged[0].state.clock = clock;
    return staged;
  }

  test.each([
    [DEFAULT_RULES["day.start"], true],
    [DEFAULT_RULES["day.dusk"], false],
    [MIDNIGHT, false],
    [DAY + DEFAULT_RULES["day.dawn"], true],
  ])("at minute %i falls on the dungeon's entrance: %s", (clock, lit) => {
    const { state } = newGame(content, blankWorld().state.setup);
    state.clock = clock;
    expect(inDaylight({ content, state })).toBe(lit);
  });

  test.each([
    ["sky", NOON, -4],
    ["sky", MIDNIGHT, 0],
    ["daylight", MIDNIGHT, -4],
    ["lit", NOON, 0],
    [null, NOON, 0],
  ])("where the lighting is %s, at minute %i, goblin-kin are %i to hit", (lighting, clock, modifier) => {
    const [s, , goblin] = goblins(lighting, clock);
    expect(attacksBy(s.round(), goblin.id)[0].modifier).toBe(modifier);
  });

  test.each([
    [MIDNIGHT, [4, 4], "holds"],
    [NOON, [4, 4], "breaks"],
    [NOON, [4, 5], "holds"],
  ])("at minute %i, goblin-kin's morale on %j %s", (clock, d6, variant) => {
    const [s] = goblins("sky", clock, { count: 3, hp: 1 });
    expect(variants(s.round({ d20: [19], d6 }), "morale")).toEqual([variant]);
  });

  test.each(
    ["classic", "oed"].flatMap((rules) => [
      [rules, "goblin", -4],
      [rules, "orc", -4],
      [rules, "kobold", -4],
      [rules, "gnoll", 0],
    ]),
  )("under %s rules puts a %s at %i", (rules, kind, modifier) => {
    const [s, , foe] = duel(kind, { rules });
    s.area.lighting = "daylight";
    expect(attacksBy(s.round(), foe.id)[0].modifier).toBe(modifier);
  });
});

describe("a mount", () => {
  function mounted(kind, traits = []) {
    const [s, hero, foe] = duel(trial({ traits }));
    receive(s, hero, { kind, count: 1 });
    return [s, hero, foe];
  }

  test.each([
    ["mule", 250],
    ["draft-horse", 450],
    ["warhorse", 400],
  ])("%s carries %i lb at full speed, and more at half", (kind, pounds) => {
    const [s, hero] = mounted(kind);
    expect(capacityOf(s, hero)).toBe(60 + pounds);
    const { weight } = content.items.ration;
    s.give("fighter", "ration", Math.floor((60 + pounds - loadOf(s, hero)) / weight));
    expect(moveOf(s, hero)).toBe(12);
    s.give("fighter", "ration");
    expect(moveOf(s, hero)).toBe(6);
  });

  test.each([
    ["mule", ["bolts", "caught"], 15],
    ["draft-horse", ["bolts", "caught"], 15],
    ["warhorse", [], 10],
  ])("%s in a fight that is won: %j, and %i minutes pass", (kind, gear, minutes) => {
    const [s, , foe] = mounted(kind);
    const began = s.state.clock;
    foe.hp = 1;
    expect([variants(s.round({ d20: [19] }), "gear"), s.state.clock - began, s.stock(kind)]).toEqual([
      gear,
      minutes,
      1,
    ]);
  });

  test.each([
    ["mule", 0, ["mule"]],
    ["warhorse", 1, []],
  ])("%s, when the party flees: %i kept and %j left behind", (kind, kept, left) => {
    const [s] = mounted(kind);
    s.round();
    s.choose("retreat");
    expect([s.stock(kind), s.hall.loot.map((item) => item.kind)]).toEqual([kept, left]);
  });

  test("stays with a party that backs out before any blow", () => {
    const [s] = mounted("mule");
    s.choose("retreat");
    expect(s.stock("mule")).toBe(1);
  });

  test.each([
    [[3, 3], "stands"],
    [[2, 3], "bolts"],
  ])("trained for war checks morale before a dragon, and on %j %s", (d6, variant) => {
    const [s] = mounted("warhorse", [{ trait: "draconic" }]);
    expect(variants(s.round({ d6 }), "gear")).toEqual([variant]);
  });
});

describe("stocking", () => {
  const ORC = { do: "encounter", monster: "classic/orc", count: "1" };

  test.each([
    ["an empty room", "oed", 2, 1, [ROOM]],
    ["an empty room", "oed", 3, 0, [ROOM]],
    ["an empty room", "classic", 1, 0, [ROOM]],
    ["a room with a monster", "oed", 1, 1, [ROOM, ORC]],
    ["a corridor", "oed", 1, 0, [{ do: "corridor", length: 3 }]],
  ])("%s under %s rules, on %i, holds %i kinds of monster", (_, rules, face, kinds, effects) => {
    const plan = planPlace(blankWorld({ rules }), new Roller(bySize({ d6: [face] })), effects, true);
    expect(plan.monsters).toHaveLength(kinds);
  });
});

test.each([
  [4, "quiet", 0],
  [5, "near", 0],
  [6, "met", 1],
])("a wandering check of %i is %s, with %i encounters", (face, variant, encounters) => {
  const events = scene({ rules: "oed" }).run([{ do: "wanderers" }], { d6: [face] });
  expect([variants(events, "wandering-check"), all(events, "encounter").length]).toEqual([[variant], encounters]);
});

describe("wanderers who pass a lair", () => {
  const fixed = (block, name) =>
    trial({ hitPoints: "5", mind: "animal", routines: [{ strikes: [{ name: "bite", damage: "3" }] }], ...block }, name);

  function passing(dice, { rules = "oed", type = "beast", attitude = "hostile" } = {}) {
    const s = scene({ rules });
    const [lair] = s.rooms;
    lair.bands = [newBand([{ kind: fixed({ type, attitude }, "dweller"), count: 1 }], "lair")];
    const events = s.run([{ do: "encounter", monster: fixed({ attitude }, "rover"), count: "1" }], dice);
    return { s, lair, events };
  }
  const hpOf = (band) => band?.monsters.map(({ hp }) => hp);

  test.each([
    ["wanderers", [20, 20, 20], [2], undefined],
    ["dwellers", [20, 20, 1, 20], undefined, [2]],
    ["drawn", [20, 20], [2], [2]],
  ])("fight it on 2 in 6, and the survivors keep their wounds: %s", (variant, d20, rovers, dwellers) => {
    const { s, lair, events } = passing({ d6: [2], d20 });
    expect([variants(events, "brawl"), hpOf(s.battle?.band), hpOf(lair.bands[0])]).toEqual([
      [variant],
      rovers,
      dwellers,
    ]);
    expect(Object.values(s.heroes).map(({ xp }) => xp)).toEqual([0, 0, 0, 0]);
  });

  test("fight it under Classic's rules too", () => {
    expect(variants(passing({ d6: [2] }, { rules: "classic" }).events, "brawl")).toEqual(["drawn"]);
  });

  test.each([
    ["on a 3", { d6: [3] }, {}],
    ["of their own type", {}, { type: "monster" }],
    ["when neither is hostile", {}, { attitude: "neutral" }],
  ])("leave it alone %s", (_, dice, wishes) => {
    const { lair, events } = passing(dice, wishes);
    expect([variants(events, "brawl"), all(events, "encounter").length, lair.bands.length]).toEqual([[], 1, 1]);
  });
});

describe("threat", () => {
  const TOPS = [1, 2, 4, 7, 10, Infinity];

  function pickedAt(depth, face, dice = bySize({ d6: [face] })) {
    const world = blankWorld({ level: 12 });
    world.state.level.depth = depth;
    return content.monsters[rollMonsters(world, new Roller(dice), { do: "encounter" }, false)[0].kind];
  }
  const rankOf = ({ ehd }) => 1 + TOPS.findIndex((top) => Math.round(ehd) <= top);

  test.each([
    [[1], [1, 1, 1, 1, 2, 3]],
    [[2], [1, 1, 2, 2, 3, 4]],
    [
      [3, 4],
      [1, 2, 3, 3, 4, 5],
    ],
    [
      [5, 7],
      [2, 3, 4, 4, 5, 6],
    ],
    [
      [8, 10],
      [3, 4, 5, 5, 6, 6],
    ],
    [
      [11, 20],
      [4, 5, 6, 6, 6, 6],
    ],
  ])("at depths %j the faces of a d6 bring ranks %j", (depths, ranks) => {
    for (const depth of depths) expect([1, 2, 3, 4, 5, 6].map((face) => rankOf(pickedAt(depth, face)))).toEqual(ranks);
  });

  test("of rank VI stops at twice the depth plus 2", () => {
    const picks = Array.from({ length: 80 }, (_, index) =>
      pickedAt(5, 6, { ...bySize({ d6: [6] }), pick: (among) => index % among }),
    );
    expect(Math.max(...picks.map(({ ehd }) => ehd))).toBe(12);
  });

  test.each([
    [3, 5, 8],
    [3, 6, 12],
    [5, 3, 2],
    [6, 3, 1],
    [0, 1, 4],
  ])("EHD %i at depth %i turns a roll of 4 into %i", (ehd, depth, count) => {
    expect(numberAppearing(4, ehd, depth, 4, false)).toBe(count);
  });

  test.each([
    [false, 4],
    [true, 2],
  ])("a row with no count rolls 1d4+1, and wandering %s brings %i", (wandering, count) => {
    const row = { do: "encounter", monster: "classic/orc" };
    const rolled = rollMonsters(blankWorld({ rules: "oed" }), new Roller(bySize({ d4: [3] })), row, wandering);
    expect(rolled).toEqual([{ kind: "oed/orc", count }]);
  });
});
