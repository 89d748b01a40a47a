import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { hitOdds } from "../../src/rules/combat/attack-roll.ts";
import { removeMonster } from "../../src/rules/creature/harm.ts";
import { survivors } from "../../src/rules/creature/monsters.ts";
import { chapterAt, themeOf } from "../../src/rules/game.ts";
import { all, attacksBy, content, duel, variants } from "../support/scene.ts";
import {
  atGoal,
  booked,
  chiefOf,
  doTheDeed,
  FINALE,
  goHome,
  idsOf,
  inHaven,
  offer,
  QUESTS,
  RICH,
  reachGoal,
  told,
  win,
  wound,
} from "./support.ts";

const [LAST] = FINALE.depths;
const SECRETS = Object.keys(content.secrets);
const ARC = Array.from({ length: LAST }, (_, index) => index + 1);
const questAt = (depth) => QUESTS.find(({ depths: [from] }) => from === depth);
const known = (s) => s.state.campaign.secrets;

describe("the way down", () => {
  test("takes six to ten delves, through every theme, to Restad alone", () => {
    expect(LAST).toBeGreaterThanOrEqual(6);
    expect(LAST).toBeLessThanOrEqual(10);
    expect(new Set(ARC.flatMap((depth) => chapterAt({ content }, depth).theme ?? []))).toEqual(
      new Set(Object.keys(content.themes)),
    );
    expect(idsOf(inHaven({ depth: LAST }), "quest")).toEqual([`quest:${FINALE.id}`]);
  });

  test.each(ARC)("a win at depth %i opens the next, with its omen, its arrival and its theme", (depth) => {
    const [s, events] = win(questAt(depth).id);
    const next = chapterAt(s, depth + 1);
    expect(s.state.campaign.depth).toBe(depth + 1);
    expect(told(s, events)).toContain(next.omen);
    s.choose(idsOf(s, "quest")[0]);
    expect(told(s, s.choose("set-out"))).toContain(next.arrival);
    expect([s.state.level.depth, themeOf(s)]).toEqual([depth + 1, next.theme ?? null]);
  });

  test("the well reaches each depth that is open, and none below", () => {
    const s = booked("the-bailiff");
    expect(s.open.filter((id) => id.startsWith("set-out"))).toEqual(["set-out", "set-out:2", "set-out:1"]);
  });

  test("a depth's arrival is told only once", () => {
    const s = booked("the-bailiff");
    expect(variants(s.choose("set-out:2"), "chapter")).toEqual(["arrival"]);
    s.choose("leave");
    expect(variants(s.choose("set-out:2"), "chapter")).toEqual([]);
  });

  test("the omens name Restad at every depth from when he is known", () => {
    for (const depth of ARC.slice(DEFAULT_RULES["haven.restad-known"] - 1))
      expect(chapterAt({ content }, depth).omen).toContain("Restad");
  });
});

describe("learning Restad's secrets", () => {
  const TEACHERS = QUESTS.filter(({ teaches }) => teaches);

  test("enough quests that teach come up on the way to learn them all", () => {
    for (const seed of ["a", "b", "c"]) {
      const teaching = ARC.slice(0, -1).filter((depth) =>
        inHaven({ depth, seed }).choices.some(({ kind, note }) => kind === "quest" && note.includes("a secret")),
      );
      expect(teaching.length).toBeGreaterThanOrEqual(SECRETS.length);
    }
  });

  test.each(TEACHERS)("the patron of $id tells one", ({ id }) => {
    const [s, events] = win(id);
    expect(known(s)).toEqual([SECRETS[0]]);
    expect(told(s, events)).toContain(content.secrets[SECRETS[0]].text);
  });

  test("other patrons tell none", () => {
    expect(known(win("the-bailiff")[0])).toEqual([]);
  });

  test("the archive sells each once, when the villain is known", () => {
    expect(inHaven({ purse: RICH, depth: DEFAULT_RULES["haven.restad-known"] - 1 }).open).not.toContain("archive");
    const s = inHaven({ purse: RICH, depth: DEFAULT_RULES["haven.restad-known"] });
    for (const _ of SECRETS) s.choose("archive");
    expect([known(s), RICH - s.state.campaign.purse]).toEqual([
      SECRETS,
      SECRETS.length * DEFAULT_RULES["price.archive"],
    ]);
    expect(s.open).not.toContain("archive");
  });

  function talking(depth, oneShot = false) {
    const [s] = duel("oed/bandit", { oneShot });
    s.state.level.depth = depth;
    s.battle.band.speaks = true;
    s.choose("talk");
    return s;
  }

  test.each([
    [1, [SECRETS[0]]],
    [20, []],
  ])("a monster asked on a roll of %i tells %j, and is not asked twice", (face, secrets) => {
    const s = talking(DEFAULT_RULES["haven.restad-known"]);
    s.choose("ask", { d20: [face] });
    expect([known(s), s.open.includes("ask")]).toEqual([secrets, false]);
  });

  test("monsters near the surface, or in a single delve, know nothing of him", () => {
    expect(talking(DEFAULT_RULES["haven.restad-known"] - 1).open).not.toContain("ask");
    expect(talking(DEFAULT_RULES["haven.restad-known"], true).open).not.toContain("ask");
  });
});

