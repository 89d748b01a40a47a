import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { newBand, threatOf } from "../../src/rules/creature/monsters.ts";
import { muster } from "../../src/rules/dungeon/threat.ts";
import { sharesLanguage } from "../../src/rules/meeting/conversation.ts";
import { meet } from "../../src/rules/meeting/encounters.ts";
import { all, content, duel, FOUR, variants } from "../support/scene.ts";
import { atGoal, campaign, offer, wound } from "./support.ts";

const BANDIT = content.monsters["oed/bandit"];
const BRIBE = Math.ceil(DEFAULT_RULES["price.bribe"] * threatOf(BANDIT));
const GEM = { kind: "gem", count: 1, worth: 100 };
const FAILS = { d20: [20] };
const moods = (s) => s.state.acquaintances.map(({ mood }) => mood);

/** A lone fighter faces bandits, at home with a gem. */
function facing({ count = 1, gold = 0, speaks = true, ...wishes } = {}) {
  const [s] = duel(BANDIT.id, { oneShot: false, count, ...wishes });
  s.battle.band.speaks = speaks;
  s.hall.loot.push({ ...GEM });
  if (gold > 0) s.give("fighter", "gold", gold);
  return s;
}

function talking(wishes) {
  const s = facing(wishes);
  s.choose("talk");
  return s;
}

describe("reactions", () => {
  const NEUTRAL = Object.values(content.monsters).find(
    ({ attitude, type, ehd, traits }) =>
      attitude === "neutral" && type === "fighter" && ehd <= 1 && traits.length === 0,
  );

  /** The monster is there beforehand, so that the only d6s rolled are for its reaction. */
  function meeting(d6) {
    const s = campaign();
    const band = newBand([{ kind: NEUTRAL.id, count: 1 }], "lair");
    s.act((game) => muster(game, band, Infinity));
    s.hall.bands.push(band);
    s.act((game) => meet(game, band), { d6 });
    return s;
  }

  test.each([
    [[2, 3], "fight"],
    [[3, 3], "hail"],
  ])("neutral people who roll %j offer a %s", (d6, choice) => {
    const s = meeting(d6);
    expect(s.open.filter((id) => id === "fight" || id === "hail")).toEqual([choice]);
  });

  test("the peaceable can be hailed once", () => {
    const s = meeting([6, 6]);
    s.give("fighter", "gold", 500);
    expect(variants(s.choose("hail"), "talk")).toEqual(["opens"]);
    s.choose("back");
    expect([s.open.includes("hail"), s.open.includes("attack:0")]).toEqual([false, true]);
  });
});

describe("a shared language", () => {
  test.each([
    ["people always", BANDIT.id, {}, [], true],
    ["animals never", "classic/giant-rat", {}, [], false],
    ["the undead never", "classic/ghoul", {}, [], false],
    ["orcs with humans on a 1", "classic/orc", { party: ["fighter"] }, [1], true],
    ["orcs with humans not on a 2", "classic/orc", { party: ["fighter"] }, [2], false],
    ["orcs on a 2 with an elf along", "classic/orc", { party: FOUR }, [2], true],
    ["orcs not on a 3 with an elf along", "classic/orc", { party: FOUR }, [3], false],
    ["orcs not on a 2 by OED, elf or no", "classic/orc", { party: FOUR, rules: "oed" }, [2], false],
  ])("%s", (_, kind, wishes, d6, shared) => {
    const s = campaign(wishes);
    const monsters = s.fight({ [kind]: 1 });
    let speaks = null;
    s.act(
      (game) => {
        speaks = sharesLanguage(game, { ...newBand([], "lair"), monsters });
      },
      { d6 },
    );
    expect(speaks).toBe(shared);
  });

  test("with one, talk opens a conversation", () => {
    const s = talking({ gold: 500 });
    expect([s.battle, s.open.includes("back")]).toEqual([undefined, true]);
  });

  test("without one, signs can make peace but no threat, news or trade", () => {
    const s = facing({ speaks: false, gold: 500 });
    expect([offer(s, "talk").label, s.open.includes("threaten")]).toEqual(["Make signs", false]);
    s.choose("talk");
    expect([s.battle, s.open.filter((id) => ["directions", "hail", "buy:ration"].includes(id))]).toEqual([
      undefined,
      [],
    ]);
  });
});

