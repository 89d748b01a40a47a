import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { isUnseen } from "../../src/rules/creature/monsters.ts";
import { saveOf } from "../../src/rules/creature/stats.ts";
import { square } from "../../src/rules/geometry.ts";
import { isLit } from "../../src/rules/light.ts";
import { loseLevel } from "../../src/rules/party/heroes.ts";
import { all, attacksBy, blankWorld, conditionsOf, content, duel, ROOM, scene, variants } from "../support/scene.ts";

const covered = new Set();

/** Notes the spell at the head of each row as having a scenario. */
function covering(rows) {
  for (const [id] of rows) covered.add(id);
  return rows;
}

function spell(id, title, run) {
  covered.add(id);
  test(`${id} ${title}`, () => run(id));
}

const classOf = (id) => content.spells[id].class;
const afflict = (hero, ...ids) => hero.conditions.push(...ids.map((id) => ({ id, rounds: null, source: null })));
const faces = (count, face) => Array(count).fill(face);

/** Casts a spell, and in a fight plays the round that it lands in. */
function cast(s, id, target = classOf(id), dice = {}) {
  const choice = `cast:${classOf(id)}:${id}:${target}`;
  s.teach(classOf(id), id);
  if (!s.battle) return s.choose(choice, dice);
  s.choose(choice);
  return s.round(dice);
}

function rest(s) {
  s.state.lastRest -= DEFAULT_RULES["rest.awake"];
  s.choose("camp");
}

/** A lone caster's spell at the first of some foes of 99 hit points. */
function castAt(kind, id, dice, wishes = {}) {
  const [s, hero, ...foes] = duel(kind, { hero: classOf(id), hp: 99, ...wishes });
  return { s, hero, foes, foe: foes[0], events: cast(s, id, foes[0].id, dice) };
}

// An orc or a zombie saves on 17.
describe("spells that wound", () => {
  test.each(
    covering([
      ["magic-missile", 1, { d6: [4] }, 5],
      ["magic-missile", 2, { d6: [4] }, 5],
      ["magic-missile", 3, { d6: [4, 2] }, 8],
      ["magic-missile", 12, { d6: faces(5, 2) }, 15],
      ["flame-fan", 9, { d20: [16], d6: [5] }, 7],
      ["flame-fan", 1, { d20: [17], d6: [5] }, 3],
      ["spark", 9, { d20: [16], d6: [4, 5] }, 9],
      ["spark", 1, { d20: [17], d6: [4, 5] }, 4],
      ["frost", 9, { d4: [3] }, 3],
      ...["fireball", "lightning-bolt", "last-rites"].flatMap((id) => [
        [id, 7, { d20: [16], d6: faces(7, 3) }, 21],
        [id, 7, { d20: [17], d6: faces(7, 3) }, 10],
        [id, 12, { d6: faces(10, 3) }, 30],
      ]),
      // The first two d10s are initiative.
      ["hailstorm", 7, { d10: [2, 9, 10, 5, 3] }, 18],
      ["pillar-of-fire", 9, { d20: [16], d8: faces(6, 7) }, 42],
      ["pillar-of-fire", 9, { d20: [17], d8: faces(6, 7) }, 21],
    ]),
  )("%s at level %i on %j does %i", (id, level, dice, damage) => {
    expect(99 - castAt(id === "last-rites" ? "zombie" : "orc", id, dice, { level }).foe.hp).toBe(damage);
  });

  test.each([
    ["last-rites", "orc"],
    ["flame-fan", "red-dragon"],
    ["fireball", "red-dragon"],
    ["pillar-of-fire", "red-dragon"],
  ])("%s does nothing to the %s", (id, kind) => {
    expect(castAt(kind, id).foe.hp).toBe(99);
  });

  test("flame fan reaches 30 ft and no further", () => {
    const [s, , near, far] = duel("orc", { hero: "wizard", count: 2 });
    [near.at, far.at] = [square(1, 0), square(0, 0)];
    s.teach("wizard", "flame-fan");
    expect(s.choices.filter(({ kind }) => kind === "cast").map(({ target }) => target)).toEqual([near.id]);
  });
});

