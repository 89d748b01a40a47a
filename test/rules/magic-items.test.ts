import { describe, expect, test } from "vitest";
import { view } from "../../src/dm/view/view.ts";
import { checkOdds } from "../../src/rules/creature/checks.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { scoreOf } from "../../src/rules/creature/influences.ts";
import { armourOf, capacityOf, saveOf } from "../../src/rules/creature/stats.ts";
import { square } from "../../src/rules/geometry.ts";
import { isLit } from "../../src/rules/light.ts";
import { countItem, stockOf } from "../../src/rules/party/items.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, content, FOUR, scene, variants } from "../support/scene.ts";

/** Everything on the tables of potions, rings, wands, miscellaneous magic and artifacts. */
const NAMED = ["t", "v", "w", "x", "z"].flatMap((table) =>
  content.tables[`classic/${table}`].rows.flatMap(({ effects }) => effects.flatMap(({ item }) => item ?? [])),
);
const covered = new Set();

/** Notes the item at the head of each row as having a scenario. */
function covering(rows) {
  for (const [kind] of rows) covered.add(kind);
  return rows;
}

function item(kind, title, run) {
  covered.add(kind);
  test(`${kind} ${title}`, () => run(kind));
}

const itemOf = (kind, more) => ({ kind, count: 1, ...(content.items[kind].charges && { charges: 2 }), ...more });
const held = (hero, kind) => hero.items.find((thing) => thing.kind === kind);
const uses = (s) => s.choices.filter(({ id }) => id.startsWith("use:"));
const suffer = (s, hero, tag) => s.act((game) => harm(game, hero, 6, { cause: tag, tags: [tag] }));

/** One hero with a known item in the pack. */
function carrying(kind, id = "fighter", more = {}, party = [id]) {
  const s = scene({ party });
  s.state.identified.push(kind);
  s.heroes[id].items.push(itemOf(kind, more));
  return [s, s.heroes[id]];
}

function equip(s, hero, kind) {
  s.choose("pack");
  const events = s.choose(`equip:${hero.id}:${hero.items.findIndex((it) => it.kind === kind && !it.equipped)}`);
  s.choose("back");
  return events;
}

function wearing(kind, ...rest) {
  const [s, hero] = carrying(kind, ...rest);
  equip(s, hero, kind);
  return [s, hero];
}

/** Takes the first use on offer, and in a fight plays the round. */
function use(s, dice) {
  const { id } = uses(s)[0];
  if (!s.battle) return s.choose(id, dice);
  s.choose(id);
  return s.round(dice);
}

function find(s, ...items) {
  return s.act(() => s.area.loot.push(...items));
}

test("a spare silver weapon is kept, where a plain one is left", () => {
  const s = scene({ party: ["fighter"] });
  find(s, { kind: "silver-dagger", count: 1 }, { kind: "dagger", count: 1 });
  expect([s.stock("silver-dagger"), s.area.floor.map(({ kind }) => kind)]).toEqual([1, ["dagger"]]);
});

