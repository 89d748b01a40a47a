import { describe, expect, test } from "vitest";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { Voice } from "../../src/dm/narration/voice.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { seemingKind } from "../../src/rules/creature/monsters.ts";
import { isImmune } from "../../src/rules/creature/stats.ts";
import { makeCamp } from "../../src/rules/exploring/camp.ts";
import { approachesTo } from "../../src/rules/meeting/approaches.ts";
import { openTalk } from "../../src/rules/meeting/conversation.ts";
import { equip, equipped } from "../../src/rules/party/equipment.ts";
import { isSurplus, shopStock } from "../../src/rules/town/shop.ts";
import { hookOf } from "../../src/rules/traits/registry.ts";
import { battleMap } from "../support/battle-map.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, content, scene, variants } from "../support/scene.ts";

const told = (events) =>
  narrate(new Voice(content, "test", {}), events)
    .map(({ text }) => text)
    .join(" ");

function arm(s, hero, kind, plus) {
  hero.items.push({ kind, count: 1, ...(plus && { plus }) });
  equip(s, hero, hero.items.at(-1));
}

describe("silver", () => {
  test.each([
    ["oed/werewolf", "long-sword", 0, 0],
    ["oed/werewolf", "silver-sword", 0, 6],
    ["oed/werewolf", "long-sword", 1, 7],
    ["oed/wight", "long-sword", 0, 0],
    ["oed/wight", "silver-sword", 0, 6],
    ["oed/wraith", "silver-sword", 0, 3],
    ["oed/wraith", "silver-sword", 1, 7],
    ["oed/gargoyle", "silver-sword", 0, 0],
  ])("%s, struck with a %s of +%i for 6, loses %i", (kind, weapon, plus, lost) => {
    const { s, fighter, foes } = battleMap("Fm", { m: kind });
    s.group.light = 0;
    s.strip("torch");
    s.hall.lighting = "lit";
    arm(s, fighter, weapon, plus);
    const events = s.round({ d20: [20], d8: [6] });
    expect(20 - foes[0].hp).toBe(lost);
    if (lost === 0) expect(/silver/.test(told(events))).toBe(kind !== "oed/gargoyle");
  });

  test("is on sale, and is never sold as surplus", () => {
    const s = scene();
    expect(shopStock(s).map(({ kind }) => kind)).toContain("silver-dagger");
    expect(isSurplus(s, { kind: "silver-dagger", count: 1 })).toBe(false);
  });
});

describe("a guise", () => {
  test.each([
    ["oed/werewolf", "brigand", "werewolf"],
    ["oed/doppelganger", "explorer", "doppelganger"],
    ["lesser-vampire", "veteran", "lesser vampire"],
  ])("hides %s as a %s until blows are struck", (kind, guise, name) => {
    const s = scene({ party: ["fighter"], asPrinted: true });
    const met = s.meet({ [kind]: 1 });
    const [monster] = s.battle.band.monsters;
    expect(told(met)).not.toContain(name);
    expect([monster.name, seemingKind(s, monster).name]).toEqual([guise, guise]);
    expect(told(s.round())).toContain(name);
    expect([monster.name, seemingKind(s, monster).name]).toEqual([name, name]);
  });

  test("is not worn by the goal's guards", () => {
    const s = scene();
    s.meet({ "oed/doppelganger": 1 }, {}, "guards");
    expect(s.battle.band.monsters[0].name).toBe("doppelganger");
  });
});

test("a werewolf's bite is catching", () => {
  const { s, fighter } = battleMap("Fw", { w: "oed/werewolf" });
  s.round({ ...MONSTERS_FIRST, d20: [20, 1] });
  expect(conditionsOf(fighter)).toHaveProperty("moonstruck");
});

test("the moonstruck turn on a friend after a night in camp, unless they save", () => {
  const night = (d20) => {
    const s = scene({ party: ["fighter", "priest"] });
    s.heroes.fighter.conditions.push({ id: "moonstruck", rounds: null, source: null });
    return attacksBy(s.act(makeCamp, { d20 }), "fighter").map(({ target }) => target.id);
  };
  expect([night([1]), night([20])]).toEqual([["priest"], []]);
});

describe("lying in wait", () => {
  test.each(["piercer", "giant-snake", "goblin"])("a %s strikes first unless the leader spots it", (kind) => {
    const firstStrike = (d20) => {
      const s = scene({ party: ["fighter"], asPrinted: true });
      s.meet({ [kind]: 1 }, { d20 });
      return s.battle.firstStrike;
    };
    expect([firstStrike([20]), firstStrike([1])]).toEqual(["monsters", null]);
  });
});