describe("spells that disable", () => {
  test.each(
    covering([
      ["web", 17, "webbed"],
      ["turncoat", 17, "berserk"],
      ["bedlam", 19, "erratic"],
      ["fetter", 20, "paralysed"],
      ["hold", 17, "paralysed"],
      ["dread", 17, "fleeing"],
    ]),
  )("%s leaves an orc that rolls under %i %s", (id, save, condition) => {
    const after = (roll) => variants(castAt("orc", id, { d20: [roll] }).events, "condition");
    expect([after(save - 1), after(save)]).toEqual([[condition], []]);
  });

  test.each(
    covering([
      ["sleep", [1, 2, 3], 9],
      ["hold", [2, 3], 5],
      ["fetter", [2, 3], 7],
    ]),
  )("%s on d4s of %j costs a foe %i rounds", (id, d4, rounds) => {
    const { s, foe } = castAt("orc", id, { d4 });
    let lost = 1;
    while (lost < 20 && attacksBy(s.round(), foe.id).length === 0) lost++;
    expect(lost).toBe(rounds);
  });

  test.each(["turncoat", "bedlam"])("%s lasts 2d4 rounds, counting this one", (id) => {
    expect(Object.values(conditionsOf(castAt("orc", id, { d4: [3, 4] }).foe))).toEqual([6]);
  });

  test.each([
    ["sleep", "bugbear", ["asleep"]],
    ["sleep", "ogre", []],
    ["sleep", "skeleton", []],
    ["turncoat", "owlbear", ["berserk"]],
    ["turncoat", "minotaur", []],
  ])("%s leaves the %s %j", (id, kind, conditions) => {
    expect(variants(castAt(kind, id).events, "condition")).toEqual(conditions);
  });

  test.each([1, 3])("sleep on a %i takes one foe more than that", (roll) => {
    const [s, , ...foes] = duel("orc", { hero: "wizard", count: 6 });
    for (const [index, foe] of foes.entries()) foe.at = square(1 + (index % 3), 1);
    expect(variants(cast(s, "sleep", foes[1].id, { d4: [roll] }), "condition")).toHaveLength(roll + 1);
  });

  test("a target that sleep would be wasted on is listed last", () => {
    const s = scene({ party: ["wizard"] });
    const [ogre, orc] = s.fight({ ogre: 1, orc: 1 });
    s.teach("wizard", "sleep");
    expect(s.choices.filter(({ kind }) => kind === "cast").map(({ target }) => target)).toEqual([orc.id, ogre.id]);
  });

  test("a sleeper is hit at +4 and wakes when hurt", () => {
    const { s, foe } = castAt("orc", "sleep");
    expect(all(s.round({ d20: [9] }), "attack")[0]).toMatchObject({ modifier: 4, hit: true });
    expect(foe.conditions).toEqual([]);
  });

  test("a webbed foe strikes nobody until it tears free", () => {
    const { s, foe, events } = castAt("orc", "web");
    expect([attacksBy(events, foe.id), attacksBy(s.round({ d6: [6, 1] }), foe.id)]).toEqual([[], []]);
    expect(attacksBy(s.round(), foe.id)).toHaveLength(1);
  });

  test("a turncoat strikes its own side", () => {
    const { s, foes } = castAt("orc", "turncoat", { d4: [4, 4] }, { count: 2 });
    expect(attacksBy(s.round(), foes[0].id)).toMatchObject([{ target: { id: foes[1].id } }]);
  });

  test("dread drives a foe off", () => {
    expect(castAt("orc", "dread").foe.gone).toBe("fled");
  });

  // An owlbear has 5 hit dice and saves on 14; a minotaur has 6.
  test.each(
    covering([
      ["killing-fog", "owlbear", { d20: [17] }, "dead"],
      ["killing-fog", "owlbear", { d20: [18] }, null],
      ["killing-fog", "minotaur", {}, null],
      ["killing-fog", "oed/wight", {}, null],
      ["unmake", "troll", { d20: [13] }, "dead"],
      ["unmake", "troll", { d20: [14] }, null],
    ]),
  )("%s at the %s on %j leaves it gone: %s", (id, kind, dice, gone) => {
    expect(castAt(kind, id, dice).foe.gone).toBe(gone);
  });
});