describe("potions", () => {
  function drink(kind, dice) {
    const s = scene({ party: ["fighter"] });
    const [foe] = s.fight({ orc: 1 }, 99);
    s.heroes.fighter.hp = 10;
    s.give("fighter", kind);
    return { s, hero: s.heroes.fighter, foe, events: use(s, dice) };
  }

  test.each(
    covering([
      ["potion-of-healing", { d4: [2, 3] }, 17],
      ["potion-of-poison", { d20: [16], d6: [4] }, 4],
      ["potion-of-poison", { d20: [17] }, 10],
    ]),
  )("%s on %j takes 10 hit points to %i, and is gone and known", (kind, dice, hp) => {
    const { s, hero } = drink(kind, dice);
    expect([hero.hp, s.stock(kind), s.state.identified]).toEqual([hp, 0, [kind]]);
  });

  item("potion-of-strength", "adds 3 to hit and to damage for ten rounds", (kind) => {
    const { s, foe } = drink(kind);
    s.round({ d20: [9], d8: [2] });
    expect(foe.hp).toBe(94);
    const bonuses = Array.from({ length: 10 }, () => attacksBy(s.round(), "fighter")[0].modifier);
    expect(bonuses).toEqual([...Array(9).fill(3), 0]);
  });

  item("potion-of-speed", "doubles attacks for ten rounds", (kind) => {
    const { s } = drink(kind);
    expect(Array.from({ length: 11 }, () => attacksBy(s.round(), "fighter").length)).toEqual([...Array(10).fill(2), 1]);
  });

  item("potion-of-invisibility", "hides the drinker until the first blow", (kind) => {
    const { s, events } = drink(kind);
    expect(all(events, "attack")).toEqual([]);
    expect(all(s.round(), "attack")).toMatchObject([{ modifier: 4 }, { target: { id: "fighter" } }]);
  });

  item("potion-of-fire-resistance", "keeps off fire and nothing else", (kind) => {
    const { s, hero } = drink(kind);
    for (const tag of ["fire", "cold"]) suffer(s, hero, tag);
    expect(hero.hp).toBe(4);
  });
});

describe("things that are worn", () => {
  const figures = (s, hero) => ({
    ac: armourOf(s, hero),
    save: saveOf(s, hero),
    check: Math.round(20 * checkOdds(s, { hero, ability: "int", modifier: 0 })),
    load: capacityOf(s, hero),
    ...Object.fromEntries(["str", "dex", "wis"].map((ability) => [ability, scoreOf(s, hero, ability)])),
  });

  test.each(
    covering([
      ["ring-of-protection-1", { ac: -1, save: -1 }],
      ["ring-of-protection-2", { ac: -2, save: -2 }],
      ["ring-of-clumsiness", { dex: -6, ac: 1 }],
      ["cloak-of-protection", { ac: -1, save: -1 }],
      ["gauntlets-of-ogre-strength", { str: 6, load: expect.any(Number) }],
      ["portable-hole", { load: 300 }],
      ["stone-of-good-luck", { save: -1, check: 1 }],
      ["pearl-of-wisdom", { wis: 2 }],
      ["luck-blade", { save: -1 }],
    ]),
  )("%s changes %j once it is out of the pack", (kind, changes) => {
    const [s, hero] = carrying(kind);
    const before = figures(s, hero);
    equip(s, hero, kind);
    const moved = Object.entries(figures(s, hero)).map(([name, value]) => [name, value - before[name]]);
    expect(Object.fromEntries(moved.filter(([, by]) => by !== 0))).toEqual(changes);
  });

  item("ring-of-fire-resistance", "halves fire and nothing else", (kind) => {
    const [s, hero] = wearing(kind);
    for (const tag of ["fire", "cold"]) suffer(s, hero, tag);
    expect(hero.hp).toBe(11);
  });

  item("ring-of-feather-falling", "leaves a spiked pit only its spikes", (kind) => {
    const [s, hero] = wearing(kind);
    s.rollOn("classic/l", { d20: [8, 20, 20], d6: [6, 2] });
    expect(hero.hp).toBe(18);
  });

  test.each(
    covering([
      ["boots-of-elvenkind", 4],
      ["cloak-of-elvenkind", 5],
      ["ring-of-invisibility", 4],
    ]),
  )("%s adds %i to sneaking and hiding", (kind, bonus) => {
    const chances = ([s]) => {
      s.fight({ orc: 1 })[0].at = square(0, 0);
      return ["sneak", "order:thief:hide"].map((id) => Math.round(20 * s.choices.find((it) => it.id === id).odds));
    };
    expect(chances(wearing(kind, "thief"))).toEqual(chances(carrying(kind, "thief")).map((faces) => faces + bonus));
  });

  test("the ring of invisibility starts each fight unseen", () => {
    const [s] = wearing("ring-of-invisibility");
    for (const _ of [1, 2]) {
      s.fight({ orc: 1 }, 1);
      const blows = all(s.round({ ...MONSTERS_FIRST, d20: [20] }), "attack");
      expect(blows).toMatchObject([{ who: { id: "fighter" }, modifier: 4 }]);
    }
  });

  item("bracers-of-defenselessness", "make armour and shield count for nothing", (kind) => {
    const [s, hero] = carrying(kind);
    find(s, itemOf("chain"), itemOf("shield"));
    expect(armourOf(s, hero)).toBe(4);
    equip(s, hero, kind);
    expect(armourOf(s, hero)).toBe(10);
  });

  item("rope-of-climbing", "crosses a known pit safely and at once", (kind) => {
    const [s, hero] = wearing(kind);
    const { clock } = s.state;
    s.rollOn("classic/l", { d20: [6, 1] });
    s.choose("rope");
    expect([hero.hp, s.state.clock]).toEqual([20, clock]);
  });

  item("rope-of-constriction", "costs its owner the start of a fight", (kind) => {
    const [s] = wearing(kind);
    s.fight({ orc: 1 });
    const blows = [11, 10, 1].map((roll) => attacksBy(s.round({ d20: [roll] }), "fighter").length);
    expect(blows).toEqual([0, 0, 1]);
  });
});

