import { describe, expect, test } from "vitest";
import { view } from "../../src/dm/view/view.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { DAY } from "../../src/rules/game.ts";
import { square } from "../../src/rules/geometry.ts";
import { attacksBy, conditionsOf, content, duel, FOUR, scene, variants } from "../support/scene.ts";
import { trial } from "../support/trial-monster.ts";

function cast(s, spell, dice) {
  s.teach("fighter", spell);
  s.choose(s.open.find((id) => id.startsWith(`cast:fighter:${spell}`)));
  return s.round(dice);
}

const withTraits = (...traits) => trial({ traits });
const targetsOf = (events, { id }) => attacksBy(events, id).map(({ target }) => target.id);
const oddsOf = (s, id) => s.choices.find((choice) => choice.id === id).odds;
const seen = (s) => view(content, s.state).foes[0];

describe("a monster that hates elves", () => {
  const hater = () => withTraits({ trait: "hates", ancestries: ["elf"] });

  test("turns from the hero it faces to an elf in reach", () => {
    const s = scene({ party: ["fighter", "wizard"] });
    const [beast] = s.fight({ [hater()]: 1 });
    beast.facing = "fighter";
    expect(targetsOf(s.round(), beast)).toEqual(["wizard"]);
  });

  test("is 3 harder to talk to with one present", () => {
    const kind = hater();
    expect(["fighter", "wizard"].map((hero) => oddsOf(duel(kind, { hero })[0], "talk"))).toEqual([0.45, 0.3]);
  });
});

test.each([
  ["wizard", 12, 1],
  ["wizard", 13, 0],
  ["fighter", 6, 1],
  ["fighter", 7, 0],
])("a unicorn favours elves: the %s's one try, on %i, wins %i", (hero, roll, friends) => {
  const s = scene({ party: [hero] });
  s.meet({ unicorn: 1 });
  s.choose("befriend", { d20: [roll] });
  expect([s.stock("unicorn-friend"), s.area.bands, s.open.includes("befriend")]).toEqual([friends, [], false]);
});

test("an invisible monster is -4 to be hit until magic shows it up", () => {
  const [s, hero] = duel(withTraits({ trait: "invisible" }));
  const modifier = () => attacksBy(s.round(), hero.id)[0].modifier;
  expect(modifier()).toBe(-4);
  cast(s, "true-sight");
  expect(modifier()).toBe(0);
});

test.each([
  [20, 4],
  [16, 4],
  [15, 3],
  [6, 2],
  [1, 1],
])("a four-headed monster with %i of 20 hit points bites %i times", (hp, bites) => {
  const routines = [{ strikes: Array(4).fill({ name: "bite" }) }];
  const [s, , hydra] = duel(trial({ routines, traits: [{ trait: "many-headed" }] }));
  hydra.hp = hp;
  expect(attacksBy(s.round(), hydra.id)).toHaveLength(bites);
});

test.each([
  ["one", 4, [17, 20, 20, 20]],
  ["line", 4, [17, 17, 20, 20]],
  ["line", 3, [17, 20, 20, 20]],
  ["all", 4, [17, 17, 17, 17]],
])("a breath that hits %s to a range of %i leaves %j", (hits, range, hp) => {
  const effects = [{ do: "damage", dice: "3" }];
  const s = scene();
  const [beast] = s.fight({
    [withTraits({ trait: "unleashes", told: "breathes", name: "acid", uses: 1, range, hits, effects })]: 1,
  });
  beast.at = square(2, 0);
  const posts = [square(2, 1), square(2, 4), square(0, 0), square(4, 2)];
  for (const [index, id] of FOUR.entries()) s.heroes[id].at = posts[index];
  s.ready();
  for (const id of FOUR) s.choose(`order:${id}:hold`);
  s.round();
  expect(s.hp).toEqual(hp);
});