describe("areas", () => {
  // The caster stands at 2,2 and aims at the first of these.
  const POSTS = { mark: [2, 1], sharing: [2, 1], flank: [1, 1], behind: [2, 0], corner: [1, 0] };
  const SHAPES = {
    foe: { caught: ["mark"] },
    square: { caught: ["mark", "sharing"], area: [square(2, 1)] },
    line: { caught: ["mark", "sharing", "behind"], area: [square(2, 1), square(2, 0)] },
    burst: {
      caught: ["mark", "sharing", "flank", "behind"],
      area: [square(2, 1), square(2, 0), square(1, 1), square(3, 1), square(2, 2)],
    },
  };

  test.each(
    Object.entries({
      foe: ["magic-missile", "spark", "turncoat", "fetter", "unmake", "hold"],
      square: ["flame-fan", "dread", "pillar-of-fire"],
      line: ["lightning-bolt"],
      burst: ["sleep", "frost", "web", "fireball", "hailstorm", "bedlam", "killing-fog", "last-rites"],
    }).flatMap(([shape, ids]) => ids.map((id) => [id, shape])),
  )("%s covers one %s, and spares the caster", (id, shape) => {
    const [s, hero, ...foes] = duel(id === "last-rites" ? "zombie" : "orc", { hero: classOf(id), count: 5, hp: 99 });
    for (const [index, post] of Object.values(POSTS).entries()) foes[index].at = square(...post);
    s.teach(hero.id, id);
    const { area } = s.choices.find((choice) => choice.id === `cast:${hero.id}:${id}:${foes[0].id}`);
    // Those who are missed must not run for want of morale.
    s.battle.moraleChecked = true;
    cast(s, id, foes[0].id, id === "sleep" ? { d4: [4] } : {});
    const touched = ({ hp, conditions, gone }) => hp < 99 || conditions.length > 0 || gone !== null;
    expect(Object.keys(POSTS).filter((_, index) => touched(foes[index]))).toEqual(SHAPES[shape].caught);
    expect([area && new Set(area), hero.hp]).toEqual([SHAPES[shape].area && new Set(SHAPES[shape].area), 20]);
  });
});

