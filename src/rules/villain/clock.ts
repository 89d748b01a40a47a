import { entry } from "../../content/content.ts";
import type { VillainPlan } from "../../content/schema/story.ts";
import { openStream, pickFrom } from "../../dice/stream.ts";
import type { World } from "../game.ts";
import { DAY, type Game, rule } from "../game.ts";
import type { Villain } from "../state/campaign.ts";
import { pay } from "../town/purse.ts";
import { hasTrade, hasWork } from "../town/works.ts";

const today = ({ state }: World): number => Math.floor(state.clock / DAY);

/** A campaign from before he had a clock starts it now. */
export function villainOf(world: World): Villain {
  const { campaign, setup } = world.state;
  const { id } = pickFrom(openStream(setup.seed, "plan"), Object.values(world.content.plans));
  campaign.villain ??= { plan: id, since: today(world), moves: 0, fed: 0, taken: [], agent: false, offer: false };
  return campaign.villain;
}

export const planOf = ({ content }: World, villain: Villain): VillainPlan => entry(content.plans, villain.plan);

/** A watch in the town, or someone to ring the bell, slows him down. */
const daysBetweenMoves = (world: World): number =>
  rule(world, "villain.days") + 3 * Number(hasWork(world, "watch-house")) + Number(hasTrade(world, "bell-ringer"));

export const daysToNextMove = (world: World, { since }: Villain): number =>
  Math.max(0, since + daysBetweenMoves(world) - today(world));

export function moveClock(game: Game, days: number, variant: string): void {
  if (game.state.campaign.finished) return;
  villainOf(game).since -= days;
  game.emit({ type: "villain", variant, amount: Math.abs(days), ruling: "villain" });
}

/** He takes those whom the party knows first. A watch-house stops him. */
export function takeSomeone(game: Game): void {
  const { taken } = villainOf(game);
  const names = [...game.state.campaign.folk.map(({ name }) => name), ...entry(game.content.prose, "villain.victims")];
  const name = names.find((each) => !taken.includes(each));
  if (!name) return;
  if (!hasWork(game, "watch-house")) taken.push(name);
  game.emit({ type: "villain", variant: taken.includes(name) ? "takes" : "foiled", name, ruling: "villain" });
}

export function freeSomeone(game: Game): void {
  const name = game.state.campaign.villain?.taken.shift();
  if (name) game.emit({ type: "villain", variant: "freed", name, ruling: "villain" });
}

const MOVES: Record<VillainPlan["moves"][number]["does"], (game: Game, villain: Villain) => void> = {
  take: takeSomeone,
  agent(game, villain) {
    villain.agent = true;
    game.emit({ type: "villain", variant: "agent", name: planOf(game, villain).agent });
  },
  tithe(game) {
    const amount = Math.floor(game.state.campaign.purse * rule(game, "villain.tithe"));
    pay(game, amount);
    game.emit({ type: "villain", variant: "tithe", amount });
  },
  offer(_, villain) {
    villain.offer = true;
  },
  feed(game, villain) {
    villain.fed += 1;
    game.emit({ type: "villain", variant: "feeds" });
  },
};

/** Makes whatever moves the days have brought, as the party hears of them in Haven. Returns whether Haven has fallen. */
export function runClock(game: Game): boolean {
  const { campaign } = game.state;
  if (campaign.finished) return false;
  const villain = villainOf(game);
  const { moves, triumph } = planOf(game, villain);
  while (daysToNextMove(game, villain) === 0) {
    const move = moves[villain.moves];
    game.emit({ type: "villain", variant: "moves", line: move?.text ?? triumph, ruling: "villain" });
    if (!move) {
      campaign.ending = "fallen";
      return true;
    }
    villain.since += daysBetweenMoves(game);
    villain.moves += 1;
    MOVES[move.does](game, villain);
  }
  return false;
}
