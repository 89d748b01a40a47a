import { remove, sum } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import type { CreatureType } from "../../content/schema/terms.ts";
import { deploy } from "../combat/deploy.ts";
import { readyMonsters } from "../combat/intents.ts";
import { roundUpMounts } from "../combat/mounts.ts";
import { arriveLate } from "../combat/reinforcements.ts";
import { endPassingConditions } from "../creature/conditions.ts";
import { countMonsters, seemingKind, study, survivors } from "../creature/monsters.ts";
import { isTooStrong, muster, threatBudget } from "../dungeon/threat.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, DAY, faceArea, type Game, heroesOf, leaderOf, rule, type World } from "../game.ts";
import { warinessOf } from "../inhabitants/alarm.ts";
import { factionOf, foundFactions, tellOf } from "../inhabitants/factions.ts";
import { postGuards } from "../inhabitants/guards.ts";
import { reactToFight } from "../inhabitants/rousing.ts";
import { passTime } from "../party/clock.ts";
import { awardXp } from "../party/heroes.ts";
import { leaveMarks, rememberKinds } from "../party/marks.ts";
import { addStrain, frighten } from "../pressure/strain.ts";
import { judgeFight } from "../quest/progress.ts";
import type { Band, Hero, Monster } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import { springForAll } from "../talents/hooks.ts";
import { layOutSlain } from "../things/furnishing.ts";
import { TODAY } from "../traits/hooks.ts";
import { hookAmong, kindOf, traitsOf } from "../traits/registry.ts";
import { greetTheVillain } from "../villain/stages.ts";
import { rememberMonster } from "./acquaintances.ts";
import { chooseGround } from "./battleground.ts";
import { openTalk, sharesLanguage, tellSurrender } from "./conversation.ts";
import { setUpon } from "./onset.ts";
import { scout } from "./scouting.ts";

export function confront(game: Game, band: Band): Fight {
  remove(currentArea(game).bands, band);
  const fight = deploy(game, band, chooseGround(game, band));
  delete band.comesFrom;
  readyMonsters(game, fight);
  return fight;
}

/** The party attacks monsters that were leaving it alone. */
export function fallUpon(game: Game, band: Band): void {
  confront(game, band).firstStrike = "party";
  band.refused = ["talk", "bribe", "sneak", "threaten"];
}

/** The chance in 6 that it notices a party which lingers. */
export const chanceToStir = (world: World, band: Band): number => (band.hostile ? 6 : rule(world, "threat.stirs"));

/** Whether lingering beside a monster that is too strong brings it down on the party. */
export function rouses(game: Game, band: Band): boolean {
  if (!game.chance([chanceToStir(game, band), 6], "the monster stirs")) return false;
  band.mood = "hostile";
  game.emit({ type: "note", key: "lair.stirs", who: who(leaderOf(game)), ruling: "too-strong" });
  faceArea(game, currentArea(game));
  return true;
}

function wantsToFight(game: Game, band: Band): boolean {
  const monsters = survivors(band);
  const { mood } = factionOf(game, band) ?? {};
  if (mood === "friend" && !band.sent) return false;
  if (band.den) return mood !== "wary";
  if (band.role === "guards" || band.chief || band.hostile || hookAmong(game, monsters, "alwaysAttacks")) return true;
  const decided = hookAmong(game, monsters, "attacks")?.(game, band);
  if (decided !== undefined) return decided;
  const attitudes = monsters.map((monster) => kindOf(game, monster).attitude);
  if (attitudes.includes("hostile")) return true;
  return (
    attitudes.includes("neutral") &&
    game.roll("2d6", `reaction, ${rule(game, "monsters.neutrals-attack")} or less attacks`) <=
      rule(game, "monsters.neutrals-attack")
  );
}

const isMenace = (world: World, kind: MonsterKind): boolean => kind.attitude !== "friendly" && isTooStrong(world, kind);

/** Breaths and spells come back a day after the first was used. */
function recoverPowers({ state }: World, { tally }: Monster): void {
  if (state.clock - (tally[`${TODAY}at`] ?? state.clock) < DAY) return;
  for (const key of Object.keys(tally)) if (key.startsWith(TODAY)) delete tally[key];
}

const HORRORS: CreatureType[] = ["undead", "spirit", "demon", "abomination"];

/** What the first sight of a band tells the party, and does to it. */
function takeIn(game: Game, band: Band): void {
  const kinds = survivors(band).map((monster) => seemingKind(game, monster));
  const faction = factionOf(game, band);
  if (faction && (!faction.known || band.den)) tellOf(game, faction, "met");
  if (kinds.some(({ type }) => HORRORS.includes(type))) addStrain(game, "horror");
  frighten(game, ...kinds.map(({ sign }) => sign));
  rememberKinds(game, kinds);
  greetTheVillain(game, band);
}