describe("spells that heal", () => {
  function wounded(id, level = 1) {
    const s = scene({ party: ["fighter", "priest"], level });
    // The bare heroes include no paladin.
    if (classOf(id) === "paladin") s.heroes.priest.class = "paladin";
    for (const hero of Object.values(s.heroes)) Object.assign(hero, { hp: 10, maxHp: 99 });
    s.teach("priest", id);
    return [s, (dice) => s.choose(`cast:priest:${id}:${id === "communion" ? "priest" : "fighter"}`, dice)];
  }

  test.each(
    covering([
      ["cure", 9, { d8: [7] }, [17, 10]],
      ["mend", 3, { d8: [7, 2] }, [20, 10]],
      ["communion", 7, { d8: [7, 2, 3, 3] }, [19, 16]],
      ["make-whole", 11, { d8: faces(10, 5) }, [60, 10]],
      ["healing-hands", 1, { d4: [3] }, [15, 10]],
      ["healing-hands", 4, { d4: [3, 2] }, [19, 10]],
      ["healing-hands", 12, { d4: faces(6, 2) }, [34, 10]],
    ]),
  )("%s at level %i on %j takes two heroes from 10 to %j", (id, level, dice, hp) => {
    const [s, heal] = wounded(id, level);
    heal(dice);
    expect(s.hp).toEqual(hp);
  });

  test.each(["cure", "mend", "make-whole"])("%s ends a disease instead", (id) => {
    const [s, heal] = wounded(id);
    afflict(s.heroes.fighter, "diseased");
    heal();
    expect(s.heroes.fighter).toMatchObject({ hp: 10, conditions: [] });
  });

  test("make whole restores the Constitution that a vampire took", () => {
    const s = scene({ party: ["fighter", "priest"] });
    const [vampire] = s.fight({ "lesser-vampire": 1 });
    s.round({ d20: [20] });
    const sapped = Object.values(s.heroes).find((hero) => "sapped" in conditionsOf(hero));
    vampire.conditions.push({ id: "paralysed", rounds: null, source: null });
    cast(s, "make-whole", sapped.id);
    expect(sapped).toMatchObject({ conditions: [], scores: { con: 12 } });
  });

  spell("calm", "lifts one stress marker", (id) => {
    const s = scene();
    s.heroes.thief.markers.exhaustion = 2;
    cast(s, id, "thief");
    expect(s.heroes.thief.markers.exhaustion).toBe(1);
  });

  spell("loosen", "frees every hero", (id) => {
    const s = scene();
    s.fight({ orc: 1 });
    afflict(s.heroes.fighter, "paralysed", "webbed", "diseased");
    afflict(s.heroes.thief, "asleep", "fleeing");
    afflict(s.heroes.wizard, "charmed", "berserk", "erratic");
    cast(s, id);
    expect(Object.values(s.heroes).map(conditionsOf)).toEqual([{ diseased: null }, {}, {}, {}]);
  });

  spell("absolve", "lifts every curse from one hero", (id) => {
    const s = scene();
    afflict(s.heroes.fighter, "cursed", "shrunk", "polymorphed", "lucky");
    afflict(s.heroes.thief, "cursed");
    cast(s, id, "fighter");
    expect([s.heroes.fighter, s.heroes.thief].map(conditionsOf)).toEqual([{ lucky: null }, { cursed: null }]);
  });
});

describe("spells that help in a fight", () => {
  function against(hp = 99) {
    const s = scene();
    return [s, ...s.fight({ orc: 1 }, hp)];
  }

  spell("ward", "makes armour 4 better until the fight is over", (id) => {
    const [s, hero] = duel("orc", { hero: "wizard", hp: 1 });
    expect(all(cast(s, id), "attack", "ac")).toEqual([6]);
    s.round({ d20: [20] });
    expect(hero.conditions).toEqual([]);
  });

  spell("bless", "gives every hero +2 to hit and to saves", (id) => {
    const [s] = against();
    cast(s, id);
    expect(Object.values(s.heroes).map((hero) => saveOf(s, hero))).toEqual(faces(4, 15));
    expect(attacksBy(s.round(), "fighter")).toMatchObject([{ modifier: 2 }]);
  });

  spell("quicken", "gives every hero two attacks for three rounds", (id) => {
    const [s] = against();
    cast(s, id);
    const blows = faces(4).map(() => s.round());
    for (const hero of ["fighter", "priest"])
      expect(blows.map((events) => attacksBy(events, hero).length)).toEqual([2, 2, 2, 1]);
  });

  spell("vanish", "hides a hero until a blow at +4", (id) => {
    const [s] = duel("orc", { hero: "wizard" });
    expect(all(cast(s, id), "attack")).toEqual([]);
    expect(all(s.round(), "attack")).toMatchObject([{ modifier: 4 }, { target: { id: "wizard" } }]);
  });

  test("a vanished thief's blow is a backstab", () => {
    const s = scene({ party: ["thief", "wizard"] });
    const [orc] = s.fight({ orc: 1 });
    cast(s, "vanish", "thief");
    s.round({ d20: [20], d6: [4] });
    expect(orc.hp).toBe(12);
  });

  spell("hearthguard", "halves fire and cold for every hero until the next rest", (id) => {
    const s = scene();
    const suffer = (hero, tag) => s.act((game) => harm(game, s.heroes[hero], 8, { cause: tag, tags: [tag] }));
    cast(s, id);
    suffer("fighter", "fire");
    suffer("thief", "cold");
    suffer("wizard", "lightning");
    expect(s.hp).toEqual([16, 20, 16, 12]);
    rest(s);
    expect(s.heroes.fighter.conditions).toEqual([]);
  });
});

