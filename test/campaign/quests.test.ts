import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { QUEST_KINDS } from "../../src/content/schema/story.ts";
import { removeMonster } from "../../src/rules/creature/harm.ts";
import { survivors } from "../../src/rules/creature/monsters.ts";
import { entranceOf } from "../../src/rules/dungeon/routes.ts";
import { xpForLevel } from "../../src/rules/party/heroes.ts";
import { hasFoulShrine, questsAt, stageOf } from "../../src/rules/quest/quest.ts";
import { payAt } from "../../src/rules/town/board.ts";
import { all, content, duel, FOUR, variants } from "../support/scene.ts";
import {
  addStairs,
  atGoal,
  booked,
  chiefOf,
  cleanse,
  doTheDeed,
  FINALE,
  findGoal,
  firstOf,
  goHome,
  idsOf,
  inHaven,
  kill,
  lastResult,
  offer,
  onQuest,
  overcome,
  QUESTS,
  reachGoal,
  told,
  walkTo,
  win,
  wound,
  xpOf,
} from "./support.ts";

const status = (s) => s.state.quest.status;
const follower = (s) => s.heroes[s.state.quest.follower];
const FAILS = { d20: [20] };

function resultAtHome(s) {
  goHome(s);
  return lastResult(s);
}

function board(wishes) {
  const s = inHaven(wishes);
  s.state.quest.status = "closed";
  return [s, idsOf(s, "quest").map((id) => content.quests[id.slice("quest:".length)])];
}

describe("the board", () => {
  test.each([1, 2, 3, 4, 5, 7, 10, 15])("at depth %i has three quests of different kinds, set there", (depth) => {
    for (const seed of ["a", "b", "c"]) {
      const [, quests] = board({ depth, seed });
      expect([quests.length, new Set(quests.map(({ kind }) => kind)).size]).toEqual([3, 3]);
      expect(quests.filter(({ depths: [from, to] }) => depth < from || depth > to)).toEqual([]);
    }
  });

  test("says who asks and what it pays, and the party cannot set out until it has chosen", () => {
    const [s, [quest]] = board({ depth: 2 });
    const { note, terms } = offer(s, `quest:${quest.id}`);
    expect(note).toContain(quest.patron);
    expect(note).toContain(`${payAt(s, 2, terms)} gp`);
    expect(s.open).not.toContain("set-out");
    s.choose(`quest:${quest.id}`);
    expect(s.state.quest).toMatchObject({ id: quest.id, depth: 2, status: "open" });
    expect(s.open).toContain("set-out");
  });

  test("does not change for being left and come back to", () => {
    const s = inHaven({ depth: 7 });
    const before = idsOf(s, "quest");
    s.choose("set-out");
    s.choose("leave");
    expect(idsOf(s, "quest")).toEqual(before);
  });
});

describe("every quest", () => {
  test("there are eight kinds, and each is set somewhere in the arc", () => {
    const inTheArc = QUESTS.filter(({ depths: [from] }) => from <= FINALE.depths[0]);
    expect(QUEST_KINDS).toHaveLength(8);
    expect(new Set(inTheArc.map(({ kind }) => kind))).toEqual(new Set(QUEST_KINDS));
  });

  test.each(QUESTS)("$id has a patron, a place, clues and words for each way that it can end", (quest) => {
    const { kind, patron, room, signs, doorClue, ending, done, failure } = quest;
    const words = [patron, room.name, room.text, doorClue, ending, ...signs];
    if (kind !== "recover") words.push(done);
    if (["rescue", "escort", "parley"].includes(kind)) words.push(failure);
    for (const line of words) expect(line).toMatch(/\w{3}/);
    expect(new Set(signs).size).toBeGreaterThanOrEqual(3);
  });

  test.each(QUESTS)("$id can be won in its own place", ({ id, room, ending }) => {
    const [s, events] = win(id);
    expect([lastResult(s), s.goal.name]).toEqual(["won", room.name]);
    expect(told(s, events)).toContain(ending);
  });

  test.each(QUEST_KINDS)("to %s shows its clues in order on the way, and then its door", (kind) => {
    const s = onQuest(kind, { quota: 9 });
    const events = findGoal(s);
    expect(all(events, "sign", "index")).toEqual(s.quest.signs.map((_, index) => index));
    for (const sign of s.quest.signs) expect(told(s, events)).toContain(sign);
    expect(all(events, "goal-near")).toHaveLength(1);
    expect(offer(s, `exit:${s.goal.exits[0]}`).note).toContain(s.quest.doorClue);
  });

  test.each(QUEST_KINDS)("to %s pays its gold and its story award at home", (kind) => {
    const s = atGoal(kind);
    doTheDeed(s);
    s.strip("gold");
    s.strip("silver");
    const depth = s.quest.depths[0];
    const before = FOUR.map((id) => s.heroes[id].xp);
    const paid = firstOf(goHome(s), "town", "paid");
    const award = Math.round(DEFAULT_RULES["xp.quest"] * (xpForLevel(s, depth + 1) - xpForLevel(s, depth)));
    expect(xpOf(s)).toEqual(before.map((xp) => xp + award));
    expect(paid).toMatchObject({ name: s.quest.patron, price: payAt(s, depth) });
    expect(s.state.campaign.purse).toBeGreaterThanOrEqual(paid.price);
  });

  test.each(QUEST_KINDS.filter((kind) => kind !== "escape"))("to %s, left undone, pays nothing and waits", (kind) => {
    const s = onQuest(kind);
    findGoal(s);
    expect([resultAtHome(s), status(s), s.state.campaign.purse]).toEqual(["unfinished", "open", 0]);
    expect([s.state.campaign.depth, s.heroes.fighter.xp]).toEqual([s.quest.depths[0], 0]);
  });
});

