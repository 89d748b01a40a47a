import { describe, expect, test } from "vitest";
import { openStream, pickFrom } from "../../src/dice/stream.ts";
import { CurrentView, fork, narrate, Voice, view } from "../../src/dm/dm.ts";
import { playRound } from "../../src/rules/combat/round.ts";
import { currentFight, Game } from "../../src/rules/game.ts";
import { addItem } from "../../src/rules/party/items.ts";
import { battleMap } from "../support/battle-map.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, content, duel, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

const seen = (s) => view(content, s.state);
const sheetOf = (s, id) => seen(s).heroes.find((hero) => hero.id === id);

test("a guard takes the blow that was shown for a friend, and the plan says so first", () => {
  const { s, foes } = battleMap("bWF", { b: trial() });
  s.choose("order:fighter:guard:wizard");
  expect(seen(s).foes[0].intent.target).toBe("fighter");
  expect(attacksBy(s.round(MONSTERS_FIRST), foes[0].id)).toMatchObject([{ target: { id: "fighter" }, modifier: -4 }]);
});

test("a hero who holds a square strikes first, and only once", () => {
  const { s, foes } = battleMap("F..b", { b: trial() });
  s.choose("order:fighter:hold");
  expect(all(s.round(MONSTERS_FIRST), "attack").map(({ who }) => who.id)).toEqual(["fighter", foes[0].id]);
});

test("a trip comes before the side's blows, which then gain 4", () => {
  const { s, foes } = battleMap("FbT", { b: trial() });
  s.choose(`order:thief:trip:${foes[0].id}`);
  const events = s.round();
  expect([attacksBy(events, "fighter")[0].ac, attacksBy(events, foes[0].id)[0].modifier]).toEqual([13, -4]);
});

test("half a move can go before a spell", () => {
  const { s, foes, draw } = battleMap("W......b", { b: trial({ move: 0 }) });
  s.teach("wizard", "magic-missile");
  s.choose(`cast:wizard:magic-missile:${foes[0].id}`);
  s.choose("order:wizard:step");
  expect([s.open.includes("square:6,0"), s.open.includes("square:7,0")]).toEqual([true, false]);
  s.choose("square:2,0");
  expect([all(s.round(), "cast").length, draw()]).toEqual([1, "..W....b"]);
});

test("changing weapon and picking up each take the action", () => {
  const { s, fighter } = battleMap("Fb", { b: trial() });
  addItem(s.hall.floor, { kind: "mace", count: 1 });
  const blows = ["take", "wield"].map(
    (verb) => s.choose(`order:fighter:${verb}:mace`) && attacksBy(s.round(), "fighter"),
  );
  expect([blows, attacksBy(s.round(), "fighter")[0].weapon]).toEqual([[[], []], "mace"]);
  s.give("fighter", "plate", 4);
  s.choose("order:fighter:drop:plate");
  s.round();
  expect(fighter.items.some(({ kind }) => kind === "plate")).toBe(false);
});

test("a standing order and a formation are kept from fight to fight", () => {
  const s = scene();
  s.choose("habit:fighter:hold");
  s.choose("formation:loose");
  s.meet({ orc: 1 });
  const places = Object.values(s.heroes).map(({ at }) => at);
  expect([sheetOf(s, "fighter").order.kind, new Set(places).size]).toEqual(["hold", 4]);
});

test("the prompt quotes someone who can strike, and names whoever is blocked", () => {
  const { s, fight } = battleMap("P##\n.Fb", { b: trial() });
  fight.narrow = [...fight.field];
  fight.orders.priest = { kind: "attack", target: fight.band.monsters[0].id };
  expect(s.choices[0].note).toBe("fighter hits 55%, priest blocked");
});

test("a closed option gives its true reason", () => {
  const [s] = duel("skeleton");
  expect(seen(s).closed.talk).toBe("They want nothing that you could offer");
  s.round();
  expect(seen(s).closed.sneak).toMatch(/^Blows have been struck/);
});

