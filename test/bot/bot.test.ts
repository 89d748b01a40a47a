import { describe, expect, test } from "vitest";
import { autoChoice } from "../../src/bot/bot.ts";
import { choices, newGame } from "../../src/dm/dm.ts";
import { view } from "../../src/dm/view/view.ts";
import { square } from "../../src/rules/geometry.ts";
import { bereaved, RICH } from "../campaign/support.ts";
import { content, setupOf } from "../support/content.ts";
import { scene, variants } from "../support/scene.ts";

function choiceWhen(change) {
  const { state } = newGame(content, setupOf({ style: "classic" }));
  change(state);
  return autoChoice(view(content, state), choices(content, state));
}

test("it salves the wounded before it spends a spell or a potion", () => {
  expect(choiceWhen(({ heroes }) => Object.assign(heroes.brann, { hp: 3 })).id).toBe("dress");
  expect(choiceWhen(({ heroes }) => Object.assign(heroes.brann, { hp: 7 })).id).toMatch(/^use:\w+:salve:brann$/);
});

test("it calms a hero who is one marker from breaking", () => {
  expect(choiceWhen(({ heroes }) => Object.assign(heroes.pip.markers, { anger: 1 })).id).toBe("cast:ysolde:calm:pip");
});

test("it camps when the spells are spent", () => {
  const tire = (state) => {
    state.clock += 300;
    for (const spell of Object.values(state.heroes).flatMap(({ spells }) => spells)) spell.spent = true;
  };
  expect(choiceWhen(tire).id).toBe("camp");
});

test("it leaves once it has the prize at the entrance", () => {
  const win = ({ heroes, quest }) => heroes.pip.items.push({ kind: content.quests[quest.id].prize, count: 1 });
  expect(choiceWhen(win).id).toBe("leave");
});

test("what is hidden behind the doors does not reach it", () => {
  const seen = (change) => {
    const { state } = newGame(content, setupOf({ style: "classic" }));
    for (const area of Object.values(state.level.areas)) if (!area.entered) change(area);
    return [view(content, state), choices(content, state)];
  };
  expect(seen((area) => Object.assign(area, { bands: [], traps: [], loot: [{ kind: "gold", count: 999 }] }))).toEqual(
    seen(() => {}),
  );
});

const next = (s) => autoChoice(view(s.content, s.state), s.choices).id;

describe("in a fight", () => {
  /** The party, past talking, against monsters. */
  function facing(counts, spells = {}, level = 1) {
    const s = scene({ level });
    for (const [hero, ids] of Object.entries(spells)) for (const id of ids) s.teach(hero, id);
    const foes = s.fight(counts, 30);
    s.battle.round = 1;
    return [s, ...foes];
  }

  /** The orders that it gives before it plays the round. */
  function orders(s) {
    const given = [];
    for (let id = next(s); /^(order|cast|use):/.test(id) && given.length < 20; id = next(s)) {
      given.push(id);
      s.choose(id);
    }
    // Spells, items and the like. The heroes' other orders have tests of their own.
    return given.filter((id) => /^(cast|use):|:(turn|avert|torch)/.test(id));
  }

  test("it drops a fireball in the thick of a crowd", () => {
    const [s, ...ogres] = facing({ ogre: 8 }, { wizard: ["magic-missile", "fireball"] }, 5);
    const middle = ogres.find(({ at }) => at === square(2, 0));
    expect(orders(s)).toEqual([`cast:wizard:fireball:${middle.id}`]);
  });

  test("it turns the undead, and wastes no Sleep on them", () => {
    expect(orders(facing({ skeleton: 9 }, { wizard: ["sleep"] })[0])).toEqual(["order:priest:turn"]);
  });

  test("it does cast Sleep on as many of the living", () => {
    expect(orders(facing({ orc: 9 }, { wizard: ["sleep"] })[0])).toEqual([expect.stringMatching(/^cast:wizard:sleep/)]);
  });

  test("it does not rate a Sleep by the great foe that stands beside its one victim", () => {
    const [s, minotaur, orc] = facing({ minotaur: 1, orc: 1 }, { wizard: ["sleep", "spark"] });
    [minotaur.at, orc.at] = [square(2, 1), square(2, 0)];
    expect(orders(s)).toEqual([expect.stringMatching(/^cast:wizard:spark/)]);
  });

  test("it heals the fallen", () => {
    const [s] = facing({ ogre: 3 }, { priest: ["cure"] });
    s.heroes.fighter.hp = 12;
    Object.assign(s.heroes.thief, { hp: -2, bleeding: true });
    expect(orders(s)).toEqual(["cast:priest:cure:thief"]);
  });

  test("it burns a troll that is down", () => {
    const [s, troll] = facing({ troll: 1 });
    Object.assign(troll, { hp: 0, conditions: [{ id: "down", rounds: null, source: null }] });
    orders(s);
    expect([variants(s.choose(next(s), { d20: [19] }), "ability"), troll.gone]).toEqual([["burns"], "dead"]);
  });

  test("it has everyone look away from a gaze", () => {
    const [s] = facing({ "oed/basilisk": 1 });
    expect(orders(s)).toEqual(s.group.heroes.map((id) => `order:${id}:avert`));
  });

  test("it casts Noon on a vampire", () => {
    expect(orders(facing({ "lesser-vampire": 1 }, { priest: ["bless", "noon"] }, 5)[0])).toEqual([
      "cast:priest:noon:priest",
    ]);
  });
});

test.each([
  [3, "raise:thief"],
  [2, "recruit:thief"],
])("with depth 3 open and a thief of level %i dead, it chooses %s", (level, id) => {
  const s = bereaved("thief", { purse: RICH });
  s.state.campaign.depth = 3;
  s.state.campaign.graves[0].hero.level = level;
  expect(next(s)).toBe(id);
});

describe("with an unknown find", () => {
  function finding(kind) {
    const s = scene();
    s.give("fighter", kind);
    return s;
  }

  test("it appraises first if it can, and then leaves a cursed ring off", () => {
    const s = finding("ring-of-clumsiness");
    s.teach("wizard", "appraise");
    expect(next(s)).toBe("cast:wizard:appraise:wizard");
    s.choose(next(s));
    expect(next(s)).not.toMatch(/^wear:/);
  });

  test("otherwise it tries a ring on, but keeps a potion", () => {
    expect(next(finding("ring-of-clumsiness"))).toMatch(/^wear:/);
    expect(next(finding("potion-of-speed"))).not.toMatch(/^use:/);
  });
});
