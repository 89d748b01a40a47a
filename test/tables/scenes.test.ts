import { describe, expect, test } from "vitest";
import { openStream } from "../../src/dice/stream.ts";
import { apart } from "../../src/rules/combat/field.ts";
import { buildBehind } from "../../src/rules/dungeon/build.ts";
import { planPlace } from "../../src/rules/dungeon/planner.ts";
import { maskOf } from "../../src/rules/dungeon/shapes.ts";
import { doorName } from "../../src/rules/exploring/doorways.ts";
import { minutesToClimb } from "../../src/rules/exploring/marching.ts";
import { queueEffects } from "../../src/rules/game.ts";
import { xOf, yOf } from "../../src/rules/geometry.ts";
import { Roller } from "../../src/rules/roller.ts";
import { bySize } from "../support/dice.ts";
import { all, blankWorld, content, ROOM, rollsOn, scene, variants } from "../support/scene.ts";

const roll = (table) => ({ do: "roll", table });
const rowOf = (table, face) => content.tables[table].rows.find(({ from, to }) => from <= face && face <= to).effects;
const doorTo = (s, table, face, script) => s.door({ beyond: [ROOM, ...rowOf(table, face)] }, s.area, "north", script);
const enter = (s, table, face, script) => s.choose(`exit:${doorTo(s, table, face).id}`, script);
const behind = (s, exit) => s.state.level.areas[exit.to];
const plans = (world, effects, count = 200) =>
  Array.from({ length: count }, (_, seed) => {
    const roller = new Roller(openStream("plans", seed));
    return { ...planPlace(world, roller, effects, true), rolls: roller.rolls };
  });

/** Runners notice nothing, so the trap goes off. */
function spring(s, table, face, script) {
  s.group.running = true;
  return s.run(rowOf(table, face), script);
}

describe("how monsters come on", () => {
  test("a door's guardian attacks, though its kind is neutral", () => {
    const s = scene();
    const door = { do: "exit", walls: ["ahead"], door: rowOf("swords/door", 8) };
    s.choose(`exit:${s.door({ beyond: [ROOM, door] }, s.hall, "north", { d8: [1], d12: [5] }).id}`);
    const events = s.choose(`exit:${s.area.exits.at(-1)}`);
    expect(all(events, "encounter")).toMatchObject([{ variant: "wanderers", foes: [{ name: "giant rat" }] }]);
    expect(events.flatMap(({ rolls }) => rolls).filter(({ purpose }) => /reaction/.test(purpose))).toEqual([]);
  });

  test.each([
    [20, "monsters", true],
    [1, null, false],
  ])("under the spider, a %i leaves the first blow to %s", (face, firstStrike, dropped) => {
    const s = scene();
    enter(s, "swords/tower", 11, { d20: [face] });
    expect(s.battle.firstStrike).toBe(firstStrike);
    expect(apart(s.battle.band.monsters[0], s.heroes.fighter) <= 1).toBe(dropped);
  });

  test("what lives in a pit starts beside whoever fell", () => {
    const s = scene({ asPrinted: true });
    s.act((game) => queueEffects(game, rowOf("swords/pit", 2), { targets: ["priest"] }));
    expect(apart(s.battle.band.monsters[0], s.heroes.priest)).toBe(1);
  });

  test("a golem that is too strong gives a warning, and then attacks anyone who lingers", () => {
    const s = scene();
    expect(variants(enter(s, "swords/tower", 20), "encounter")).toEqual(["warning"]);
    s.choose("search", { d6: [6] });
    expect(s.battle).toBeDefined();
  });

  test("the demon's captive is saved or lost before the demon is met", () => {
    const s = scene();
    expect(all(enter(s, "swords/temple", 15), "encounter")).toEqual([]);
    expect(s.open).toEqual(["snatch", "feed", "wait"]);
    expect(variants(s.choose("wait"), "encounter")).toEqual(["warning"]);
    expect(s.area.features).toEqual([]);
  });

  test.each([
    [14, (s) => Object.assign(s.heroes.thief, { hp: 19 })],
    [15, (s) => Object.assign(s.group, { running: true })],
  ])("row %i's hunter can be put off, unless the party has drawn it", (face, draw) => {
    const [careful, careless] = [scene({ asPrinted: true }), scene({ asPrinted: true })];
    draw(careless);
    for (const s of [careful, careless]) enter(s, "swords/basic", face);
    expect([careful.battle, careful.open.at(-1), careless.battle.kind]).toEqual([undefined, "stand", "fight"]);
  });

  test("a priest has more prayers the higher his level", () => {
    const levels = ["-1", "-2", "", "-4", "-5", "-6"].map((level) => content.monsters[`house/evil-priest${level}`]);
    expect(levels.map(({ traits }) => traits.length)).toEqual([1, 2, 2, 3, 4, 5]);
  });
});