describe("spells for exploring", () => {
  test.each(covering(["locked", "stuck", "sealed"].map((state) => ["knock", state])))(
    "%s opens a %s door without a sound",
    (id, state) => {
      const s = scene();
      const exit = s.door({ state });
      s.teach("wizard", id);
      s.choose(`exit:${exit.id}`);
      const events = s.choose("cast:wizard:knock");
      expect([s.area.id, s.heroes.wizard.spells[0].spent]).toEqual([exit.to, true]);
      expect(variants(events, "wandering-check")).not.toContain("noise");
    },
  );

  spell("glow", "gives light and spares the torch until the next rest", (id) => {
    const s = scene();
    const { light } = s.group;
    cast(s, id);
    s.run([{ do: "time", minutes: 20 }]);
    expect(s.group.light).toBe(light);
    s.group.light = 0;
    expect(isLit(s)).toBe(true);
    rest(s);
    expect(s.heroes.wizard.conditions).toEqual([]);
  });

  spell("appraise", "names everything in the packs, and shows the cursed without putting it on", (id) => {
    const s = scene();
    s.give("fighter", "potion-of-poison");
    s.give("thief", "ring-of-clumsiness");
    s.heroes.thief.items.push({ kind: "dagger", count: 1, plus: -1, untried: true });
    expect(all(cast(s, id), "identified", "item")).toEqual(["potion of poison", "ring of clumsiness", "-1 dagger"]);
    expect(s.open.filter((choice) => choice.startsWith("wear"))).toEqual([]);
  });

  spell("keyhole", "shows what is behind each unexplored exit, in no time", (id) => {
    const s = scene();
    const lair = s.door();
    s.state.level.areas[lair.to].bands.push({
      role: "lair",
      rolled: [{ kind: "classic/ogre", count: 1 }],
      monsters: [],
    });
    s.door({}, s.hall, "south");
    const { clock } = s.state;
    const seen = all(cast(s, id), "listen").map(({ direction, foes }) => [direction, foes.map(({ name }) => name)]);
    expect(Object.fromEntries(seen)).toEqual({ north: ["ogre"], south: [], west: [] });
    expect(s.state.clock).toBe(clock);
  });

  spell("true-sight", "shows secret doors, lost things and the trap next door", (id) => {
    const s = scene();
    const trapped = s.door({ beyond: [ROOM, { do: "roll", table: "classic/l" }] }, s.hall, "north", { d20: [13] });
    const secret = Object.assign(s.door({}, s.hall, "south"), { secret: true });
    s.hall.mislaid.push({ kind: "gem", count: 1, worth: 50 });
    expect(s.open).not.toContain(`exit:${secret.id}`);
    cast(s, id);
    expect(s.open).toContain(`exit:${secret.id}`);
    expect([s.state.level.areas[trapped.to].traps[0].state, s.stock("gem")]).toEqual(["found", 1]);
  });

  test("true sight shows an invisible foe", () => {
    const [s, , stalker] = duel("oed/invisible-stalker", { hero: "priest" });
    expect(isUnseen(s, stalker)).toBe(true);
    cast(s, "true-sight");
    expect(attacksBy(s.round(), "priest")).toMatchObject([{ modifier: 0 }]);
  });

  spell("manna", "makes a ration for each hero", (id) => {
    const s = scene();
    s.strip("ration");
    cast(s, id);
    for (const { items } of Object.values(s.heroes)) expect(items).toContainEqual({ kind: "ration", count: 1 });
  });

  spell("noon", "ends darkness", (id) => {
    const s = scene();
    s.hall.lighting = "dark";
    cast(s, id);
    expect(isLit(s)).toBe(true);
  });

  test("noon dazzles a goblin", () => {
    const [s] = duel("goblin", { hero: "priest" });
    expect(all(cast(s, "noon"), "attack", "modifier")).toEqual([-4]);
  });

  test("noon destroys a vampire", () => {
    const [s, , vampire] = duel("lesser-vampire", { hero: "priest" });
    cast(s, "noon");
    expect(vampire.gone).toBe("dead");
  });
});

