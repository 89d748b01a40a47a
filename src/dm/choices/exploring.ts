import { duration, listed, noteOf, percent } from "../../base/words.ts";
import { chanceToFindCamp, neighboursNear } from "../../rules/combat/reinforcements.ts";
import { bestCheck, checkOdds } from "../../rules/creature/checks.ts";
import { countMonsters, survivors } from "../../rules/creature/monsters.ts";
import { isHeld } from "../../rules/dungeon/routes.ts";
import { makeCamp } from "../../rules/exploring/camp.ts";
import { takeOption } from "../../rules/exploring/features.ts";
import { changePace, putInFront } from "../../rules/exploring/marching.ts";
import { exitsToListenAt, listen, search, searchers, searchMinutes } from "../../rules/exploring/senses.ts";
import { activeGroup, currentArea, heroesOf, rule, standing, type World } from "../../rules/game.ts";
import { isLit } from "../../rules/light.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import { fallUpon } from "../../rules/meeting/encounters.ts";
import { isSlowed } from "../../rules/party/clock.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { isPrize, stockOf } from "../../rules/party/items.ts";
import { isSeeking, SHRINE } from "../../rules/quest/quest.ts";
import { track, trackingCheck } from "../../rules/trail/tracking.ts";
import type { Offer } from "../choice.ts";
import { apartOffers, splittingOffers } from "./apart.ts";
import { openingTheBackpacks, takeOffers } from "./backpacks.ts";
import { formationOffers, policyOffers } from "./formation.ts";
import { patrolOffers, pilferingOffers } from "./inhabitants.ts";
import { besideMenace } from "./menace.ts";
import { easingOffers, eveningOffers, securingOffers, watchNote } from "./nerves.ts";
import { friendshipOffers } from "./parley.ts";
import { prospectOf } from "./stakes.ts";
import { hailingOffers } from "./talk.ts";
import { waysOut } from "./ways-out.ts";

function* surroundings(world: World): Generator<Offer> {
  const area = currentArea(world);
  for (const [index, band] of bandsIn(world, area).entries()) {
    const foes = countMonsters(world, survivors(band));
    if (foes.length === 0) continue;
    if (index === 0) yield* [...friendshipOffers(world, band), ...hailingOffers(band)];
    const guarding = area.loot.some((item) => isPrize(world, item)) || (band.role === "guards" && isSeeking(world));
    yield {
      id: `attack:${index}`,
      kind: "ambush",
      label: `Attack the ${listed(foes.map(({ name, plural, count }) => (count > 1 ? plural : name)))}`,
      note: noteOf("first strike", area.loot.length > 0 && "for their treasure"),
      ...(guarding && { clue: "goal" }),
      resolve: (game) => fallUpon(game, band),
    };
    yield* pilferingOffers(world, band);
  }
  if (isHeld(area)) return;
  const hasRation = stockOf(heroesOf(world), "ration") > 0;
  for (const [index, feature] of area.features.entries()) {
    for (const option of feature.options) {
      if (!hasRation && option.effects.some((effect) => effect.do === "take" && effect.what === "ration")) continue;
      yield {
        id: `feature:${index}:${option.id}`,
        kind: "feature",
        label: option.label,
        at: feature.at,
        ...prospectOf(world, option),
        ...(feature.id === SHRINE && { clue: "goal" }),
        resolve: (game) => takeOption(game, index, option),
      };
    }
  }
  yield* takeOffers(world);
}

function* pauses(world: World): Generator<Offer> {
  const { state } = world;
  const area = currentArea(world);
  if (exitsToListenAt(world).length > 0) {
    const odds = checkOdds(world, bestCheck(world, "wis", 0));
    const note = noteOf(percent(odds), duration(rule(world, "time.listen")));
    yield {
      id: "listen",
      kind: "listen",
      label: "Listen",
      note,
      odds,
      minutes: rule(world, "time.listen"),
      resolve: listen,
    };
  }
  yield* apartOffers(world);
  if (isHeld(area)) return;
  const tracking = trackingCheck(world);
  if (tracking) {
    const [odds, minutes] = [checkOdds(world, tracking), rule(world, "time.task")];
    yield {
      id: "track",
      kind: "track",
      label: "Track",
      note: noteOf(percent(odds), duration(minutes)),
      odds,
      minutes,
      resolve: (game) => track(game, tracking),
    };
  }
  yield* [...patrolOffers(world), ...easingOffers(world), ...securingOffers(world), ...splittingOffers(world)];
  if (searchers(world).length > 0 && isLit(world)) {
    const minutes = searchMinutes(world, area);
    yield { id: "search", kind: "search", label: "Search", note: duration(minutes), minutes, resolve: search };
  }
  if (!isSplit(world) && state.clock - state.lastRest >= rule(world, "rest.awake")) {
    const fed = stockOf(heroesOf(world), "ration") >= heroesOf(world).length;
    const minutes = 60 * rule(world, "rest.hours");
    const near = area.safe ? undefined : neighboursNear(world).find(({ band }) => band.mood === "hostile");
    const warning = near && `${chanceToFindCamp(world, near)} in 6 the foes next door spoil it`;
    const note = noteOf(duration(minutes), !fed && "not enough food", area.safe && "safe", warning || watchNote(world));
    yield {
      id: "camp",
      kind: "camp",
      label: "Camp",
      note,
      minutes,
      ...(near && { obstructed: true }),
      resolve: makeCamp,
    };
  }
}

function* formation(world: World): Generator<Offer> {
  const group = activeGroup(world);
  yield openingTheBackpacks();
  if (group.running || !isSlowed(world)) {
    yield {
      id: group.running ? "walk" : "run",
      kind: "pace",
      label: group.running ? "Slow to a walk" : "Run",
      note: group.running ? "watchful again" : "twice the speed on known ground, blind to traps",
      resolve: changePace,
    };
  }
  for (const hero of standing(world).slice(1)) {
    yield {
      id: `lead:${hero.id}`,
      kind: "march",
      menu: ["Marching order"],
      label: `${hero.name} to the front`,
      note: `Wisdom ${hero.scores.wis} to notice traps`,
      hero: hero.id,
      resolve: (game) => putInFront(game, hero),
    };
  }
}

/** What a group can do where it stands. */
export function exploringOffers(world: World): Offer[] {
  const offers = [
    ...surroundings(world),
    ...pauses(world),
    ...formation(world),
    ...formationOffers(world),
    ...policyOffers(world),
    ...eveningOffers(world),
    ...waysOut(world),
  ];
  return offers.map((offer) =>
    ["feature", "search", "camp", "ease", "track"].includes(offer.kind) ? besideMenace(world, offer) : offer,
  );
}