describe("stress", () => {
  test("food that a row takes is not blamed on a hero, as that lost to stress is", () => {
    const s = scene();
    s.give("fighter", "ration", 30);
    const [spent] = all(s.run([{ do: "take", what: "rations" }]), "loss");
    const [fumbled] = all(s.run([{ do: "stress", from: "place" }], { d8: [2] }), "loss");
    expect([spent.blameless, fumbled.blameless]).toEqual([true, undefined]);
  });

  test("a day's rations is three meals each", () => {
    const s = scene();
    s.give("fighter", "ration", 5);
    s.rollOn("swords/stress", { d8: [2] });
    expect(s.stock("ration")).toBe(1);
  });

  test.each([
    ["place", 2],
    ["hours", 1],
  ])("getting lost from %s leaves %i groups after a good Wisdom roll", (from, groups) => {
    const s = scene();
    s.run([{ do: "stress", from }], { d8: [7] });
    expect(s.state.groups).toHaveLength(groups);
  });
});

describe("traps", () => {
  test.each([
    [false, "trap-found"],
    [true, "trap-sprung"],
  ])("with as printed %s, a thief in the third place means %s", (asPrinted, type) => {
    expect(all(scene({ asPrinted }).run(rowOf("classic/l", 13), { d20: [12] }), type)).toHaveLength(1);
  });

  test("one met in a delay has its trigger, which is never a door, a chest or an object", () => {
    const s = scene();
    const meet = (game) => queueEffects(game, [{ do: "run", id: "swords-trap" }], { passing: true });
    expect(all(s.act(meet, { d29: [2], d6: [1, 4, 5, 6] }), "trap-found", "trigger")).toEqual(["proximity"]);
    expect(s.open).not.toContain("avoid");
  });

  test("d66's extra trap goes on the treasure, a feature, a door out or the way in", () => {
    const door = { do: "exit", walls: ["ahead"], door: rowOf("classic/d", 1) };
    const beyond = [ROOM, door, ...rowOf("swords/furniture", 8), ...rowOf("classic/o", 7), ...rowOf("d66/extra", 6)];
    const places = [1, 2, 3, 4].map((face) => {
      const s = scene();
      const way = s.door({ beyond }, s.hall, "north", { d20: [1, 13], d4: [face] });
      return [s.hall, behind(s, way)].map(({ traps }) => traps.map(({ trigger }) => trigger).join());
    });
    expect(places.map((pair) => pair.join("|"))).toEqual(["|object", "|feature", "|door", "door|"]);
  });

  test("a trap on a feature waits until the feature is tried", () => {
    const s = scene();
    const trap = [...rowOf("classic/l", 13), { do: "trigger", by: "feature" }];
    const way = s.door({ beyond: [ROOM, ...rowOf("swords/furniture", 8), ...trap] });
    expect(all(s.choose(`exit:${way.id}`), "trap-found")).toEqual([]);
    expect(all(s.choose(s.open.find((id) => id.startsWith("feature"))), "trap-found")).toHaveLength(1);
  });

  test("potion gas is a roll on table T, breathed and not bottled", () => {
    const s = scene();
    expect(variants(spring(s, "swords/trap", 25, { d20: [1] }), "condition")).toEqual(Array(4).fill("fireproof"));
    expect(s.stock("potion-of-fire-resistance")).toBe(0);
  });

  test.each([
    ["swords/magical-trap", 2, 0, 1],
    ["swords/magical-trap", 5, 1, 1],
    ["swords/magical-trap", 9, 0, 0],
    ["swords/basic", 19, 0, 0],
  ])("death by %s %i leaves %i statues and %i swords", (table, face, statues, swords) => {
    const s = scene({ asPrinted: true });
    spring(s, table, face);
    const left = s.stock("long-sword") + s.area.floor.filter(({ kind }) => kind === "long-sword").length;
    expect([s.area.features.length, left]).toEqual([statues, swords]);
  });

  test("a hero who is spared the bottomless pit loses the pack, and keeps what is in hand", () => {
    const s = scene();
    spring(s, "swords/basic", 19);
    expect(s.heroes.fighter.items.map(({ kind }) => kind)).toEqual(["long-sword"]);
  });

  test("the shaft comes out next door, and the teleporter far off", () => {
    const [shaft, teleporter] = [70, 69].map((face) => {
      const s = scene({ rooms: 3 });
      spring(s, "swords/basic", face, { d4: [4] });
      return s.rooms.findIndex(({ id }) => id === s.state.groups[1].area);
    });
    expect([shaft, teleporter]).toEqual([0, 2]);
  });
});

test("the rest can follow down the shaft", () => {
  const s = scene({ rooms: 3 });
  spring(s, "swords/basic", 70, { d4: [4] });
  s.choose("wait");
  expect(variants(s.choose("feature:0:slide"), "reunion")).toEqual(["met"]);
  expect(s.area).toBe(s.rooms[0]);
});

