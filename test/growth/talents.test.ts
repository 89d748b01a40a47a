import { describe, expect, test } from "vitest";
import { ABILITIES } from "../../src/content/schema/terms.ts";
import { view } from "../../src/dm/dm.ts";
import { heroStrikes, monsterStrikes } from "../../src/rules/combat/attack.ts";
import { fightRound } from "../../src/rules/combat/fighting-on.ts";
import { topple } from "../../src/rules/combat/props.ts";
import { takeStance } from "../../src/rules/combat/stances.ts";
import { shove, trip } from "../../src/rules/combat/tricks.ts";
import { meleeWeapon } from "../../src/rules/combat/weapons.ts";
import { checkOdds } from "../../src/rules/creature/checks.ts";
import { putUnder } from "../../src/rules/creature/conditions.ts";
import { harm } from "../../src/rules/creature/harm.ts";
import { bonusOf, isUnder, scoreOf } from "../../src/rules/creature/influences.ts";
import { alarmOf } from "../../src/rules/inhabitants/alarm.ts";
import { castSpell } from "../../src/rules/magic/casting.ts";
import { equip } from "../../src/rules/party/equipment.ts";
import { separate } from "../../src/rules/party/groups.ts";
import { addItem } from "../../src/rules/party/items.ts";
import { addStrain, strainOf } from "../../src/rules/pressure/strain.ts";
import { addMarker } from "../../src/rules/pressure/stress.ts";
import { spring } from "../../src/rules/talents/hooks.ts";
import { talentsAhead } from "../../src/rules/talents/picking.ts";
import { addThing } from "../../src/rules/things/things.ts";
import { all, blankWorld, content, ROOM, scene } from "../support/scene.ts";

const TALENTS = Object.values(content.talents);
const FINDS = Object.values(content.items).filter(({ find }) => find);
const CLAW = { name: "claw", damage: "1d4" };

/** A worn party on a wary level, so that there is something for every hook to mend or to spoil. */
function stage(thing) {
  const s = scene({
    style: "pressed",
    rooms: 3,
    set: { "alarm.on": true, "alarm.wary": 10, "alarm.alert": 10, "trail.faint": 6, "dungeon.way-on": false },
  });
  const { fighter: hero, priest: friend } = s.heroes;
  for (const each of [hero, friend]) Object.assign(each, { hp: 10, strain: { amount: 3, from: "hours" } });
  friend.strain.amount = 5;
  hero.spells = [
    { id: "magic-missile", spent: true },
    { id: "magic-missile", spent: false },
  ];
  alarmOf(s).level = 5;
  if (thing?.find) equip(s, hero, addItem(hero.items, { kind: thing.id, count: 1 }));
  else if (thing) hero.talents = [thing.id];
  return { s, hero, friend };
}

const inFight =
  (act, script) =>
  ({ s, hero, friend }) => {
    const [foe] = s.fight({ orc: 2 }, 40);
    return s.act((game) => act(game, { s, hero, friend, foe, fight: s.battle }), script);
  };
const swing = (game, { hero, foe }) => heroStrikes(game, hero, foe, meleeWeapon(game, hero));
const clawAt = (game, { hero, foe }) => monsterStrikes(game, foe, hero, CLAW, { missile: false, parting: false });
const stance = (kind, whom) =>
  inFight((game, cast) => takeStance(game, cast.fight, cast.hero, { kind, target: cast[whom]?.id }));

