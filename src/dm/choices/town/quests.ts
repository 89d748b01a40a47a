import { noteOf } from "../../../base/words.ts";
import type { Quest } from "../../../content/schema/story.ts";
import { meleeWeapon } from "../../../rules/combat/weapons.ts";
import { chapterAt, type Game, rule, type World } from "../../../rules/game.ts";
import { findOnTheBoard } from "../../../rules/party/finds.ts";
import { members } from "../../../rules/party/heroes.ts";
import { questOf } from "../../../rules/quest/quest.ts";
import type { Terms } from "../../../rules/state/campaign.ts";
import { awardAt, nextSecret, payAt, questsOnOffer, termsOf } from "../../../rules/town/board.ts";
import { accept, pocketMoneyFor, setOut } from "../../../rules/town/setting-out.ts";
import { wants } from "../../../rules/town/supplies.ts";
import { readyToTrain } from "../../../rules/town/training.ts";
import type { Offer } from "../../choice.ts";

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

const riskOf = (world: World, terms: Terms): string =>
  ({
    rich: "strong guards",
    urgent: `urgent: skipping it costs ${rule(world, "villain.setback")} days`,
    modest: "few guards",
  })[terms];

function consequenceOf(world: World, terms: Terms): string {
  const days = rule(world, "villain.setback");
  if (terms === "urgent") return `Done, it sets Restad back ${2 * days} days. Left, he gains ${days}.`;
  return terms === "modest" ? "Left, someone may be taken." : "Left, nothing comes of it.";
}

export function* questOffers(world: World): Generator<Offer> {
  const { quest: current, campaign } = world.state;
  const taken = current.status !== "closed";
  for (const quest of questsOnOffer(world).filter(({ id }) => !taken || id !== current.id)) {
    const teaches = quest.teaches && nextSecret(world) !== undefined;
    const terms = termsOf(world, quest);
    const find = terms === "rich" ? findOnTheBoard(world) : undefined;
    yield {
      id: `quest:${quest.id}`,
      kind: "quest",
      menu: [taken ? "Take another quest instead" : "Choose a quest"],
      label: quest.title,
      note: `${noteOf(`${payAt(world, campaign.depth, terms)} gp`, terms && riskOf(world, terms), find?.name, teaches && "a secret")}. For ${quest.patron}: ${QUEST_TERMS[quest.kind]}.`,
      about: `${find ? `Its guards hold ${find.name}. ${find.about} ` : ""}${terms ? `${consequenceOf(world, terms)} ` : ""}${quest.brief} It earns ${awardAt(world, campaign.depth)} XP each.`,
      ...(terms && { terms }),
      stakes: { pass: teaches ? ["boon"] : [], fail: [], maybe: [] },
      resolve: (game) => accept(game, quest),
    };
  }
}

export function* settingOutOffers(world: World): Generator<Offer> {
  const { quest } = world.state;
  if (quest.status === "closed") return;
  const warning = noteOf(
    members(world).some(({ hp, maxHp }) => hp < maxHp) && "wounded",
    readyToTrain(world).length > 0 && "untrained",
    wants(world).some(({ vital }) => vital) && "short of supplies",
    questOf(world).finale &&
      !members(world).some((hero) => meleeWeapon(world, hero).plus > 0) &&
      "no blade that will hurt him",
    !quest.begun &&
      quest.terms &&
      quest.terms !== "urgent" &&
      `the urgent quest waits: Restad gains ${rule(world, "villain.setback")} days`,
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
          depth,
          resolve,
        };
  }
}
