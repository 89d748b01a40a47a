import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { canThink } from "../../src/rules/creature/monsters.ts";
import { rememberMonster, rollAcquaintance } from "../../src/rules/meeting/acquaintances.ts";
import { gameStateSchema } from "../../src/rules/state/game.ts";
import { all, content, duel, FOUR, variants } from "../support/scene.ts";
import {
  atGoal,
  campaign,
  firstOf,
  goHome,
  idsOf,
  isHome,
  kill,
  lastResult,
  offer,
  onQuest,
  overcome,
  told,
  walkTo,
  win,
  wipeOut,
} from "./support.ts";

const WANDERERS = [{ do: "wanderers", certain: true }];
const OLD_FACE = DEFAULT_RULES["monsters.old-face"];

describe("levels", () => {
  test("are as they were left, after a stay in Haven and a delve elsewhere", () => {
    const [s] = win("recover");
    const layout = () =>
      Object.values(s.state.level.areas).map(({ id, name, squares, entered, exits, bands }) =>
        structuredClone({ id, name, squares, entered, exits, bands }),
      );
    const left = layout();
    s.choose(idsOf(s, "quest")[0]);
    s.choose("set-out");
    expect(layout()).not.toEqual(left);
    s.choose("leave");
    s.choose("set-out:1");
    expect([s.state.level.depth, layout()]).toEqual([1, left]);
  });

  test("keep the guards that the party backed away from, wounds and all", () => {
    const s = atGoal("slay");
    const [chief] = s.battle.band.monsters;
    chief.hp = 1;
    s.choose("retreat");
    goHome(s);
    s.choose("set-out");
    walkTo(s, s.goal);
    expect(s.battle.band.monsters[0]).toMatchObject({ id: chief.id, title: s.quest.person });
  });

  test.each([
    [2, true],
    [3, false],
  ])("after days away, a known room is checked on a d6, and %i refills it: %s", (face, refilled) => {
    const s = campaign({ style: "pressed" });
    s.choose("leave");
    s.heroes.fighter.hp = 17;
    s.choose("rest");
    s.choose("set-out");
    const events = s.choose(`travel:${s.rooms[0].id}`, { d6: [face] });
    expect(all(events, "revisit-check", "encounter")).toEqual([refilled]);
    expect(all(events, "encounter").length > 0).toBe(refilled);
  });

  test("and everything else that is remembered survive a save", () => {
    const s = atGoal("rescue");
    overcome(s, "fled");
    kill(s, s.heroes.thief);
    goHome(s);
    s.choose(idsOf(s, "quest")[0]);
    s.choose("set-out");
    const saved = JSON.parse(JSON.stringify(s.state));
    expect(gameStateSchema.parse(saved)).toEqual(saved);
    expect([saved.campaign.graves.length, saved.campaign.folk.length]).toEqual([1, 1]);
    expect(Object.keys(saved.otherLevels)).toEqual(["1"]);
  });
});

