import { DEFAULT_RULES } from "../../src/content/ruleset.ts";
import { choices, step } from "../../src/dm/dm.ts";
import { readyMonsters } from "../../src/rules/combat/intents.ts";
import { newBand } from "../../src/rules/creature/monsters.ts";
import { addExit, buildArena, buildBehind } from "../../src/rules/dungeon/build.ts";
import { findSite } from "../../src/rules/dungeon/fit.ts";
import { groundOf } from "../../src/rules/dungeon/ground.ts";
import { muster } from "../../src/rules/dungeon/threat.ts";
import { activeGroup, currentArea, currentFight, queueEffects } from "../../src/rules/game.ts";
import { square } from "../../src/rules/geometry.ts";
import { confront, meet } from "../../src/rules/meeting/encounters.ts";
import { newState } from "../../src/rules/new-state.ts";
import { newGroup } from "../../src/rules/party/groups.ts";
import { addItem, stockOf } from "../../src/rules/party/items.ts";
import { play } from "../../src/rules/settle.ts";
import { content as packs, setupOf } from "./content.ts";
import { bySize } from "./dice.ts";

const sheet = (id, gear, ancestry = "human") => ({
  id,
  name: id,
  class: id,
  ancestry,
  about: "",
  scores: { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 },
  gear: { ...gear, ration: 2 },
  spells: [],
  temperaments: [],
});

/** The real packs, with four heroes who have no modifiers, and Classic's tables under pressure as `pressed`. */
export const content = {
  ...packs,
  heroes: {
    fighter: sheet("fighter", { "long-sword": 1 }),
    priest: sheet("priest", { mace: 1 }),
    thief: sheet("thief", { "short-sword": 1 }),
    wizard: sheet("wizard", { staff: 1 }, "elf"),
  },
  styles: { ...packs.styles, pressed: { ...packs.styles.classic, id: "pressed", pressure: true, revisits: true } },
};

export const FOUR = Object.keys(content.heroes);
export const ROOM = { do: "shape", form: "room", size: [3, 3] };

export function blankWorld({
  party = FOUR,
  style = "classic",
  asPrinted = false,
  seed = "test",
  rules,
  level,
  set,
  oneShot = true,
} = {}) {
  return {
    content,
    state: newState(content, { ...setupOf({ seed, rules, level, set, oneShot }), party, style, asPrinted }),
  };
}

/** The events of one type, or with `field`, that field of each. */
export const all = (events, type, field) =>
  events.filter((event) => event.type === type).map((event) => (field ? event[field] : event));
export const variants = (events, type) => all(events, type, "variant");
export const attacksBy = (events, id) => all(events, "attack").filter(({ who }) => who.id === id);
export const rollsOn = (events, table) => events.flatMap(({ rolls }) => rolls).filter((roll) => roll.table === table);
export const conditionsOf = (creature) => Object.fromEntries(creature.conditions.map(({ id, rounds }) => [id, rounds]));

const bandOf = (counts, role) =>
  newBand(
    Object.entries(counts).map(([kind, count]) => ({ kind: kind.includes("/") ? kind : `classic/${kind}`, count })),
    role,
  );

/** Where a staged fight puts monsters: first on three sides of the front rank, then further off. */
const POSTS = [
  [2, 1],
  [1, 2],
  [3, 2],
  [0, 0],
  [1, 0],
  [2, 0],
  [3, 0],
  [4, 0],
  [0, 1],
];

