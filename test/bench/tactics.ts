// Plays the same single delves with each built-in player, and measures their fights.
// Usage: npm run bench:tactics [-- GAMES PLAYERS PARTY SETTINGS], as in 500 auto,passive fighters foes.led=2
import { PLAYERS } from "../../src/bot/bot.ts";
import { CurrentView, newGame, take } from "../../src/dm/dm.ts";
import { setupFrom } from "../../src/play/setup.ts";
import { isDoorway } from "../../src/rules/combat/terrain.ts";
import { currentFight, standing } from "../../src/rules/game.ts";
import { content } from "./built.ts";

const [games = "500", players = "auto,passive", party = "default", ...settings] = process.argv.slice(2);
const FIGHTERS = ["Ash", "Bree", "Cole", "Dunn"].map((name) => `${name}:fighter`);
const GROUND = ["cover", "high ground", "low ground", "water"];
const STEP_CAP = 3000;

const share = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const count = (tally, key) => tally.set(key, (tally.get(key) ?? 0) + 1);
const ranked = (tally) => [...tally].sort((a, b) => b[1] - a[1]).map(([key, times]) => `${key} ${times}`);

const usesGround = (event) =>
  event.type === "ground" ||
  (event.type === "attack" && event.edges?.some((edge) => GROUND.includes(edge))) ||
  (event.type === "tactic" && /^(shove-passed|topple-passed|burns)/.test(event.variant));

function play(seed, player, all) {
  const wishes = { seed, oneShot: true, ...(party === "fighters" && { party: FIGHTERS }) };
  const { state } = newGame(content, {
    ...setupFrom(content, wishes),
    set: Object.fromEntries(settings.map((each) => each.split("=")).map(([name, value]) => [name, Number(value)])),
  });
  const world = { content, state };
  const fights = new Map();
  const inDoorway = () => standing(world).some(({ at }) => isDoorway(world, at));
  let now = new CurrentView({ ...world });
  while (!state.outcome && state.step < STEP_CAP) {
    const { view, offers } = now;
    const offer = PLAYERS[player](view, offers);
    const fight = currentFight(world);
    const began = inDoorway();
    const events = take(content, state, offer);
    now = now.after(offer, events);
    if (offer.move || offer.kind === "lure" || offer.kind === "retreat")
      count(all.orders, offer.move?.verb ?? offer.id);
    for (const event of events)
      if (event.type === "death" && event.variant === "party")
        count(all.deaths, state.heroes[event.who.id]?.hurtBy?.cause);
    if (!fight?.round) continue;
    const record = fights.get(fight) ?? { rounds: 0, atDoor: new Set(), ground: false };
    fights.set(fight, record);
    record.rounds = fight.round;
    record.ground ||= events.some(usesGround);
    // Positions are gone once a fight has ended, so its last round is judged by how it began.
    if (currentFight(world) === fight ? inDoorway() : began) record.atDoor.add(fight.round);
    for (const { type, who, target, parting } of events) {
      if (type !== "attack" || who.side !== "monsters" || parting || offer.kind !== "fight") continue;
      all.blows += 1;
      all.asShown += Number(view.foes.find(({ id }) => id === who.id)?.intent.target === target.id);
    }
  }
  count(all.outcomes, state.outcome ?? "stuck");
  if (!state.outcome) console.log(`${seed} did not end`);
  all.fights.push(...fights.values());
}

for (const player of players.split(",")) {
  const all = { outcomes: new Map(), orders: new Map(), deaths: new Map(), fights: [], blows: 0, asShown: 0 };
  const start = process.cpuUsage();
  for (let game = 1; game <= Number(games); game++) play(`balance-${game}`, player, all);
  const { fights } = all;
  const rounds = fights.map((fight) => fight.rounds).sort((a, b) => a - b);
  console.log(
    `${player}: won ${share(all.outcomes.get("won"), games)} (${ranked(all.outcomes).join(", ")}), ${((1e6 * games) / process.cpuUsage(start).user).toFixed(1)} delves a second of one core`,
  );
  console.log(
    `  ${fights.length} fights, a median of ${rounds[rounds.length >> 1]} rounds and at most ${rounds.at(-1)}`,
  );
  console.log(
    `  a hero in a doorway for half the rounds or more: ${share(fights.filter(({ atDoor, rounds }) => 2 * atDoor.size >= rounds).length, fights.length)}`,
  );
  console.log(
    `  the ground or a shove played a part: ${share(fights.filter(({ ground }) => ground).length, fights.length)}`,
  );
  console.log(`  blows that fell on the hero shown: ${share(all.asShown, all.blows)} of ${all.blows}`);
  console.log(`  orders: ${ranked(all.orders).join(", ")}`);
  console.log(`  deaths: ${ranked(all.deaths).slice(0, 10).join(", ")}`);
}
