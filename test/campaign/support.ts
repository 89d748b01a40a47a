import { choices, step } from "../../src/dm/dm.ts";
import { narrate } from "../../src/dm/narration/narrate.ts";
import { voiceOf } from "../../src/dm/narration/voice.ts";
import { harm, removeMonster } from "../../src/rules/creature/harm.ts";
import { survivors } from "../../src/rules/creature/monsters.ts";
import { goalOf } from "../../src/rules/dungeon/build.ts";
import { layStair } from "../../src/rules/dungeon/laying.ts";
import { roomsEntered } from "../../src/rules/dungeon/routes.ts";
import { inTown } from "../../src/rules/game.ts";
import { newQuest } from "../../src/rules/quest/quest.ts";
import { trailOf } from "../../src/rules/trail/leads.ts";
import { bySize } from "../support/dice.ts";
import { content, scene } from "../support/scene.ts";

export const QUESTS = Object.values(content.quests).toSorted((a, b) => a.depths[0] - b.depths[0]);
export const FINALE = QUESTS.find(({ finale }) => finale);
export const RICH = 100_000;

/** The inn has recruits of every class, each modelled on a ready-made hero, and a staged scene has no paladin. */
const { paladin: _, ...classes } = content.classes;
const fourClasses = { ...content, classes };

function rolling(script, run) {
  const dice = bySize(script);
  const events = run(dice);
  if (dice.unused().length > 0) throw new Error(`Scripted dice were never rolled: ${dice.unused().join(", ")}`);
  return events;
}

/** A staged scene that is the first delve of a campaign. */
export function campaign(wishes = {}) {
  const s = scene({ oneShot: false, ...wishes });
  s.state.rules = { ...s.state.rules, "dungeon.way-on": false, ...wishes.set };
  Object.defineProperty(s, "choices", { get: () => choices(fourClasses, s.state) });
  s.choose = (id, script) => rolling(script, (dice) => step(fourClasses, s.state, id, dice));
  return s;
}

export const offer = (s, id) => s.choices.find((choice) => choice.id === id);
export const idsOf = (s, kind) => s.choices.filter((choice) => choice.kind === kind).map(({ id }) => id);
export const firstOf = (events, type, variant) =>
  events.find((event) => event.type === type && (!variant || event.variant === variant));
export const xpOf = (s) => s.group.heroes.map((id) => s.heroes[id].xp);

/** What the player reads of these events. */
export const told = (s, events) =>
  narrate(voiceOf(s, {}), events)
    .map(({ text }) => text)
    .join(" ");

/** Repeats a choice until something holds, and returns all that happened. */
function chooseUntil(s, id, done) {
  const events = [];
  for (let tries = 0; !done(); tries++) {
    if (tries > 30) throw new Error(`Choosing "${id}" led nowhere`);
    events.push(...s.choose(id));
  }
  return events;
}

export const walkTo = (s, area) =>
  chooseUntil(s, area === s.hall ? "home" : `travel:${area.id}`, () => s.area === area);

export function goHome(s) {
  chooseUntil(s, "home", () => s.open.includes("leave"));
  return s.choose("leave");
}

/** Puts stairs where the party stands, leading "up", "down" or to the "surface". */
export const addStairs = (s, to) =>
  s.area.stairs.push(layStair(s, { to, kind: "stairs", landing: "room" }, s.area.heart));

/** A party just up from the staged level, which stands for the deepest one open. */
export function inHaven({ purse = 0, depth = 1, ...wishes } = {}) {
  const s = campaign(wishes);
  s.choose("leave");
  Object.assign(s.state.campaign, { purse, depth });
  s.state.level.depth = depth;
  s.state.quest.depth = depth;
  return s;
}

/** A party in Haven that has taken a quest, named by its id or else as the shallowest of its kind. */
export function booked(name, wishes = {}) {
  const quest = content.quests[name] ?? QUESTS.find(({ kind }) => kind === name);
  const [depth] = quest.depths;
  const s = inHaven({ depth, rooms: 0, ...wishes });
  s.state.quest = newQuest(quest.id, depth);
  return Object.assign(s, { quest });
}

/** The same party at the landing, with its goal in the last of `quota` rooms. */
export function onQuest(name, { quota = 2, ...wishes } = {}) {
  const s = booked(name, wishes);
  s.choose("set-out");
  s.state.level.quota = quota;
  return s;
}

/** Walks east through new, empty rooms until the goal's door appears. */
export function findGoal(s) {
  const events = [];
  while (!goalOf(s)) {
    if (roomsEntered(s.state.level) > 30) throw new Error("No goal appeared");
    const exit = s.door({ kind: "opening", state: "open" }, s.area, "east");
    trailOf(s.state.level).exit = exit.id;
    events.push(...s.choose(`exit:${exit.id}`));
  }
  s.goal = goalOf(s);
  // The goal's treasure is the seed's, and so is any trap on it.
  s.goal.traps = [];
  s.goal.loot = s.goal.loot.filter(({ kind }) => !content.items[kind].find);
  return events;
}

/** Goes on to stand before the guards. */
export function reachGoal(s) {
  const events = findGoal(s);
  return [...events, ...s.choose(`exit:${s.goal.exits[0]}`)];
}

export function atGoal(name, wishes) {
  const s = onQuest(name, wishes);
  reachGoal(s);
  return s;
}

export const chiefOf = (s) => s.battle.band.monsters.find(({ title }) => title);

export const wound = (s, creature, amount, tags = []) =>
  s.act((game) => harm(game, creature, amount, { cause: "a falling rock", tags }));

export const kill = (s, ...heroes) =>
  s.act((game) => {
    for (const hero of heroes) harm(game, hero, 999, { cause: "a falling rock", tags: [] });
  });

export const wipeOut = (s) => kill(s, ...s.group.heroes.map((id) => s.heroes[id]));

/** Ends the fight with every monster dead, or else fled. */
export const overcome = (s, gone = "dead") =>
  s.act((game) => {
    for (const monster of survivors(s.battle.band)) removeMonster(game, monster, gone);
  });

export const cleanse = (s) => s.choose(s.open.find((id) => id.endsWith(":cleanse")));

/** Does the deed of any quest, from before its guards, in the plainest way. */
export function doTheDeed(s) {
  if (s.quest.kind === "parley") return [...s.choose("argue:cha"), ...s.choose("argue:int")];
  const events = overcome(s);
  return s.quest.kind === "cleanse" ? [...events, ...cleanse(s)] : events;
}

/** Plays a quest through to Haven. Returns the scene and the events of the homecoming. */
export function win(name, wishes) {
  const s = atGoal(name, wishes);
  doTheDeed(s);
  return [s, goHome(s)];
}

/** A party in Haven that has left one hero dead below. */
export function bereaved(hero = "thief", { purse = 0, ...wishes } = {}) {
  const s = campaign(wishes);
  kill(s, s.heroes[hero]);
  s.choose("leave");
  s.state.campaign.purse = purse;
  return s;
}

export const isHome = inTown;
export const lastResult = (s) => s.state.campaign.delves.at(-1).result;