describe("a charmed hero", () => {
  function charmed() {
    const effects = [{ do: "condition", id: "charmed", tags: ["charm"], resist: "save" }];
    const song = { trait: "unleashes", told: "breathes", name: "song", uses: 1, range: 3, hits: "one", effects };
    const s = scene({ party: ["fighter", "priest"] });
    const [siren] = s.fight({ [withTraits(song)]: 1 });
    s.round();
    return [s, s.heroes.fighter, siren];
  }

  test("does nothing, and is left for last", () => {
    const [s, hero, siren] = charmed();
    const events = s.round();
    expect([conditionsOf(hero), attacksBy(events, hero.id), targetsOf(events, siren)]).toEqual([
      { charmed: null },
      [],
      ["priest"],
    ]);
  });

  test("wakes when hurt", () => {
    const [s, hero] = charmed();
    s.act((game) => harm(game, hero, 1, { cause: "a test", tags: [] }));
    expect(attacksBy(s.round(), hero.id)).toHaveLength(1);
  });

  test("is freed when the charmer runs, and is not carried off", () => {
    const [s, hero, siren] = charmed();
    siren.conditions.push({ id: "fleeing", rounds: null, source: null });
    expect([variants(s.round(), "ability"), siren.gone, conditionsOf(hero)]).toEqual([[], "fled", {}]);
  });
});

describe("a monster under a spell", () => {
  test.each([
    ["1", [5, 3], { webbed: null }],
    ["1", [6, 3], {}],
    ["6", [3, 3], {}],
  ])("of webs, with %s hit dice, spends its turn on a struggle of %j and is %j", (hitDice, d6, conditions) => {
    const [s, , beast] = duel(trial({ hitDice }));
    expect([attacksBy(cast(s, "web", { d6 }), beast.id), conditionsOf(beast)]).toEqual([[], conditions]);
  });

  test.each([
    [1, ["party"]],
    [2, ["monsters"]],
    [3, []],
    [4, []],
  ])("of bedlam, on %i, attacks %j", (whim, sides) => {
    const [s, , beast] = duel(trial(), { count: 2 });
    cast(s, "bedlam");
    expect(attacksBy(s.round({ d4: [whim] }), beast.id).map(({ target }) => target.side)).toEqual(sides);
  });

  test("of treachery strikes its own side until the spell ends", () => {
    const [s, hero, beast, other] = duel(trial(), { count: 2 });
    const events = [cast(s, "turncoat"), s.round(), s.round()].flat();
    expect(targetsOf(events, beast)).toEqual([other.id, other.id, hero.id]);
  });

  test("of treachery, with no side to turn on, attacks nobody", () => {
    const [s, , beast] = duel(trial());
    expect(attacksBy(cast(s, "turncoat"), beast.id)).toEqual([]);
  });
});

describe("a lesser vampire", () => {
  test.each([
    ["fist", [0], 0, { d4: [4] }, 14],
    ["long sword", [0, 1], 1, { d8: [8] }, 10],
  ])("strikes with its %s", (weapon, routines, modifier, dice, hp) => {
    const [s, hero, vampire] = duel("lesser-vampire");
    vampire.routines = routines;
    expect(attacksBy(s.round({ d20: [20], ...dice }), vampire.id)).toMatchObject([{ weapon, modifier }]);
    expect(hero.hp).toBe(hp);
  });

  test("makes another of its victim a day later", () => {
    const s = scene({ party: ["fighter", "priest"] });
    const [vampire] = s.fight({ "lesser-vampire": 1 });
    s.heroes.fighter.scores.con = 1;
    s.round({ d20: [20] });
    vampire.hp = 1;
    s.round({ d20: [20] });
    expect(s.hall.bands).toMatchObject([{ rolled: [{ kind: vampire.kind }], wakesAt: s.state.clock + DAY }]);
  });
});

