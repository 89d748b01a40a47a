import { remove } from "../../base/lists.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { clueAt, kindOfClue, kindsBehind, uncounted } from "../dungeon/clues.ts";
import { exitsOf, isUnexplored, unexploredFrom } from "../dungeon/routes.ts";
import { reachExits } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import { activeGroup, currentArea, type Game, leaderOf, rule, standing, type World } from "../game.ts";
import { isRunning, passTime, wanderingCheck } from "../party/clock.ts";
import type { Hero } from "../state/creatures.ts";
import type { Area, Exit } from "../state/dungeon.ts";
import { HIDING_PLACES } from "../state/things.ts";
import { tell } from "../things/deed.ts";
import { signOf } from "../things/furnishing.ts";
import { uncover } from "../things/secrets.ts";
import { thingSubject } from "../things/subject.ts";
import { thingsIn } from "../things/things.ts";

const ROUNDS_PER_MINUTE = 6;

export const searchRounds = (world: World, area: Pick<Area, "squares">): number =>
  area.squares.length * rule(world, "search.rounds");
export const searchMinutes = (world: World, area: Area): number =>
  Math.max(rule(world, "time.task"), Math.ceil(searchRounds(world, area) / ROUNDS_PER_MINUTE));

/** Each hero can search a place once. */
export const searchers = (world: World): Hero[] =>
  standing(world).filter((hero) => !currentArea(world).searchedBy.includes(hero.id));

/** The checks are hidden, and made even when there is nothing to find, so the dice give nothing away. */
export function search(game: Game): void {
  const { level, boons } = game.state;
  const area = currentArea(game);
  const heroes = searchers(game);
  const modifier = boons.includes("secret-sense") ? rule(game, "check.forewarned") : 0;
  const finder = (): Hero | undefined =>
    heroes.filter((hero) => makeCheck(game, { hero, ability: "wis", modifier }, true))[0];
  const secrets = exitsOf(level, area).filter((exit) => exit.secret && exit.from === area.id);
  remove(boons, "secret-sense");
  area.searchedBy.push(...heroes.map((hero) => hero.id));

  for (const exit of secrets) {
    const hero = finder();
    if (!hero) continue;
    exit.secret = false;
    reachExits(game, area);
    game.emit({ type: "search", variant: "door", who: who(hero), direction: exit.direction, ruling: "searching" });
  }
  const hiding = thingsIn(area).find(({ secret }) => secret);
  const hero = area.mislaid.length > 0 || hiding || secrets.length === 0 ? finder() : undefined;
  const recovered = hero && area.mislaid.length > 0;
  if (recovered) {
    area.loot.push(...area.mislaid.splice(0));
    game.emit({ type: "search", variant: "item", who: who(hero), ruling: "searching" });
  }
  const subject = hero && hiding && thingSubject(game, area, hiding);
  // A careful search stops short of what would bite.
  if (subject && !uncover(game, hero, subject, ...HIDING_PLACES)) tell(game, `sign-${signOf(hiding)}`, hero, subject);
  if (!recovered && !subject && secrets.every(({ secret }) => secret))
    game.emit({ type: "search", variant: "nothing", who: who(leaderOf(game)), ruling: "searching" });

  activeGroup(game).busy = true;
  const long = searchMinutes(game, area) > rule(game, "time.task");
  passTime(game, searchMinutes(game, area), long);
  if (long) wanderingCheck(game, "a long search");
}

export const exitsToListenAt = (world: World): Exit[] =>
  unexploredFrom(world.state.level, currentArea(world)).filter(({ listened }) => !listened);

/** A hero who is `sure` learns for certain whether monsters wait behind an exit, and what kind. */
export function hearBehind(game: Game, hero: Hero, exit: Exit, sure: boolean): void {
  const lurking = exit.opening.flatMap((effect) =>
    effect.do === "encounter" && effect.monster ? [effect.monster] : [],
  );
  const foes = (sure ? [...lurking, ...kindsBehind(game, exit)] : []).map((kind) => uncounted(game, kind));
  exit.listened = true;
  if (sure) exit.clue = clueAt(game, exit, true);
  const variant = foes.length > 0 ? "heard" : sure ? "nothing" : "unsure";
  const { direction, letter } = exit;
  game.emit({ type: "listen", variant, who: who(hero), direction, letter, foes, ruling: "clues" });
}

/** The keenest hero listens at every exit here. */
export function listen(game: Game): void {
  const check = bestCheck(game, "wis", 0);
  for (const exit of exitsToListenAt(game)) hearBehind(game, check.hero, exit, makeCheck(game, check));
  passTime(game, rule(game, "time.listen"));
}

/** By its standing policy, the party listens at a closed door that gives no warning. Returns whether it heard anything. */
export function hearsTrouble(game: Game, exit: Exit): boolean {
  const { policy, level } = game.state;
  const clue = kindOfClue(exit.clue ?? "room");
  const worthwhile =
    exit.kind === "door" && exit.state !== "open" && !["danger", "goal", "passage", "stale"].includes(clue);
  if (!policy?.listen || !worthwhile || exit.listened || !isUnexplored(level, exit) || isRunning(game)) return false;
  const check = bestCheck(game, "wis", 0);
  hearBehind(game, check.hero, exit, makeCheck(game, check));
  const frames = activeGroup(game).frames.length;
  passTime(game, rule(game, "time.listen"));
  return kindOfClue(exit.clue ?? "room") === "danger" || activeGroup(game).frames.length > frames;
}
