import { remove } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { Quest } from "../../content/schema/story.ts";
import { sleepOffConditions } from "../creature/conditions.ts";
import { lowerTo } from "../dungeon/stairs.ts";
import { who } from "../events.ts";
import { appearIn } from "../exploring/entering.ts";
import type { World } from "../game.ts";
import { activeGroup, chapterAt, type Game, heroesOf, rule } from "../game.ts";
import { raiseAlarm, settleAlarm } from "../inhabitants/alarm.ts";
import { memorise } from "../magic/spellbook.ts";
import { kindle } from "../party/clock.ts";
import { claim, findOnTheBoard } from "../party/finds.ts";
import { members } from "../party/heroes.ts";
import { addItem, shareOut, stockOf } from "../party/items.ts";
import { ease } from "../pressure/strain.ts";
import { noMarkers } from "../pressure/stress.ts";
import { clearOldGoal } from "../quest/goal.ts";
import { addFollower } from "../quest/progress.ts";
import { isSeeking, newQuest, questOf } from "../quest/quest.ts";
import { guideBy, trailOf } from "../trail/leads.ts";
import { pickUpTrail } from "../trail/trail.ts";
import { moveClock, takeSomeone } from "../villain/clock.ts";
import { termsOf } from "./board.ts";
import { closeQuest } from "./homecoming.ts";
import { passNights, pay } from "./purse.ts";

export function accept(game: Game, quest: Quest): void {
  const { state } = game;
  closeQuest(game);
  const terms = termsOf(game, quest);
  // One that was promised for a quest that was never begun is still to be had.
  if (!state.quest.begun && state.quest.find) remove(state.campaign.finds ?? [], state.quest.find);
  const find = terms === "rich" && claim(game, findOnTheBoard(game));
  state.quest = { ...newQuest(quest.id, state.campaign.depth), ...(terms && { terms }), ...(find && { find }) };
  game.emit({ type: "town", variant: "accepted", name: quest.patron, ruling: "quests" });
  game.emit({ type: "quest", quest: quest.id, heroes: heroesOf(game).map(who) });
}

/** What is known of the villain's weaknesses goes down in the hands of those at the back. */
function armAgainstTheVillain(game: Game): void {
  const heroes = members(game).toReversed();
  const missing = game.state.campaign.secrets
    .map((id) => entry(game.content.secrets, id).item)
    .filter((kind) => stockOf(heroes, kind) === 0);
  for (const [index, kind] of missing.entries())
    addItem(heroes[index % heroes.length]?.items ?? [], { kind, count: 1 });
  if (missing.length > 0) game.emit({ type: "town", variant: "secret-gear" });
}

/** What follows from the quests that were left on the board. */
function neglectTheOthers(game: Game): void {
  const { terms } = game.state.quest;
  if (terms && terms !== "urgent") moveClock(game, rule(game, "villain.setback"), "unopposed");
  if (terms && terms !== "modest" && game.chance([2, 6], "someone is taken")) takeSomeone(game);
}

/** The rest of the purse stays safe in Haven. */
export const pocketMoneyFor = (world: World, depth: number): number =>
  Math.min(world.state.campaign.purse, rule(world, "haven.pocket-money") * depth);

export function setOut(game: Game, depth: number): void {
  const { state } = game;
  const { quest } = state;
  const group = activeGroup(game);
  passNights(game, 1);
  if (!quest.begun) neglectTheOthers(game);
  state.setOutAt = state.clock;
  state.watch = 0;
  for (const hero of heroesOf(game)) {
    memorise(hero);
    hero.markers = noMarkers();
    ease(hero);
    sleepOffConditions(game, hero);
  }
  const pocketMoney = pocketMoneyFor(game, depth);
  pay(game, pocketMoney);
  shareOut(members(game), "gold", pocketMoney);
  if (questOf(game).finale) armAgainstTheVillain(game);
  game.emit({ type: "town", variant: "set-out", amount: depth });

  group.frames = [];
  // The quest's level is made ready even if the party starts elsewhere, since stairs may bring it there.
  const questLanding = lowerTo(game, quest.depth);
  if (!quest.begun) clearOldGoal(game);
  const landing = depth === quest.depth ? questLanding : lowerTo(game, depth);
  if (!quest.begun && questOf(game).kind === "escort") addFollower(game);
  quest.begun = true;
  const chapter = chapterAt(game, depth);
  if (chapter && !landing.entered) game.emit({ type: "chapter", variant: "arrival", chapter: chapter.id });
  kindle(game, group);
  settleAlarm(game);
  if (state.campaign.used.includes("size") && isSeeking(game)) trailOf(state.level).guide = guideBy(game, "rumour");
  if (state.campaign.used.includes("guide"))
    trailOf(state.level).guide = { by: "talk", forks: 2 * rule(game, "trail.guided") + 1 };
  // The agent has told them that the party is coming.
  if (state.campaign.villain?.agent) raiseAlarm(game, "battering");
  appearIn(game, landing);
  pickUpTrail(game);
}