describe("fighting on", () => {
  test.each([
    [20, 4],
    [7, 4],
    [6, 1],
  ])("with %i hit points against a d6 that hits 3 times in 5 plays %i rounds", (hp, rounds) => {
    const { s, fighter } = battleMap("Fb", { b: trial() });
    Object.assign(fighter, { hp, maxHp: hp });
    s.choose("fight-on");
    expect(s.battle.round).toBe(rounds);
    s.choose("fight-on");
    expect(s.battle.round).toBe(rounds + 1);
  });

  test("stops for a wind-up", () => {
    const { s } = battleMap("Fb", { b: trial({ role: "brute" }) });
    s.choose("fight-on");
    expect(s.battle.round).toBe(1);
  });
});

describe("what is shown agrees with 10,000 rolls", () => {
  const ROLLS = 10_000;

  /** The share of plays of one round in which something happens, each from the same state. */
  function shareOf(s, happens) {
    const dice = openStream("odds");
    let times = 0;
    for (let play = 0; play < ROLLS; play++) {
      const state = fork(s.state);
      const game = new Game(content, state, dice);
      playRound(game, currentFight(game));
      times += Number(happens(game.finish()));
    }
    return times / ROLLS;
  }

  test.each(["attack", "shove", "trip", "taunt", "topple"])("a hero's %s", (verb) => {
    const block = { hitDice: "3", routines: [{ strikes: [{ name: "bow", damage: "1" }], shots: 9 }] };
    const { s } = battleMap(verb === "taunt" ? "Fo.b" : "Fob", { b: trial(block) }, { things: { o: "table" } });
    const { id, odds } = s.choices.findLast(({ move }) => move?.verb === verb);
    s.choose(id);
    const passed = (events) =>
      (attacksBy(events, "fighter")[0]?.hit && verb === "attack") ||
      variants(events, "tactic").includes(`${verb}-passed`);
    expect(Math.abs(shareOf(s, passed) - odds)).toBeLessThan(0.015);
  });

  test("a foe's blow, and a hero's chance of falling", () => {
    const { s, fighter, foes } = battleMap("bFb", { b: trial({ role: "pack" }) });
    fighter.hp = 6;
    const [{ odds }, { risk }] = [seen(s).foes[0].intent, sheetOf(s, "fighter")];
    expect(Math.abs(shareOf(s, (events) => attacksBy(events, foes[0].id)[0].hit) - odds)).toBeLessThan(0.015);
    expect(Math.abs(shareOf(s, (events) => all(events, "fall").length > 0) - risk)).toBeLessThan(0.02);
  });
});

test("looking at a fight changes nothing", () => {
  const { s } = battleMap(`b.bo\n.FP.\n.TW.`, { b: trial({ role: "pack" }) }, { things: { o: "table" } });
  s.choose("order:fighter:guard:wizard");
  const before = structuredClone(s.state);
  expect(new CurrentView({ content, state: s.state }).chart.battle.standing.size).toBe(6);
  expect(s.state).toEqual(before);
});

test("a round is told in the order of the dice, with parting blows and every modifier named", () => {
  const { s, fighter } = battleMap("..FbP", { b: trial() });
  fighter.scores.str = 16;
  s.choose("order:fighter:move");
  s.choose("square:0,0");
  const told = narrate(new Voice(content, "seed", {}), s.round({ d20: [3, 19, 4], d6: [2] }));
  expect(told.flatMap(({ entry }) => entry?.text ?? [])).toEqual([
    "beast > fighter  parting miss (3)",
    "priest > beast  hit (19) for 2",
    "priest > beast  parting miss (4)",
    "beast > fighter  miss (1)",
  ]);
  const purposes = [...told, ...s.round()].flatMap(({ rolls }) => rolls.map(({ purpose }) => purpose));
  expect(purposes).toContain("beast's parting blow at AC 10, 9 or more (THAC0 19)");
  expect(purposes).toContain("fighter attacks AC 9, 8 or more (THAC0 19, Strength +2)");
});