/** Heroes of 20 hit points and no spells, in a 50 ft hall, with known empty rooms in a row to the east and an untried door west. */
class Scene {
  constructor({ rooms = 1, kit = false, ...wishes }) {
    Object.assign(this, blankWorld(wishes));
    const { state } = this;
    state.level.quota = 99;
    delete state.policy;
    // Most tests are of one rule, and ask for the level's answer to it only if they want that.
    state.rules = { ...state.rules, "finds.scales": false, "alarm.on": false, "dungeon.loops": false, ...wishes.set };
    this.heroes = state.heroes;
    for (const hero of Object.values(state.heroes))
      Object.assign(hero, { hp: 20, maxHp: 20, spells: [], talents: undefined, known: undefined });
    for (const tool of kit ? [] : ["rope", "pole", "spike", "chalk"]) this.strip(`house/${tool}`);
    this.hall = Object.assign(buildArena(this, 5), { things: [] });
    this.rooms = [];
    for (let made = 0; made < rooms; made++) {
      const { to } = this.door({ kind: "opening", state: "open" }, this.rooms.at(-1), "east");
      this.rooms.push(
        Object.assign(state.level.areas[to], { entered: true, leftAt: state.clock, bands: [], things: [] }),
      );
    }
    this.spareDoor = this.door({ beyond: [] }, this.hall, "west");
    state.groups.push({ ...newGroup([...state.setup.party], this.hall), light: DEFAULT_RULES["light.torch"] });
  }

  get group() {
    return activeGroup(this);
  }

  get area() {
    return currentArea(this);
  }

  get battle() {
    return currentFight(this);
  }

  get choices() {
    return choices(content, this.state);
  }

  get open() {
    return this.choices.map(({ id }) => id);
  }

  get hp() {
    return Object.values(this.heroes).map(({ hp }) => hp);
  }

  stock(kind) {
    return stockOf(Object.values(this.heroes), kind);
  }

  give(hero, kind, count = 1) {
    addItem(this.heroes[hero].items, { kind, count });
  }

  strip(kind) {
    for (const hero of Object.values(this.heroes)) hero.items = hero.items.filter((item) => item.kind !== kind);
  }

  teach(hero, id) {
    this.heroes[hero].spells.push({ id, spent: false });
  }

  /** Cuts a door and builds what is behind it, by default an empty room. */
  door(spec = {}, area = this.hall, wall = "north", script = {}) {
    const door = { do: "door", kind: "door", state: "closed", beyond: [ROOM], ...spec };
    const site = findSite(groundOf(this.state.level), bySize(), area, wall);
    const exit = addExit(this, area, site, { wall: "any", door, traps: [], opening: [] });
    buildBehind(this, exit, bySize(script));
    return exit;
  }

  #rolling(script, run) {
    const dice = bySize(script);
    const events = run(dice);
    if (dice.unused().length > 0) throw new Error(`Scripted dice were never rolled: ${dice.unused().join(", ")}`);
    return events;
  }

  choose(id, script) {
    return this.#rolling(script, (dice) => step(content, this.state, id, dice));
  }

  act(action, script) {
    return this.#rolling(script, (dice) => play(content, this.state, action, dice));
  }

  run(effects, script) {
    return this.act((game) => queueEffects(game, effects), script);
  }

  rollOn(table, script) {
    return this.run([{ do: "roll", table }], script);
  }

  round(script) {
    return this.choose("fight", script);
  }

  /** Meets monsters by the usual rules: the depth limit, their reaction and their own choice of ground. */
  meet(counts, script, role = "lair") {
    const band = bandOf(counts, role);
    this.area.bands.push(band);
    return this.act((game) => meet(game, band), script);
  }

  /** Stands monsters toe to toe with the front rank, before the first round. Returns them. */
  fight(counts, hp = 20) {
    const band = bandOf(counts, "lair");
    this.act((game) => {
      muster(game, band, Infinity);
      band.mood = "hostile";
      confront(game, band);
    });
    for (const [index, id] of this.group.heroes.entries()) this.heroes[id].at = square(2, index < 2 ? 2 : 3);
    for (const [index, monster] of band.monsters.entries())
      Object.assign(monster, { hp, maxHp: hp, at: square(...POSTS[index]) });
    this.ready();
    return [...band.monsters];
  }

  /** Has the monsters settle their intents afresh, as they do before each round. */
  ready(script) {
    return this.act((game) => readyMonsters(game, this.battle), script);
  }
}

export const scene = (wishes = {}) => new Scene(wishes);

/** One hero against one kind of monster: the scene, the hero, then each monster. */
export function duel(kind, { hero = "fighter", count = 1, hp = 20, ...wishes } = {}) {
  const s = scene({ party: [hero], ...wishes });
  return [s, s.heroes[hero], ...s.fight({ [kind]: count }, hp)];
}