describe("bribes", () => {
  test("are priced by the monsters' threat", () => {
    const canBribe = (count, gold) => facing({ count, gold }).open.includes("bribe");
    expect([canBribe(1, BRIBE - 1), canBribe(1, BRIBE), canBribe(3, BRIBE)]).toEqual([false, true, false]);
  });

  test("buy peace and a friend, but not the lair's treasure", () => {
    const s = facing({ gold: BRIBE + 5 });
    s.choose("bribe");
    expect([s.battle, s.stock("gold"), s.stock("gem"), moods(s)]).toEqual([undefined, 5, 0, ["friend"]]);
  });

  test("that are refused cost the first blow, and no gold", () => {
    const s = facing({ gold: BRIBE });
    s.heroes.fighter.scores.cha = 6;
    expect(variants(s.choose("bribe", FAILS), "initiative")).toEqual(["monsters"]);
    expect([s.stock("gold"), s.open.includes("bribe"), moods(s)]).toEqual([BRIBE, false, []]);
  });
});

describe("threats", () => {
  test("drive monsters from their lair and its treasure, with a grudge", () => {
    const s = facing();
    s.choose("threaten");
    expect([s.battle, s.hall.bands, s.stock("gem"), moods(s)]).toEqual([undefined, [], 1, ["grudge"]]);
  });

  test("work less often on the strong", () => {
    const odds = (count) => offer(facing({ count }), "threaten").odds;
    expect(odds(3)).toBeLessThan(odds(1));
  });

  test("that fail cost the first blow", () => {
    const s = facing();
    expect(variants(s.choose("threaten", FAILS), "initiative")).toEqual(["monsters"]);
    expect([s.stock("gem"), s.open.includes("threaten")]).toEqual([0, false]);
  });
});

describe("trade", () => {
  test.each(["ration", "torch", "salve"])("monsters sell one lot of %s, dearer than Haven does", (kind) => {
    const s = talking({ gold: 500 });
    const before = s.stock(kind);
    const { price } = offer(s, `buy:${kind}`);
    s.choose(`buy:${kind}`);
    const bought = s.stock(kind) - before;
    expect([bought > 0, s.stock("gold"), s.open.includes(`buy:${kind}`)]).toEqual([true, 500 - price, false]);
    expect(price).toBeGreaterThan(bought * content.items[kind].price);
  });

  test("they buy valuables below their worth", () => {
    const s = facing();
    s.heroes.fighter.items.push({ ...GEM });
    s.choose("talk");
    s.choose("sell");
    expect([s.stock("gem"), s.stock("gold")]).toEqual([0, Math.floor(GEM.worth * DEFAULT_RULES["pay.monsters"])]);
  });

  test("a party with nothing is offered no wares or directions", () => {
    expect(talking().open.filter((id) => /^(buy|sell|directions)/.test(id))).toEqual([]);
  });
});

test("directions cost gold, shorten the way and show secret doors", () => {
  const s = talking({ gold: 2 * DEFAULT_RULES["price.directions"] });
  const door = s.door({ secret: true });
  const { quota } = s.state.level;
  s.choose("directions");
  expect([s.stock("gold"), quota - s.state.level.quota]).toEqual([
    DEFAULT_RULES["price.directions"],
    DEFAULT_RULES["rooms.map"],
  ]);
  expect([door.secret, s.open.includes("directions")]).toEqual([false, false]);
});

describe("a talk ends by itself", () => {
  test("when there is no topic to begin with", () => {
    const s = facing();
    expect(variants(s.choose("talk"), "talk")).toEqual(["opens", "parts"]);
    expect(s.group.frames).toEqual([]);
  });

  test("when the last topic is used up", () => {
    const s = talking({ gold: DEFAULT_RULES["price.directions"] });
    expect(variants(s.choose("directions"), "talk")).toEqual(["directions", "parts"]);
    expect(s.group.frames).toEqual([]);
  });
});

