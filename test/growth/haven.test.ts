import { describe, expect, test } from "vitest";
import { CurrentView, newGame, view } from "../../src/dm/dm.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { endingLines } from "../../src/play/sheets.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { applyEffect } from "../../src/rules/effects/registry.ts";
import { DAY } from "../../src/rules/game.ts";
import { hangScales, hideFind } from "../../src/rules/party/finds.ts";
import { furnishGoal } from "../../src/rules/quest/goal.ts";
import { scarsOf } from "../../src/rules/talents/picking.ts";
import { villainOf } from "../../src/rules/villain/clock.ts";
import {
  atGoal,
  booked,
  campaign,
  chiefOf,
  FINALE,
  findGoal,
  goHome,
  idsOf,
  inHaven,
  offer,
  onQuest,
  overcome,
  RICH,
  reachGoal,
  wound,
} from "../campaign/support.ts";
import { content as packs } from "../support/content.ts";
import { all, content, variants } from "../support/scene.ts";

const passDays = (s, days) => s.act(({ state }) => (state.clock += days * DAY));

describe("spells", () => {
  test("a new caster knows a few, and one from an old save knows all", () => {
    const s = inHaven({ purse: RICH });
    const { wizard } = s.heroes;
    Object.assign(wizard, { spells: [{ id: "sleep", spent: false }], known: ["sleep"] });
    const choosable = () => {
      s.choose("spellbook");
      const ids = idsOf(s, "prepare");
      s.choose("back");
      return ids.length;
    };
    expect(choosable()).toBe(1);
    s.choose(s.open.find((id) => id.startsWith("teach:wizard")));
    s.give("fighter", "basic-book");
    s.choose(s.open.find((id) => id.startsWith("learn:")));
    expect([choosable(), s.stock("basic-book"), s.state.campaign.purse]).toEqual([3, 0, RICH - 120]);
    delete wizard.known;
    expect(choosable()).toBe(9);
  });
});

test("a named find asks who carries it, and never turns up twice", () => {
  const s = campaign();
  s.act((game) => hideFind(game, s.hall));
  const [first] = s.state.campaign.finds;
  expect(s.open).toContain("back");
  s.choose("carry:fighter");
  expect(s.heroes.fighter.items).toContainEqual({ kind: first, count: 1, equipped: true });
  for (let more = 0; more < 50; more++) hideFind(s, s.hall);
  expect(new Set(s.state.campaign.finds).size).toBe(46);
});

test("of the two finds on the scales, the one that is lifted is the only one to be had", () => {
  const s = campaign();
  s.act((game) => hangScales(game, s.hall));
  const [first, second] = s.state.campaign.finds;
  expect(s.open).toEqual([`lift:${first}`, `lift:${second}`]);
  expect(all(s.choose(`lift:${second}`), "find", "item")).toEqual([first]);
  s.choose("back");
  expect([s.stock(first), s.stock(second), s.hall.loot, s.hall.floor]).toEqual([0, 1, [], []]);
});

describe("a hero who falls", () => {
  function fallen() {
    const s = campaign();
    const [orc] = s.fight({ orc: 1 });
    const fell = (amount) =>
      s.act((game) => harm(game, s.heroes.thief, amount, { cause: "an orc", by: orc, tags: [] }));
    fell(20);
    return [s, s.heroes.thief, fell];
  }

  test.each([
    [[1], 1, undefined],
    [[2, 3], 0, "classic/orc"],
    [[2, 4], 0, undefined],
  ])("on rolls of %j has %i scars and the dread %s", (d6, scars, dread) => {
    const [s, thief] = fallen();
    s.act((game) => harm(game, s.battle.band.monsters[0], 99, { cause: "a rock", tags: [] }), { d6 });
    expect([scarsOf(s, thief).length, thief.dread]).toEqual([scars, dread]);
  });

  test("can make a last stand, in which a second fall is death and leaves a friend with a grudge", () => {
    const [s, thief, fell] = fallen();
    s.choose("last-stand:thief");
    expect(thief.hp).toBe(7);
    fell(7);
    overcome(s);
    expect([thief.dead, s.heroes.fighter.grudge]).toEqual([true, "classic/orc"]);
    s.fight({ orc: 1 });
    expect(all(s.round(), "attack")[0].edges).toEqual(["a grudge"]);
  });

  test("may be bound to whoever brings them round", () => {
    const [s, thief] = fallen();
    s.act((game) =>
      applyEffect(game, { do: "heal", dice: "1d8" }, thief, { cause: "Cure", by: s.heroes.priest, tags: [] }),
    );
    expect([thief.bond, s.heroes.priest.bond]).toEqual(["priest", "thief"]);
  });
});

