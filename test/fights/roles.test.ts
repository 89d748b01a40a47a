import { describe, expect, test } from "vitest";
import { view } from "../../src/dm/dm.ts";
import { square } from "../../src/rules/geometry.ts";
import { battleMap } from "../support/battle-map.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, content, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const intentsIn = (s) => view(content, s.state).foes.map(({ intent }) => intent.text);
const BOW = { routines: [{ strikes: [{ name: "club" }] }, { strikes: [{ name: "bow" }], shots: 9 }] };

test("a foe with no role goes for whoever is nearest, and does what it showed", () => {
  const { s, foes, draw } = battleMap("W.F..b", { b: trial() });
  expect(view(content, s.state).foes[0].intent).toMatchObject({
    kind: "attack",
    target: "fighter",
    text: "hits fighter",
  });
  const [blow] = attacksBy(s.round(MONSTERS_FIRST), foes[0].id);
  expect([blow.target.id, draw()]).toEqual(["fighter", "..Fb.."]);
});

test("a foe whose mark has fallen turns on someone else", () => {
  const { s, foes, fighter } = battleMap(`bFb\n..P`, { b: trial() });
  Object.assign(fighter, { hp: 1 });
  foes[1].facing = "fighter";
  const events = s.round({ ...MONSTERS_FIRST, d20: [20] });
  expect(all(events, "attack").map(({ target }) => target.id)).toEqual(["fighter", "priest"]);
});

describe("a brute", () => {
  function woundUp() {
    const map = battleMap("..Fb.", { b: trial({ role: "brute" }) });
    map.s.round();
    return map;
  }

  test("winds up every other round, strikes last, and does double damage at +6", () => {
    const { s, fighter } = woundUp();
    expect(intentsIn(s)).toEqual(["SMASHES fighter"]);
    const blows = all(s.round({ ...MONSTERS_FIRST, d20: [1, 5], d6: [4] }), "attack");
    expect(blows).toMatchObject([{ who: { id: "fighter" } }, { great: true, modifier: 6, hit: true }]);
    expect([fighter.hp, intentsIn(s)]).toEqual([12, ["hits fighter"]]);
  });

  test("is dodged by falling back, which draws no parting blow", () => {
    const { s, draw } = woundUp();
    s.choose("order:fighter:fall-back");
    expect(intentsIn(s)).toEqual(["SMASHES nobody"]);
    const events = s.round(MONSTERS_FIRST);
    expect([all(events, "attack"), variants(events, "tactic"), draw()]).toEqual([
      [],
      ["falls-back", "dodged"],
      "F..b.",
    ]);
  });

  test.each(["shove", "trip"])("is thrown off by a %s", (trick) => {
    const { s, foes } = woundUp();
    s.choose(`order:fighter:${trick}:${foes[0].id}`);
    const events = s.round(MONSTERS_FIRST);
    expect([all(events, "attack"), variants(events, "tactic")]).toEqual([[], [`${trick}-passed`, "broken"]]);
  });

  test("shoves a hero into a pit", () => {
    const { s, fighter, draw } = battleMap("oFb", { b: trial({ role: "brute" }) }, { things: { o: "pit" } });
    expect(intentsIn(s)).toEqual(["shoves fighter"]);
    s.round({ d20: [1, 20], d6: [3, 4] });
    expect([draw(), fighter.hp, Object.keys(conditionsOf(fighter))]).toEqual([
      "F.b",
      13,
      ["house/reeling", "house/prone"],
    ]);
  });

  test("bowls over whoever holds a doorway against its band", () => {
    const s = scene({ party: ["fighter"] });
    const foes = s.fight({ [trial({ role: "brute" })]: 3 });
    const door = Object.values(s.state.level.exits).find(({ state }) => state === "open").at;
    s.heroes.fighter.at = door;
    s.battle.field.push(door, door + 1);
    s.choose("order:fighter:hold");
    expect(intentsIn(s)[0]).toBe("shoves fighter");
    s.round({ ...MONSTERS_FIRST, d20: [1, 20] });
    expect([foes[0].at, s.heroes.fighter.at, "house/prone" in conditionsOf(s.heroes.fighter)]).toEqual([
      door,
      door + 1,
      true,
    ]);
  });
});

