import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import type { Quest } from "../../content/schema/story.ts";
import { sleepOffConditions } from "../../rules/creature/conditions.ts";
import { lowerTo } from "../../rules/dungeon/stairs.ts";
import { who } from "../../rules/events.ts";
import { activeGroup, chapterAt, type Game, heroesOf, rule, type World } from "../../rules/game.ts";
import { memorise } from "../../rules/magic/spellbook.ts";
import { kindle } from "../../rules/party/clock.ts";
import { canAdvance, members } from "../../rules/party/heroes.ts";
import { addItem, shareOut, stockOf } from "../../rules/party/items.ts";
import { noMarkers } from "../../rules/party/stress.ts";
import { clearOldGoal } from "../../rules/quest/goal.ts";
import { addFollower } from "../../rules/quest/progress.ts";
import { newQuest, questOf } from "../../rules/quest/quest.ts";
import { awardAt, nextSecret, payAt, questsOnOffer } from "../../rules/town/board.ts";
import { passNights, pay } from "../../rules/town/purse.ts";
import { wants } from "../../rules/town/supplies.ts";
import type { Offer } from "../choice.ts";
import { appearIn } from "../entering.ts";
import { closeQuest } from "./homecoming.ts";

/** What it takes to win each kind of quest. */
export const QUEST_TERMS: Record<Quest["kind"], string> = {
  recover: "carry it home",
  rescue: "free them and bring them home alive",
  slay: "kill the chief",
  map: "reach the last room; no need to fight",
  cleanse: "purify each shrine",
  escort: "bring your charge there and back alive",
  parley: "win the chief over, or beat them until they yield",
  escape: "no way back but the far exit",
};

function accept(game: Game, quest: Quest): void {
  const { state } = game;
  closeQuest(game);
  state.quest = newQuest(quest.id, state.campaign.depth);
  game.emit({ type: "town", variant: "accepted", name: quest.patron, ruling: "quests" });
  game.emit({ type: "quest", quest: quest.id, heroes: heroesOf(game).map(who) });
}

export function* questOffers(world: World): Generator<Offer> {
  const { quest: current, campaign } = world.state;
  const taken = current.status !== "closed";
  for (const quest of questsOnOffer(world).filter(({ id }) => !taken || id !== current.id)) {
    const teaches = quest.teaches && nextSecret(world) !== undefined;
    yield {
      id: `quest:${quest.id}`,
      kind: "quest",
      menu: [taken ? "Take another quest instead" : "Choose a quest"],
      label: quest.title,
      note: `${noteOf(`${payAt(world, campaign.depth)} gp`, `${awardAt(world, campaign.depth)} XP each`, teaches && "a secret")}. For ${quest.patron}: ${QUEST_TERMS[quest.kind]}.`,
      about: quest.brief,
      stakes: { pass: teaches ? ["boon"] : [], fail: [], maybe: [] },
      resolve: (game) => accept(game, quest),
    };
  }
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

/** The rest of the purse stays safe in Haven. */
const pocketMoneyFor = (world: World, depth: number): number =>
  Math.min(world.state.campaign.purse, rule(world, "haven.pocket-money") * depth);

function setOut(game: Game, depth: number): void {
  const { state } = game;
  const { quest } = state;
  const group = activeGroup(game);
  passNights(game, 1);
  state.setOutAt = state.clock;
  for (const hero of heroesOf(game)) {
    memorise(hero);
    hero.markers = noMarkers();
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
  appearIn(game, landing);
}

export function* settingOutOffers(world: World): Generator<Offer> {
  const { quest } = world.state;
  if (quest.status === "closed") return;
  const warning = noteOf(
    members(world).some(({ hp, maxHp }) => hp < maxHp) && "wounded",
    members(world).some((hero) => canAdvance(world, hero)) && "untrained",
    wants(world).some(({ vital }) => vital) && "short of supplies",
    world.state.campaign.purse > 0 && `takes ${pocketMoneyFor(world, quest.depth)} gp`,
  );
  // An escape cannot be sidestepped by starting somewhere else.
  const shallowest = questOf(world).kind === "escape" ? quest.depth : 1;
  for (let depth = quest.depth; depth >= shallowest; depth--) {
    const resolve = (game: Game): void => setOut(game, depth);
    yield depth === quest.depth
      ? { id: "set-out", kind: "set-out", label: `Go down to depth ${depth}`, note: warning, resolve }
      : {
          id: `set-out:${depth}`,
          kind: "revisit",
          menu: ["Go back to an earlier depth"],
          label: `Depth ${depth}`,
          note: chapterAt(world, depth)?.name,
          resolve,
        };
  }
}