/** The group and a band come face to face. Monsters that want no fight need no decision. */
export function meet(game: Game, band: Band, victim?: Hero): void {
  const area = currentArea(game);
  const first = band.mood === "unmet";
  // What a row names and the party cannot hope to beat is found at home, and can be left alone.
  const overwhelming =
    first &&
    band.role !== "guards" &&
    band.rolled.some(({ kind }) => isMenace(game, entry(game.content.monsters, kind)));
  if (first) {
    if (band.role !== "guards") foundFactions(game, band.rolled);
    postGuards(game, band);
    if (band.monsters.length === 0) muster(game, band, threatBudget(game, band));
    band.mood = !overwhelming && wantsToFight(game, band) ? "hostile" : "calm";
  }
  const faction = factionOf(game, band);
  if (faction?.mood === "friend") band.speaks = true;
  band.speaks ??= sharesLanguage(game, band);
  if (first && band.role === "lair" && faction && warinessOf(game) === "alert" && !band.surprised) band.ambush = true;
  for (const monster of band.monsters) recoverPowers(game, monster);
  const foes = countMonsters(game, survivors(band));
  if (band.mood === "hostile") {
    const { comesFrom, lured } = band;
    const fight = confront(game, band);
    fight.rematch = !first;
    delete band.lured;
    if (lured) fight.firstStrike = "party";
    // Their coming has been told already.
    if (comesFrom) return;
    game.emit({
      type: "encounter",
      variant: band.surprised ? "surprised" : first ? (band.sent ?? band.role) : "again",
      foes,
      ...((band.role === "guards" || band.sent) && survivors(band).some(({ title }) => title) && { chief: band.chief }),
      ruling: "reactions",
    });
    if (first) takeIn(game, band);
    if (!setUpon(game, fight, victim)) scout(game, fight);
    return;
  }
  const wandering = band.role === "wanderers";
  if (wandering) remove(area.bands, band);
  if (overwhelming) band.overwhelming = true;
  const variant = overwhelming ? (wandering ? "avoided" : "warning") : wandering ? "passing" : "calm";
  game.emit({ type: "encounter", variant, foes, ruling: overwhelming ? "too-strong" : "reactions" });
  if (first) takeIn(game, band);
  if (variant === "warning" && band.hostile) game.emit({ type: "note", key: "onset.rising", who: who(leaderOf(game)) });
}

/** Pays experience for monsters overcome, or a share of it. Each pays once. */
export function payFor(game: Game, monsters: readonly Monster[], share = 1): void {
  const { overcome } = game.state;
  awardXp(
    game,
    heroesOf(game),
    sum(monsters, (monster) => Math.ceil(monster.xp * share)),
  );
  for (const monster of monsters) {
    if (monster.xp > 0 && share === 1) overcome[monster.kind] = (overcome[monster.kind] ?? 0) + 1;
    monster.xp -= Math.ceil(monster.xp * share);
  }
}

/** Takes both sides off the map. With `stays`, what is left of the band remains in the area. */
export function breakOff(game: Game, fight: Fight, stays: boolean): void {
  const group = activeGroup(game);
  const { band } = fight;
  remove(group.frames, fight);
  for (const hero of heroesOf(game)) hero.at = null;
  band.monsters = survivors(band);
  delete band.surprised;
  for (const monster of band.monsters) {
    monster.at = null;
    monster.facing = null;
    for (const trait of traitsOf(game, monster)) trait.afterFight?.(monster);
    // Missiles and breaths that it has used stay used.
    monster.tally = Object.fromEntries(
      Object.entries(monster.tally).filter(([key]) => key === "shots" || key === "stage" || key.startsWith(TODAY)),
    );
    endPassingConditions(game, monster);
  }
  arriveLate(game, fight);
  if (!stays || band.monsters.length === 0) return;
  if (band.role === "wanderers") band.leavesAt = game.state.clock + rule(game, "wandering.linger");
  currentArea(game).bands.push(band);
}

/** Ends a fight in which blows were struck, and counts its cost. */
export function endFight(game: Game, fight: Fight, result: "won" | "fled" | "lost"): void {
  const { monsters } = fight.band;
  const overcome = result === "won" ? monsters : monsters.filter((monster) => monster.gone !== null);
  const surrendered = fight.yielded && result === "won" && !fight.band.yields;
  if (surrendered) tellSurrender(game, fight.band);
  game.emit({ type: "fight-end", variant: result, rounds: fight.round });
  if (result !== "lost") payFor(game, overcome);
  const runaway = monsters.find(({ gone }) => gone === "fled");
  if (runaway && result === "won") rememberMonster(game, kindOf(game, runaway), "grudge", runaway.title);
  judgeFight(game, fight, result === "won");
  roundUpMounts(game, fight, result === "won");
  study(
    game,
    monsters.map(({ kind }) => kind),
  );
  if (monsters[0])
    currentArea(game).memory = {
      kind: "fight",
      of: kindOf(game, monsters[0])[monsters[1]?.kind === monsters[0].kind ? "plural" : "name"],
    };
  layOutSlain(game, monsters);
  if (result !== "lost") leaveMarks(game);
  if (result === "won") springForAll(game, "fight-won");
  if (result !== "lost") reactToFight(game, fight, result === "won");
  breakOff(game, fight, result !== "won");
  for (const frame of activeGroup(game).frames) if (frame.kind === "camp") frame.disturbed = true;
  if (result !== "lost")
    passTime(
      game,
      rule(game, "time.task") + (result === "won" ? fight.bolted.length * rule(game, "time.catch-mount") : 0),
      result === "fled",
    );
  if (surrendered) openTalk(game, fight.band, "beaten");
}
