import { describe, expect, test } from "vitest";
import { CurrentView } from "../../src/dm/dm.ts";
import { square } from "../../src/rules/geometry.ts";
import { addThing } from "../../src/rules/things/things.ts";
import { battleMap, drawn } from "../support/battle-map.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const BOW = { routines: [{ strikes: [{ name: "bow" }], shots: 9 }] };
const offerOf = (s, id) => s.choices.find((choice) => choice.id === id);

function shoved(drawing, things, script, block = {}) {
  const map = battleMap(drawing, { b: trial(block) }, { things });
  map.s.choose(`order:fighter:shove:${map.foes[0].id}`);
  return { ...map, foe: map.foes[0], events: map.s.round(script) };
}

describe("a shove", () => {
  test.each([
    ["pit", [3, 4], 13, "drop", true],
    ["lit-brazier", [4], 16, "flame", false],
    ["puddle", [], 20, "water", true],
  ])("into a %s costs the foe its action", (kind, d6, hp, variant, prone) => {
    const { foe, events, draw } = shoved("Fbo", { o: kind }, { d6 });
    expect([draw(), foe.hp, variants(events, "ground"), attacksBy(events, foe.id)]).toEqual(["F.b", hp, [variant], []]);
    expect("house/prone" in conditionsOf(foe)).toBe(prone);
  });

  test("into webs leaves it down", () => {
    const { foe, events } = shoved("Fb%", {}, {});
    expect([variants(events, "ground"), Object.keys(conditionsOf(foe))]).toEqual([["webs"], ["house/prone"]]);
  });

  test("into a set trap springs the trap, which is then spent", () => {
    const { s, foes } = battleMap("Fb.", { b: trial() });
    const effects = [{ do: "damage", dice: "1d8", resist: "dex" }];
    const trap = {
      id: "spear",
      name: "spear trap",
      at: square(2, 0),
      exit: null,
      state: "known",
      effects,
      rolls: [],
      lasting: false,
    };
    s.hall.traps.push(trap);
    expect(offerOf(s, `order:fighter:shove:${foes[0].id}`)).toMatchObject({
      label: "Shove b1 beast into the spear trap",
      note: "70%, 1d8 damage, it loses an action",
    });
    s.choose(`order:fighter:shove:${foes[0].id}`);
    s.round({ d8: [6] });
    expect([foes[0].hp, trap.state]).toEqual([14, "spent"]);
  });

  test("into a wall leaves it reeling, and onto clear floor only moves it", () => {
    const [wall, floor] = [shoved("Fb", {}, {}), shoved("Fb.", {}, {})];
    expect([wall, floor].map(({ events, foe }) => attacksBy(events, foe.id).length)).toEqual([0, 1]);
  });

  test("does not drop a flier, and fails on 15 with Strength 12", () => {
    expect(shoved("Fbo", { o: "pit" }, {}, { fly: 12 }).foe.hp).toBe(20);
    expect(variants(shoved("Fbo", { o: "pit" }, { d20: [15] }).events, "tactic")).toEqual(["shove-failed"]);
  });

  test("is made from the side that sends the foe into the worst", () => {
    expect(shoved(`...\nFb.\n.o.`, { o: "pit" }, {}).draw()).toBe(drawn(`.F.\n...\n.b.`));
  });
});

test.each([
  ["pillar", BOW, "b..F", "cover", -4],
  ["table", {}, "..bF", "low ground", -2],
])("a hero on the square of a %s is harder to hit", (kind, block, drawing, edge, modifier) => {
  const { s, foes, fighter } = battleMap(drawing, { b: trial(block) });
  addThing(s.hall, kind, fighter.at);
  expect(attacksBy(s.round(MONSTERS_FIRST), foes[0].id)).toMatchObject([{ edges: [edge], modifier }]);
});

test("high ground is offered with the attack, and gives +2", () => {
  const { s, foes, draw } = battleMap("F.ob", { b: trial() }, { things: { o: "table" } });
  const offer = s.choices.find(({ label }) => label === "Attack b1 beast from up on the table");
  s.choose(offer.id);
  expect([attacksBy(s.round(), "fighter")[0].modifier, offer.note, draw()]).toEqual([2, "65%, high ground +2", "..Fb"]);
  expect(foes[0].hp).toBe(20);
});

test.each([
  [{}, -2],
  [{ swim: 12 }, 2],
])("water hinders all but a swimmer: %j", (block, modifier) => {
  const { s, foes } = battleMap("Fb", { b: trial(block) });
  addThing(s.hall, "puddle", foes[0].at);
  expect(attacksBy(s.round(), foes[0].id)[0].modifier).toBe(modifier);
});

test("oil makes a foe easier to trip, and burns for 2d6 and then each round", () => {
  const { s, foes } = battleMap("Fb", { b: trial() });
  const [foe] = foes;
  const before = offerOf(s, `order:fighter:trip:${foe.id}`).odds;
  const oil = addThing(s.hall, "house/oil-slick", foe.at);
  expect([before, offerOf(s, `order:fighter:trip:${foe.id}`).odds]).toEqual([0.7, 0.9]);
  s.choose(`order:fighter:burn:${foe.id}:${oil.id}`);
  s.round({ d6: [3, 4, 2] });
  expect([foe.hp, oil.states]).toEqual([11, ["burning"]]);
});

test("a foe steps out of a fire if it can still strike", () => {
  const { s, foes, draw } = battleMap(`Fb\n..`, { b: trial() });
  addThing(s.hall, "straw", foes[0].at, { states: ["burning"], until: s.state.clock + 40 });
  s.round(MONSTERS_FIRST);
  expect([draw(), foes[0].hp]).toEqual([drawn(`F.\nb.`), 20]);
});

