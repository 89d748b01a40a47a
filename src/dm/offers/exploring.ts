import { duration, listed, noteOf, percent } from "../../base/words.ts";
import { bestCheck, checkOdds } from "../../rules/creature/checks.ts";
import { countMonsters, survivors } from "../../rules/creature/monsters.ts";
import { isHeld } from "../../rules/dungeon/routes.ts";
import { who } from "../../rules/events.ts";
import {
  activeGroup,
  currentArea,
  type Game,
  heroesOf,
  leaderOf,
  queueEffects,
  rule,
  standing,
  type World,
} from "../../rules/game.ts";
import { isLit } from "../../rules/light.ts";
import { without } from "../../rules/lists.ts";
import { isSlowed, passTime } from "../../rules/party/clock.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { isPrize, stockOf } from "../../rules/party/items.ts";
import { isSeeking, SHRINE } from "../../rules/quest/quest.ts";
import { makeCamp } from "../camp.ts";
import { releaseCaptive } from "../captives.ts";
import type { Offer } from "../choice.ts";
import { bandsIn, confront } from "../encounters.ts";
import { takeTurnApart } from "../entering.ts";
import { exitsToListenAt, listen, search, searchers, searchMinutes } from "../senses.ts";
import { outlookOf } from "../stakes.ts";
import { comeUponTrap, waitingTrap } from "../traps.ts";
import { openingThePacks, takeOffers } from "./pack.ts";
import { friendshipOffers } from "./parley.ts";
import { approachOffers } from "./talk.ts";
import { waysOut } from "./ways-out.ts";

function* surroundings(world: World): Generator<Offer> {
  const area = currentArea(world);
  for (const [index, band] of bandsIn(world, area).entries()) {
    const foes = countMonsters(world, survivors(band));
    if (foes.length === 0) continue;
    if (index === 0) yield* [...friendshipOffers(world, band), ...approachOffers(band)];
    const guarding = area.loot.some((item) => isPrize(world, item)) || (band.role === "guards" && isSeeking(world));
    yield {
      id: `attack:${index}`,
      kind: "ambush",
      label: `Attack the ${listed(foes.map(({ name, plural, count }) => (count > 1 ? plural : name)))}`,
      note: noteOf("first strike", area.loot.length > 0 && "for their treasure"),
      ...(guarding && { clue: "goal" }),
      resolve(game) {
        confront(game, band).firstStrike = "party";
        band.refused = ["talk", "bribe", "sneak", "threaten"];
      },
    };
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
        ...outlookOf(world, option),
        ...(feature.id === SHRINE && { clue: "goal" }),
        resolve(game) {
          feature.options = [];
          if (feature.captive) releaseCaptive(game, feature, option);
          queueEffects(game, option.effects, {
            cause: `the ${feature.name.toLowerCase()}`,
            place: `${area.path} feature ${index}`,
          });
          const trap = feature.id === "chest" ? waitingTrap(area, "chest") : undefined;
          if (trap) comeUponTrap(game, trap);
        },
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
  if (isSplit(world)) {
    const resolve = (game: Game): void => {
      game.emit({ type: "pace", variant: "wait", who: who(leaderOf(game)) });
      passTime(game, rule(world, "time.task"));
      takeTurnApart(game);
    };
    yield {
      id: "wait",
      kind: "wait",
      label: "Wait",
      note: duration(rule(world, "time.task")),
      minutes: rule(world, "time.task"),
      resolve,
    };
  }
  if (isHeld(area)) return;
  if (searchers(world).length > 0 && isLit(world)) {
    const minutes = searchMinutes(world, area);
    yield { id: "search", kind: "search", label: "Search", note: duration(minutes), minutes, resolve: search };
  }
  if (!isSplit(world) && state.clock - state.lastRest >= rule(world, "rest.awake")) {
    const fed = stockOf(heroesOf(world), "ration") >= heroesOf(world).length;
    const minutes = 60 * rule(world, "rest.hours");
    const note = noteOf(duration(minutes), fed ? "a meal" : "not enough food");
    yield { id: "camp", kind: "camp", label: "Camp", note, minutes, resolve: makeCamp };
  }
}

function* formation(world: World): Generator<Offer> {
  const group = activeGroup(world);
  yield openingThePacks();
  if (group.running || !isSlowed(world)) {
    yield {
      id: group.running ? "walk" : "run",
      kind: "pace",
      label: group.running ? "Slow to a walk" : "Run",
      note: group.running ? "watchful again" : "twice the speed on known ground, blind to traps",
      resolve(game) {
        group.running = !group.running;
        game.emit({
          type: "pace",
          variant: group.running ? "run" : "walk",
          who: who(leaderOf(game)),
          ruling: "running",
        });
      },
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
      resolve(game) {
        group.heroes = [hero.id, ...without(group.heroes, hero.id)];
        game.emit({ type: "pace", variant: "lead", who: who(hero) });
      },
    };
  }
}

/** Anything that takes time beside an overwhelming monster may rouse it, and is then left undone. */
function atRisk(world: World, offer: Offer): Offer {
  const area = currentArea(world);
  const band = bandsIn(world, area).find(({ overwhelming, mood }) => overwhelming && mood === "calm");
  if (!band || !["feature", "search", "camp"].includes(offer.kind)) return offer;
  const stirs = rule(world, "threat.stirs");
  return {
    ...offer,
    note: noteOf(`${stirs} in 6 rouses the monster`, offer.note),
    obstructed: true,
    resolve(game) {
      if (!game.chance([stirs, 6], "the monster stirs")) return offer.resolve(game);
      band.mood = "hostile";
      game.emit({ type: "note", key: "lair.stirs", who: who(leaderOf(game)), ruling: "too-strong" });
      activeGroup(game).frames.push({ kind: "arrive", area: area.id, monstersMet: false, walkIn: false });
    },
  };
}

/** What a group can do where it stands. */
export function exploringOffers(world: World): Offer[] {
  return [...surroundings(world), ...pauses(world), ...formation(world), ...waysOut(world)].map((offer) =>
    atRisk(world, offer),
  );
}