describe("monsters' surrender", () => {
  const YIELDS = DEFAULT_RULES["morale.surrender"];

  /** One of three bandits dies, and the morale of the others breaks. */
  function broken(d6, speaks = true) {
    const s = facing({ count: 3, speaks });
    wound(s, s.battle.band.monsters[0], 999);
    expect(variants(s.round({ d6: [1, 1, ...d6] }), "morale")).toEqual(["breaks"]);
    return s;
  }

  test.each([
    [[YIELDS], true, true],
    [[YIELDS + 1], true, false],
    [[], false, false],
  ])("on %j, with a shared tongue %s, comes: %s", (d6, speaks, yields) => {
    expect(broken(d6, speaks).open.includes("spare")).toBe(yields);
  });

  test("is told before the end of the fight and its experience", () => {
    const s = facing({ count: 3 });
    wound(s, s.battle.band.monsters[0], 999);
    const types = s.round({ d6: [1, 1, YIELDS] }).map(({ type }) => type);
    expect(types.slice(types.indexOf("morale")).slice(0, 4)).toEqual(["morale", "talk", "fight-end", "xp"]);
  });

  test("the beaten tell the way for nothing, and do not trade", () => {
    const s = broken([YIELDS]);
    s.give("fighter", "gold", 500);
    expect(s.open).toEqual(["directions", "spare", "rob"]);
    s.choose("directions");
    expect(s.stock("gold")).toBe(500);
  });

  test("sparing them pays more than killing, and makes a friend", () => {
    const s = broken([YIELDS]);
    s.choose("spare");
    expect(s.heroes.fighter.xp).toBe(3 * BANDIT.xp + Math.ceil(DEFAULT_RULES["xp.spared"] * 2 * BANDIT.xp));
    expect([moods(s), s.stock("gold"), s.stock("gem")]).toEqual([["friend"], 0, 1]);
  });

  test("robbing them pays gold, and makes an enemy", () => {
    const s = broken([YIELDS]);
    expect(all(s.choose("rob"), "xp")).toEqual([]);
    expect([moods(s), s.stock("gold")]).toEqual([
      ["grudge"],
      Math.ceil(2 * DEFAULT_RULES["price.bribe"] * threatOf(BANDIT)),
    ]);
  });
});

describe("the party's surrender", () => {
  test("is open once blows are struck, to monsters that understand it", () => {
    const canYield = (speaks, rounds) => {
      const s = facing({ speaks, gold: 80 });
      if (rounds > 0) s.round();
      return s.open.includes("yield");
    };
    expect([canYield(true, 0), canYield(true, 1), canYield(false, 1)]).toEqual([false, true, false]);
  });

  test("is not open to a party with nothing to give up", () => {
    const s = facing();
    s.strip("gold");
    s.round();
    expect(s.open).not.toContain("yield");
    s.heroes.fighter.items.push({ ...GEM });
    expect(offer(s, "yield").note).toBe(`lose ${GEM.worth} gp`);
  });

  test("ends the fight, and moves its coin and valuables to the hoard but leaves its arms", () => {
    const s = facing({ gold: 80 });
    s.hall.loot = [];
    s.heroes.fighter.items.push({ ...GEM });
    s.round();
    s.choose("yield");
    expect([s.battle, s.hall.bands[0].mood, s.heroes.fighter.xp]).toEqual([undefined, "calm", 0]);
    expect(["gold", "gem", "long-sword"].map((kind) => s.stock(kind))).toEqual([0, 0, 1]);
    expect(s.hall.loot).toMatchObject([{ kind: "gold", count: 80 }, GEM]);
  });

  test("is not taken by a quest's guards", () => {
    const s = atGoal("parley");
    s.give("fighter", "gold", 80);
    s.round();
    expect([s.battle.band.speaks, s.open.includes("yield")]).toEqual([true, false]);
  });
});
