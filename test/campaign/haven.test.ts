import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { isKnown as isKnownExit, roomsEntered } from "../../src/rules/dungeon/routes.ts";
import { DAY } from "../../src/rules/game.ts";
import { xpForLevel } from "../../src/rules/party/heroes.ts";
import { isKnown, stockOf } from "../../src/rules/party/items.ts";
import { markerCount } from "../../src/rules/pressure/stress.ts";
import { all, conditionsOf, content, FOUR, scene, variants } from "../support/scene.ts";
import {
  addStairs,
  bereaved,
  booked,
  campaign,
  findGoal,
  firstOf,
  goHome,
  idsOf,
  inHaven,
  isHome,
  kill,
  offer,
  onQuest,
  RICH,
  reachGoal,
  told,
  win,
} from "./support.ts";

const purse = (s) => s.state.campaign.purse;
const day = (s) => Math.floor(s.state.clock / DAY);
const priceOf = (kind) => content.items[kind].price;
const inUse = (hero) => hero.items.filter(({ equipped }) => equipped).map(({ kind }) => kind);
const afflict = (hero, id) => hero.conditions.push({ id, rounds: null, source: null });

describe("coming and going", () => {
  test("leaving the dungeon leads to Haven, where the coin is banked", () => {
    const s = campaign();
    s.give("fighter", "gold", 70);
    s.give("thief", "silver", 50);
    s.choose("leave");
    expect([isHome(s), s.state.outcome, purse(s), s.stock("gold"), s.stock("silver")]).toEqual([true, null, 75, 0, 0]);
  });

  test("a single delve has no Haven", () => {
    const s = scene();
    s.choose("leave");
    s.choose("retire");
    expect([isHome(s), s.state.outcome]).toEqual([false, "retired"]);
  });

  test("the party sets out next morning with its spells, and pocket money from the purse", () => {
    const s = inHaven({ purse: RICH });
    const today = day(s);
    const spell = Object.values(content.spells).find(({ level }) => level === 1);
    s.heroes.wizard.spells = [{ id: spell.id, spent: true }];
    s.choose("set-out");
    expect([isHome(s), day(s), s.heroes.wizard.spells[0].spent]).toEqual([false, today + 1, false]);
    expect([s.stock("gold"), purse(s)]).toEqual([
      DEFAULT_RULES["haven.pocket-money"],
      RICH - DEFAULT_RULES["haven.pocket-money"],
    ]);
  });

  test("setting out hurt or hungry carries a warning", () => {
    const s = inHaven({ purse: RICH });
    s.heroes.thief.hp = 5;
    expect(offer(s, "set-out").note).toMatch(/wounded.*short of supplies/);
    s.choose("rest");
    s.choose("restock");
    expect(offer(s, "set-out").note).toBe("takes 60 gp");
  });

  test("retiring is asked about twice", () => {
    const s = inHaven();
    s.choose("retire");
    s.choose("back");
    expect([s.state.outcome, s.open.includes("set-out")]).toEqual([null, true]);
    s.choose("retire");
    s.choose("retire");
    expect(s.state.outcome).toBe("retired");
  });
});

