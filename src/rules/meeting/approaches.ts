import { sum } from "../../base/lists.ts";
import type { QuestKind } from "../../content/schema/story.ts";
import { comeToBlows } from "../combat/fighting-on.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, checkOdds, makeCheck } from "../creature/checks.ts";
import { bonusOf } from "../creature/influences.ts";
import { canThink, countMonsters, seemingKind, spokesman, survivors, threatOf } from "../creature/monsters.ts";
import { hasSkill } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { activeGroup, currentArea, type Game, heroesOf, rule, standing } from "../game.ts";
import { isRunning, isSlowed } from "../party/clock.ts";
import { isPrize, spend, stockOf } from "../party/items.ts";
import { gatherLoot } from "../party/loot.ts";
import { achieve, freeCaptive } from "../quest/progress.ts";
import { isSeeking, questOf } from "../quest/quest.ts";
import type { Band, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { hookAmong, kindOf, modifierAmong } from "../traits/registry.ts";
import { rememberMonster } from "./acquaintances.ts";
import { openTalk } from "./conversation.ts";
import { dangerOf } from "./danger.ts";
import { breakOff, payFor } from "./encounters.ts";

/** The kinds of quest that can be won without facing the guards. */
const BY_STEALTH: QuestKind[] = ["recover", "rescue", "escape"];

/** A way to avoid a fight that has not yet begun. */
export interface Approach {
  kind: Band["refused"][number];
  variant: "talk" | "bribe" | "feed" | "sneak" | "hide" | "threaten";
  /** In gold, for a bribe. */
  price?: number;
  /** The kind of quest that it would win. */
  errand?: QuestKind;
  check: Check;
  succeed(game: Game): void;
}

/** Wanderers go on their way. A lair's owners stay, with their treasure, and let the party come and go. */
function makePeace(game: Game, fight: Fight): void {
  fight.band.mood = "calm";
  breakOff(game, fight, fight.band.role !== "wanderers");
}

/** Frightened off, they leave their lair and whatever is in it. */
function threat(world: World, fight: Fight, speaker: Monster): Approach {
  const monsters = survivors(fight.band);
  return {
    kind: "threaten",
    variant: "threaten",
    check: bestCheck(world, "cha", Math.round(rule(world, "check.threaten") * dangerOf(world, monsters))),
    succeed(game) {
      payFor(game, monsters);
      breakOff(game, fight, false);
      rememberMonster(game, seemingKind(game, speaker), "grudge", speaker.title);
    },
  };
}

function* dealings(world: World, fight: Fight): Generator<Approach> {
  const { band } = fight;
  const monsters = survivors(band);
  const speaker = spokesman(world, band);
  if (!speaker || band.role === "guards" || hookAmong(world, monsters, "heedless")) return;

  if (!canThink(kindOf(world, speaker))) {
    if (monsters.some((monster) => kindOf(world, monster).mind === "mindless")) return;
    if (stockOf(heroesOf(world), "ration") === 0) return;
    const succeed = (game: Game): void => {
      spend(heroesOf(game), "ration", 1);
      payFor(game, monsters);
      breakOff(game, fight, false);
    };
    yield {
      kind: "bribe",
      variant: "feed",

      check: bestCheck(world, "wis", rule(world, "check.bait")),
      succeed,
    };
    return;
  }

  const hatred = modifierAmong(world, monsters, (trait) => trait.talk?.(world));
  if (band.speaks) yield threat(world, fight, speaker);
  if (band.speaks !== false || !rule(world, "oed.languages"))
    yield {
      kind: "talk",
      variant: "talk",
      check: bestCheck(world, "cha", rule(world, "check.talk") + hatred, "talk"),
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
    price,
    check: bestCheck(
      world,
      "cha",
      rule(world, "check.bribe") + modifierAmong(world, monsters, (trait) => trait.bribe?.(world)),
    ),
    succeed(game) {
      spend(heroesOf(game), "gold", price);
      payFor(game, monsters);
      makePeace(game, fight);
      rememberMonster(game, seemingKind(game, speaker), "friend", speaker.title);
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
  if (errand && !BY_STEALTH.includes(errand)) return;
  if (followers > 0 && (hookAmong(world, survivors(band), "findsUnseen") || isRunning(world))) return;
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
    errand,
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

export const approachesTo = (world: World, fight: Fight): Approach[] =>
  [...dealings(world, fight), ...stealth(world, fight)].filter(({ kind }) => !fight.band.refused.includes(kind));

/** The chance in 6 that the monsters sense a party that has passed its check. */
const sensesOf = (world: World, { band }: Fight, { kind }: Approach): number | undefined =>
  kind === "sneak" ? hookAmong(world, survivors(band), "senses")?.(world) : undefined;

export const approachOdds = (world: World, fight: Fight, approach: Approach): number =>
  checkOdds(world, approach.check) * (1 - (sensesOf(world, fight, approach) ?? 0) / 6);

/** Each approach gets one try. When it fails, the monsters have the first blow. */
export function tryApproach(game: Game, fight: Fight, approach: Approach): void {
  const { kind, variant, check, succeed } = approach;
  const senses = sensesOf(game, fight, approach);
  const passed = makeCheck(game, check) && !(senses && game.chance([senses, 6], "a dragon's senses"));
  const foes = countMonsters(game, survivors(fight.band));
  const outcome = passed ? "passed" : "failed";
  game.emit({ type: "parley", variant: `${variant}-${outcome}`, who: who(check.hero), foes, ruling: "parley" });
  if (passed) succeed(game);
  else {
    fight.band.refused.push(kind);
    comeToBlows(game, fight);
  }
}