describe("doors", () => {
  test("each hidden door has its own look and odds", () => {
    const found = [40, 42, 43, 45, 79, 82].map((face) => {
      const s = scene();
      enter(s, "swords/basic", face);
      const exit = s.state.level.exits[s.area.exits.at(-1)];
      s.choose(`exit:${exit.id}`);
      return [doorName(exit), Math.round(s.choices.find(({ id }) => id === "find").odds * 20)];
    });
    expect(new Set(found.map(([name]) => name)).size).toBe(6);
    expect(found.map(([, faces]) => faces - found[0][1])).toEqual([0, -3, 0, 3, 6, 0]);
  });

  test("a cell is entered by lifting its bar, whatever opening was rolled", () => {
    const s = scene();
    const way = s.door({ kind: "opening", state: "open", beyond: rowOf("d66/rooms", 63) }, s.hall, "north", {
      d6: [3],
    });
    expect([doorName(way), way.state]).toEqual(["barred cell door", "closed"]);
    expect(all(s.choose(`exit:${way.id}`), "note", "key")).toContain("d66.bar-lifted");
  });

  test("the tower's portal leads to a new room, from which there is a way back", () => {
    const s = scene();
    const locked = s.door({ state: "locked" }, s.rooms[0], "south");
    enter(s, "swords/tower", 3);
    expect(all(s.choose("feature:0:enter"), "room")).toHaveLength(1);
    expect([s.area.id, locked.state]).toEqual([locked.to, "open"]);
  });
});

describe("the ground", () => {
  test("the stairwell is lit", () => {
    const s = scene();
    expect(behind(s, doorTo(s, "swords/basic", 59)).lighting).toBe("lit");
  });

  test.each([
    ["15", 9],
    ["20", 12],
  ])("60 ft of passage %s ft wide has %i squares", (width, squares) => {
    const s = scene();
    expect(behind(s, s.door({ beyond: [{ do: "corridor", length: 6, width }] })).squares).toHaveLength(squares);
  });

  test("both arms of a Y go on forwards, one to each side", () => {
    const s = scene();
    const way = s.door({ beyond: [{ do: "corridor", length: 4 }, ...rowOf("swords/passage", 7)] });
    const stem = behind(s, way);
    const arms = stem.exits.slice(1).map((id) => buildBehind(s, s.state.level.exits[id], bySize({ d20: [7, 10] })));
    const signs = arms.map(({ heart }) => [xOf(heart) - xOf(stem.heart), yOf(heart) - yOf(stem.heart)].map(Math.sign));
    expect(signs.join(" ")).toBe("-1,-1 1,-1");
  });

  test("a shaft has its own length and width, which set the time to climb it", () => {
    const s = scene();
    const beyond = [{ do: "corridor", length: 2 }, ...rowOf("swords/passage", 10)];
    const passage = behind(s, s.door({ beyond }, s.hall, "north", { d6: [3, 3, 4, 4, 4], d8: [2] }));
    expect(passage).toMatchObject({ squares: { length: 2 }, narrow: false, stairs: [{ feet: 120, width: 5 }] });
    expect(minutesToClimb(s, passage.stairs[0])).toBe(40);
  });

  test("a room with no space is rolled again, and the first roll is shown", () => {
    const s = scene();
    s.door({ beyond: [{ do: "corridor", length: 12 }] }, s.rooms[0], "north");
    s.door({ beyond: [{ do: "corridor", length: 3, turns: ["right", "right"] }] }, s.hall, "west");
    const way = s.door({ beyond: [] });
    const walledIn = [{ do: "shape", form: "room", size: [40, 40] }];
    const table = { ...content.tables["swords/room-size"], id: "sizes", dice: "1d2" };
    table.rows = [walledIn, [ROOM]].map((effects, index) => ({
      from: index + 1,
      to: index + 1,
      label: "Room",
      effects,
    }));
    way.beyond = [roll("sizes")];
    const world = { content: { ...content, tables: { sizes: table } }, state: s.state };
    const room = buildBehind(world, way, bySize({ d2: [1, 2] }));
    expect(room.squares).toHaveLength(maskOf("room", 3, 3).length);
    expect(room.rolls.map(({ label }) => label)).toEqual(["Room (no space, rolled again)", "Room"]);
  });
});

describe.each(["basic", "castle", "temple", "tower"])("the %s theme", (theme) => {
  const world = blankWorld({ style: "mixed" });
  world.state.setup.theme = theme;
  world.state.level.depth = 4;

  test("leaves a share of rooms to Classic's and Swords' own tables", () => {
    const rooms = plans(world, [roll("@room")], 400);
    for (const table of [`swords/${theme}`, "classic/k", "classic/n", "swords/room"])
      expect(rollsOn(rooms, table).length, table).toBeGreaterThan(0);
  });

  test("gives a guardroom guards, and nothing else", () => {
    for (const { monsters, features, exits, place, loot, traps } of plans(world, rowOf("d66/rooms", 45))) {
      expect([monsters.length, exits.length, place.name]).toEqual([1, 3, "Guardroom"]);
      expect([...features, ...loot, ...traps]).toEqual([]);
    }
  });

  test("adds no exit to a room that is printed with none", () => {
    for (const row of [rowOf("classic/h", 1), rowOf("d66/rooms", 63)])
      expect(plans(world, row).flatMap(({ exits }) => exits)).toEqual([]);
  });
});

test("d66's captives are of the first level, whatever the party's", () => {
  const s = scene({ level: 5 });
  s.run([{ do: "run", id: "d66-captive" }]);
  s.choose("feature:0:recruit");
  expect(s.heroes[s.group.heroes.at(-1)].level).toBe(1);
});
