import type { Content } from "../content/content.ts";
import type { Rules } from "../content/ruleset.ts";
import { buildStart } from "./dungeon/build.ts";
import { reachExits } from "./dungeon/way-on.ts";
import type { GameEvent } from "./events.ts";
import { who } from "./events.ts";
import { faceArea, type Game, heroesOf, leaderOf } from "./game.ts";
import { newState } from "./new-state.ts";
import { kindle } from "./party/clock.ts";
import { newGroup } from "./party/groups.ts";
import { prepareAreas } from "./prepared/prepare.ts";
import { play, settle } from "./settle.ts";
import type { Area } from "./state/dungeon.ts";
import type { GameState, Setup } from "./state/game.ts";
import { furnish, thingsToTell } from "./things/furnishing.ts";
import { pickUpTrail } from "./trail/trail.ts";

/** Puts a new game's party in its first area, with a torch lit. */
export function standAt(game: Game, area: Area): void {
  const group = newGroup([...game.state.setup.party], area);
  game.state.groups.push(group);
  area.entered = true;
  kindle(game, group);
  reachExits(game, area);
  furnish(game, area);
}

/** A party at the mouth of a dungeon, with its quest. A replay gives the `rules` that its game was played by. */
export function newGame(content: Content, setup: Setup, rules?: Rules): { state: GameState; events: GameEvent[] } {
  const state = newState(content, setup, rules);
  const events = play(content, state, (game) => {
    const entrance = setup.prepared ? prepareAreas(game, setup.prepared) : buildStart(game);
    standAt(game, entrance);
    game.emit({ type: "quest", quest: state.quest.id, heroes: heroesOf(game).map(who) });
    game.rolls.push(...entrance.rolls.splice(0));
    faceArea(game, entrance);
    // The entrance is described by its row, and its things come after that.
    settle(game);
    game.emit({ type: "things", things: thingsToTell(game, entrance), leader: who(leaderOf(game)) });
    pickUpTrail(game);
  });
  return { state, events };
}