describe("the shop", () => {
  test.each(["ration", "salve", "mule"])("sells a %s at its price", (kind) => {
    const s = inHaven({ purse: RICH });
    const before = s.stock(kind);
    s.choose(`buy:${kind}`);
    expect([s.stock(kind) - before, RICH - purse(s)]).toEqual([1, priceOf(kind)]);
  });

  test("offers an enchanted sling to one who hangs back, though the fighter has none", () => {
    const s = inHaven({ purse: RICH });
    s.state.campaign.depth = 3;
    for (const id of ["thief", "wizard"]) s.heroes[id].items.push({ kind: "sling", count: 1, equipped: true });
    expect([offer(s, "buy:sling+1").hero, offer(s, "buy:long-sword+1").hero]).toEqual(["thief", "fighter"]);
  });

  test("sells nothing that the purse cannot cover", () => {
    const sells = (gold) => firstOf(inHaven({ purse: gold }).choose("buy:plate"), "town").variant === "bought";
    expect([sells(priceOf("plate") - 1), sells(priceOf("plate"))]).toEqual([false, true]);
  });

  test("puts armour on one who can wear it, and takes the old suit in part exchange", () => {
    const s = inHaven({ purse: RICH, party: ["wizard", "fighter"] });
    s.choose("buy:leather");
    const { hero } = offer(s, "buy:plate");
    const before = purse(s);
    s.choose("buy:plate");
    expect([hero, inUse(s.heroes.fighter).includes("plate"), s.stock("leather")]).toEqual(["fighter", true, 0]);
    expect(before - purse(s)).toBe(priceOf("plate") - Math.floor(priceOf("leather") * DEFAULT_RULES["pay.shop"]));
  });

  test("has enchanted arms, which Restad calls for, only once the depths are open", () => {
    const sword = (depth) => offer(inHaven({ purse: RICH, depth }), "buy:long-sword+1");
    expect([sword(1), sword(6).price]).toEqual([undefined, priceOf("long-sword") + DEFAULT_RULES["price.enchantment"]]);
  });

  test("buys the haul in one choice: gems at their worth and spare gear at a share, but nothing in use", () => {
    const s = inHaven({ party: ["fighter"] });
    s.heroes.fighter.items.push({ kind: "gem", count: 2, worth: 100 });
    s.give("fighter", "mace");
    s.choose("sell");
    expect(purse(s)).toBe(200 + Math.floor(priceOf("mace") * DEFAULT_RULES["pay.shop"]));
    expect(["gem", "mace", "long-sword", "ration"].map((kind) => s.stock(kind))).toEqual([0, 0, 1, 2]);
    expect(s.open).not.toContain("sell");
  });

  test("leaves out of the haul what someone would be better for", () => {
    const s = inHaven();
    s.give("wizard", "plate");
    expect(s.open).not.toContain("sell");
  });

  test("pays nothing for unknown magic until it has been appraised", () => {
    const s = inHaven({ purse: DEFAULT_RULES["price.appraisal"] });
    s.give("thief", "ring-of-clumsiness");
    const { items } = s.heroes.thief;
    const sale = `sell:thief:${items.length - 1}`;
    expect(s.open).not.toContain(sale);
    s.choose("appraise");
    expect([purse(s), isKnown(s, items.at(-1))]).toEqual([0, true]);
    s.choose(sale);
    expect(purse(s)).toBe(Math.floor(priceOf("ring-of-clumsiness") * DEFAULT_RULES["pay.shop"]));
  });

  test("buys back what it sold at a loss", () => {
    const s = inHaven({ purse: RICH });
    s.choose("buy:plate");
    s.choose(`sell:fighter:${s.heroes.fighter.items.findIndex(({ kind }) => kind === "plate")}`);
    expect([s.stock("plate"), purse(s) < RICH]).toEqual([0, true]);
  });
});

describe("restocking", () => {
  test("fills every pack in one choice, at the price shown", () => {
    const s = inHaven({ purse: RICH });
    s.strip("ration");
    s.strip("torch");
    const { note } = offer(s, "restock");
    s.choose("restock");
    expect(note).toBe(`${RICH - purse(s)} gp`);
    expect(s.stock("torch")).toBeGreaterThanOrEqual(DEFAULT_RULES["light.starting"]);
    for (const hero of Object.values(s.heroes))
      for (const kind of ["ration", "salve"]) expect(stockOf([hero], kind), kind).toBeGreaterThan(0);
    expect(s.open).not.toContain("restock");
  });

  test("fills a quiver once, though it holds enchanted arrows apart from the plain", () => {
    const s = inHaven({ purse: RICH });
    s.heroes.thief.items.push({ kind: "bow", count: 1, equipped: true }, { kind: "arrow", count: 4, plus: 1 });
    s.choose("restock");
    const quiver = s.heroes.thief.items.filter(({ kind }) => kind === "arrow").map(({ count }) => count);
    expect([quiver, s.open.includes("restock")]).toEqual([[4, 26], false]);
  });

  test("names the dearest line of the bill", () => {
    const s = inHaven();
    s.state.campaign.purse = RICH;
    expect(told(s, s.choose("restock"))).toMatch(/ pots of salve at \d+ gp/);
  });

  test("gives a penniless party food and light, and nothing more", () => {
    const s = inHaven();
    s.strip("ration");
    s.strip("torch");
    expect(offer(s, "restock").note).toMatch(/have 0, food and light on loan$/);
    expect(variants(s.choose("restock"), "town")).toEqual(["charity"]);
    expect([s.stock("ration") > 0, s.stock("torch") > 0, s.stock("salve"), purse(s)]).toEqual([true, true, 0, 0]);
  });

  test("gives charity once a visit, so that it cannot be sold and asked for again", () => {
    const s = inHaven();
    s.choose("restock");
    s.strip("ration");
    expect(s.open).not.toContain("restock");
    s.choose("set-out");
    s.choose("leave");
    expect(variants(s.choose("restock"), "town")).toEqual(["charity"]);
  });

  test("is not called charity when the purse covers the food and light, but not the rest", () => {
    const s = inHaven({ purse: RICH });
    s.choose("restock");
    s.strip("salve");
    s.state.campaign.purse = priceOf("salve") * 2;
    expect(variants(s.choose("restock"), "town")).toEqual(["restocked"]);
  });

  test.each([RICH, 0])("puts a weapon in the hand of one whose own was destroyed, with %i gp", (gold) => {
    const s = inHaven({ purse: gold });
    s.strip("long-sword");
    s.choose("restock");
    expect([inUse(s.heroes.fighter), s.stock("long-sword"), s.stock("mace")]).toEqual([["long-sword"], 1, 1]);
  });
});