describe("things with charges", () => {
  // Three orcs, which save on 17: the mark, one behind it and one at its side.
  function aimed(kind, dice) {
    const [s] = carrying(kind, "wizard");
    const foes = s.fight({ orc: 3 }, 40);
    [foes[1].at, foes[2].at] = [square(2, 0), square(1, 1)];
    use(s, dice);
    return foes;
  }

  test.each(
    covering([
      ["wand-of-fire", { d20: [16, 17, 16], d6: Array(12).fill(3) }, [28, 34, 28]],
      ["wand-of-lightning", { d20: [16, 17], d6: Array(10).fill(4) }, [20, 30, 40]],
      ["wand-of-magic-missile", { d6: [3, 4] }, [31, 40, 40]],
    ]),
  )("%s on %j leaves three orcs with %j", (kind, dice, hp) => {
    expect(aimed(kind, dice).map((foe) => foe.hp)).toEqual(hp);
  });

  item("wand-of-fear", "routs those who fail a save", (kind) => {
    const routed = ({ conditions, gone }) => gone === "fled" || conditions.some(({ id }) => id === "fleeing");
    expect(aimed(kind, { d20: [16, 17, 16], d6: [6, 6] }).map(routed)).toEqual([true, false, true]);
  });

  item("wand-of-illumination", "destroys a vampire", (kind) => {
    const [s] = carrying(kind);
    const [vampire] = s.fight({ "lesser-vampire": 1 });
    use(s);
    expect(vampire.gone).toBe("dead");
  });

  item("staff-of-curing", "ends a disease, and then heals 2d6+2", (kind) => {
    const [s, hero] = carrying(kind, "priest");
    Object.assign(hero, { hp: 5, conditions: [{ id: "diseased", rounds: null, source: null }] });
    use(s);
    expect(hero).toMatchObject({ hp: 5, conditions: [] });
    use(s, { d6: [3, 4] });
    expect(hero.hp).toBe(14);
  });

  item("dust-of-appearance", "shows a secret door", (kind) => {
    const [s] = carrying(kind);
    const exit = `exit:${Object.assign(s.door(), { secret: true }).id}`;
    expect(s.open).not.toContain(exit);
    use(s);
    expect(s.open).toContain(exit);
  });

  test.each(covering(["locked", "stuck", "sealed"].map((state) => ["chime-of-opening", state])))(
    "%s opens a %s door for a charge",
    (kind, state) => {
      const [s, hero] = carrying(kind);
      const exit = s.door({ state });
      s.choose(`exit:${exit.id}`);
      use(s);
      expect([s.area.id, held(hero, kind).charges]).toEqual([exit.to, 1]);
    },
  );

  test.each([
    ["wand-of-fear", ["priest", "wizard"]],
    ["wand-of-fire", ["wizard"]],
    ["wand-of-lightning", ["wizard"]],
    ["staff-of-curing", ["priest"]],
    ["wand-of-illumination", FOUR],
    ["wand-of-magic-missile", FOUR],
    ["wizard-scroll", ["wizard"], { spell: "sleep" }],
    ["priest-scroll", ["priest"], { spell: "hold" }],
  ])("%s can be used by %j", (kind, users, more = {}) => {
    const [s, fighter] = carrying(kind, "fighter", more, FOUR);
    for (const id of FOUR.slice(1)) s.heroes[id].items.push(itemOf(kind, more));
    fighter.hp = 5;
    s.fight({ orc: 1 });
    expect(uses(s).map(({ hero }) => hero)).toEqual(users);
  });

  test("a wand is found with 2d6 charges, and is gone with the last", () => {
    const s = scene({ party: ["wizard"] });
    s.rollOn("classic/w", { d20: [20], d6: [1, 2] });
    s.fight({ orc: 1 }, 99);
    expect([1, 2, 3].map(() => variants(use(s), "gear"))).toEqual([[], [], ["spent"]]);
    expect([uses(s), s.stock("wand-of-magic-missile")]).toEqual([[], 0]);
  });
});