describe("using them", () => {
  const carried = (s) => SECRETS.filter((id) => s.stock(content.secrets[id].item) > 0);

  test.each([
    [FINALE.id, SECRETS.slice(0, 2)],
    ["the-bailiff", []],
  ])("with two known, the party sets out on %s carrying %j", (id, items) => {
    const s = booked(id);
    known(s).push(...SECRETS.slice(0, 2));
    s.choose("set-out");
    expect(carried(s)).toEqual(items);
  });

  /** A round against Restad, with or without a secret used on him. */
  function round(secret, script) {
    const [s, hero, restad] = duel("house/restad", { oneShot: false, hp: 80, level: LAST });
    hero.items = hero.items.filter(({ kind }) => kind !== "torch");
    if (secret) {
      s.give("fighter", secret);
      s.choose(`use:fighter:${secret}:${restad.id}`);
    }
    return { s, hero, restad, events: s.round(script) };
  }

  test("the sun mirror burns him, once", () => {
    const { s, restad, events } = round("sun-mirror", { d6: [6, 6, 6, 6, 6, 6] });
    expect(all(events, "damage").filter(({ who }) => who.id === restad.id)).toMatchObject([{ amount: 36 }]);
    expect([restad.hp < 50, s.stock("sun-mirror")]).toEqual([true, 0]);
  });

  test("the cradle name leaves him helpless", () => {
    const acts = ({ events, restad }) =>
      attacksBy(events, restad.id).length + all(events, "ability").filter(({ who }) => who.id === restad.id).length;
    const [plain, named] = [round(), round("cradle-name")];
    expect([acts(plain) > 0, acts(named)]).toEqual([true, 0]);
    expect(named.restad.conditions.map(({ id }) => id)).toContain("floored");
  });

  test("the grave earth spoils his aim and his guard", () => {
    const { s, hero, restad } = round("grave-earth");
    const odds = () => [hitOdds(s, restad, hero), hitOdds(s, hero, restad)];
    const [his, ours] = odds();
    restad.conditions = restad.conditions.filter(({ id }) => id !== "earthbound");
    expect(his).toBeLessThan(odds()[0]);
    expect(ours).toBeGreaterThan(odds()[1]);
  });

  test.each(SECRETS)("%s cannot be wasted on another vampire", (id) => {
    const { item } = content.secrets[id];
    const [s] = duel("lesser-vampire", { oneShot: false });
    s.give("fighter", item);
    expect(s.open.filter((choice) => choice.includes(item))).toEqual([]);
  });
});

describe("the ending", () => {
  test("Restad must be burned once he is down", () => {
    const s = atGoal(FINALE.id);
    const restad = chiefOf(s);
    expect([restad.kind, restad.title]).toEqual(["house/restad", "Restad"]);
    s.act((game) => {
      for (const other of survivors(s.battle.band)) if (other !== restad) removeMonster(game, other, "dead");
    });
    wound(s, restad, 999);
    expect([s.state.quest.status, s.battle !== undefined]).toEqual(["open", true]);
    expect(told(s, wound(s, restad, 1, ["fire"]))).toContain(FINALE.done);
  });

  test("is told at home, where the secrets are put away and the party may retire in glory", () => {
    const s = booked(FINALE.id);
    known(s).push(SECRETS[0]);
    s.choose("set-out");
    s.state.level.quota = 2;
    reachGoal(s);
    doTheDeed(s);
    expect(s.state.campaign.finished).toBe(false);
    expect(told(s, goHome(s))).toContain(FINALE.ending);
    expect([s.state.campaign.finished, s.state.outcome]).toEqual([true, null]);
    expect([s.stock(content.secrets[SECRETS[0]].item), s.open.includes("archive")]).toEqual([0, false]);
    expect(offer(s, "retire").label).toBe("Retire in glory");
    s.choose("retire");
    s.choose("retire");
    expect(s.state.outcome).toBe("won");
  });

  test("leaves the depths open, with three new quests", () => {
    const [s] = win(FINALE.id);
    const quests = idsOf(s, "quest");
    expect([quests.length, quests.includes(`quest:${FINALE.id}`)]).toEqual([3, false]);
    s.choose(quests[0]);
    s.choose("set-out");
    expect([s.state.level.depth, s.state.campaign.finished]).toEqual([LAST + 1, true]);
  });

  test("the red dragon waits below, and there is more beyond it", () => {
    const hunt = QUESTS.find(({ kind, guards }) => kind === "slay" && guards[0].endsWith("red-dragon"));
    const [depth] = hunt.depths;
    expect(inHaven({ depth }).open).toContain(`quest:${hunt.id}`);
    const s = atGoal(hunt.id);
    expect(chiefOf(s).kind).toMatch(/red-dragon$/);
    doTheDeed(s);
    goHome(s);
    expect([s.state.campaign.depth, idsOf(s, "quest").length]).toEqual([depth + 1, 3]);
  });
});
