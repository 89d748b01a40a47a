import { type Content, entry } from "../content/content.ts";
import { openStream, pickFrom } from "../dice/stream.ts";
import { newLevel } from "./dungeon/stairs.ts";
import { createHero } from "./party/heroes.ts";
import { shareOut } from "./party/items.ts";
import type { GameState, Setup } from "./state/game.ts";
import { MINUTES, QUEST_DEPTH, STARTING_TORCHES } from "./tuning.ts";

/** A party with its quest, before there is any dungeon or any group to stand in it. */
export function newState(content: Content, setup: Setup): GameState {
  const state: GameState = {
    setup,
    step: 0,
    dice: openStream(setup.seed, "play").save(),
    clock: MINUTES.start,
    lastMeal: MINUTES.start,
    lastRest: MINUTES.start,
    watch: 0,
    heroes: {},
    groups: [],
    active: 0,
    level: newLevel(setup.seed, QUEST_DEPTH),
    otherLevels: {},
    alternations: 0,
    riddlesAsked: 0,
    quest: { id: pickFrom(openStream(setup.seed, "quest"), Object.keys(content.quests)), signsSeen: 0 },
    boons: [],
    identified: [],
    overcome: {},
    studied: [],
    serial: 0,
    outcome: null,
  };
  for (const id of setup.party)
    state.heroes[id] = createHero(
      { content, state },
      setup.rolled.find((sheet) => sheet.id === id) ?? entry(content.heroes, id),
      setup.level,
    );
  const heroes = Object.values(state.heroes);
  shareOut(heroes, "torch", STARTING_TORCHES);
  // Heroes know what they packed.
  const packed = new Set(heroes.flatMap((hero) => hero.items.map((item) => item.kind)));
  state.identified = [...packed].filter((kind) => entry(content.items, kind).look !== undefined);
  return state;
}
