import { expect, test } from "vitest";
import { Game } from "../../src/rules/game.ts";
import { square } from "../../src/rules/geometry.ts";
import { traitsOf } from "../../src/rules/traits/registry.ts";
import { battleMap, drawn } from "../support/battle-map.ts";
import { bySize } from "../support/dice.ts";
import { all, conditionsOf, content, variants } from "../support/scene.ts";

/** Readies a monster's traits, and returns what the first of them shows. Showing must change nothing. */
function shown({ s, fight }, monster, script = {}) {
  const game = new Game(content, s.state, bySize(script));
  for (const trait of traitsOf(s, monster)) trait.onReady?.({ game, fight, monster });
  const before = structuredClone(s.state);
  const intents = traitsOf(s, monster).map((trait) => trait.intends?.({ game: s, fight, monster }));
  expect(s.state).toEqual(before);
  return intents.find(Boolean);
}

/** Gives its traits their turn, and returns what came of it. */
function acted({ s, fight }, monster, script = {}) {
  const game = new Game(content, s.state, bySize(script));
  traitsOf(s, monster).some((trait) => trait.act?.({ game, fight, monster }));
  return game.finish();
}

const PAIR = "Fm";

test("a charge shows its mark and its end, and keeps to them when another hero comes nearer", () => {
  const map = battleMap(
    `F....m
     P.....`,
    { m: "minotaur" },
  );
  const [minotaur] = map.foes;
  expect(shown(map, minotaur)).toMatchObject({ target: "fighter", from: square(1, 0), strike: { damage: "4d4" } });
  map.priest.at = square(3, 1);
  expect(all(acted(map, minotaur), "attack")[0].target.id).toBe("fighter");
  expect(map.draw()).toBe(drawn("Fm....\n...P.."));
});

test("a charge is spoiled by closing with the charger", () => {
  const map = battleMap("F....m", { m: "minotaur" });
  shown(map, map.foes[0]);
  map.fighter.at = square(4, 0);
  expect(acted(map, map.foes[0])).toEqual([]);
});

test("breath is rolled for before the round, and the turn does not roll again", () => {
  const map = battleMap("F.D", { D: "red-dragon" });
  const [dragon] = map.foes;
  expect(shown(map, dragon, { d6: [3, 3] })).toBeUndefined();
  expect(acted(map, dragon, { d6: [6, 6] })).toEqual([]);
  expect(shown(map, dragon, { d6: [3, 4] })).toMatchObject({
    kind: "power",
    windUp: "deed",
    name: "fire",
    times: 1,
    target: "fighter",
    effects: [{ dice: "2d10+1" }],
  });
  expect(variants(acted(map, dragon), "ability")).toEqual(["breathes"]);
});

test("a turn that was never readied rolls for itself", () => {
  const map = battleMap("F.D", { D: "red-dragon" });
  map.foes[0].tally = {};
  expect(variants(acted(map, map.foes[0], { d6: [3, 4] }), "ability")).toEqual(["breathes"]);
});

test("a breath that has been shown is spent, though its mark has got out of range", () => {
  const map = battleMap("...F.D", { D: "red-dragon" });
  shown(map, map.foes[0], { d6: [6, 6] });
  map.fighter.at = square(0, 0);
  expect(variants(acted(map, map.foes[0]), "ability")).toEqual(["breathes"]);
  expect(map.fighter.hp).toBe(20);
});

test("a spell shows as one", () => {
  const map = battleMap("F..m", { m: "house/evil-priest" });
  expect(shown(map, map.foes[0])).toMatchObject({ kind: "power", windUp: "spell", name: "a binding prayer" });
});

test("a unicorn that is beaten in mid-round waits for the next to leave", () => {
  const map = battleMap(PAIR, { m: "unicorn" });
  const [unicorn] = map.foes;
  expect(shown(map, unicorn)).toBeUndefined();
  unicorn.hp = 5;
  expect(acted(map, unicorn)).toEqual([]);
  expect(shown(map, unicorn).name).toBe("teleports away");
  expect(variants(acted(map, unicorn), "ability")).toEqual(["teleports"]);
});

const afflict = (id) => (hero, monster) => hero.conditions.push({ id, rounds: null, source: monster.id });
const note = (key) => (_, monster) => Object.assign(monster.tally, { [key]: 1 });

test.each([
  ["piercer", "F..m", "drop", "drops", () => {}],
  ["giant-bat", "F..m", "takes wing", "takes-wing", note("landed")],
  ["stirge", PAIR, "feeding", "drinks", afflict("latched")],
  ["carrion-crawler", PAIR, "feeding", "feeds", afflict("paralysed")],
  ["myconid", PAIR, "numbing spores", "spores", () => {}],
  ["oed/shrieker", PAIR, "raises the alarm", "shrieks", () => {}],
  ["oed/wererat", PAIR, "summons a pack", "summons", () => {}],
  ["oed/phase-spider", PAIR, "slips out of the world", "phases", note("fight:has-bitten")],
])("%s does what it shows", (kind, drawing, name, told, prepare) => {
  const map = battleMap(drawing, { m: kind });
  prepare(map.fighter, map.foes[0]);
  expect(shown(map, map.foes[0]).name).toBe(name);
  expect(variants(acted(map, map.foes[0]), "ability")).toEqual([told]);
});

test("only one of a band shows the alarm", () => {
  const map = battleMap("Fmm", { m: "oed/shrieker" });
  expect(map.foes.map((foe) => shown(map, foe)?.name)).toEqual(["raises the alarm", undefined]);
});

test("a bugbear calls for help once its band has lost half its hit points", () => {
  const map = battleMap("FBB", { B: "bugbear" });
  const [first, second] = map.foes;
  expect(shown(map, first)).toBeUndefined();
  Object.assign(second, { hp: 0, gone: "dead", at: null });
  expect(shown(map, first).name).toBe("raises the alarm");
  expect(variants(acted(map, first), "ability")).toEqual(["calls"]);
  expect(map.s.group.frames.at(-1).effects).toEqual([{ do: "wanderers", certain: true }]);
});

test("a blink dog gets behind a hero who holds a corridor", () => {
  const map = battleMap(
    `#####
     .F..d
     #####`,
    { d: "oed/blink-dog" },
  );
  expect(shown(map, map.foes[0])).toMatchObject({ kind: "attack", target: "fighter", from: square(0, 1) });
  expect(all(acted(map, map.foes[0]), "attack")).toHaveLength(1);
  expect(map.draw()).toBe(drawn("#####\ndF...\n#####"));
});

test("an ettercap wraps the paralysed, but not with a sword at its back", () => {
  const map = battleMap("FEP.", { E: "ettercap" });
  const [ettercap] = map.foes;
  afflict("paralysed")(map.fighter, ettercap);
  expect(shown(map, ettercap)).toBeUndefined();
  map.priest.at = square(3, 0);
  expect(shown(map, ettercap)).toMatchObject({ name: "wrapping", target: "fighter" });
  acted(map, ettercap);
  expect(conditionsOf(map.fighter)).toHaveProperty("webbed");
});