describe("movement", () => {
  test.each([
    ["walks", false, {}],
    ["flies", true, { fly: 12 }],
    ["climbs", true, { climbs: true }],
  ])("a monster that %s gets past a hero who bars a corridor: %s", (_, passes, block) => {
    const s = scene({ party: ["fighter", "priest"] });
    const [beast] = s.fight({ [trial(block)]: 1 });
    s.battle.field = [0, 1, 2, 3, 4].map((y) => square(2, y));
    s.heroes.priest.at = square(2, 4);
    s.heroes.fighter.conditions.push({ id: "paralysed", rounds: null, source: null });
    expect(targetsOf(s.round({ d10: [9, 2] }), beast)).toEqual(passes ? ["priest"] : []);
  });

  test.each([
    ["on foot", {}, false, 0],
    ["on the wing", { fly: 12 }, false, 1],
    ["in its webs", { traits: [{ trait: "webs", move: 12, condition: "webbed" }] }, true, 1],
    ["out of its webs", { traits: [{ trait: "webs", move: 12, condition: "webbed" }] }, false, 0],
  ])("a slow monster %s closes 40 ft and attacks, or only closes", (_, block, webbed, attacks) => {
    const [s, hero, beast] = duel(trial({ move: 2, ...block }));
    [hero.at, beast.at] = [square(2, 4), square(2, 0)];
    s.battle.webs = webbed ? [beast.at] : [];
    expect(attacksBy(s.round({ d10: [9, 2] }), beast.id)).toHaveLength(attacks);
  });
});

test.each([
  [[], "calm"],
  [[{ trait: "relentless" }], "lair"],
])("a neutral monster with %j and a kindly reaction is met as %s", (traits, variant) => {
  const dice = traits.length === 0 ? { d6: [6, 6] } : {};
  const kind = trial({ attitude: "neutral", hitPoints: "4", traits });
  const events = scene().meet({ [kind]: 1 }, dice);
  expect([
    variants(events, "encounter"),
    events.flatMap(({ rolls }) => rolls).some(({ dice }) => dice === "2d6"),
  ]).toEqual([[variant], traits.length === 0]);
});

describe("looking at a monster", () => {
  test("shows its attacks and ways only once the party has fought its kind", () => {
    const kind = trial({
      routines: [
        {
          strikes: [
            { name: "claw", damage: "1d4" },
            { name: "claw", damage: "1d4" },
          ],
        },
      ],
      traits: [{ trait: "resists", to: ["cold"] }],
    });
    const [s] = duel(kind, { hp: 1 });
    expect(seen(s)).toMatchObject({ learned: [], overcome: 0, ac: 9, hitDice: "1" });
    s.round({ d20: [19] });
    s.fight({ [kind]: 1 });
    expect(seen(s)).toMatchObject({ learned: ["2 x claw 1d4", "half damage from cold"], overcome: 1 });
  });

  test.each([
    [0, false],
    [1, true],
  ])("after running from %i rounds with its kind shows its ways: %s", (rounds, learned) => {
    const [s] = duel("orc");
    if (rounds > 0) s.round();
    s.choose("retreat");
    s.fight({ orc: 1, goblin: 1 });
    expect(view(content, s.state).foes.map((foe) => foe.learned.length > 0)).toEqual([learned, false]);
  });

  test.each([
    ["a plain one", {}, 0.55, 0.6],
    ["a tough one", { ac: 2, thac0: 14 }, 0.2, 0.85],
    ["an invisible one", { traits: [{ trait: "invisible" }] }, 0.35, 0.6],
    ["a goblin in daylight", { traits: [{ trait: "light-shy" }] }, 0.55, 0.4],
  ])("shows the odds both ways: %s", (_, block, toHit, toBeHit) => {
    const [s] = duel(trial(block));
    s.area.lighting = "daylight";
    expect(seen(s).odds).toEqual({ hero: "fighter", toHit, toBeHit });
  });

  test.each([
    [20, "unhurt"],
    [11, "hurt"],
    [10, "badly hurt"],
  ])("with %i of 20 hit points shows only that it is %s", (hp, wounds) => {
    const [s, , beast] = duel(trial());
    beast.hp = hp;
    expect([seen(s).wounds, "hp" in seen(s)]).toEqual([wounds, false]);
  });
});