describe("the temple", () => {
  test("heals wounds and ills at once, by the point and by the ill", () => {
    const s = inHaven({ purse: RICH });
    const { clock } = s.state;
    s.heroes.fighter.hp = 13;
    afflict(s.heroes.thief, "diseased");
    s.choose("heal");
    expect([s.hp, s.heroes.thief.conditions, s.state.clock]).toEqual([[20, 20, 20, 20], [], clock]);
    expect(RICH - purse(s)).toBe(7 * DEFAULT_RULES["price.healing"] + DEFAULT_RULES["price.cure"]);
    expect(s.open).not.toContain("heal");
  });

  test("a disease comes home with the party, and a passing curse does not", () => {
    const s = campaign();
    for (const id of ["diseased", "cursed"]) afflict(s.heroes.thief, id);
    s.choose("leave");
    expect(Object.keys(conditionsOf(s.heroes.thief))).toEqual(["diseased"]);
  });

  test("frees a hero from cursed gear, which the shop will not take off them", () => {
    const s = inHaven({ purse: DEFAULT_RULES["price.curse"] });
    const { items } = s.heroes.thief;
    s.state.identified.push("ring-of-clumsiness");
    items.push({ kind: "ring-of-clumsiness", count: 1, equipped: true });
    expect(s.open).not.toContain(`sell:thief:${items.length - 1}`);
    s.choose("uncurse:thief");
    expect([s.stock("ring-of-clumsiness"), purse(s)]).toEqual([0, 0]);
  });

  test("raises the dead for a price by the level, and a point of Constitution", () => {
    const s = bereaved("thief", { level: 3, purse: 3 * DEFAULT_RULES["price.raising"] });
    s.choose("raise:thief");
    expect(s.heroes.thief).toMatchObject({ dead: false, hp: 1, level: 3, scores: { con: 11 } });
    expect([purse(s), s.state.campaign.graves, s.group.heroes.toSorted()]).toEqual([0, [], FOUR]);
    expect(inUse(s.heroes.thief)).toEqual(["short-sword"]);
  });

  test("shows what the purse cannot cover, and does not do it", () => {
    const s = bereaved("thief", { purse: DEFAULT_RULES["price.raising"] - 1 });
    expect(variants(s.choose("raise:thief"), "town")).toEqual(["too-dear"]);
    expect([purse(s), s.heroes.thief, s.state.campaign.graves.length]).toEqual([
      DEFAULT_RULES["price.raising"] - 1,
      undefined,
      1,
    ]);
  });
});

