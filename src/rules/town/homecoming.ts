import { endOn } from "../creature/conditions.ts";
import { activeGroup, chapterAt, currentArea, type Game, heroesOf, rule, type World } from "../game.ts";
import { awardXp, isFollower, members } from "../party/heroes.ts";
import { addItem, holdsPrize, isPrize, kindOfItem } from "../party/items.ts";
import { questOf } from "../quest/quest.ts";
import type { Delve } from "../state/campaign.ts";
import type { Group, Outcome } from "../state/game.ts";
import { freeSomeone, moveClock } from "../villain/clock.ts";
import { writeToTheParty } from "../villain/dealings.ts";
import { awardAt, learnSecret, payAt } from "./board.ts";
import { dismissHirelings } from "./hirelings.ts";
import { bankCoin } from "./purse.ts";
import { hasTrade, tradeAt } from "./works.ts";

export function endGame(game: Game, outcome: Outcome): void {
  const { state } = game;
  state.outcome = outcome;
  activeGroup(game).frames = [];
  game.emit({
    type: "end",
    variant: outcome,
    quest: state.setup.oneShot ? state.quest.id : null,
    ...(state.campaign.ending && { ending: state.campaign.ending }),
  });
}

/** How the quest stands for a party that is leaving the dungeon now. */
export function resultOfDelve(game: World): Delve["result"] {
  const { status } = game.state.quest;
  if (status === "failed") return "failed";
  return status === "achieved" || holdsPrize(game, heroesOf(game)) ? "won" : "unfinished";
}

function awardQuest(game: Game): void {
  const heroes = members(game);
  awardXp(game, heroes, awardAt(game, game.state.quest.depth) * heroes.length, "quest-award");
}

/** Whoever was being brought along settles in Haven, and whatever was carried for the quest is handed over. */
export function closeQuest(game: Game): void {
  const { heroes, campaign, quest } = game.state;
  const grateful = quest.status === "achieved";
  const group = activeGroup(game);
  quest.status = "closed";
  quest.follower = null;
  for (const hero of Object.values(heroes)) {
    hero.items = hero.items.filter((item) => !isPrize(game, item) && !kindOfItem(game, item).power?.baneOf);
    if (!isFollower(game, hero)) continue;
    if (hero.hired) continue;
    if (grateful && !hero.dead) campaign.folk.push({ name: hero.name, greeted: false });
    delete heroes[hero.id];
  }
  group.heroes = group.heroes.filter((id) => id in heroes);
}

function celebrate(game: Game): void {
  const { campaign, quest } = game.state;
  const { id, patron, teaches, finale } = questOf(game);
  const price = payAt(game, quest.depth, quest.terms);
  if (finale)
    campaign.ending ??= (campaign.villain?.taken.length ?? 0) + (campaign.villain?.fed ?? 0) > 2 ? "ashes" : "dawn";
  if (finale && campaign.ending !== "dawn") game.emit({ type: "villain", variant: `ending-${campaign.ending}` });
  else game.emit({ type: "quest-turn", variant: "ending", quest: id });
  campaign.purse += price;
  game.emit({ type: "town", variant: "paid", name: patron, price });
  awardQuest(game);
  if (teaches) learnSecret(game);
  campaign.finished ||= finale === true;
  freeSomeone(game);
  if (quest.terms === "urgent") moveClock(game, -2 * rule(game, "villain.setback"), "set-back");
  campaign.depth = quest.depth + 1;
  const chapter = chapterAt(game, campaign.depth);
  if (chapter) game.emit({ type: "chapter", variant: "omen", chapter: chapter.id });
}

function greetFolk(game: Game): void {
  const { folk, delves } = game.state.campaign;
  const [hero] = members(game);
  const newcomer = folk.find(({ greeted }) => !greeted);
  const neighbour = newcomer ?? folk[delves.length % Math.max(1, folk.length)];
  if (!hero || !neighbour) return;
  if (newcomer) addItem(hero.items, { kind: "salve", count: 1 });
  neighbour.greeted = true;
  game.emit({ type: "town", variant: newcomer ? "folk" : "folk-again", name: neighbour.name });
  if (newcomer) game.emit({ type: "town", variant: `trade-${tradeAt(folk.indexOf(newcomer))}`, name: newcomer.name });
  if (hasTrade(game, "herbalist")) addItem(hero.items, { kind: "potion-of-healing", count: 1 });
}

function buryTheDead(game: Game): void {
  const { heroes, campaign, level } = game.state;
  for (const hero of Object.values(heroes).filter((other) => other.dead && !isFollower(game, other))) {
    campaign.graves.push({ hero, depth: hero.diedOn ?? level.depth });
    delete heroes[hero.id];
  }
}

function enterHaven(game: Game, result: Delve["result"]): void {
  const { state } = game;
  const { quest, campaign } = state;
  currentArea(game).leftAt = state.clock;
  const atRest: Partial<Group> = { frames: [{ kind: "town" }], owed: 0, running: false, busy: false, turnTaken: false };
  Object.assign(activeGroup(game), atRest);
  campaign.delves.push({ quest: quest.id, depth: quest.depth, result, endedAt: state.clock });
  campaign.used = [];
  bankCoin(game);
  dismissHirelings(game);
  buryTheDead(game);
  for (const hero of heroesOf(game)) {
    hero.hp = Math.max(1, hero.hp);
    endOn(game, hero, "homecoming");
  }
  game.emit({
    type: "town",
    variant: result === "lost" ? "wiped" : result === "unfinished" ? "unfinished" : "arrive",
    ruling: "haven",
  });
}

/** The party climbs out: to the end of a single delve, or else to Haven. */
export function comeHome(game: Game): void {
  const result = resultOfDelve(game);
  if (game.state.setup.oneShot) {
    if (result === "won") awardQuest(game);
    endGame(game, result === "won" ? "won" : "retired");
    return;
  }
  enterHaven(game, result);
  if (result === "won") celebrate(game);
  if (result !== "unfinished") closeQuest(game);
  greetFolk(game);
  writeToTheParty(game, result);
}

/** Nobody is left. A campaign can go on with a new company, which takes up any quest that was nobody's life. */
export function mournParty(game: Game): void {
  const { setup, quest } = game.state;
  if (setup.oneShot) {
    endGame(game, "lost");
    return;
  }
  enterHaven(game, "lost");
  if (quest.follower !== null || quest.status === "failed") closeQuest(game);
  writeToTheParty(game, "lost");
}

export function outcomeOfRetiring(world: World): Outcome {
  return world.state.campaign.finished ? "won" : members(world).length === 0 ? "lost" : "retired";
}
