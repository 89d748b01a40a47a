import { percent } from "../../base/words.ts";
import type { Ability } from "../../content/schema/terms.ts";
import { bestCheck, checkOdds, makeCheck } from "../../rules/creature/checks.ts";
import { countMonsters, survivors } from "../../rules/creature/monsters.ts";
import { type EventOf, who } from "../../rules/events.ts";
import { type Game, heroesOf, leaderOf, rule, type World } from "../../rules/game.ts";
import { required } from "../../rules/lists.ts";
import { spend, stockOf } from "../../rules/party/items.ts";
import { achieve } from "../../rules/quest/progress.ts";
import { isSeeking } from "../../rules/quest/quest.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import type { Fight } from "../../rules/state/fight.ts";
import type { Offer } from "../choice.ts";
import { breakOff, payFor } from "../encounters.ts";
import { loseFirstStrike } from "../scouting.ts";
import { fightRound } from "./fighting.ts";

const ARGUMENTS: [Ability, string][] = [
  ["cha", "Appeal to pride"],
  ["int", "Show what is to be gained"],
  ["wis", "Name the fear behind it all"],
];

function score(game: Game, fight: Fight, id: string, hero: Hero, variant: EventOf<"parley">["variant"]): void {
  const { quest } = game.state;
  const monsters = survivors(fight.band);
  quest.argued.push(id);
  if (variant.endsWith("passed")) quest.points += 1;
  const chief = monsters.find(({ title }) => title) ?? required(monsters[0], "a chief");
  game.emit({
    type: "parley",
    variant,
    who: who(hero),
    target: who(chief),
    foes: countMonsters(game, monsters),
    ruling: "arguing",
  });
  if (quest.points >= rule(game, "parley.points")) {
    payFor(game, monsters);
    fight.band.mood = "calm";
    breakOff(game, fight, true);
    achieve(game);
  } else if (quest.argued.length - quest.points >= rule(game, "parley.patience")) {
    loseFirstStrike(fight);
    fightRound(game, fight);
  }
}

/** In a quest to parley, the case that can be put to the chief. */
export function* argumentOffers(world: World, fight: Fight): Generator<Offer> {
  const { argued, points, depth } = world.state.quest;
  if (!fight.band.yields || !isSeeking(world) || argued.length - points >= rule(world, "parley.patience")) return;
  const base = {
    kind: "talk",
    menu: [`Put your case: ${rule(world, "parley.points") - points} more to win`],
  } satisfies Partial<Offer>;
  for (const [ability, label] of ARGUMENTS.filter(([tried]) => !argued.includes(tried))) {
    const check = bestCheck(world, ability, rule(world, "check.argue"));
    const odds = checkOdds(world, check);
    const resolve = (game: Game): void =>
      score(game, fight, ability, check.hero, makeCheck(game, check) ? "argue-passed" : "argue-failed");
    const risk =
      argued.length - points === rule(world, "parley.patience") - 1
        ? "failing starts the fight"
        : "a second failure starts a fight";
    yield {
      ...base,
      id: `argue:${ability}`,
      label,
      note: `${check.hero.name} ${percent(odds)}, ${risk}`,
      odds,
      resolve,
    };
  }
  const price = rule(world, "price.gift") * depth;
  if (argued.includes("gift") || stockOf(heroesOf(world), "gold") < price) return;
  const resolve = (game: Game): void => {
    spend(heroesOf(game), "gold", price);
    score(game, fight, "gift", leaderOf(game), "gift-passed");
  };
  yield { ...base, id: "argue:gift", label: "Make a gift", note: `${price} gp, certain`, odds: 1, price, resolve };
}