describe("the inn", () => {
  test("one rest lasts until the worst wound is healed, and lifts stress", () => {
    const s = inHaven({ purse: RICH });
    const [today, rations] = [day(s), s.stock("ration")];
    s.heroes.fighter.hp = 14;
    s.heroes.thief.hp = 18;
    s.heroes.priest.markers.fear = 1;
    s.choose("rest");
    expect([s.hp, markerCount(s.heroes.priest), day(s) - today]).toEqual([[20, 20, 20, 20], 0, 6]);
    expect([RICH - purse(s), s.stock("ration")]).toEqual([6 * FOUR.length * DEFAULT_RULES["price.night"], rations]);
    expect(s.open).not.toContain("rest");
  });

  test("a penniless party can still rest", () => {
    const s = inHaven();
    s.heroes.fighter.hp = 1;
    s.choose("rest");
    expect([s.heroes.fighter.hp, purse(s)]).toEqual([20, 0]);
  });

  test("a night of it lifts stress and heartens the party for one delve, once a visit", () => {
    const s = inHaven({ purse: RICH });
    const { wizard } = s.heroes;
    Object.assign(wizard.markers, { anger: 1, exhaustion: 3 });
    s.choose("carouse");
    expect([markerCount(wizard), RICH - purse(s)]).toEqual([0, FOUR.length * DEFAULT_RULES["price.carousing"]]);
    expect(s.open).not.toContain("carouse");
    s.choose("set-out");
    expect(conditionsOf(wizard)).toHaveProperty("heartened");
    s.choose("leave");
    expect([wizard.conditions, s.open.includes("carouse")]).toEqual([[], true]);
  });

  test("has recruits of every class, but only for an empty place", () => {
    expect(idsOf(inHaven(), "recruit")).toEqual([]);
    const s = bereaved();
    expect(idsOf(s, "recruit").toSorted()).toEqual(FOUR.map((calling) => `recruit:${calling}`));
    const { label } = offer(s, "recruit:wizard");
    s.choose("recruit:wizard");
    const newcomer = s.heroes[s.group.heroes.at(-1)];
    expect([s.group.heroes.length, newcomer.class, idsOf(s, "recruit")]).toEqual([4, "wizard", []]);
    expect(label).toContain(newcomer.name);
  });

  test("two rolled recruits never share an id, even when an escort is abandoned between them", () => {
    const s = onQuest("escort");
    kill(s, s.heroes.thief, s.heroes.priest);
    s.choose("leave");
    s.choose("recruit:wizard");
    s.choose(idsOf(s, "quest")[0]);
    s.choose("recruit:wizard");
    expect([new Set(s.group.heroes).size, Object.keys(s.heroes).length]).toEqual([4, 4]);
  });

  test("a recruit is one level short of what the open depth is meant for", () => {
    const s = bereaved();
    s.state.campaign.depth = 4;
    s.choose("recruit:fighter");
    expect(s.heroes[s.group.heroes[0]]).toMatchObject({ class: "fighter", level: 3, xp: xpForLevel(s, 3) });
  });
});

describe("rumours", () => {
  const hearAll = (s) => {
    const events = [];
    while (s.open.includes("rumour")) events.push(...s.choose("rumour"));
    return events;
  };

  test("cost more the deeper they go, and each is told once a visit", () => {
    const s = booked("escape", { purse: RICH });
    expect(variants(hearAll(s), "town")).toEqual(["rumour-guards", "rumour-size"]);
    expect(RICH - purse(s)).toBe(2 * DEFAULT_RULES["price.rumour"] * s.state.campaign.depth);
  });

  test.each(["recover", "slay", "escort", "escape"])("name the very guards that a quest to %s meets", (kind) => {
    const s = booked(kind, { purse: RICH });
    const { name } = firstOf(hearAll(s), "town", "rumour-guards");
    const studied = [...s.state.studied];
    s.choose("set-out");
    s.state.level.quota = 2;
    reachGoal(s);
    const met = [...new Set(s.battle.band.monsters.map((monster) => monster.kind))];
    expect(studied).toEqual(met);
    for (const id of met) expect(name).toContain(content.monsters[id].plural);
  });

  test.each([
    ["an untrodden level", 0, 5],
    ["a level whose old goal was near", 3, 4],
  ])("count the rooms to the goal on %s", (_, rooms, quota) => {
    const s = booked("slay", { purse: RICH, rooms });
    s.state.level.quota = quota;
    const { amount } = firstOf(hearAll(s), "town", "rumour-size");
    s.choose("set-out");
    if (rooms > 0) s.choose(`travel:${s.rooms.at(-1).id}`);
    expect(all(reachGoal(s), "room")).toHaveLength(amount);
    expect(s.area.goal).toBe(true);
  });

  test("count the rooms of a level that is not yet built", () => {
    const [s] = win("recover");
    s.state.campaign.purse = RICH;
    s.choose(idsOf(s, "quest")[0]);
    const { amount } = firstOf(hearAll(s), "town", "rumour-size");
    s.choose("set-out");
    expect([s.state.level.depth, s.state.level.quota - roomsEntered(s.state.level)]).toEqual([2, amount]);
  });

  test.each([
    [false, ["rumour-guards", "rumour-size"]],
    [true, []],
  ])("with the goal found (%s), are %j", (found, heard) => {
    const s = onQuest("slay", { purse: RICH });
    if (found) findGoal(s);
    goHome(s);
    expect(variants(hearAll(s), "town")).toEqual(heard);
  });

  test("tell of a secret door that is really there, and can then be taken", () => {
    const s = inHaven({ purse: RICH });
    const [room] = s.rooms;
    room.number = 1;
    const door = s.door({ secret: true }, room, "east");
    expect(isKnownExit(s.state.level, door)).toBe(false);
    expect(firstOf(hearAll(s), "town", "rumour-door").name).toBe(`${room.name.toLowerCase()} on depth 1`);
    s.choose("set-out");
    s.choose(`exit:${door.id}`);
    expect(s.area.id).toBe(door.to);
  });
});