describe("old faces", () => {
  /** Deals with a bandit, and comes back from Haven another day. */
  function after(deal) {
    const [s] = duel("oed/bandit", { oneShot: false });
    s.give("fighter", "gold", 500);
    deal(s);
    s.hall.bands = [];
    s.choose("leave");
    s.choose("set-out");
    return [s, s.state.acquaintances[0]];
  }

  test("a monster that fled comes back by name, leading others, and will not talk", () => {
    const [s, known] = after((scene) => overcome(scene, "fled"));
    const events = s.run(WANDERERS, { d6: [OLD_FACE] });
    expect(variants(events, "acquaintance")).toEqual(["grudge"]);
    expect(told(s, events)).toContain(known.name);
    expect(s.battle.band.monsters[0]).toMatchObject({ kind: "oed/bandit", title: known.name });
    expect(s.open).not.toContain("talk");
  });

  test("one that gets away a second time keeps its name", () => {
    const [s, known] = after((scene) => overcome(scene, "fled"));
    s.run(WANDERERS, { d6: [OLD_FACE] });
    expect(all(overcome(s, "fled"), "acquaintance")).toEqual([]);
    expect(s.state.acquaintances).toEqual([{ ...known, since: expect.any(Number) }]);
  });

  test("nobody comes back within the hour", () => {
    const s = campaign();
    s.state.acquaintances.push({ name: "Grub", kind: "classic/orc", mood: "grudge", since: s.state.clock - 59 });
    expect(all(s.act(rollAcquaintance), "acquaintance")).toEqual([]);
    s.state.clock += 1;
    expect(all(s.act(rollAcquaintance, { d6: [OLD_FACE] }), "acquaintance")).toMatchObject([{ name: "Grub" }]);
  });

  test("a quest's chief who flees is remembered by the same name", () => {
    const s = atGoal("parley");
    overcome(s, "fled");
    expect(s.state.acquaintances).toMatchObject([{ name: s.quest.person, mood: "grudge" }]);
  });

  test("a forgotten monster's name is not given again while there are new ones", () => {
    const s = campaign();
    const names = content.prose["monster.names"].map(() => {
      s.act((game) => rememberMonster(game, content.monsters["oed/bandit"], "grudge"));
      return s.state.acquaintances.pop().name;
    });
    expect(new Set(names).size).toBe(names.length);
  });

  test("one that was bribed comes back as a friend, once, and tells the way for nothing", () => {
    const [s, known] = after((scene) => scene.choose("bribe"));
    const gold = s.stock("gold");
    const events = s.run(WANDERERS, { d6: [OLD_FACE] });
    expect(firstOf(events, "acquaintance")).toMatchObject({ variant: "friend", name: known.name });
    s.choose("directions");
    expect([s.battle, s.stock("gold"), s.state.acquaintances]).toEqual([undefined, gold, []]);
  });

  test("on any other roll the wanderers are strangers", () => {
    const [s, known] = after((scene) => scene.choose("bribe"));
    expect(all(s.run(WANDERERS, { d6: [OLD_FACE + 1] }), "acquaintance")).toEqual([]);
    expect(s.state.acquaintances).toEqual([known]);
  });

  test.each([
    ["oed/bandit", "dead"],
    ["giant-rat", "fled"],
  ])("a %s that is %s is not met again", (kind, gone) => {
    const [s] = duel(kind, { oneShot: false });
    overcome(s, gone);
    expect(s.state.acquaintances).toEqual([]);
  });

  test("the oldest is forgotten, and no two share a name", () => {
    const s = campaign();
    const kinds = Object.values(content.monsters)
      .filter((kind) => canThink(kind) && !kind.onlyByName)
      .slice(0, DEFAULT_RULES["monsters.remembered"] + 1);
    for (const kind of kinds) s.act((game) => rememberMonster(game, kind, "grudge"));
    expect(s.state.acquaintances.map(({ kind }) => kind)).toEqual(kinds.slice(1).map(({ id }) => id));
    expect(new Set(s.state.acquaintances.map(({ name }) => name)).size).toBe(DEFAULT_RULES["monsters.remembered"]);
  });
});

describe("the rescued", () => {
  test("greet the party in Haven with a gift, and after that as neighbours", () => {
    const [s, events] = win("rescue");
    expect(firstOf(events, "town", "folk").name).toBe(s.quest.person);
    const salves = s.stock("salve");
    expect(salves).toBeGreaterThan(0);
    s.choose(idsOf(s, "quest")[0]);
    s.choose("set-out:1");
    expect(firstOf(s.choose("leave"), "town", "folk-again").name).toBe(s.quest.person);
    expect(s.stock("salve")).toBe(salves);
  });

  test("tell the first rumour of a visit for nothing", () => {
    const [s] = win("rescue");
    s.choose(idsOf(s, "quest")[0]);
    expect(offer(s, "rumour")).toMatchObject({ label: `Drink with ${s.quest.person}`, price: 0 });
    s.choose("rumour");
    expect(offer(s, "rumour").price).toBe(DEFAULT_RULES["price.rumour"] * 2);
  });

  test.each([
    ["home", 1, 4],
    ["join", 0, 5],
  ])("a captive from the tables who is told to %s adds %i to Haven's folk", (option, folk, heroes) => {
    const s = campaign();
    const captive = Object.values(content.tables)
      .flatMap(({ rows }) => rows.flatMap(({ effects }) => effects))
      .find(({ id }) => id === "captive-fighter");
    s.run([captive]);
    s.choose(`feature:0:${option}`);
    const greetings = variants(s.choose("leave"), "town").filter((variant) => variant === "folk");
    expect([s.state.campaign.folk.length, greetings.length, s.group.heroes.length]).toEqual([folk, folk, heroes]);
  });
});