describe("arms", () => {
  function blow([s], dice, kind = "orc") {
    const [foe] = s.fight({ [kind]: 1 });
    return { foe, attack: all(s.round(dice), "attack")[0] };
  }

  test.each(
    covering([
      ["axe-of-hurling", { d8: [8] }, 2, 10],
      ["mace-of-disruption", { d6: [6] }, 1, 7],
      ["sword-of-berserking", { d8: [8] }, 2, 10],
      ["sword-of-quickness", { d6: [6] }, 2, 8],
      ["flame-tongue", { d8: [8], d4: [3] }, 1, 12],
      ["luck-blade", { d8: [8] }, 1, 9],
    ]),
  )("%s on %j strikes at +%i for %i", (kind, dice, modifier, damage) => {
    const { foe, attack } = blow(wearing(kind), { d20: [15], ...dice });
    expect([attack.modifier, 20 - foe.hp]).toEqual([modifier, damage]);
  });

  test("the axe of hurling strikes from afar, round after round", () => {
    const [s, hero] = wearing("axe-of-hurling");
    const [foe] = s.fight({ orc: 1 });
    Object.assign(foe, { at: square(0, 0), conditions: [{ id: "paralysed", rounds: null, source: null }] });
    for (const _ of [1, 2]) s.round({ d20: [15] });
    expect([foe.hp, hero.at]).toEqual([14, square(2, 2)]);
  });

  test.each([
    [12, "dead"],
    [13, null],
  ])("a zombie that rolls %i against the mace of disruption is gone: %s", (save, gone) => {
    expect(blow(wearing("mace-of-disruption"), { d20: [15, save] }, "zombie").foe.gone).toBe(gone);
  });

  test("the sword of berserking takes no orders, will not run, and ends by striking a friend", () => {
    const [s] = wearing("sword-of-berserking", "fighter", {}, ["fighter", "priest"]);
    s.fight({ orc: 1 }, 1);
    s.round();
    expect(s.open.filter((id) => id === "retreat" || id.startsWith("order:fighter"))).toEqual([]);
    const blows = attacksBy(s.round({ d20: [20] }), "fighter");
    expect(blows.map(({ target }) => target.id).slice(1)).toEqual(["priest"]);
  });

  test("the sword of quickness strikes first on the worst of rolls", () => {
    expect(blow(wearing("sword-of-quickness"), { d10: [10, 1] }).attack.who.id).toBe("fighter");
  });

  test("the flame tongue lights the way", () => {
    const [s] = wearing("flame-tongue");
    s.group.light = 0;
    expect(isLit(s)).toBe(true);
  });

  test("the luck blade's last wish heals and calms everyone, and leaves the sword", () => {
    const [s, hero] = wearing("luck-blade", "fighter", { charges: 1 }, ["fighter", "thief"]);
    for (const each of Object.values(s.heroes)) each.hp = 2;
    Object.assign(s.heroes.thief.markers, { fear: 1, exhaustion: 2 });
    use(s, { d8: [2, 2, 2, 2, 3, 3, 3, 3] });
    expect([s.hp, s.heroes.thief.markers]).toMatchObject([[10, 14], { fear: 0, exhaustion: 0 }]);
    expect([held(hero, "luck-blade").equipped, uses(s)]).toEqual([true, []]);
  });

  test.each([-1, 1, 2, 3])("a plus of %i counts to hit, to damage and to armour class", (plus) => {
    const { foe, attack } = blow(wearing("battle-axe", "fighter", { plus }), { d20: [15], d8: [5] });
    expect([attack.modifier, 20 - foe.hp]).toEqual([plus, 5 + plus]);
    expect(["chain", "shield"].map((kind) => armourOf(...wearing(kind, "fighter", { plus })))).toEqual([
      5 - plus,
      9 - plus,
    ]);
  });

  test.each([
    [1, "-1 shield"],
    [20, "+3 shield"],
  ])("a shield enchanted on a %i is rune-marked until it proves a %s", (roll, name) => {
    const s = scene({ party: ["fighter"] });
    s.run([{ do: "run", id: "magic-shield" }], { d20: [roll] });
    const events = s.choose(s.open.find((id) => id.startsWith("wear:")));
    expect(all(events, "identified")).toMatchObject([{ look: "rune-marked shield", item: name }]);
  });
});