/** How each moment comes about in play. */
const PLAYS = {
  "fight-start": inFight((game, { fight }) => fightRound(game, fight)),
  "fight-won": inFight((game, { fight }) =>
    fight.band.monsters.forEach((foe) => void harm(game, foe, 99, { cause: "a test", tags: [] })),
  ),
  hit: inFight(swing, { d20: [20] }),
  kill: inFight((game, cast) => swing(game, { ...cast, foe: Object.assign(cast.foe, { hp: 1 }) }), { d20: [20] }),
  struck: inFight(clawAt, { d20: [20] }),
  dodge: inFight(clawAt),
  shove: inFight((game, { fight, hero, foe }) => shove(game, fight, hero, foe)),
  trip: inFight((game, { fight, hero, foe }) => trip(game, fight, hero, foe)),
  opening: inFight((game, { fight, friend, foe }) => trip(game, fight, friend, foe)),
  topple: inFight((game, { s, fight, hero, foe }) =>
    topple(game, fight, hero, foe, { thing: addThing(s.hall, "statue", foe.at).id }),
  ),
  taunt: stance("taunt", "foe"),
  guard: stance("guard", "friend"),
  "fall-back": stance("fall-back"),
  "friend-falls": inFight(
    (game, { fight, friend, foe }) => {
      friend.hp = 1;
      Object.assign(fight, { firstStrike: "monsters" });
      foe.conditions = [];
      fight.queue = [foe.id];
      fight.intents = { [foe.id]: { kind: "attack", target: friend.id } };
      fightRound(game, fight);
    },
    { d20: [20] },
  ),
  cast: inFight((game, { hero, foe }) => castSpell(game, hero, "magic-missile", foe)),
  room: ({ s }) => {
    const ways = {
      do: "exit",
      walls: ["left", "ahead", "right"],
      door: [{ do: "door", kind: "door", state: "closed", beyond: [ROOM] }],
    };
    return s.choose(`exit:${s.door({ beyond: [ROOM, ways] }).id}`);
  },
  breather: ({ s }) => [...s.choose(`travel:${s.rooms[0].id}`, { d10: [2] }), ...s.choose("breather")],
  camp: ({ s, hero }) => {
    s.state.clock += 240;
    hero.evening = "watch";
    return s.choose("camp");
  },
  apart: ({ s }) => s.act((game) => separate(game, [s.heroes.thief], "farthest")),
  "friend-breaks": ({ s, friend }) =>
    s.act((game) => addMarker(game, Object.assign(friend, { markers: { ...friend.markers, fear: 1 } }), "fear")),
};

/** Everything that a hook could change, and what the dice did. */
function outcomeOf(thing, moment) {
  const cast = stage(thing);
  const events = PLAYS[moment](cast);
  const { heroes, groups, level } = cast.s.state;
  const party = Object.values(heroes).map(({ hp, conditions, strain, spells, items }) => [
    hp,
    conditions,
    strain,
    spells,
    items.filter(({ equipped }) => !equipped).length,
    items.find(({ kind }) => kind === "ration")?.count,
    items.find(({ kind }) => kind === "torch")?.count,
  ]);
  return {
    events,
    state: JSON.stringify([
      party,
      groups,
      level.alarm,
      level.trail,
      cast.s.area.safe,
      level.exits,
      events.filter(({ type }) => type !== "talent").map(({ type }) => type),
    ]),
  };
}

describe.each([...TALENTS, ...FINDS].map((thing) => [thing.name, thing]))("%s", (name, thing) => {
  const { on = [], knacks = {}, spares = [], versus, scores = {}, ...flat } = thing.grants;

  test.each(on.map((hook, index) => [hook.when, index]))(
    "goes off at the moment %s, and changes the game (hook %i)",
    (moment, index) => {
      const only = (hooks) => ({ ...thing.grants, on: hooks });
      const { grants } = thing;
      try {
        thing.grants = only([]);
        const without = outcomeOf(thing, moment);
        thing.grants = { ...grants, on: [on[index]] };
        const having = outcomeOf(thing, moment);
        expect(all(having.events, "talent", "name")).toContain(name);
        expect(having.state).not.toBe(without.state);
      } finally {
        thing.grants = grants;
      }
    },
  );

  test("has its lasting effects, and at least one effect of some kind", () => {
    const [{ s, hero }, plain] = [stage(thing), stage()];
    const odds = (world, each, knack) => checkOdds(world, { hero: each, ability: "int", modifier: 0, knack }) * 20;
    for (const [knack, amount] of Object.entries(knacks))
      expect(odds(s, hero, knack) - odds(s, hero)).toBeCloseTo(amount);
    for (const ability of ABILITIES)
      expect(scoreOf(s, hero, ability) - scoreOf(plain.s, plain.hero, ability)).toBe(scores[ability] ?? 0);
    for (const [key, amount] of Object.entries(flat))
      expect(typeof amount === "number" ? bonusOf(s, hero, key) : isUnder(s, hero, key)).toBe(
        typeof amount === "number" ? amount : true,
      );
    for (const from of spares) s.act((game) => addStrain(game, from, [hero]));
    expect(strainOf(hero)).toBe(3);
    expect(Object.keys(thing.grants)).not.toEqual([]);
  });

  if (versus)
    test(`does ${versus.damage} more to a foe that is ${versus.foe}`, () => {
      const blow = (kind, ready) => {
        const { s, hero } = stage(thing);
        const [foe] = s.fight({ [kind]: 1 }, 40);
        ready?.(s, foe);
        return all(
          s.act((game) => swing(game, { hero, foe }), { d20: [20] }),
          "damage",
          "amount",
        )[0];
      };
      const fitting = {
        large: ["ogre"],
        evil: ["orc"],
        wounded: ["giant-rat", (_, foe) => Object.assign(foe, { hp: 20 })],
        "off-balance": ["giant-rat", (s, foe) => putUnder(s, foe, "house/prone")],
      };
      expect(blow(...fitting[versus.foe]) - blow("giant-rat")).toBe(versus.damage);
    });
});