describe("to recover", () => {
  test("the prize is carried home and handed over", () => {
    const s = atGoal("recover");
    overcome(s);
    expect([stageOf(s), s.stock(s.quest.prize)]).toEqual(["carrying", 1]);
    expect([resultAtHome(s), s.stock(s.quest.prize)]).toEqual(["won", 0]);
  });

  test("it can be stolen from under living guards", () => {
    const s = atGoal("recover", { party: ["thief"] });
    s.choose("sneak");
    expect([s.stock(s.quest.prize), s.goal.bands.length]).toEqual([1, 1]);
    expect(resultAtHome(s)).toBe("won");
  });

  test("beating the guards is not enough without it", () => {
    const s = atGoal("recover");
    overcome(s);
    s.strip(s.quest.prize);
    expect(resultAtHome(s)).toBe("unfinished");
  });
});

describe("to rescue", () => {
  test("the captive walks out at the back once the guards are beaten", () => {
    const s = atGoal("rescue");
    expect(s.group.heroes).toEqual(FOUR);
    overcome(s);
    expect([status(s), s.heroes[s.group.heroes.at(-1)].name]).toEqual(["achieved", s.quest.person]);
    expect([resultAtHome(s), s.group.heroes]).toEqual(["won", FOUR]);
  });

  test("the captive can be spirited away", () => {
    const s = atGoal("rescue", { party: ["thief"] });
    s.choose("sneak");
    expect([follower(s).name, s.goal.bands.length]).toEqual([s.quest.person, 1]);
    expect(resultAtHome(s)).toBe("won");
  });

  test("fails if the captive dies on the way home", () => {
    const s = atGoal("rescue");
    overcome(s);
    expect(told(s, kill(s, follower(s)))).toContain(s.quest.failure);
    expect([resultAtHome(s), s.state.campaign.folk]).toEqual(["failed", []]);
  });
});

describe("to slay", () => {
  test("the chief has a name, and cannot be talked to, paid or slipped past", () => {
    const s = atGoal("slay");
    s.give("fighter", "gold", 900);
    expect(chiefOf(s).title).toBe(s.quest.person);
    expect(s.open.filter((id) => ["talk", "bribe", "threaten", "sneak"].includes(id))).toEqual([]);
  });

  test.each(["slay", "parley"])("the chief in a quest to %s is named on first sight", (kind) => {
    const s = onQuest(kind);
    const sight = firstOf(reachGoal(s), "encounter");
    expect(told(s, [sight])).toContain(s.quest.person);
  });

  test("fails if the chief flees, and says so", () => {
    const s = atGoal("slay");
    const chief = chiefOf(s);
    s.act((game) => removeMonster(game, chief, "fled"));
    expect(told(s, overcome(s))).toContain(s.quest.failure ?? content.prose["chief-escapes"][0]);
    expect([resultAtHome(s), s.state.campaign.depth]).toEqual(["failed", s.quest.depths[0]]);
  });

  test("fails if the chief is left down for want of a flame", () => {
    const s = atGoal(FINALE.id);
    const chief = chiefOf(s);
    s.act((game) => {
      for (const other of survivors(s.battle.band)) if (other !== chief) removeMonster(game, other, "dead");
    });
    for (const kind of ["torch", "oil"]) s.strip(kind);
    s.group.light = 0;
    wound(s, chief, 999);
    expect([s.battle, chief.gone, status(s)]).toEqual([undefined, null, "failed"]);
    expect([resultAtHome(s), s.state.campaign.finished]).toEqual(["failed", false]);
    expect(s.open).toContain(`quest:${FINALE.id}`);
  });

  test.each([
    ["the chief", true, "won"],
    ["only a follower", false, "unfinished"],
  ])("killing %s and fleeing", (_, chief, result) => {
    const s = atGoal("slay");
    s.round();
    const victim = survivors(s.battle.band).find(({ title }) => Boolean(title) === chief);
    wound(s, victim, 999);
    s.choose("retreat");
    expect(resultAtHome(s)).toBe(result);
  });
});

