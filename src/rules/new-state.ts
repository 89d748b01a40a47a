import { best } from "../base/lists.ts";
import { addItem, weightOf } from "./party/items.ts";
import { spareCapacity } from "./party/loot.ts";
import type { Hero } from "./state/creatures.ts";
import { pickAllTalents } from "./talents/picking.ts";
import "./behaviours.ts";
import { type Content, entry } from "../content/content.ts";
import { rulesFor } from "../content/ruleset.ts";
import { openStream, pickFrom } from "../dice/stream.ts";
import { newLevel } from "./dungeon/stairs.ts";
import { createHero } from "./party/heroes.ts";
import { shareOut } from "./party/items.ts";
import { newQuest, questsAt } from "./quest/quest.ts";
import type { GameState, Setup } from "./state/game.ts";

const KIT = ["rope", "pole", "spike", "chalk"] as const;

/** A party with its quest, before there is any dungeon or any group to stand in it. */
export function newState(content: Content, setup: Setup, rules = rulesFor(content, setup)): GameState {
  // The first errand on the first level is always the plainest kind, and none needs anything from Haven.
  const { depth = 1 } = setup;
  const simple = questsAt(content, depth).filter(({ kind }) => kind !== "escort" && kind !== "escape");
  const firstQuests = depth === 1 ? simple.filter(({ kind }) => kind === "recover") : simple;
  const state: GameState = {
    setup,
    rules,
    step: 0,
    dice: openStream(setup.seed, "play").save(),
    clock: rules["day.start"],
    setOutAt: rules["day.start"],
    lastMeal: rules["day.start"],
    lastRest: rules["day.start"],
    watch: 0,
    heroes: {},
    groups: [],
    active: 0,
    level: newLevel({ setup, rules }, depth),
    otherLevels: {},
    elsewhere: { rooms: 0, scenes: [] },
    alternations: 0,
    riddlesAsked: 0,
    quest: { ...newQuest(pickFrom(openStream(setup.seed, "quest"), firstQuests).id, depth), begun: true },
    campaign: { depth, purse: 0, delves: [], secrets: [], graves: [], folk: [], used: [], finished: false },
    acquaintances: [],
    namesGiven: 0,
    boons: [],
    identified: [],
    overcome: {},
    studied: [],
    ideas: [],
    policy: { listen: true, doors: "quiet" },
    serial: 0,
    outcome: null,
  };
  for (const id of setup.party)
    state.heroes[id] = createHero(
      { content, state },
      setup.rolled.find((sheet) => sheet.id === id) ?? entry(content.heroes, id),
      setup.levels?.[id] ?? setup.level,
    );
  const heroes = Object.values(state.heroes);
  for (const hero of heroes) pickAllTalents({ content, state }, hero);
  shareOut(heroes, "torch", rules["light.starting"]);
  for (const tool of KIT) {
    const item = { kind: `house/${tool}`, count: rules[`kit.${tool}`] };
    const spare = (hero: Hero): number => spareCapacity({ content, state }, hero);
    const bearer = best(heroes, spare);
    if (bearer && item.count > 0 && spare(bearer) >= weightOf({ content, state }, item)) addItem(bearer.items, item);
  }
  // Heroes know what they packed.
  const packed = new Set(heroes.flatMap((hero) => hero.items.map((item) => item.kind)));
  state.identified = [...packed].filter((kind) => entry(content.items, kind).look !== undefined);
  return state;
}