describe("picking", () => {
  test.each(["fighter", "paladin", "priest", "thief", "wizard"])("a %s has at least ten to pick from", (calling) => {
    expect(
      TALENTS.filter(({ scar, classes }) => !scar && (classes.length === 0 || classes.includes(calling))).length,
    ).toBeGreaterThanOrEqual(10);
  });

  test("each level after the first is one pick of three, which waits", () => {
    const s = scene({ party: ["thief"] });
    const offered = () => s.open.filter((id) => id.startsWith("talent:"));
    expect(offered()).toEqual([]);
    s.heroes.thief.level = 3;
    for (const owed of [2, 1]) {
      expect([owed, offered().length]).toEqual([owed, 3]);
      s.choose(offered()[0]);
    }
    expect([offered(), view(content, s.state).heroes[0].talents.length]).toEqual([[], 2]);
  });

  test("a party that starts at a higher level has picked already", () => {
    expect(blankWorld({ level: 4 }).state.heroes.wizard.talents).toHaveLength(3);
  });

  test("a hook goes off no more often than it says", () => {
    const { s, hero } = stage(content.talents["house/second-wind"]);
    const [foe] = s.fight({ orc: 1 });
    const twice = s.act((game) => [1, 2].map(() => clawAt(game, { hero, foe })), { d20: [20, 20] });
    expect(all(twice, "talent")).toHaveLength(1);
  });
});

test("each pick offers both kinds of talent, and none that was refused in the last three", () => {
  const s = scene({ party: ["fighter"] });
  s.heroes.fighter.level = 5;
  const seen = [];
  for (let pick = 0; pick < 4; pick++) {
    const offered = s.open.filter((id) => id.startsWith("talent:"));
    expect(new Set(offered.map((id) => content.talents[id.split(":")[2]].bent)).size).toBe(2);
    seen.push(...offered);
    s.choose(offered[0]);
  }
  expect(new Set(seen).size).toBe(12);
});

test("a hook that would do nothing keeps quiet, and two that go off together are named once", () => {
  const [calm, belled] = [stage(content.talents["house/gallows-humour"]), stage(content.items["house/criers-bell"])];
  for (const hero of Object.values(calm.s.heroes)) delete hero.strain;
  expect(all(PLAYS["fight-won"](calm), "talent")).toEqual([]);
  expect(all(PLAYS["fight-start"](belled), "talent", "name")).toEqual(["the Crier's Bell"]);
});

test.each(["one", "two", "three"])("no two of a party are first offered the same talent (seed %s)", (seed) => {
  const s = scene({ seed });
  const names = Object.values(s.heroes).flatMap((hero) => talentsAhead(s, hero).map(({ name }) => name));
  expect(new Set(names).size).toBe(12);
});

test("Afterburn spares those whom the spell has put to sleep", () => {
  const s = scene({ party: ["wizard"] });
  s.heroes.wizard.talents = ["house/afterburn"];
  const [asleep, awake] = s.fight({ orc: 2 });
  s.act((game) => {
    putUnder(game, asleep, "asleep");
    spring(game, s.heroes.wizard, "cast");
  });
  expect([asleep.hp, awake.hp < 20]).toEqual([20, true]);
});