test("every named item has a scenario", () => {
  expect(NAMED).toHaveLength(36);
  expect([...covered].sort()).toEqual([...NAMED].sort());
});

describe("scrolls", () => {
  test("one casts once, at the sixth level, whatever its reader's", () => {
    const [s] = carrying("wizard-scroll", "wizard", { spell: "fireball" });
    const [foe] = s.fight({ orc: 1 }, 40);
    use(s, { d6: Array(6).fill(3) });
    expect([foe.hp, s.stock("wizard-scroll")]).toEqual([22, 0]);
  });

  function holding(kind, spell) {
    const s = scene();
    s.heroes.wizard.items.push(itemOf(kind, { spell }));
    return s;
  }

  test.each(["fireball", "quicken", "ward"])("a cursed one passes for %s, and curses its reader instead", (spell) => {
    const [s, honest] = ["cursed-scroll", "wizard-scroll"].map((kind) => holding(kind, spell));
    const [[foe]] = [s, honest].map((each) => each.fight({ orc: 1 }));
    expect([s.choices, view(content, s.state)]).toEqual([honest.choices, view(content, honest.state)]);
    expect(all(use(s), "condition")).toMatchObject([{ variant: "cursed", who: { id: "wizard" } }]);
    expect([foe.hp, s.stock("cursed-scroll")]).toEqual([20, 0]);
  });

  test.each([
    ["wizard-scroll", "open"],
    ["cursed-scroll", "locked"],
  ])("a %s of Knock leaves a locked door %s", (kind, state) => {
    const s = holding(kind, "knock");
    const exit = s.door({ state: "locked" });
    s.choose(`exit:${exit.id}`);
    use(s);
    expect(exit.state).toBe(state);
  });
});

