import { required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import { goalOf } from "../dungeon/build.ts";
import { activeGroup, currentArea, type Game, heroesOf, newId } from "../game.ts";
import { createHero, expectedLevel } from "../party/heroes.ts";
import type { Fight } from "../state/fight.ts";
import { hasFoulShrine, isGuarded, isSeeking, questOf } from "./quest.ts";

const ORDINARY = { str: 10, dex: 11, con: 13, int: 10, wis: 10, cha: 10 };

export function achieve(game: Game): void {
  game.state.quest.status = "achieved";
  game.emit({ type: "quest-turn", variant: "done", quest: game.state.quest.id });
}

function fail(game: Game): void {
  game.state.quest.status = "failed";
  game.emit({ type: "quest-turn", variant: "failure", quest: game.state.quest.id });
}

/** Whoever is rescued or escorted walks at the back, and is as hardy as the depth calls for. */
export function addFollower(game: Game): void {
  const { state, content } = game;
  const calling = required(
    Object.values(content.classes).find(({ bystander }) => bystander),
    "a class of bystanders",
  );
  const name = required(questOf(game).person, "someone to follow the party");
  const sheet = { name, class: calling.id, ancestry: "human", about: calling.about, scores: ORDINARY };
  const follower = createHero(
    game,
    {
      ...sheet,
      id: newId(state, "follower-"),
      gear: { dagger: 1, sling: 1, leather: 1, ration: 2 },
      spells: [],
      temperaments: [],
    },
    expectedLevel(game, state.quest.depth) + 1,
  );
  const group = activeGroup(game);
  state.heroes[follower.id] = follower;
  state.quest.follower = follower.id;
  group.heroes = [...group.heroes, follower.id];
}

export function freeCaptive(game: Game): void {
  addFollower(game);
  achieve(game);
}

/** A quest to slay or to parley is settled by what has become of the guards' chief. */
export function judgeFight(game: Game, { band, yielded }: Fight, won: boolean): void {
  if (band.role !== "guards" || !band.chief || !isSeeking(game)) return;
  // A chief who ran, or who was left to knit together again, has got away.
  const slain = band.monsters.some(({ title, gone }) => title && gone === "dead");
  if (band.yields ? yielded : slain) achieve(game);
  else if (slain || won) fail(game);
}

function isAccomplished(game: Game): boolean {
  const { level, quest } = game.state;
  const goal = goalOf(game);
  if (!goal?.entered) return false;
  const inPossession = currentArea(game) === goal && !isGuarded(goal);
  switch (questOf(game).kind) {
    case "map":
      return true;
    case "cleanse":
      return !Object.values(level.areas).some(hasFoulShrine);
    case "escort":
      return inPossession && heroesOf(game).some(({ id }) => id === quest.follower);
    case "rescue":
    case "escape":
      return inPossession;
    default:
      return false;
  }
}

/** Notices, between one thing and the next, that the deed has been done or can no longer be. */
export function followQuest(game: Game): void {
  const { quest, heroes } = game.state;
  const { kind } = questOf(game);
  const atStake = quest.status === "open" || quest.status === "achieved";
  if (atStake && quest.follower !== null && entry(heroes, quest.follower).dead) fail(game);
  else if (isSeeking(game) && isAccomplished(game)) (kind === "rescue" ? freeCaptive : achieve)(game);
}