test("a goblin beside a worg rides it, and each worg bears one", () => {
  const { s, fight, foes } = battleMap("F....gwg.g", { g: "goblin", w: "worg" });
  const speeds = foes.map((monster) => hookOf(s, monster, "speed")?.({ game: s, fight, monster }));
  expect(speeds).toEqual([18, undefined, undefined, undefined]);
});

test("an owlbear cannot be talked to, bribed or fed", () => {
  const { s, fight } = battleMap("F..Q", { Q: "owlbear" });
  s.give("fighter", "gold", 1000);
  expect(approachesTo(s, fight).map(({ kind }) => kind)).toEqual(["sneak"]);
});

test("goblins with a worg can still be talked to", () => {
  const { s, fight } = battleMap("F..wg", { g: "goblin", w: "worg" });
  expect(approachesTo(s, fight).map(({ variant }) => variant)).toContain("talk");
});

test("an ettin with no clubs uses its fists", () => {
  const { s, foes } = battleMap("FY", { Y: "ettin" });
  foes[0].routines = [1];
  expect(attacksBy(s.round(), foes[0].id).map(({ weapon }) => weapon)).toEqual(["left fist", "right fist"]);
});

test("a myconid needs no language", () => {
  const s = scene({ set: { "monsters.tongue": 0, "oed.languages": true } });
  s.meet({ myconid: 1 }, { d6: [6, 6] });
  const [band] = s.area.bands;
  expect(band.speaks).toBe(true);
  const events = s.act((game) => openTalk(game, band, "truce"));
  expect(variants(events, "ability")).toEqual(["rapport"]);
});

test("a pudding eats a shield in two touches, and leaves mail alone", () => {
  const { s, fighter } = battleMap("Fp", { p: "deadly-pudding" });
  arm(s, fighter, "shield");
  arm(s, fighter, "chain");
  // It is a brute, and its great blow would come after the fighter's.
  const touch = () =>
    Object.assign(s.battle, { round: 0 }) && variants(s.round({ ...MONSTERS_FIRST, d20: [20] }), "ability");
  expect([touch(), touch(), touch()]).toEqual([["softens"], ["rots"], []]);
  expect([equipped(s, fighter, "shield"), equipped(s, fighter, "armour").kind]).toEqual([undefined, "chain"]);
});

test.each(["oed/ochre-jelly", "oed/gelatinous-cube", "oed/slithering-tracker", "house/slime-monster"])(
  "%s eats the sword that hits it",
  (kind) => {
    const { s, fight, fighter, foes } = battleMap("Fj", { j: kind });
    fight.firstStrike = "party";
    fight.orders.fighter = { kind: "attack", target: foes[0].id };
    s.round({ d20: [20] });
    expect(equipped(s, fighter, "melee")).toBeUndefined();
  },
);

test.each(["house/spirit", "house/ghost", "house/banshee", "skeleton", "zombie", "ghoul", "lesser-vampire"])(
  "%s can be neither backstabbed nor charmed",
  (kind) => {
    const { s, foes } = battleMap("Tz", { z: kind });
    expect([isImmune(s, foes[0], ["backstab"]), isImmune(s, foes[0], ["charm"])]).toEqual([true, true]);
  },
);

test.each([
  ["minotaur", "tracks"],
  ["oed/dire-wolf", "tracks"],
  ["oed/invisible-stalker", "tracks"],
  ["oed/slithering-tracker", "tracks"],
  ["deadly-pudding", "passesDoors"],
  ["house/ghost", "passesDoors"],
])("%s %s", (kind, hook) => {
  const { s, foes } = battleMap("Fm", { m: kind });
  expect(hookOf(s, foes[0], hook)).toBe(true);
});

test("a follower checks morale before dragons, once", () => {
  const faces = (d6) => {
    const { s, priest } = battleMap("PF......DD", { D: "red-dragon" });
    priest.class = "townsfolk";
    return variants(s.round({ d6 }), "ability").filter((variant) => ["cows", "faced"].includes(variant));
  };
  expect([faces([3, 4]), faces([4, 4])]).toEqual([["cows"], ["faced"]]);
});

describe("lizardmen who fell the last hero", () => {
  const beaten = (d6) => {
    const { s, fighter, foes } = battleMap("FL", { L: "lizardman" });
    s.give("fighter", "gold", 50);
    const events = s.act((game) => harm(game, fighter, 21, { cause: "claw", by: foes[0], tags: [] }), { d6 });
    return { s, fighter, events };
  };

  test("may rob the captive, who gets away", () => {
    const { s, fighter, events } = beaten([3]);
    expect([fighter.hp, s.stock("gold"), s.area, s.state.outcome]).toEqual([1, 0, s.rooms[0], null]);
    expect(s.hall.loot).toContainEqual({ kind: "gold", count: 50 });
    expect(all(events, "group-lost")).toEqual([]);
  });

  test("or may not", () => {
    expect(beaten([4]).s.state.outcome).toBe("lost");
  });
});