describe("Haven", () => {
  test("the rounds use the temple when it is no dearer than beds, and lose no days", () => {
    const s = inHaven({ purse: 500 });
    s.choose("restock");
    s.heroes.thief.hp = 12;
    const { clock, campaign } = structuredClone(s.state);
    expect(offer(s, "routine").note).toBe("temple -16 gp");
    s.choose("routine");
    expect([s.heroes.thief.hp, s.state.clock, s.state.campaign.purse]).toEqual([20, clock, campaign.purse - 16]);
  });

  test("a bill that is mostly for lost arms says so", () => {
    const s = inHaven({ purse: 500 });
    s.choose("restock");
    s.strip("long-sword");
    expect(offer(s, "routine").note).toMatch(/^restock -\d+ \(long sword\)/);
  });

  test("the rounds show their bill, and then sell, rest and restock", () => {
    const s = inHaven({ purse: 500 });
    for (const hero of Object.values(s.heroes)) hero.hp = 18;
    s.heroes.thief.items.push({ kind: "gem", count: 1, worth: 100 });
    const [, sold, rest, stock] = /sell \+(\d+), rest 2 nights -(\d+), restock -(\d+)/
      .exec(offer(s, "routine").note)
      .map(Number);
    s.choose("routine");
    expect([s.state.campaign.purse, s.heroes.thief.hp, s.open.includes("routine")]).toEqual([
      500 + sold - rest - stock,
      20,
      false,
    ]);
  });

  test("a purse that will not train everyone is warned of, and can be spent on any one of them", () => {
    const s = inHaven({ purse: 150 });
    for (const hero of Object.values(s.heroes)) hero.xp = 1500;
    s.heroes.thief.hp -= 1;
    expect(offer(s, "routine").note).toMatch(/; training \d+ short$/);
    expect(idsOf(s, "train")).toEqual(["train", "train:fighter", "train:priest", "train:thief", "train:wizard"]);
    s.choose("train:wizard");
    expect([s.heroes.wizard.level, s.heroes.fighter.level, s.state.campaign.purse]).toEqual([2, 1, 80]);
  });

  test("what cannot be afforded is listed, and not sold", () => {
    const s = inHaven();
    expect(offer(s, "buy:potion-of-healing").note).toMatch(/^100 gp \(too dear\)/);
    expect(variants(s.choose("buy:potion-of-healing"), "town")).toEqual(["too-dear"]);
    expect(s.stock("potion-of-healing")).toBe(0);
  });

  test("charity cannot be sold at a profit", () => {
    const s = inHaven();
    s.strip("ration");
    s.choose("restock");
    const rations = () => s.choices.find(({ id, label }) => id.startsWith("sell:") && /ration/i.test(label));
    while (rations()) s.choose(rations().id);
    expect(s.state.campaign.purse).toBe(0);
  });

  test.each([
    ["forge", "temper:fighter"],
    ["infirmary", "treat:thief:house/lame"],
    ["yard", "unlearn:thief:house/fade"],
  ])("a %s opens %s", (work, id) => {
    const s = inHaven({ purse: RICH });
    s.heroes.thief.talents = ["house/lame", "house/fade"];
    expect(s.open).not.toContain(id);
    s.choose(`build:${work}`);
    const before = JSON.stringify(s.heroes);
    s.choose(id);
    expect(JSON.stringify(s.heroes)).not.toBe(before);
  });

  test("a sellsword comes for one delve", () => {
    const s = booked("slay", { purse: RICH });
    s.choose("hire:sellsword");
    s.choose("set-out");
    expect(s.group.heroes).toHaveLength(5);
    goHome(s);
    expect(Object.keys(s.state.heroes)).toHaveLength(4);
  });

  test("the board's quests are on different terms", () => {
    const s = inHaven({ depth: 2 });
    s.state.quest.status = "closed";
    const board = s.choices.filter(({ kind }) => kind === "quest");
    expect(Object.fromEntries(board.map(({ terms, note }) => [terms, Number.parseInt(note, 10)]))).toEqual({
      rich: 1218,
      modest: 870,
      urgent: 522,
    });
  });
});

test("the find that the board names is at the rich quest's goal", () => {
  const s = inHaven({ depth: 2, rooms: 0, set: { "finds.scales": true } });
  s.state.quest.status = "closed";
  const rich = s.choices.find(({ terms }) => terms === "rich");
  s.choose(rich.id);
  const { find } = s.state.quest;
  expect(rich.note).toContain(content.items[find].name);
  s.choose("set-out");
  furnishGoal(s, s.area);
  expect(s.area.loot.filter(({ kind }) => content.items[kind].find)).toEqual([{ kind: find, count: 1 }]);
});

