import { required } from "../../../base/lists.ts";
import { noteOf, plural } from "../../../base/words.ts";
import { entry } from "../../../content/content.ts";
import { Moves } from "../../../rules/combat/field.ts";
import { leftBehind } from "../../../rules/combat/moving.ts";
import { sendTo } from "../../../rules/combat/orders.ts";
import { footingAt } from "../../../rules/combat/terrain.ts";
import { half, moveOf, runOf } from "../../../rules/creature/stats.ts";
import type { World } from "../../../rules/game.ts";
import type { Square } from "../../../rules/geometry.ts";
import { xOf, yOf } from "../../../rules/geometry.ts";
import type { Fight } from "../../../rules/state/fight.ts";
import type { FrameOf } from "../../../rules/state/game.ts";
import type { Offer } from "../../choice.ts";
import { footingWords } from "../../view/plan.ts";
import { backingOut } from "../backing-out.ts";

function offset(from: Square, to: Square): string {
  const east = xOf(to) - xOf(from);
  const south = yOf(to) - yOf(from);
  const leg = (squares: number, ahead: string, back: string): string | false =>
    squares !== 0 && `${Math.abs(squares) * 10} ft ${squares > 0 ? ahead : back}`;
  return noteOf(leg(south, "south", "north"), leg(east, "east", "west"));
}

/** The squares a hero could be sent to. One that allies have filled means changing places with one of them. */
export function* placingOffers(world: World, fight: Fight, frame: FrameOf<"placing">): Generator<Offer> {
  const hero = entry(world.state.heroes, frame.hero);
  const from = required(hero.at, "a hero on the map");
  const moves = new Moves(world, fight, hero);
  const { thenActs } = frame;
  const farthest = thenActs ? half(moveOf(world, hero)) : runOf(world, hero);
  for (const [to, { steps }] of moves.reached) {
    if (to === from || steps > farthest || (thenActs && !moves.canStop(to))) continue;
    const blows = leftBehind(world, fight, hero, to).length;
    yield {
      id: `square:${xOf(to)},${yOf(to)}`,
      kind: "square",
      label: offset(from, to),
      note: noteOf(
        steps > moveOf(world, hero) && "running",
        !moves.canStop(to) && "changes places",
        blows > 0 && plural(blows, "parting blow"),
        ...footingWords(footingAt(world, fight, to)),
      ),
      hero: hero.id,
      at: to,
      resolve: (game) => sendTo(game, fight, hero, to, thenActs),
    };
  }
  yield backingOut("Cancel");
}