test("to map, it is enough to look into the last room", () => {
  const s = onQuest("map");
  findGoal(s);
  expect(status(s)).toBe("open");
  reachGoal(s);
  expect(status(s)).toBe("achieved");
  s.choose("retreat");
  expect([resultAtHome(s), s.state.overcome]).toEqual(["won", {}]);
});

test("going onward cleanses a shrine before it leaves one behind", () => {
  const s = atGoal("cleanse", { quota: 9 });
  overcome(s);
  expect(s.choices.find(({ id }) => id === "explore").label).toBe("Cleanse the shrine");
  s.choose("explore");
  expect(hasFoulShrine(s.area)).toBe(false);
  expect(s.choices.find(({ id }) => id === "explore").label).toMatch(/^Back to the errand in the /);
});

test("to cleanse takes every shrine, and not just the last", () => {
  const s = atGoal("cleanse", { quota: 9 });
  overcome(s);
  cleanse(s);
  const fouled = Object.values(s.state.level.areas).filter(hasFoulShrine);
  expect(fouled).toHaveLength(s.quest.signs.length - 1);
  for (const area of fouled) {
    expect(status(s)).toBe("open");
    walkTo(s, area);
    cleanse(s);
  }
  expect([status(s), resultAtHome(s)]).toEqual(["achieved", "won"]);
});

describe("to escort", () => {
  test("the charge comes from Haven, and is there only once the guards are gone", () => {
    const s = onQuest("escort");
    expect(follower(s).name).toBe(s.quest.person);
    reachGoal(s);
    expect(status(s)).toBe("open");
    overcome(s);
    expect([status(s), follower(s).hp > 0, resultAtHome(s)]).toEqual(["achieved", true, "won"]);
  });

  test("fails if the charge dies on the way home", () => {
    const s = atGoal("escort");
    overcome(s);
    expect(status(s)).toBe("achieved");
    expect(told(s, kill(s, follower(s)))).toContain(s.quest.failure);
    expect([resultAtHome(s), s.state.campaign.folk]).toEqual(["failed", []]);
  });

  test("the charge joins Haven's folk when it is won, and not when it is abandoned", () => {
    const [won] = win("escort");
    expect(won.state.campaign.folk.map(({ name }) => name)).toEqual([won.quest.person]);
    const s = onQuest("escort");
    s.choose("leave");
    s.choose(idsOf(s, "quest")[0]);
    expect([s.state.campaign.folk, s.group.heroes]).toEqual([[], FOUR]);
  });

  test("a second try brings the same charge, and no double", () => {
    const s = onQuest("escort");
    const party = s.group.heroes;
    s.choose("leave");
    s.choose("set-out");
    expect(s.group.heroes).toEqual(party);
  });

  test("fails if the charge dies, which pays nothing and makes way for another quest", () => {
    const s = onQuest("escort");
    expect(variants(kill(s, follower(s)), "quest-turn")).toEqual(["failure"]);
    expect([resultAtHome(s), s.state.campaign.purse, xpOf(s)]).toEqual(["failed", 0, [0, 0, 0, 0]]);
    expect([s.state.campaign.depth, idsOf(s, "quest").length]).toEqual([s.quest.depths[0], 3]);
    expect(s.open).not.toContain(`quest:${s.quest.id}`);
  });
});