test("darkness is -4 for heroes, until something is alight", () => {
  const { s } = battleMap("Fb.", { b: trial() });
  s.group.light = 0;
  expect(attacksBy(s.round(), "fighter")[0].modifier).toBe(-4);
  addThing(s.hall, "lit-brazier", square(2, 0));
  expect(attacksBy(s.round(), "fighter")[0].modifier).toBe(0);
});

test("a statue tipped onto a foe does 2d6 and knocks it down, once", () => {
  const { s, foes } = battleMap("Fob", { b: trial() }, { things: { o: "statue" } });
  const id = `order:fighter:topple:${foes[0].id}:t1`;
  s.choose(id);
  s.round({ d6: [5, 4] });
  expect([foes[0].hp, conditionsOf(foes[0]), s.open.includes(id)]).toEqual([11, { "house/prone": 1 }, false]);
});

test("a thrown lantern burns for 1d6", () => {
  const { s, foes } = battleMap("Fo..b", { b: trial() }, { things: { o: "lantern" } });
  s.choose(`order:fighter:throw:${foes[0].id}:t1`);
  s.round({ d20: [20], d6: [5] });
  expect([foes[0].hp, s.hall.things[0].states]).toEqual([15, ["thrown"]]);
});

test("a taunted foe comes straight across a pit", () => {
  const { s, foes, draw } = battleMap(
    "F.o.b",
    { b: trial({ routines: [...BOW.routines, { strikes: [{ name: "club" }] }] }) },
    { things: { o: "pit" } },
  );
  s.choose(`order:fighter:taunt:${foes[0].id}`);
  s.round({ d6: [6, 6] });
  expect([draw(), foes[0].hp]).toEqual(["F.b..", 8]);
});

describe("an area", () => {
  function aimed(drawing) {
    const map = battleMap(drawing, { b: trial({ move: 0 }) });
    map.s.teach("wizard", "fireball");
    return { ...map, id: `cast:wizard:fireball:${map.foes[0].id}` };
  }

  test("catches a friend, after a warning", () => {
    const { s, id, fighter } = aimed("W.Fb");
    expect(offerOf(s, id)).toMatchObject({ catches: ["fighter"], note: expect.stringMatching(/^CATCHES fighter/) });
    s.choose(id);
    s.round({ d6: [4, 5] });
    expect(fighter.hp).toBe(15);
  });

  test("is waited for by a friend on standing orders", () => {
    const { s, id, draw } = aimed("WF..b");
    s.choose(id);
    expect([all(s.round(), "cast").length, draw()]).toEqual([1, "WF..b"]);
  });

  test("is held back if a friend has walked into it since", () => {
    const { s, id, wizard, foes } = aimed("WF..b");
    s.choose(id);
    s.choose(`order:fighter:attack:${foes[0].id}`);
    expect([variants(s.round(), "tactic"), wizard.spells[0].spent]).toEqual([["kept"], false]);
  });
});

test("webs burn away at once, and scorch what is in them", () => {
  const { s, foes, fight } = battleMap("F%b", { b: trial() });
  fight.webs.push(foes[0].at);
  s.choose(`order:fighter:burn:${foes[0].id}:webs`);
  s.round({ d6: [4] });
  expect([foes[0].hp, fight.webs]).toEqual([16, []]);
});

test("an order that would walk a hero into webs says so", () => {
  const s = scene({ party: ["fighter"] });
  const [orc] = s.fight({ orc: 1 });
  orc.at = square(2, 0);
  const notes = () => ["attack", "trip", "shove"].map((verb) => offerOf(s, `order:fighter:${verb}:${orc.id}`).note);
  expect(notes().join()).not.toContain("WEBS");
  s.act(() => s.battle.webs.push(square(2, 1), square(1, 0), square(3, 0)));
  expect(notes()).toEqual(Array(3).fill(expect.stringContaining("INTO WEBS")));
});

test("webs can be fired by a sentence before the first round", () => {
  const s = scene();
  s.fight({ orc: 1 });
  s.act(() => s.battle.webs.push(square(2, 1)));
  expect(new CurrentView(s).propose("set fire to the webs").choice).toMatch(/^order:\w+:burn:/);
});

test.each([
  ["wizard casts magic missile at o2", /^cast:wizard:magic-missile:/],
  ["fighter attacks o2", /^order:fighter:attack:/],
  ["thief shoots at the second orc", /^order:thief:attack:/],
])("before the first round, %s is aimed at the foe that it names", (sentence, choice) => {
  const s = scene();
  s.teach("wizard", "magic-missile");
  const [, second] = s.fight({ orc: 3 });
  const meant = new CurrentView(s).propose(sentence).choice;
  expect(meant).toMatch(choice);
  expect(meant.split(":").at(-1)).toBe(second.id);
});

test("a guard takes a piercer's drop, as the plan says", () => {
  const s = scene({ party: ["fighter", "priest"] });
  s.fight({ piercer: 1 });
  const [{ intent }] = new CurrentView(s).view.foes;
  const guard = intent.target === "fighter" ? "priest" : "fighter";
  s.choose(`order:${guard}:guard:${intent.target}`);
  const attacks = all(s.round(MONSTERS_FIRST), "attack").filter(({ who }) => who.side === "monsters");
  expect(attacks.map(({ target }) => target.id)).toEqual([guard]);
});