describe("Restad", () => {
  test("moves every ten days, later for a vigil, and in the end takes Haven", () => {
    const s = inHaven({ purse: RICH });
    s.choose("vigil");
    expect(variants(passDays(s, 14), "villain")).toEqual([]);
    expect(variants(passDays(s, 1), "villain")[0]).toBe("moves");
    passDays(s, 60);
    expect([s.state.outcome, s.state.campaign.ending]).toEqual(["lost", "fallen"]);
    expect(endingLines(view(content, s.state))[0]).toMatch(/XP\. Fighter .+\.$/);
  });

  test("has a plan that goes by the seed", () => {
    const plans = Array.from({ length: 12 }, (_, seed) => villainOf(campaign({ seed: String(seed) })).plan);
    expect(new Set(plans).size).toBe(4);
  });

  test("those that he takes stop their trades", () => {
    const s = inHaven();
    s.state.campaign.folk = ["A", "B", "C"].map((name) => ({ name, greeted: true }));
    expect(offer(s, "hire:guide").price).toBe(0);
    villainOf(s).taken = ["C"];
    expect(offer(s, "hire:guide").price).toBe(30);
  });

  function lastFight(secrets = []) {
    const s = atGoal(FINALE.id);
    s.state.campaign.secrets = secrets;
    s.area.things = s.area.things.filter(({ kind }) => kind === "coffin").slice(0, 1);
    for (const hero of Object.values(s.heroes)) Object.assign(hero, { hp: 200, maxHp: 200 });
    const restad = chiefOf(s);
    const bringTo = (share) => {
      wound(s, restad, restad.hp - Math.floor(restad.maxHp * share) + 5);
      const events = s.round();
      for (const hero of Object.values(s.heroes)) hero.conditions = [];
      return variants(events, "villain");
    };
    return [s, bringTo];
  }

  test.each([
    [[], [], ["shadow", "coffin"]],
    [[], ["candles", "coffin"], ["shadow-fire", "coffin-broken"]],
    [["sun-mirror", "grave-earth"], [], ["shadow-mirror", "coffin-earth"]],
  ])("with the secrets %j and the moves %j, his stages are %j", (secrets, moves, stages) => {
    const [s, bringTo] = lastFight(secrets);
    for (const id of moves) s.choose(id);
    expect([...bringTo(2 / 3), ...bringTo(1 / 3)]).toEqual(stages);
  });

  test.each([
    ["smash the coffin", true],
    ["break open his coffin", true],
    ["the coffin!", true],
    ["hide behind the coffin", false],
  ])("whether %j means smashing his coffin is %s", (sentence, meant) => {
    const [s] = lastFight();
    s.round();
    expect(new CurrentView(s).propose(sentence).choice === "coffin").toBe(meant);
  });

  test.each([
    ["lay-to-rest", "rest", null],
    ["terms", "bargain", "retired"],
  ])("%s brings the ending %s", (id, ending, outcome) => {
    const [s, bringTo] = lastFight(["cradle-name"]);
    for (const share of [2 / 3, 1 / 3]) bringTo(share);
    s.choose(id);
    expect([s.state.campaign.ending, s.state.outcome]).toEqual([ending, outcome]);
  });

  test("his terms can be asked for in the player's own words, and the ending names the secrets that were missed", () => {
    const [s, bringTo] = lastFight(["cradle-name"]);
    bringTo(2 / 3);
    expect(new CurrentView({ content, state: s.state }).propose("accept his terms").choice).toBe("terms");
    s.choose("terms");
    expect(endingLines(view(content, s.state))).toContain(
      "Never learned of Restad: the sun mirror and the grave earth.",
    );
  });

  test("is stronger for each time that he has fed", () => {
    const [plain, fed] = [0, 2].map((times) => {
      const s = booked(FINALE.id);
      villainOf(s).fed = times;
      s.choose("set-out");
      s.state.level.quota = 2;
      reachGoal(s);
      return chiefOf(s).maxHp / s.state.rules["villain.vigour"];
    });
    expect(fed - plain).toBeCloseTo(30, 0);
  });
});

test("a game can begin at a depth, with heroes to match, and at a difficulty", () => {
  const { state } = newGame(packs, setupFrom(packs, { seed: "deep", depth: 4, difficulty: "gentle" }));
  expect([
    state.level.depth,
    state.quest.depth,
    state.campaign.depth,
    state.heroes.brann.level,
    state.rules["villain.days"],
  ]).toEqual([4, 4, 4, 4, 14]);
  expect(() => setupFrom(packs, { difficulty: "hard" })).toThrow(/difficulty/);
});

test("the scales hang a third of the way along the trail, and the goal then has no find", () => {
  const s = onQuest("slay", { quota: 6, set: { "finds.scales": true } });
  const choose = s.choose;
  const lifted = [];
  s.choose = (id) => {
    const events = choose(id);
    if (!s.open[0].startsWith("lift:")) return events;
    lifted.push(s.state.level.trail.walked);
    return [s.open[0], "back"].flatMap((next) => choose(next));
  };
  findGoal(s);
  expect([lifted, s.state.campaign.finds.length]).toEqual([[2], 2]);
});