describe("to parley", () => {
  test("two good arguments win it with no blow struck, and pay for the guards", () => {
    const s = atGoal("parley");
    const worth = s.battle.band.monsters.reduce((total, { xp }) => total + xp, 0);
    s.choose("argue:cha");
    expect([status(s), s.open.includes("argue:cha")]).toEqual(["open", false]);
    const events = s.choose("argue:wis");
    expect([status(s), s.battle, all(events, "xp", "amount")]).toEqual(["achieved", undefined, [worth]]);
    expect(resultAtHome(s)).toBe("won");
  });

  test("a gift makes up for a poor argument", () => {
    const s = atGoal("parley");
    expect(s.open).not.toContain("argue:gift");
    s.give("fighter", "gold", DEFAULT_RULES["price.gift"]);
    s.choose("argue:cha", FAILS);
    s.choose("argue:gift");
    s.choose("argue:int");
    expect([status(s), s.stock("gold")]).toEqual(["achieved", 0]);
  });

  test("two poor arguments start the fight", () => {
    const s = atGoal("parley");
    s.choose("argue:cha", FAILS);
    expect(variants(s.choose("argue:int", FAILS), "initiative")).toEqual(["monsters"]);
    expect([status(s), s.open.includes("argue:wis")]).toEqual(["open", false]);
  });

  test.each([
    [9, "open"],
    [10, "achieved"],
    [20, "failed"],
  ])("dealing %i to a chief of 20 hit points leaves it %s", (amount, result) => {
    const s = atGoal("parley");
    const chief = Object.assign(chiefOf(s), { hp: 20, maxHp: 20 });
    wound(s, chief, amount);
    if (chief.gone && s.battle) overcome(s);
    expect(status(s)).toBe(result);
  });
});

describe("to escape", () => {
  test("the party cannot start elsewhere, or leave the way that it came", () => {
    const s = booked("escape");
    expect(idsOf(s, "revisit")).toEqual([]);
    s.choose("set-out");
    expect(s.open.filter((id) => ["leave", "home"].includes(id))).toEqual([]);
  });

  test("is not won by leaving another way", () => {
    const s = onQuest("escape");
    addStairs(s, "surface");
    s.choose("leave");
    expect([lastResult(s), status(s), s.state.campaign.depth]).toEqual(["unfinished", "open", s.quest.depths[0]]);
  });

  test.each([
    ["beating", overcome],
    ["slipping past", (s) => s.choose("sneak")],
  ])("the far exit is reached by %s its guards", (_, getPast) => {
    const s = atGoal("escape", { party: ["thief"] });
    expect(s.open).not.toContain("leave");
    getPast(s);
    s.choose("leave");
    expect(lastResult(s)).toBe("won");
  });
});

test("a quest that is given up takes its prize and guards with it, and the new goal lies further on", () => {
  const s = onQuest("recover");
  findGoal(s);
  const old = s.goal;
  const { prize } = s.quest;
  goHome(s);
  s.choose(idsOf(s, "quest")[0]);
  s.choose("set-out");
  expect([old.goal, old.bands, old.loot.some(({ kind }) => kind === prize)]).toEqual([false, [], false]);
  expect([stageOf(s), s.state.level.quota > 2]).toEqual(["seeking", true]);
});

describe("monsters overcome without killing", () => {
  function bandit() {
    const [s, hero, monster] = duel("oed/bandit", { oneShot: false });
    s.battle.band.speaks = true;
    s.give("fighter", "gold", 500);
    return [s, hero, monster.xp];
  }

  test.each(["talk", "bribe", "threaten"])("by %s pay as much as the slain", (id) => {
    const [s, hero, worth] = bandit();
    s.choose(id);
    expect([hero.xp, worth > 0, s.state.overcome]).toEqual([worth, true, { "oed/bandit": 1 }]);
  });

  test("by rout pay as much as the slain", () => {
    const [s, hero, worth] = bandit();
    overcome(s, "fled");
    expect(hero.xp).toBe(worth);
  });

  test("by stealth pay a share", () => {
    const [s, hero, worth] = bandit();
    s.choose("sneak");
    expect(hero.xp).toBe(Math.ceil(worth * DEFAULT_RULES["xp.sneaked"]));
  });

  test.each(["talk", "sneak"])("by %s do not pay again when killed afterwards", (id) => {
    const [s, hero, worth] = bandit();
    s.choose(id);
    if (s.open.includes("back")) s.choose("back");
    s.choose("attack:0");
    overcome(s);
    expect(hero.xp).toBe(worth);
  });
});

test("there are quests at any depth", () => {
  expect(questsAt(content, 500)).toEqual(questsAt(content, 99));
  expect(questsAt(content, 500).length).toBeGreaterThanOrEqual(3);
});

test("stairs into a level that was made ready for the quest, and never visited, come out at its entrance", () => {
  const s = booked("slay");
  Object.assign(s.state.campaign, { depth: 2 });
  Object.assign(s.state.quest, { depth: 2 });
  s.state.level.depth = 1;
  s.choose("set-out:1");
  addStairs(s, "down");
  s.choose(`stairs:${s.area.stairs.length - 1}`);
  expect(s.state.level.depth).toBe(2);
  expect(s.area).toBe(entranceOf(s.state.level));
});