test("a skirmisher slips out of reach to shoot, and takes cover", () => {
  const { s, foes, draw } = battleMap(
    "Fb.o.",
    { b: trial({ role: "skirmisher", ...BOW }) },
    { things: { o: "pillar" } },
  );
  s.choose("order:fighter:hold");
  const events = s.round(MONSTERS_FIRST);
  expect([all(events, "attack"), draw()]).toMatchObject([[{ who: { id: foes[0].id }, missile: true }], "F..b."]);
});

test("a pack surrounds one hero, and each blow gains 1 for every fellow there", () => {
  const { s, wizard } = battleMap(`bbb..\n.....\n.....\nF..W.\n.....`, { b: trial({ role: "pack" }) });
  wizard.hp = 5;
  expect(intentsIn(s)).toEqual(Array(3).fill("hits wizard"));
  const blows = all(s.round(MONSTERS_FIRST), "attack").slice(0, 3);
  expect(blows.map(({ modifier }) => modifier)).toEqual([0, 1, 2]);
});

test("a lurker drops past the front rank onto the frailest", () => {
  const { s, wizard, draw } = battleMap(".WF.b", { b: trial({ role: "lurker" }) });
  wizard.maxHp = 5;
  s.choose("order:fighter:hold");
  s.choose("order:wizard:hold");
  expect(intentsIn(s)).toEqual(["hits wizard"]);
  s.round(MONSTERS_FIRST);
  expect(draw()).toBe("bWF..");
});

test("a leader gives the rest +1, and they check morale only once it is down", () => {
  const { s, foes } = battleMap(`.b.\nbFL\n.b.`, { b: trial(), L: trial({ role: "leader" }, "chief") }, { hp: 1 });
  const kill = (foe) => s.choose(`order:fighter:attack:${foe.id}`) && s.round({ d20: [20] });
  const events = [...kill(foes[0]), ...kill(foes[1])];
  expect([variants(events, "morale"), attacksBy(events, foes[3].id)[0].edges]).toEqual([[], ["led"]]);
  expect(variants(kill(foes[2]), "morale")).toEqual(["breaks"]);
});

describe("a coward", () => {
  function blooded() {
    const map = battleMap("bFb..", { b: trial({ role: "coward" }) });
    map.s.round({ d20: [20] });
    return map;
  }

  test("runs for help once blood is drawn, and is back with it in two rounds", () => {
    const { s } = blooded();
    expect(intentsIn(s)).toEqual(["RUNS FOR HELP", "hits fighter"]);
    expect(variants(s.round({ d2: [2] }), "tactic")).toEqual(["help"]);
    expect([view(content, s.state).comingIn, variants(s.round(), "neighbours")]).toEqual([2, []]);
    expect([variants(s.round(), "neighbours"), intentsIn(s).length]).toEqual([["arrive"], 4]);
  });

  test("can be taunted into staying", () => {
    const { s, foes } = blooded();
    s.choose(`order:fighter:taunt:${foes[0].id}`);
    expect([attacksBy(s.round(), foes[0].id).length, s.battle.coming]).toEqual([1, undefined]);
  });
});

test("smaller allies make way for a large one", () => {
  const { s, foes } = battleMap("Fb.L", { b: trial(), L: trial({ large: true }, "giant") });
  expect(attacksBy(s.round(MONSTERS_FIRST), foes[1].id)).toHaveLength(1);
  expect(foes.map(({ at }) => at)).toEqual([square(3, 0), square(1, 0)]);
});

test("a breath falls where it was shown, and any wound breaks a spell", () => {
  const power = (told) => ({
    trait: "unleashes",
    told,
    name: "acid",
    uses: 1,
    range: 4,
    hits: "line",
    effects: [{ do: "damage", dice: "5" }],
  });
  const breath = battleMap(`b.FP\n....`, { b: trial({ traits: [power("breathes")] }) });
  breath.s.choose("order:fighter:fall-back");
  breath.s.choose("order:priest:hold");
  expect(intentsIn(breath.s)).toEqual(["ACID 5: priest"]);
  breath.s.round(MONSTERS_FIRST);
  expect(breath.s.hp).toEqual([20, 15]);

  const spell = battleMap("b.F", { b: trial({ traits: [power("casts")] }) });
  expect([variants(spell.s.round({ ...MONSTERS_FIRST, d20: [20] }), "tactic"), spell.s.hp]).toEqual([["broken"], [20]]);
});
