import { noteOf, percent } from "../../base/words.ts";
import type { QuestKind } from "../../content/schema/story.ts";
import { bestCheck, type Check, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { bonusOf } from "../../rules/creature/influences.ts";
import { bandHas, countMonsters, kindOf, survivors, threatOf, traitOf } from "../../rules/creature/monsters.ts";
import { hasSkill } from "../../rules/creature/stats.ts";
import { rollFind } from "../../rules/dungeon/treasure.ts";
import { who } from "../../rules/events.ts";
import { activeGroup, currentArea, type Game, heroesOf, rule, standing, type World } from "../../rules/game.ts";
import { remove, sum } from "../../rules/lists.ts";
import { isRunning, isSlowed } from "../../rules/party/clock.ts";
import { receive } from "../../rules/party/equipment.ts";
import { isPrize, spend, stockOf } from "../../rules/party/items.ts";
import { gatherLoot } from "../../rules/party/loot.ts";
import { achieve, freeCaptive } from "../../rules/quest/progress.ts";
import { isSeeking, questOf } from "../../rules/quest/quest.ts";
import type { Band } from "../../rules/state/creatures.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { rememberMonster } from "../acquaintances.ts";
import type { Offer } from "../choice.ts";
import { openTalk } from "../conversation.ts";
import { breakOff, payFor } from "../encounters.ts";
import { loseFirstStrike } from "../scouting.ts";
import { dangerOf } from "../view/danger.ts";
import { argumentOffers } from "./arguments.ts";
import { fightRound } from "./fighting.ts";

/** The kinds of quest that can be won without facing the guards. */
const BY_STEALTH: Partial<Record<QuestKind, string>> = {
  recover: "Steal it",
  rescue: "Spirit them away",
  escape: "Slip out",
};

interface Approach {
  kind: Band["refused"][number];
  variant: "talk" | "bribe" | "feed" | "sneak" | "hide" | "threaten";
  label: string;
  price?: string;
  check: Check;
  succeed(game: Game): void;
}

/** Each approach gets one try. When it fails, the monsters have the first blow. */
function offerOf(world: World, fight: Fight, { kind, variant, label, price, check, succeed }: Approach): Offer {
  const sensed = kind === "sneak" && bandHas(world, fight.band, "draconic");
  const senses = rule(world, "monsters.dragon-senses");
  const odds = checkOdds(world, check) * (sensed ? 1 - senses / 6 : 1);
  return {
    id: kind,
    kind,
    label,
    note: noteOf(percent(odds), price),
    odds,
    resolve(game) {
      const passed = makeCheck(game, check) && !(sensed && game.chance([senses, 6], "a dragon's senses"));
      const foes = countMonsters(game, survivors(fight.band));
      game.emit({
        type: "parley",
        variant: `${variant}-${passed ? "passed" : "failed"}`,
        who: who(check.hero),
        foes,
        ruling: "parley",
      });
      if (passed) return succeed(game);
      fight.band.refused.push(kind);
      loseFirstStrike(fight);
      fightRound(game, fight);
    },
  };
}

/** Wanderers go on their way. A lair's owners stay, with their treasure, and let the party come and go. */
function makePeace(game: Game, fight: Fight): void {
  fight.band.mood = "calm";
  breakOff(game, fight, fight.band.role !== "wanderers");
}

/** Frightened off, they leave their lair and whatever is in it. */
function threat(world: World, fight: Fight): Approach {
  const monsters = survivors(fight.band);
  return {
    kind: "threaten",
    variant: "threaten",
    label: "Threaten",
    check: bestCheck(world, "cha", Math.round(rule(world, "check.threaten") * dangerOf(world, monsters))),
    succeed(game) {
      payFor(game, monsters);
      breakOff(game, fight, false);
      if (monsters[0]) rememberMonster(game, kindOf(game, monsters[0]), "grudge", monsters[0].title);
    },
  };
}

function* dealings(world: World, fight: Fight): Generator<Approach> {
  const { band } = fight;
  const monsters = survivors(band);
  const minds = monsters.map((monster) => kindOf(world, monster).mind);
  if (band.role === "guards" || minds.includes("mindless") || bandHas(world, band, "undead")) return;

  if (minds.includes("animal")) {
    if (stockOf(heroesOf(world), "ration") === 0) return;
    const succeed = (game: Game): void => {
      spend(heroesOf(game), "ration", 1);
      payFor(game, monsters);
      breakOff(game, fight, false);
    };
    yield {
      kind: "bribe",
      variant: "feed",
      label: "Bait",
      price: "a ration",
      check: bestCheck(world, "wis", rule(world, "check.bait")),
      succeed,
    };
    return;
  }

  const grudges = monsters.flatMap((monster) => traitOf(world, monster, "hates")?.ancestries ?? []);
  const hatred = standing(world).some(({ ancestry }) => grudges.includes(ancestry)) ? rule(world, "check.hated") : 0;
  if (band.speaks) yield threat(world, fight);
  if (band.speaks !== false || !rule(world, "oed.languages"))
    yield {
      kind: "talk",
      variant: "talk",
      label: band.speaks === false ? "Make signs" : "Talk",
      check: bestCheck(world, "cha", rule(world, "check.talk") + hatred),
      succeed(game) {
        if (!game.state.boons.includes("trap-sense")) game.state.boons.push("trap-sense");
        payFor(game, monsters);
        makePeace(game, fight);
        if (band.speaks) openTalk(game, band, "truce");
      },
    };
  const price = Math.ceil(rule(world, "price.bribe") * sum(monsters, (monster) => threatOf(kindOf(world, monster))));
  if (stockOf(heroesOf(world), "gold") < price) return;
  yield {
    kind: "bribe",
    variant: "bribe",
    label: "Bribe",
    price: `${price} gp`,
    check: bestCheck(
      world,
      "cha",
      rule(world, "check.bribe") + (bandHas(world, band, "venal") ? rule(world, "check.venal") : 0),
    ),
    succeed(game) {
      spend(heroesOf(game), "gold", price);
      payFor(game, monsters);
      makePeace(game, fight);
      if (monsters[0]) rememberMonster(game, kindOf(game, monsters[0]), "friend", monsters[0].title);
    },
  };
}

function stealPrize(game: Game): void {
  const area = currentArea(game);
  const rest = area.loot.filter((item) => !isPrize(game, item));
  area.loot = area.loot.filter((item) => isPrize(game, item));
  gatherLoot(game, area);
  area.loot = rest;
}

/** The nimblest shows the way, and every hero who has to follow makes it harder. */
function* stealth(world: World, fight: Fight): Generator<Approach> {
  const { band } = fight;
  const followers = standing(world).length - 1;
  const errand = band.role === "guards" && isSeeking(world) ? questOf(world).kind : undefined;
  if (errand && !BY_STEALTH[errand]) return;
  if (followers > 0 && (bandHas(world, band, "sonar") || isRunning(world))) return;
  const hindrance =
    (isSlowed(world) ? rule(world, "check.clanking") : 0) + (band.role === "guards" ? rule(world, "check.guards") : 0);
  const check = bestCheck(world, "dex", (hero) => {
    const leading = hasSkill(world, hero, "stealth")
      ? followers * rule(world, "check.sneak-thief")
      : followers * rule(world, "check.sneak") + rule(world, "check.clanking");
    return hindrance + leading - bonusOf(world, hero, "stealth");
  });
  const hiding = band.role === "wanderers";
  const stealing = currentArea(world).loot.some((item) => isPrize(world, item)) && !hiding;
  yield {
    kind: "sneak",
    variant: hiding ? "hide" : "sneak",
    label: hiding ? "Hide" : ((errand && BY_STEALTH[errand]) ?? "Sneak"),
    check,
    succeed(game) {
      if (!hiding && !fight.rematch) payFor(game, survivors(band), rule(world, "xp.sneaked"));
      breakOff(game, fight, !hiding);
      if (stealing) stealPrize(game);
      if (errand === "rescue") freeCaptive(game);
      if (errand === "escape") achieve(game);
      const arriving = activeGroup(game).frames.at(-1);
      if (arriving?.kind === "arrive" && !hiding) arriving.monstersMet = true;
    },
  };
}

/** A peaceable creature that can be won over gives the party one chance. Either way it leaves its lair. */
export function* friendshipOffers(world: World, band: Band): Generator<Offer> {
  const [monster] = survivors(band);
  const bond = monster && band.mood === "calm" ? traitOf(world, monster, "befriends") : undefined;
  if (!monster || !bond) return;
  const check = bestCheck(world, "cha", ({ ancestry }) =>
    ancestry === bond.favours ? 0 : rule(world, "check.befriend"),
  );
  const odds = checkOdds(world, check);
  yield {
    id: "befriend",
    kind: "befriend",
    label: `Befriend the ${monster.name}`,
    note: `${check.hero.name} ${percent(odds)}, one try`,
    odds,
    resolve(game) {
      const passed = makeCheck(game, check);
      const foes = countMonsters(game, [monster]);
      game.emit({
        type: "parley",
        variant: `befriend-${passed ? "passed" : "failed"}`,
        who: who(check.hero),
        foes,
        ruling: "befriending",
      });
      remove(currentArea(game).bands, band);
      if (passed) receive(game, check.hero, rollFind(game, game, { do: "give", item: bond.as }));
    },
  };
}

/** The ways to avoid a fight that has not yet begun. */
export function parleyOffers(world: World, fight: Fight): Offer[] {
  const approaches = [...dealings(world, fight), ...stealth(world, fight)]
    .filter(({ kind }) => !fight.band.refused.includes(kind))
    .map((approach) => offerOf(world, fight, approach));
  return [...argumentOffers(world, fight), ...approaches];
}
