import { Moves } from "../combat/field.ts";
import { makeCheck } from "../creature/checks.ts";
import { survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { type Game, leaderOf, rule } from "../game.ts";
import type { Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";

/** Starts a fight as its row says: from hiding, or on top of a hero. Returns false if the row says neither. */
export function setUpon(game: Game, fight: Fight, victim: Hero = leaderOf(game)): boolean {
  const { ambush, close } = fight.band;
  if (fight.rematch || !(ambush || close)) return false;
  const leader = leaderOf(game);
  if (ambush) {
    const spotted = makeCheck(game, { hero: leader, ability: "wis", modifier: rule(game, "check.notice-ambush") });
    game.emit({
      type: "note",
      key: spotted ? "onset.spotted" : "onset.sprung",
      who: who(leader),
      ruling: "lying-in-wait",
    });
    if (spotted) return true;
    fight.firstStrike = "monsters";
  }
  for (const monster of close ? survivors(fight.band) : [])
    monster.at = new Moves(game, fight, monster).nextTo(victim, Infinity) ?? monster.at;
  return true;
}
