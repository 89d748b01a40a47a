import { describe, expect, test } from "vitest";
import { creatureTypeSchema } from "../../src/content/schema/terms.ts";
import { openStream } from "../../src/dice/stream.ts";
import { playRound, resultOf } from "../../src/rules/combat/round.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { scoreOf } from "../../src/rules/creature/influences.ts";
import { createMonster, hitPointDice, newBand } from "../../src/rules/creature/monsters.ts";
import { DAY, Game } from "../../src/rules/game.ts";
import { square } from "../../src/rules/geometry.ts";
import { confront } from "../../src/rules/meeting/encounters.ts";
import { MONSTERS_FIRST } from "../support/dice.ts";
import { all, attacksBy, conditionsOf, content, FOUR, scene, variants } from "../support/scene.ts";

/** Stands one monster of any source beside the party. Returns the scene, the first hero and the monster. */
function facing(id, { party = ["fighter"], hp = 20 } = {}) {
  const s = scene({ party });
  const band = newBand([], "lair");
  s.act((game) => {
    band.monsters.push(createMonster(game, content.monsters[id]));
    band.mood = "hostile";
    confront(game, band);
  });
  for (const [index, hero] of party.entries()) s.heroes[hero].at = square(2, index < 2 ? 2 : 3);
  return [s, s.heroes[party[0]], Object.assign(band.monsters[0], { hp, maxHp: hp, at: square(2, 1) })];
}

const hurt = (s, victim, ...tags) => s.act((game) => harm(game, victim, 4, { cause: "a test", tags, plus: 0 }));
const actors = (events) => all(events, "attack").map(({ who }) => (who.side === "party" ? who.id : "monster"));
const itemOf = (hero, kind) => hero.items.find((item) => item.kind === kind);

test("only Classic's blocks roll d8 hit dice", () => {
  const dice = ["classic/zombie", "oed/wight", "oed/giant-centipede"].map((id) =>
    hitPointDice(scene(), content.monsters[id]),
  );
  expect(dice).toEqual(["2d8", "3d6", "1d3"]);
});

test("a zombie rolls no initiative and attacks last", () => {
  const events = facing("classic/zombie")[0].round();
  expect([actors(events), all(events, "initiative")[0].rolls]).toEqual([["fighter", "monster"], []]);
});

test("a troglodyte's stench takes one save a fight, and adds 4 to the initiative of those who fail", () => {
  const [s] = facing("classic/troglodyte", { party: ["fighter", "priest"] });
  s.battle.field = [square(2, 1), square(2, 2)];
  s.round({ d20: [1, 1, 1, 1, 20] });
  const events = s.round({ d10: [2, 4] });
  expect([actors(events), variants(events, "ability")]).toEqual([["priest", "monster", "fighter"], []]);
});

describe("a gray ooze", () => {
  test("is hurt by a sword and then dissolves it, a hit later for each plus", () => {
    const [s, hero, ooze] = facing("classic/gray-ooze");
    itemOf(hero, "long-sword").plus = 1;
    const told = [1, 2].flatMap(() => variants(s.round({ d20: [19] }), "ability"));
    expect([told, ooze.hp, itemOf(hero, "long-sword")]).toEqual([["pits", "corrodes"], 16, undefined]);
  });

  test.each([
    ["chain", ["corrodes"]],
    ["plate", ["pits", "corrodes"]],
    ["leather", []],
  ])("does this to %s in two hits: %j", (kind, told) => {
    const [s, hero] = facing("classic/gray-ooze");
    hero.items.push({ kind, count: 1, equipped: true });
    expect([1, 2].flatMap(() => variants(s.round({ d20: [1, 20] }), "ability"))).toEqual(told);
  });

  test("ignores fire and every spell but lightning", () => {
    const [s, , ooze] = facing("classic/gray-ooze");
    for (const tags of [["fire"], ["spell"], ["spell", "lightning"]]) hurt(s, ooze, ...tags);
    expect(ooze.hp).toBe(16);
  });
});

describe("a lesser vampire", () => {
  test("takes a point of Constitution with each hit, and one returns with each night's rest", () => {
    const [s, hero, vampire] = facing("classic/lesser-vampire");
    for (const d20 of [[20], [1, 20]]) s.round({ d20 });
    vampire.hp = 1;
    s.round({ d20: [20] });
    s.state.clock += DAY;
    expect(scoreOf(s, hero, "con")).toBe(10);
    s.choose("camp");
    expect(scoreOf(s, hero, "con")).toBe(11);
  });

  test("kills a hero who has none left", () => {
    const [s, hero] = facing("classic/lesser-vampire");
    hero.scores.con = 1;
    s.round({ d20: [20] });
    expect(hero.dead).toBe(true);
  });
});

describe("a gargoyle", () => {
  test("ignores plain weapons, but not spells or fire", () => {
    const [s, , gargoyle] = facing("oed/gargoyle");
    expect(variants(hurt(s, gargoyle, "edged"), "ability")).toEqual(["shrugs"]);
    for (const tag of ["spell", "fire"]) hurt(s, gargoyle, tag);
    expect(gargoyle.hp).toBe(12);
  });

  test.each([
    [0, "torch", 19],
    [1, "long sword", 18],
  ])("is fought by a hero with a +%i sword using the %s", (plus, weapon, hp) => {
    const [s, hero, gargoyle] = facing("oed/gargoyle");
    itemOf(hero, "long-sword").plus = plus;
    expect([attacksBy(s.round({ d20: [19] }), hero.id)[0].weapon, gargoyle.hp]).toEqual([weapon, hp]);
  });

  test("is fought only a round at a time, with a warning, by a hero who has nothing that hurts it", () => {
    const [s, hero] = facing("oed/gargoyle");
    Object.assign(hero, { hp: 500, maxHp: 500 });
    s.strip("torch");
    s.group.light = 0;
    expect(s.choices.find(({ id }) => id === "fight").note).toMatch(/cannot hurt/);
    s.choose("fight-on");
    expect(s.battle.round).toBe(1);
  });

  test("can be fled from", () => {
    const [s] = facing("oed/gargoyle");
    s.round();
    s.choose("retreat", { d6: [6] });
    expect(s.battle).toBeUndefined();
  });
});

