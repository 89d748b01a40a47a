// Plays the same campaigns with one built-in player, and measures wins, gold, length and variety.
// Usage: npm run bench:growth [-- GAMES PLAYER SETTINGS], as in 150 auto difficulty=grim villain.days=8
// Besides house rules, a setting may be `party=a,b`, or `builds=split` to have each hero take only bold talents in half
// of the campaigns, and only wary ones in the rest.

import { PLAYERS } from "../../src/bot/bot.ts";
import { Situation } from "../../src/bot/situation.ts";
import { worthOf } from "../../src/bot/town.ts";
import { CurrentView, newGame, take } from "../../src/dm/dm.ts";
import { median } from "../../src/lab/statistics.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { content } from "./built.ts";
import { SMALL } from "./size.ts";

const [games = "150", player = "auto", ...settings] = process.argv.slice(2);
const { difficulty, party, builds, ...set } = Object.fromEntries(settings.map((each) => each.split("=")));
const STEP_CAP = 12_000;
/** A party that starts on the last level soon comes to an end. */
const START = SMALL ? { depth: 6, level: 1 } : {};
const starters = Object.values(content.heroes).filter(({ starter }) => starter);
const callings = (party?.split(",").map((id) => content.heroes[id]) ?? starters).map((hero) => hero.class);

/** Each place in the party goes by one bit of the campaign's number, so every mix of builds comes equally often. */
const bentOf = (number, place) => ((number >> place) & 1 ? "bold" : "wary");

function choose({ view, offers }, number) {
  const choice = PLAYERS[player](view, offers);
  if (!builds || choice.kind !== "talent") return choice;
  const calling = view.heroes.find(({ id }) => id === choice.hero).class;
  const bent = bentOf(number, callings.indexOf(calling));
  const suits = ({ kind, hero, id }) =>
    kind === "talent" && hero === choice.hero && content.talents[id.split(":")[2]].bent === bent;
  return offers.find(suits) ?? choice;
}

function play(number) {
  const seed = `balance-${number}`;
  const wishes = {
    ...START,
    seed,
    difficulty,
    party: party?.split(","),
    set: Object.entries(set).map((pair) => pair.join("=")),
  };
  const { state } = newGame(content, setupFrom(content, wishes));
  const { campaign } = state;
  const game = { number, state, income: 0, unspent: 0, visits: 0, wanting: 0 };
  let now = new CurrentView({ content, state });
  while (!state.outcome && state.step < STEP_CAP) {
    const offer = choose(now, number);
    const { purse } = campaign;
    if (offer.id === "set-out") {
      const situation = new Situation(now.view, now.offers);
      game.visits += 1;
      game.wanting += Number(now.offers.some((each) => each.price > purse && worthOf(situation, each) > 0));
      game.unspent = purse / Math.max(1, game.income);
    }
    now = now.after(offer, take(content, state, offer));
    game.income += Math.max(0, campaign.purse - purse);
  }
  if (!state.outcome) console.log(`${seed} did not end`);
  return game;
}

const played = Array.from({ length: Number(games) }, (_, index) => play(index + 1));
const won = played.filter(({ state }) => state.outcome === "won");
const percent = (share) => `${(100 * share).toFixed(0)}%`;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const tally = (values) =>
  [...new Set(values)]
    .sort()
    .map((value) => `${value} ${values.filter((each) => each === value).length}`)
    .join(", ");
const campaigns = (among) => among.map(({ state }) => state.campaign);

function shared(of) {
  const lists = campaigns(won).map((campaign) => [...new Set(of(campaign))]);
  return percent(
    mean(
      lists.flatMap((one, index) =>
        lists.slice(0, index).map((other) => one.filter((id) => other.includes(id)).length / one.length),
      ),
    ),
  );
}

console.log(
  `${player} ${settings.join(" ")}: won ${percent(won.length / played.length)}; first delve won ${percent(mean(campaigns(played).map(({ delves }) => Number(delves[0]?.result === "won"))))}`,
);
console.log(`  endings: ${tally(campaigns(played).map(({ ending, depth }) => ending ?? `lost at ${depth}`))}`);
if (won.length > 1) {
  console.log(
    `  a win takes a median of ${median(campaigns(won).map(({ delves }) => delves.length))} delves, and last leaves Haven with ${percent(median(won.map(({ unspent }) => unspent)))} of its gold`,
  );
  console.log(
    `  visits with something out of reach: ${percent(mean(played.map(({ wanting }) => wanting)) / mean(played.map(({ visits }) => visits)))}; two wins share ${shared(({ delves }) => delves.map(({ quest }) => quest))} of quests and ${shared(({ finds }) => finds)} of finds`,
  );
}
for (const [place, calling] of builds ? callings.entries() : []) {
  const rateOf = (bent) =>
    percent(
      mean(played.filter(({ number }) => bentOf(number, place) === bent).map((game) => Number(won.includes(game)))),
    );
  console.log(`  ${calling}: bold ${rateOf("bold")}, wary ${rateOf("wary")}`);
}
