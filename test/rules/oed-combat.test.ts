import { describe, expect, test } from "vitest";
import { addCondition } from "../../src/rules/creature/conditions.ts";
import { hitPointDice } from "../../src/rules/creature/monsters.ts";
import { capacityOf, saveOf, strengthOf } from "../../src/rules/creature/stats.ts";
import { DAY } from "../../src/rules/game.ts";
import { square, xOf } from "../../src/rules/geometry.ts";
import { meet } from "../../src/rules/meeting/encounters.ts";
import { all, attacksBy, conditionsOf, content, duel, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

function cast(s, spell, dice) {
  s.teach("fighter", spell);
  s.choose(s.open.find((id) => id.startsWith(`cast:fighter:${spell}`)));
  return s.round(dice);
}

const OED = { rules: "oed" };
const withTraits = (...traits) => trial({ traits });
const swordOf = (hero) => hero.items.find(({ kind }) => kind === "long-sword");
const told = (events) => variants(events, "ability");
const afflict = (s, creature, id) => addCondition(s, creature, { id, rounds: null, source: null });

/** The party runs, and after so many minutes comes face to face with the same band again. */
function rematch(s, minutes) {
  const { band } = s.battle;
  s.choose("retreat");
  s.state.clock += minutes;
  s.act((game) => meet(game, band));
}

describe("stat blocks", () => {
  test.each([
    ["classic", "classic/zombie", "2d8"],
    ["oed", "oed/zombie", "2d6"],
  ])("under %s rules a zombie is %s, with %s hit points", (rules, kind, dice) => {
    const [s, , zombie] = duel("zombie", { rules });
    expect([zombie.kind, hitPointDice(s, content.monsters[zombie.kind])]).toEqual([kind, dice]);
  });

  test("OED's skeleton has one hit die", () => {
    const [s, , skeleton] = duel("skeleton", OED);
    expect([skeleton.kind, hitPointDice(s, content.monsters[skeleton.kind])]).toEqual(["oed/skeleton", "1d6"]);
  });

  test("a creature that only Classic has keeps its block, but rolls d6s", () => {
    const s = scene(OED);
    s.meet({ myconid: 1 }, { d6: [6, 5] });
    expect(s.battle.band.monsters).toMatchObject([{ kind: "classic/myconid", hp: 11 }]);
  });

  test("one that gives no attack makes one, for 1d6", () => {
    const [s, hero, beast] = duel(trial());
    expect([attacksBy(s.round({ d20: [1, 20], d6: [5] }), beast.id).length, hero.hp]).toEqual([1, 15]);
  });

  test("an attack that gives no damage does 1d6", () => {
    const [s, hero] = duel(trial({ routines: [{ strikes: [{ name: "bite" }] }] }));
    s.round({ d20: [1, 20], d6: [6] });
    expect(hero.hp).toBe(14);
  });

  test.each([
    ["1/2", false, 0, 10],
    ["3+1", false, 1, 16],
    ["8", false, 4, 26],
    ["8", true, 4, 52],
  ])("%s hit dice, on four legs %s, is Strength +%i and carries %i stone", (hitDice, quadruped, strength, stone) => {
    const [s, , beast] = duel(trial({ hitDice, quadruped }));
    expect([strengthOf(s, beast), capacityOf(s, beast)]).toEqual([strength, stone * 14]);
  });
});

describe("the attack roll", () => {
  test.each([
    ["oed", "myconid", 7, false],
    ["oed", "myconid", 8, true],
    ["classic", "myconid", 8, false],
    ["classic", "oed/wolf", 7, false],
    ["classic", "oed/wolf", 8, true],
  ])("under %s rules a two-die %s rolling %i at AC 10 hits: %s", (rules, kind, roll, hit) => {
    const [s, , foe] = duel(kind, { rules });
    foe.tally.clouds = 2;
    s.ready();
    expect(attacksBy(s.round({ d20: [1, roll] }), foe.id)[0].hit).toBe(hit);
  });

  test("adds whole hit dice in OED's blocks other than its wizards", () => {
    const bonusOf = ({ hitDice }) => (hitDice === "1/2" ? 0 : Number.parseInt(hitDice, 10));
    const blocks = Object.values(content.monsters).filter(({ source, type }) => source === "oed" && type !== "mage");
    expect(blocks.filter((kind) => kind.thac0 !== 20 - bonusOf(kind)).map(({ id }) => id)).toEqual([]);
  });
});

describe("a gaze", () => {
  const gazer = () =>
    withTraits({ trait: "gaze", effects: [{ do: "damage", dice: "3", resist: "save" }], averted: "averted" });

  test("takes a save in every round from a hero who stares, and costs the monster no attack", () => {
    const [s, hero, beast] = duel(gazer());
    s.round({ d20: [1, 17] });
    s.choose("order:fighter:stare");
    const events = [16, 17, 16].flatMap((save) => s.round({ d20: [1, save] }));
    expect([hero.hp, attacksBy(events, beast.id).length]).toEqual([14, 3]);
    expect(attacksBy(events, hero.id).map(({ modifier }) => modifier)).toEqual([0, 0, 0]);
  });

  test("never reaches a hero who looks away, at -4 to hit", () => {
    const [s, hero] = duel(gazer());
    s.choose("order:fighter:avert");
    expect([attacksBy(s.round(), hero.id)[0].modifier, hero.hp]).toEqual([-4, 20]);
  });

  test("catches the party once, and not the next time that it meets the kind", () => {
    const kind = gazer();
    const [s, hero, first] = duel(kind);
    s.round();
    first.hp = 1;
    s.round({ d20: [20] });
    expect([hero.hp, conditionsOf(hero)]).toEqual([17, {}]);
    s.fight({ [kind]: 1 });
    s.round();
    expect([hero.hp, conditionsOf(hero)]).toEqual([17, { averted: null }]);
  });

  test("does nothing in the dark", () => {
    const [s, hero] = duel(gazer());
    s.area.lighting = "dark";
    s.round();
    expect(hero.hp).toBe(20);
  });
});

describe("a hero who grapples", () => {
  function wrestling(aim, dice, hitDice = "1") {
    const [s, hero, beast] = duel(trial({ hitDice }), OED);
    s.choose(`order:fighter:${aim}:${beast.id}`);
    return { s, hero, beast, events: s.round(dice) };
  }

  test.each([
    ["classic", false],
    ["oed", true],
  ])("under %s rules is offered the choice: %s", (rules, offered) => {
    const [s, , beast] = duel(trial(), { rules });
    expect(s.open.includes(`order:fighter:grapple:${beast.id}`)).toBe(offered);
  });

  test.each([
    ["a miss", "1", { d20: [2] }, false],
    ["a higher die", "1", { d20: [19], d6: [4, 3] }, true],
    ["a tie", "1", { d20: [19], d6: [3, 3] }, false],
    ["a tie with half of 5 hit dice", "5", { d20: [19], d6: [5, 3] }, false],
    ["one more than that", "5", { d20: [19], d6: [6, 3, 1, 6] }, true],
  ])("after %s against %s hit dice, %j, has a pin: %s", (_, hitDice, dice, pinned) => {
    const { beast, events } = wrestling("grapple", dice, hitDice);
    expect(["grappled" in conditionsOf(beast), attacksBy(events, beast.id).length]).toEqual([pinned, pinned ? 0 : 1]);
  });

  test("adds Strength", () => {
    const [s, hero, beast] = duel(trial(), OED);
    hero.scores.str = 16;
    s.choose(`order:fighter:grapple:${beast.id}`);
    s.round({ d20: [19], d6: [2, 3, 3, 1] });
    expect(conditionsOf(beast)).toEqual({ grappled: null });
  });

  test.each([
    [[3, 3], { grappled: null }],
    [[4, 3], {}],
  ])("against a struggle of %j leaves the foe %j", (d6, conditions) => {
    const { s, beast } = wrestling("grapple", { d20: [19], d6: [6, 1] });
    expect([attacksBy(s.round({ d6 }), beast.id), conditionsOf(beast)]).toEqual([[], conditions]);
  });

  test("lets go to strike", () => {
    const { s, beast } = wrestling("grapple", { d20: [19], d6: [6, 1] });
    s.choose(`order:fighter:attack:${beast.id}`);
    expect(attacksBy(s.round(), beast.id)).toHaveLength(1);
  });

  test.each([
    [[4, 3], 0],
    [[3, 3], 1],
  ])("to shove, on %j, leaves the foe in row %i", (d6, row) => {
    const [s, , beast] = duel(trial(), OED);
    afflict(s, beast, "paralysed");
    s.battle.field = s.battle.field.filter((at) => xOf(at) === 2);
    s.choose(`order:fighter:shove:${beast.id}`);
    s.round({ d20: [19], d6 });
    expect([beast.at, beast.hp]).toEqual([square(2, row), 20]);
  });
});

describe("a monster that grapples", () => {
  const GRAB = [{ strikes: [{ name: "grab", onHit: [{ do: "condition", id: "grappled", resist: "grapple" }] }] }];

  test.each([
    [[2, 3], { grappled: null }],
    [[1, 3], {}],
  ])("with 4 hit dice, on %j, leaves a hero %j", (d6, conditions) => {
    const [s, hero] = duel(trial({ hitDice: "4", routines: GRAB }));
    s.round({ d20: [1, 20], d6 });
    expect(conditionsOf(hero)).toEqual(conditions);
  });

  test.each([
    [[5, 3], { grappled: null }],
    [[6, 3], {}],
  ])("against a struggle of %j, which takes the hero's turn, leaves %j", (d6, conditions) => {
    const [s, hero] = duel(trial({ hitDice: "4", routines: GRAB }));
    s.round({ d20: [1, 20], d6: [6, 1] });
    expect([attacksBy(s.round({ d6 }), hero.id), conditionsOf(hero)]).toEqual([[], conditions]);
  });

  test.each([
    ["1/2", 1, 1],
    ["4", 1, 2],
    ["4", 2, 1],
  ])("with %s hit dice, fleeing from a band of %i, leaves the party in %i groups", (hitDice, count, groups) => {
    const s = scene({ party: ["fighter", "priest"], rooms: 3 });
    const [beast] = s.fight({ [trial({ hitDice, routines: GRAB })]: count });
    beast.facing = "fighter";
    s.round({ d20: [1, 1, 20], d6: [6, 1] });
    afflict(s, beast, "fleeing");
    const dragged = all(s.round(), "separation").flatMap(({ heroes }) => heroes.map(({ id }) => id));
    expect([beast.gone, s.state.groups.length, dragged]).toEqual(["fled", groups, groups > 1 ? ["fighter"] : []]);
    expect(conditionsOf(s.heroes.fighter)).toEqual({});
  });
});

describe("magic to hit", () => {
  test.each([
    [1, 0, 20],
    [1, 1, 15],
    [2, 1, 20],
    [2, 2, 14],
  ])("of +%i, against a +%i sword, leaves %i hit points", (needed, plus, hp) => {
    const [s, hero, beast] = duel(withTraits({ trait: "needs-magic", plus: needed }));
    swordOf(hero).plus = plus;
    s.choose(`order:fighter:attack:${beast.id}`);
    s.round({ d20: [19], d8: [4] });
    expect(beast.hp).toBe(hp);
  });

  test.each([
    [1, "3+3", 20],
    [1, "4", 15],
    [2, "7", 20],
    [2, "8", 15],
  ])("of +%i, against a monster of %s hit dice, leaves %i hit points", (plus, hitDice, hp) => {
    const s = scene({ party: ["fighter"] });
    const [brute, ward] = s.fight({
      [trial({ hitDice }, "brute")]: 1,
      [withTraits({ trait: "needs-magic", plus })]: 1,
    });
    afflict(s, brute, "berserk");
    ward.at = square(2, 0);
    s.round({ d20: [1, 20], d6: [5] });
    expect(ward.hp).toBe(hp);
  });
});

describe("families", () => {
  test.each([
    ["undead", "high", true],
    ["construct", "low", true],
    ["slime", "animal", true],
    ["plant", "low", true],
    ["animal", "mindless", true],
    ["animal", "animal", false],
    ["humanoid", "low", false],
  ])("%s with a mind that is %s is proof against sleep, hold, fear and charm: %s", (type, mind, immune) => {
    const kind = trial({ type, mind });
    const results = ["sleep", "fetter", "dread", "turncoat"].map((spell) =>
      variants(cast(duel(kind, { hp: 4 })[0], spell), "tactic").includes("kept"),
    );
    expect(results).toEqual(Array(4).fill(immune));
  });

  test.each([
    ["undead", null],
    ["construct", "dead"],
  ])("a death spell leaves %s gone: %s", (type, gone) => {
    const [s, , beast] = duel(trial({ type }));
    cast(s, "killing-fog");
    expect(beast.gone).toBe(gone);
  });

  test.each([
    ["undead", 17],
    ["humanoid", 14],
  ])("a thief's 3 from the shadows leaves %s with %i", (type, hp) => {
    const [s, thief, beast] = duel(trial({ type }), { hero: "thief" });
    afflict(s, thief, "hidden");
    s.round({ d20: [19], d6: [3] });
    expect(beast.hp).toBe(hp);
  });
});

describe("a breath", () => {
  const BREATH = { trait: "unleashes", told: "breathes", name: "fire", uses: 3, range: 9, hits: "one", on: 7 };
  const breather = (extra) => withTraits({ ...BREATH, effects: [{ do: "damage", dice: "1d4" }], ...extra });
  const breathes = (s) => s.ready({ d6: [3, 4] }) && told(s.round()).includes("breathes");

  test.each([
    [[3, 3], [], 1],
    [[3, 4], ["breathes"], 0],
  ])("on %j gives %j and %i attacks", (d6, abilities, attacks) => {
    const [s, , beast] = duel(breather());
    s.ready({ d6 });
    const events = s.round();
    expect([told(events), attacksBy(events, beast.id).length]).toEqual([abilities, attacks]);
  });

  test.each([
    [DAY / 2, []],
    [DAY, ["breathes"]],
  ])("used three times, %i minutes later gives %j", (minutes, abilities) => {
    const [s] = duel(breather({ on: 2 }));
    expect([1, 2, 3, 4].flatMap(() => told(s.round()))).toHaveLength(3);
    rematch(s, minutes);
    expect(told(s.round())).toEqual(abilities);
  });

  test.each([
    [30, 5],
    [17, 2],
    [5, 1],
  ])("of a dragon down to %i hit points rolls %i dice", (hp, dice) => {
    const [s, hero, dragon] = duel(breather({ perHp: 6 }), { hp: 30 });
    dragon.hp = hp;
    expect([breathes(s), hero.hp]).toEqual([true, 20 - dice]);
  });

  test.each(["chimera", "gorgon"])("of a %s comes on 7 or more, three times a day", (name) => {
    expect(content.monsters[`oed/${name}`].traits).toContainEqual(expect.objectContaining({ on: 7, uses: 3 }));
  });
});

describe("a dragon", () => {
  const dragon = () => withTraits({ trait: "draconic" });

  test.each([
    [14, 4, 16],
    [32, 10, 12],
  ])("of %i hit points attacks as %i hit dice and saves on %i, however hurt", (hp, dice, save) => {
    const [s, , beast] = duel(dragon(), { hp });
    beast.hp = 2;
    expect([attacksBy(s.round(), beast.id)[0].thac0, saveOf(s, beast)]).toEqual([20 - dice, save]);
  });

  test.each([
    [2, 1],
    [3, 0],
  ])("that rolls %i to sense a hidden hero makes %i attacks", (face, attacks) => {
    const [s, hero, beast] = duel(dragon());
    afflict(s, hero, "hidden");
    expect(attacksBy(s.round({ d10: [9, 2], d6: [face] }), beast.id)).toHaveLength(attacks);
  });

  test.each([
    [2, "sneak-failed"],
    [3, "sneak-passed"],
  ])("that rolls %i to sense a sneak gives %s", (face, variant) => {
    const [s] = duel(dragon());
    expect(variants(s.choose("sneak", { d6: [face] }), "parley")).toEqual([variant]);
  });
});

describe("a giant", () => {
  const STONE = { strikes: [{ name: "stone", damage: "2d6" }], shots: 9, slow: true };
  const giant = () => trial({ move: 1, routines: [{ strikes: [{ name: "club" }] }, STONE] });

  test("throws a stone every other round", () => {
    const [s, hero, beast] = duel(giant());
    s.choose("order:fighter:hold");
    const weapons = [1, 2, 3, 4].map(() => {
      [hero.at, beast.at] = [square(2, 4), square(2, 0)];
      return attacksBy(s.round(), beast.id)[0]?.weapon;
    });
    expect(weapons).toEqual(["stone", undefined, "stone", undefined]);
  });

  test("throws none at a hero within 10 ft", () => {
    const [s, , beast] = duel(giant());
    expect(attacksBy(s.round(), beast.id)).toMatchObject([{ weapon: "club" }]);
  });

  test("of OED's has 1d10 plus Strength, and slow stones of 2d6", () => {
    expect(content.monsters["oed/hill-giant"].routines).toMatchObject([
      { strikes: [{ damage: "1d10+4" }] },
      { strikes: [{ damage: "2d6" }], slow: true },
    ]);
  });
});

describe("a slime", () => {
  const slime = () => withTraits({ trait: "corrodes", atOnce: true });

  test.each([
    [2, 20, true],
    [19, 16, false],
  ])("attacked on %i with a +3 sword has %i hit points, and the sword survives: %s", (roll, hp, survives) => {
    const [s, hero, beast] = duel(slime());
    swordOf(hero).plus = 3;
    s.round({ d20: [roll] });
    expect([beast.hp, swordOf(hero) !== undefined]).toEqual([hp, survives]);
  });

  test.each([
    ["plate", false],
    ["leather", true],
  ])("hits %s once, and it survives: %s", (kind, survives) => {
    const [s, hero] = duel(slime());
    hero.items.push({ kind, count: 1, equipped: true });
    s.round({ d20: [1, 20] });
    expect(s.stock(kind) > 0).toBe(survives);
  });

  test("leaves wood alone", () => {
    const [s, , beast] = duel(slime(), { hero: "wizard" });
    s.round({ d20: [20] });
    expect([beast.hp, s.stock("staff")]).toEqual([19, 1]);
  });
});

describe("a vampire", () => {
  const RATS = { monster: "oed/rat", count: "1d10" };
  const WOLVES = { monster: "oed/wolf", count: "3d6" };
  const summoner = (pack) => withTraits({ trait: "summons", among: [pack] });

  test.each([
    [RATS, { d10: [2, 9, 4] }, 4],
    [WOLVES, { d6: [1, 2, 2] }, 5],
  ])("spends its first action, and no other, calling %j", (pack, dice, count) => {
    const [s, , vampire] = duel(summoner(pack));
    expect(attacksBy(s.round(dice), vampire.id)).toEqual([]);
    const second = s.round();
    expect(s.battle.band.monsters.slice(1).map(({ kind }) => kind)).toEqual(Array(count).fill(pack.monster));
    expect(attacksBy(second, vampire.id)).toHaveLength(1);
    expect(s.battle.band.monsters.filter(({ at }) => at === null)).toEqual([]);
  });

  test("summons no more when it is met again the same day", () => {
    const [s] = duel(summoner(RATS));
    s.round();
    rematch(s, DAY / 2);
    expect(told(s.round())).toEqual([]);
  });

  test("summons rats or wolves only if it is a full one", () => {
    const packsOf = (id) => content.monsters[id].traits.find(({ trait }) => trait === "summons")?.among;
    expect([packsOf("oed/vampire"), packsOf("classic/lesser-vampire")]).toEqual([[RATS, WOLVES], undefined]);
  });

  test.each([
    ["classic", "noon", 720, "dead"],
    ["classic", "midnight", 1440, null],
    ["oed", "noon", 720, "dead"],
  ])("under %s rules and the open sky at %s (%i) is gone: %s", (rules, _, clock, gone) => {
    const [s, , vampire] = duel("lesser-vampire", { rules });
    s.area.lighting = "sky";
    s.state.clock = clock;
    s.round();
    expect(vampire.gone).toBe(gone);
  });

  test("is destroyed by a spell of daylight", () => {
    const [s, , vampire] = duel("lesser-vampire");
    s.area.lighting = null;
    cast(s, "noon");
    expect(vampire.gone).toBe("dead");
  });
});