test("every spell has a scenario", () => {
  expect([...covered].sort()).toEqual(Object.keys(content.spells).sort());
});

describe("slots", () => {
  const ids = ({ spells }) => spells.map(({ id }) => id);
  const slotsOf = (hero) =>
    [1, 2, 3, 4, 5, 6].map((level) => ids(hero).filter((id) => content.spells[id].level === level).length);

  /** Unlike a scene's, these heroes keep the spells that they were made with. */
  function casters(level) {
    const s = scene({ level });
    for (const [id, { spells }] of Object.entries(blankWorld({ level }).state.heroes)) s.heroes[id].spells = spells;
    return s;
  }

  test.each([
    [1, [4, 0, 0, 0, 0, 0]],
    [3, [5, 2, 0, 0, 0, 0]],
    [5, [5, 3, 1, 0, 0, 0]],
    [7, [5, 4, 2, 1, 0, 0]],
    [9, [5, 4, 3, 2, 1, 0]],
    [12, [5, 5, 4, 3, 3, 2]],
  ])("at level %i priests and wizards have %j, and others none", (level, slots) => {
    expect(Object.values(casters(level).heroes).map(slotsOf)).toEqual([faces(6, 0), slots, faces(6, 0), slots]);
  });

  test("each slot casts once between rests", () => {
    const s = scene();
    const manna = "cast:priest:manna:priest";
    s.teach("priest", "manna");
    cast(s, "manna");
    s.choose(manna);
    expect(s.open).not.toContain(manna);
    rest(s);
    expect(s.open).toContain(manna);
  });

  test("a slot can be given any spell of its class and level", () => {
    const s = casters(3);
    s.choose("spellbook");
    expect(s.open.filter((id) => id.startsWith("prepare:wizard:5:")).map((id) => id.split(":")[3])).toEqual([
      "web",
      "turncoat",
      "vanish",
      "keyhole",
    ]);
  });

  test.each([
    [["glow"], "glow"],
    [["glow", "sleep"], "sleep"],
  ])("choosing %j for a slot of sleep gives %s, but only after a rest", (chosen, after) => {
    const s = casters(1);
    s.choose("spellbook");
    for (const id of chosen) s.choose(`prepare:wizard:0:${id}`);
    s.choose("back");
    expect([ids(s.heroes.wizard)[0], s.open.includes("cast:wizard:glow:wizard")]).toEqual(["sleep", false]);
    rest(s);
    expect(s.heroes.wizard.spells[0]).toEqual({ id: after, spent: false });
  });

  test("the paladin's gift is no slot", () => {
    const s = scene({ party: ["fighter"] });
    s.teach("fighter", "healing-hands");
    expect(s.open).not.toContain("spellbook");
  });

  test("losing a level loses its slots, and refills none", () => {
    const s = casters(5);
    const { wizard } = s.heroes;
    wizard.spells[0].spent = true;
    s.act((game) => loseLevel(game, wizard));
    expect([wizard.level, slotsOf(wizard), wizard.spells[0].spent]).toEqual([4, [5, 3, 0, 0, 0, 0], true]);
  });
});