describe("unknown things", () => {
  test.each(NAMED)("%s is not named or described until it is known", (kind) => {
    const s = scene();
    const shown = [find(s, itemOf(kind)).map(({ rolls: _, ...event }) => event)];
    for (const next of [() => s.choose("pack"), () => s.choose("back"), () => s.fight({ orc: 1 })]) {
      next();
      shown.push(s.choices, view(content, s.state));
    }
    const { name, about } = content.items[kind];
    expect(s.stock(kind)).toBe(1);
    expect([kind, name, about].filter((secret) => JSON.stringify(shown).includes(secret))).toEqual([]);
  });

  test.each(["potion-", "ring-", "wand-"])("each %s has a look of its own, which changes with the seed", (sort) => {
    const looks = (seed) => {
      const s = scene({ seed });
      return NAMED.filter((kind) => kind.startsWith(sort)).map((kind) => countItem(s, itemOf(kind)).name);
    };
    expect([...new Set(looks("one"))]).toEqual(looks("one"));
    expect(looks("two")).not.toEqual(looks("one"));
  });

  test("a wand tried with no foe about spends a charge, hurts nobody, and is known", () => {
    const s = scene({ party: ["wizard"] });
    find(s, itemOf("wand-of-fire"));
    expect(all(use(s), "identified", "item")).toEqual(["wand of fire"]);
    expect([s.hp, held(s.heroes.wizard, "wand-of-fire").charges]).toEqual([[20], 1]);
  });

  test("a ring is not put on unasked, but wearing one makes the next known", () => {
    const s = scene();
    const worn = () => Object.values(s.heroes).filter((hero) => held(hero, "ring-of-protection-1")?.equipped).length;
    find(s, itemOf("ring-of-protection-1"));
    expect(worn()).toBe(0);
    const events = s.choose(s.open.find((id) => id.startsWith("wear:")));
    expect(all(events, "identified")).toMatchObject([
      { item: "ring of protection +1", about: expect.stringMatching(/armour class/i) },
    ]);
    find(s, itemOf("ring-of-protection-1"));
    expect(worn()).toBe(2);
  });
});

describe("cursed gear", () => {
  test.each([
    ["ring-of-clumsiness", {}, "ring-of-protection-1"],
    ["bracers-of-defenselessness", {}],
    ["rope-of-constriction", {}],
    ["sword-of-berserking", {}, "flame-tongue"],
    ["battle-axe", { plus: -1 }, "flame-tongue"],
    ["leather", { plus: -1 }, "chain"],
  ])("%s %j cannot be dropped, given or replaced until Absolve crumbles it", (kind, more, rival) => {
    const [s, hero] = wearing(kind, "fighter", more, ["fighter", "priest"]);
    if (rival) hero.items.push(itemOf(rival));
    const offers = (thing) => s.open.filter((id) => id.includes(`:fighter:${hero.items.indexOf(held(hero, thing))}`));
    s.choose("pack");
    expect(offers(kind)).toEqual([expect.stringMatching(/^tug:/)]);
    expect(offers(rival).filter((id) => id.startsWith("equip:"))).toEqual([]);
    s.choose(offers(kind)[0]);
    s.choose("back");
    expect(held(hero, kind).equipped).toBe(true);

    s.teach("priest", "absolve");
    s.choose("cast:priest:absolve:fighter");
    expect([s.stock(kind), held(hero, "long-sword").equipped]).toEqual([0, true]);
  });
});

describe("finds", () => {
  test.each([
    ["wand-of-fire", "wizard"],
    ["staff-of-curing", "priest"],
    ["wizard-scroll", "wizard", { spell: "sleep" }],
    ["priest-scroll", "priest", { spell: "cure" }],
    ["boots-of-elvenkind", "thief"],
    ["cloak-of-elvenkind", "thief"],
    ["gauntlets-of-ogre-strength", "fighter"],
  ])("a known %s goes to the %s", (kind, owner, more = {}) => {
    const s = scene({ party: ["wizard", "fighter", "priest", "thief"] });
    s.state.identified.push(kind);
    find(s, itemOf(kind, more));
    expect(FOUR.filter((id) => held(s.heroes[id], kind))).toEqual([owner]);
  });

  test("coin goes in equal shares, and the odd pieces to the front", () => {
    const s = scene();
    find(s, { kind: "gold", count: 102 });
    expect(Object.values(s.heroes).map((hero) => stockOf([hero], "gold"))).toEqual([26, 26, 25, 25]);
  });
});