test("a basilisk's gaze fells those who fail a save, and the rest look away at -4", () => {
  const [s, fighter] = facing("oed/basilisk", { party: ["fighter", "priest"] });
  const first = s.round({ d20: [1, 1, 1, 20] });
  expect([variants(first, "struck-down"), fighter.hp]).toEqual([["spared"], 0]);
  const second = s.round();
  expect([variants(second, "ability"), attacksBy(second, "priest")[0].modifier]).toEqual([[], -4]);
});

test("a drake breathes on 7 or more, a die for each 6 hit points, three times in all", () => {
  const [s, hero] = facing("house/cave-drake", { hp: 13 });
  s.ready({ d6: [3, 3] });
  expect(variants(s.round(), "ability")).toEqual([]);
  for (const _ of [1, 2, 3]) {
    s.ready({ d6: [3, 4] });
    s.round({ d6: [2, 3] });
  }
  expect([hero.hp, variants(s.round(), "ability")]).toEqual([5, []]);
});

test("an evil priest casts each prayer once, at one hero", () => {
  const [s] = facing("house/evil-priest", { party: ["fighter", "priest"] });
  const events = [1, 2, 3].flatMap(() => s.round());
  expect(all(events, "ability", "name")).toEqual(["a binding prayer", "a wounding prayer"]);
  expect(all(events, "condition")).toHaveLength(1);
});

test("a toad digests whoever it has swallowed until they break free", () => {
  const [s, hero] = facing("oed/giant-toad");
  s.round({ d20: [1, 20] });
  expect(conditionsOf(hero)).toEqual({ swallowed: null });
  const before = hero.hp;
  const events = s.round({ ...MONSTERS_FIRST, d6: [6, 1] });
  expect([variants(events, "ability"), before - hero.hp, conditionsOf(hero)]).toEqual([["digests"], 1, {}]);
});

test("a shrieker screams once, and wanderers come when the fight is over", () => {
  const [s, , shrieker] = facing("oed/shrieker");
  const during = [s.round(), s.round()].flat();
  expect([variants(during, "ability"), all(during, "encounter")]).toEqual([["shrieks"], []]);
  shrieker.hp = 1;
  expect(all(s.round({ d20: [20] }), "encounter")).toHaveLength(1);
});

test.each(creatureTypeSchema.options)("there is a weak creature of type %s", (type) => {
  expect(Object.values(content.monsters).some((kind) => kind.type === type && kind.ehd <= 4)).toBe(true);
});

const idsOf = (source, names) => names.split(/\s+/).map((name) => `${source}/${name}`);

test.each([
  ...idsOf("classic", "zombie troglodyte gray-ooze lesser-vampire"),
  ...idsOf(
    "oed",
    `giant-centipede rust-monster green-slime wyvern gargoyle basilisk giant-toad giant-worker-ant
    small-water-elemental wight werewolf spectre cockatrice flesh-golem wraith shrieker`,
  ),
  ...idsOf(
    "house",
    `mimic spider-crab blood-bat-swarm bat-swarm rat-swarm insect-swarm rat-man living-statue spirit
    alabaster-gargoyle granite-gargoyle snake-man giant-horned-beetle coffin-corpse zombie-dog banshee redcap ghost
    animated-armour moat-monster cultist spear-guard evil-priest imp minor-demon demon-dog lesser-demon major-demon
    clockwork-beast major-abomination electric-eel slime-monster acolyte explorer
    outcast-dwarf hedge-wizard cinder-wisp strangling-vine cave-drake gibbering-lump`,
  ),
])("%s has a signature ability, and can be fought to a finish with every event told", (id) => {
  const { traits, routines } = content.monsters[id];
  expect(traits.length > 0 || routines.some(({ strikes }) => strikes.some(({ onHit }) => onHit))).toBe(true);
  const [s] = facing(id, { party: FOUR });
  const fight = s.battle;
  const game = new Game(content, s.state, openStream(id, "fight"));
  while (!resultOf(game, fight) && fight.round < 200) playRound(game, fight);
  expect(resultOf(game, fight)).toBeDefined();
  const keys = ["ability", "condition"].flatMap((type) =>
    variants(game.finish(), type).map((told) => `${type}.${told}`),
  );
  expect([`lair.${id}`, ...keys].filter((key) => !content.prose[key])).toEqual([]);
});

test("a displacer beast's image takes half the blows, until one lands that round", () => {
  const [s, hero, beast] = facing("oed/displacer-beast");
  const strike = (dice, source = { by: hero, plus: 0 }) => {
    s.act((game) => harm(game, beast, 4, { cause: "a test", tags: [], ...source }), dice);
    return beast.hp;
  };
  expect([strike({ d6: [3] }), strike({}, { by: hero }), strike({ d6: [4] }), strike({})]).toEqual([20, 16, 12, 8]);
  s.battle.round += 1;
  expect(strike({ d6: [1] })).toBe(8);
});

test("a phase spider can be hurt after its bite, and not once it has slipped away", () => {
  const [s, , spider] = facing("oed/phase-spider");
  const after = () => {
    const bites = attacksBy(s.round(), spider.id).length;
    hurt(s, spider, "fire");
    return [bites, spider.hp];
  };
  expect([after(), after(), after()]).toEqual([
    [1, 16],
    [0, 16],
    [1, 12],
  ]);
});