describe("a sentence in a fight", () => {
  function said(sentence) {
    const { s, foes } = battleMap(`.bo.b\nFT...\nW.l..`, { b: "orc" }, { things: { o: "statue", l: "bucket" } });
    s.round();
    const proposal = new CurrentView({ content, state: s.state }).propose(sentence);
    return { s, proposal, ids: foes.map(({ id }) => id) };
  }

  test.each([
    ["the fighter shoves the second orc", "shove", "fighter", 1],
    ["thief trips o1", "trip", "thief", 0],
    ["fighter, tip the statue onto orc 1", "topple", "fighter", 0],
    ["wizard stabs the first orc", "attack", "wizard", 0],
  ])("%s", (sentence, verb, hero, foe) => {
    const { proposal, ids } = said(sentence);
    expect(proposal).toMatchObject({ understood: true, verb, hero, target: ids[foe] });
  });

  test.each([
    ["the fighter protects the wizard", "order:fighter:guard:wizard"],
    ["fighter guards wizard and thief shoots the orc", "order:fighter:guard:wizard"],
    ["everyone scatter", "order:all:fall-back"],
    ["thief falls back", "order:thief:fall-back"],
    ["run away", "retreat"],
  ])("%s", (sentence, choice) => {
    expect(said(sentence).proposal.choice).toBe(choice);
  });

  test("that fits no order is a stunt, once a fight, which costs the foe an action", () => {
    const { s, proposal, ids } = said("thief whistles a lullaby to o1");
    s.choose(proposal.choice);
    const events = s.round();
    expect([variants(events, "tactic")[0], attacksBy(events, ids[0])]).toEqual(["stunt-passed", []]);
    expect(() => s.choose(proposal.choice)).toThrow("not one of the choices");
  });
});

test("the view that follows an order is the same as one made afresh", () => {
  const { s } = battleMap(`b.bo\n.FP.\n.TW.`, { b: trial({ role: "brute" }) }, { things: { o: "table" } });
  s.teach("wizard", "sleep");
  s.round();
  const dice = openStream("orders");
  let now = new CurrentView({ content, state: s.state });
  for (let given = 0; given < 60; given++) {
    const offer = pickFrom(
      dice,
      now.offers.filter(({ move, kind }) => move || kind === "cast"),
    );
    now = now.after(offer, s.choose(offer.id));
    expect([now.view, now.choices]).toEqual([seen(s), s.choices]);
  }
});

test("a hero who is stuck behind the front rank throws a stone", () => {
  const { s, fight } = battleMap("PFb", { b: trial() });
  fight.narrow = [...fight.field];
  expect(attacksBy(s.round(), "priest")[0].weapon).toBe("pebble");
});

test("standing orders leave a sleeper alone, and keep to the foe that was shown", () => {
  const { s, foes } = battleMap(`bF.b\n..Pb`, { b: trial({ move: 0 }) });
  foes[0].conditions.push({ id: "asleep", rounds: 9, source: null });
  s.choose(`order:priest:attack:${foes[2].id}`);
  const { target } = sheetOf(s, "fighter").order;
  expect([target, attacksBy(s.round(), "fighter")[0].target.id]).toEqual([foes[1].id, foes[1].id]);
});

test("one order can be given to everyone", () => {
  const { s, foes } = battleMap(`bFb\n.P.`, { b: trial() });
  const { choice } = new CurrentView({ content, state: s.state }).propose("everyone attack the second beast");
  s.choose(choice);
  expect(seen(s).heroes.map(({ order }) => order.target)).toEqual([foes[1].id, foes[1].id]);
});

test("a hero who holds a square leaves a sleeper beside it alone", () => {
  const { s, foes } = battleMap("bF..b", { b: trial() });
  foes[0].conditions.push({ id: "asleep", rounds: 9, source: null });
  s.choose("order:fighter:hold");
  expect(attacksBy(s.round(), "fighter").filter(({ target }) => target.id === foes[0].id)).toEqual([]);
});