describe("training", () => {
  const fee = (level) => DEFAULT_RULES["price.training"] * level;

  test("experience becomes a level only in Haven, for a fee and some days", () => {
    const s = campaign();
    const { fighter, thief } = s.heroes;
    fighter.xp = xpForLevel(s, 2);
    thief.xp = xpForLevel(s, 2) - 1;
    expect(s.open).not.toContain("train");
    s.give("fighter", "gold", 2 * fee(2));
    s.choose("leave");
    const today = day(s);
    expect(fighter.level).toBe(1);
    s.choose("train");
    expect([fighter.level, thief.level, purse(s), day(s) - today]).toEqual([
      2,
      1,
      fee(2),
      DEFAULT_RULES["haven.training-days"],
    ]);
    expect(fighter.maxHp).toBeGreaterThan(20);
    expect(s.open).not.toContain("train");
  });

  test("goes as far as the purse does", () => {
    const s = inHaven({ purse: 3 * fee(2) - 1 });
    for (const hero of Object.values(s.heroes)) hero.xp = xpForLevel(s, 2);
    s.choose("train");
    expect(FOUR.map((id) => s.heroes[id].level)).toEqual([2, 2, 1, 1]);
    expect(s.open).not.toContain("train");
  });
});

describe("the graveyard", () => {
  test("is empty until someone dies", () => {
    expect(variants(inHaven().choose("graveyard"), "town")).toEqual(["no-graves"]);
  });

  test("says who died, of what and where", () => {
    const s = bereaved("thief");
    const events = s.choose("graveyard");
    expect(firstOf(events, "town", "epitaph")).toMatchObject({ name: "thief", fate: "a falling rock", amount: 1 });
    expect(told(s, events)).toContain("a falling rock");
  });

  test("gives the depth of the death, and not the one that the party left from", () => {
    const s = campaign();
    addStairs(s, "down");
    s.choose("stairs:0");
    kill(s, s.heroes.thief);
    s.choose("stairs:0");
    s.choose("leave");
    expect([s.state.level.depth, firstOf(s.choose("graveyard"), "town", "epitaph").amount]).toEqual([1, 2]);
  });
});

describe("dressing every wound", () => {
  /** Each unscripted pot heals its least, which is 2. */
  function hurt(pots, hp) {
    const s = campaign();
    s.give("wizard", "salve", pots);
    for (const [id, left] of Object.entries(hp)) s.heroes[id].hp = left;
    return s;
  }

  test("salves everyone in one step, and opens no pot for a scratch", () => {
    const s = hurt(9, { fighter: 12, priest: 17, thief: 15 });
    expect(offer(s, "dress")).toMatchObject({ label: "Dress every wound", note: "about 3 of your 9 pots of salve" });
    s.choose("dress", { d4: [3, 3, 3] });
    expect([s.hp, s.stock("salve")]).toEqual([[20, 17, 19, 20], 6]);
  });

  test("gives what there is to the worst hurt", () => {
    const s = hurt(2, { fighter: 10, thief: 4 });
    s.choose("dress");
    expect([s.hp, s.stock("salve")]).toEqual([[10, 20, 8, 20], 0]);
  });

  test("shares out what there is between two who are as badly hurt", () => {
    const s = hurt(3, { fighter: 2, priest: 1 });
    s.choose("dress", { d4: [3, 3, 3] });
    expect(s.hp).toEqual([6, 9, 20, 20]);
  });

  test("wakes each of the fallen before anyone has a second pot", () => {
    const s = hurt(2, { fighter: -2, thief: -4 });
    s.choose("dress");
    expect([s.heroes.fighter.hp > 0, s.heroes.thief.hp > 0]).toEqual([true, true]);
  });

  test("wastes none on the diseased", () => {
    const s = hurt(2, { fighter: 10, thief: 4 });
    afflict(s.heroes.thief, "diseased");
    s.choose("dress");
    expect(s.hp).toEqual([14, 20, 4, 20]);
  });

  test.each([
    [1, 4],
    [9, 15],
  ])("is not offered where one pot is all that would be used: %i in stock, %i hit points", (pots, fighter) => {
    expect(hurt(pots, { fighter }).open).not.toContain("dress");
  });
});
