import type { ReadyHero } from "../../content/schema/heroes.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { conditionWith, putUnder } from "../creature/conditions.ts";
import type { EventOf } from "../events.ts";
import { who } from "../events.ts";
import type { World } from "../game.ts";
import { type Game, heroesOf, rule, standing } from "../game.ts";
import { addStrain, ease } from "../pressure/strain.ts";
import type { Hero } from "../state/creatures.ts";
import { grant } from "../talents/picking.ts";
import { isFollower } from "./heroes.ts";

// What happens to heroes stays with them: scars, dreads, grudges and bonds.

function report(game: Game, hero: Hero, variant: EventOf<"mark">["variant"], name: string): void {
  game.emit({ type: "mark", variant, who: who(hero), name, ruling: variant === "stands" ? "last-stand" : "marks" });
}

function scar(game: Game, hero: Hero): void {
  const fresh = Object.values(game.content.talents).filter(
    (talent) => talent.scar && !hero.talents?.includes(talent.id),
  );
  if (fresh.length === 0) return;
  const taken = pickFrom(game.dice, fresh);
  grant(hero, taken);
  report(game, hero, "scar", `${taken.name}. ${taken.about}`);
}

/** Marks last beyond a delve, so only a campaign has them. */
const leavesMarks = ({ state }: World): boolean => !state.setup.oneShot;

/** After a fight: what each fall has cost, and what the living make of the dead. */
export function leaveMarks(game: Game): void {
  for (const hero of heroesOf(game)) {
    const { fell, dead } = hero;
    const killer = game.content.monsters[hero.hurtBy?.monster ?? ""];
    delete hero.fell;
    if (fell === "stand" && !dead) scar(game, hero);
    if (!leavesMarks(game) || isFollower(game, hero)) continue;
    const mourner = dead
      ? (standing(game).find(({ bond }) => bond === hero.id) ?? standing(game).find(({ grudge }) => !grudge))
      : undefined;
    if (mourner && killer) {
      mourner.grudge = killer.id;
      report(game, mourner, "grudge", killer.plural);
    }
    if (dead || fell !== "down") continue;
    if (game.chance([rule(game, "marks.scar"), 6], "a scar")) scar(game, hero);
    else if (killer && !hero.dread && game.chance([rule(game, "marks.tie"), 6], "a dread")) {
      hero.dread = killer.id;
      report(game, hero, "dread", killer.plural);
    }
  }
}

/** One hero has brought another back from the floor. */
export function forgeBond(game: Game, saviour: Hero, saved: Hero): void {
  if (!leavesMarks(game) || saviour === saved || saviour.bond || saved.bond) return;
  if (!game.chance([rule(game, "marks.tie"), 6], "a bond")) return;
  [saviour.bond, saved.bond] = [saved.id, saviour.id];
  report(game, saved, "bond", saviour.name);
}

/** The sight of these kinds stirs whoever has a history with them. */
export function rememberKinds(game: Game, kinds: readonly MonsterKind[]): void {
  for (const hero of standing(game)) {
    const [dreaded, hated] = [hero.dread, hero.grudge].map((id) => kinds.find((kind) => kind.id === id));
    if (hated) report(game, hero, "hates", hated.plural);
    if (!dreaded) continue;
    report(game, hero, "dreads", dreaded.plural);
    addStrain(game, "horror", [hero]);
  }
}

export const canMakeLastStand = (world: World, hero: Hero): boolean =>
  hero.fell === "down" &&
  hero.hp <= 0 &&
  !hero.dead &&
  !isFollower(world, hero) &&
  !conditionWith(world, hero, "beyondHelp");

export function makeLastStand(game: Game, hero: Hero): void {
  Object.assign(hero, { hp: Math.ceil(hero.maxHp / 3), bleeding: false, fell: "stand" } satisfies Partial<Hero>);
  putUnder(game, hero, "mighty");
  report(game, hero, "stands", hero.name);
}

/** A ready hero's own matter, until it is settled. */
export const matterOf = ({ content }: World, hero: Hero): ReadyHero["matter"] => content.heroes[hero.id]?.matter;

export const heroWithMatterHere = (world: World): Hero | undefined =>
  leavesMarks(world)
    ? standing(world).find(
        (hero) => !hero.settled && (matterOf(world, hero)?.depth ?? Infinity) <= world.state.level.depth,
      )
    : undefined;

export function settleMatter(game: Game, hero: Hero): void {
  Object.assign(hero, { settled: true, steadied: true } satisfies Partial<Hero>);
  ease(hero);
  game.emit({ type: "matter", hero: hero.id, who: who(hero), ruling: "matters" });
}