/** The whole party dies in the room next to the landing, with a gem and 50 gp in the bank. */
function lost() {
  const s = campaign();
  s.state.campaign.purse = 50;
  s.heroes.thief.items.push({ kind: "gem", count: 1, worth: 500 });
  walkTo(s, s.rooms[0]);
  wipeOut(s);
  return s;
}

describe("the dead", () => {
  test("leave their gear where they fell when the rest flee, and it is there on the next delve", () => {
    const s = campaign();
    const [room] = s.rooms;
    s.heroes.thief.items.push({ kind: "gem", count: 1, worth: 500 });
    walkTo(s, room);
    s.meet({ skeleton: 1 });
    s.round();
    kill(s, s.heroes.thief);
    s.choose("retreat", { d6: [6] });
    goHome(s);
    expect(s.stock("gem")).toBe(0);
    s.choose("set-out");
    expect(offer(s, `travel:${room.id}`).label).toContain("thief's gear");
    walkTo(s, room);
    overcome(s);
    expect(s.stock("gem")).toBe(1);
  });
});

describe("a lost party", () => {
  test("is buried, and leaves the campaign and its purse standing", () => {
    const s = lost();
    const { graves, purse } = s.state.campaign;
    expect([s.state.outcome, isHome(s), lastResult(s), purse]).toEqual([null, true, "lost", 50]);
    expect(graves.map(({ hero }) => hero.id)).toEqual(FOUR);
    expect(s.open).not.toContain("set-out");
  });

  test("is followed by a new company of the same classes, which takes up the quest and finds the gear", () => {
    const s = lost();
    const { id } = s.state.quest;
    s.choose("company");
    const company = s.group.heroes.map((hero) => s.heroes[hero]);
    expect(company.map((hero) => hero.class).toSorted()).toEqual(FOUR);
    expect(company[0].class).toBe("fighter");
    expect(new Set([...FOUR, ...company.map(({ name }) => name)]).size).toBe(8);
    s.choose("set-out");
    expect([s.state.quest.id, s.state.quest.status, s.stock("gem")]).toEqual([id, "open", 0]);
    walkTo(s, s.rooms[0]);
    expect(s.stock("gem")).toBe(1);
  });

  test("can be raised from the purse", () => {
    const s = lost();
    s.state.campaign.purse = DEFAULT_RULES["price.raising"];
    s.choose("raise:priest");
    expect([s.group.heroes, s.open.includes("set-out")]).toEqual([["priest"], true]);
  });

  test("takes with it a quest that was somebody's life", () => {
    const s = onQuest("escort");
    wipeOut(s);
    s.choose("company");
    expect([s.state.quest.status, s.state.campaign.folk, s.state.campaign.graves.length]).toEqual(["closed", [], 4]);
    expect(idsOf(s, "quest")).toHaveLength(3);
  });

  test("ends the story only if the player says so", () => {
    const s = lost();
    s.choose("retire");
    s.choose("retire");
    expect(s.state.outcome).toBe("lost");
  });

  test("does end a single delve", () => {
    const s = campaign({ oneShot: true });
    wipeOut(s);
    expect(s.state.outcome).toBe("lost");
  });
});
