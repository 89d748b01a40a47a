import { entry } from "../../content/content.ts";
import type { Trait } from "../../content/schema/monsters.ts";
import { pickFrom } from "../../dice/stream.ts";
import { conditionWith, endConditions } from "../creature/conditions.ts";
import { createMonster, kindOf, numberMonsters } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { rule } from "../game.ts";
import type { Actor, Behaviour, Behaviours } from "./actor.ts";
import { EMANATIONS } from "./emanations.ts";
import { apart, foesOf, inReach } from "./field.ts";
import { GRIPS } from "./grips.ts";
import { LEAPS } from "./leaps.ts";

/** What each trait does on a monster's turn. Traits that change a number or a check are read where that is made. */
const BEHAVIOURS: Behaviours = {
  ...GRIPS,
  ...EMANATIONS,
  ...LEAPS,
  airborne: {
    act({ game, fight, monster }) {
      if (!monster.tally.landed || foesOf(game, fight, monster).some((foe) => inReach(monster, foe))) return false;
      monster.tally.landed = 0;
      game.emit({ type: "ability", variant: "takes-wing", who: who(monster) });
      return true;
    },
  },
  summons: {
    act({ game, fight, monster }, { among }) {
      if (monster.tally["used:summons"]) return false;
      monster.tally["used:summons"] = 1;
      monster.tally["used:at"] ??= game.state.clock;
      const pack = pickFrom(game.dice, among);
      const kind = entry(game.content.monsters, pack.monster);
      for (let left = game.roll(pack.count, `number of ${kind.plural}`); left > 0; left--)
        fight.band.monsters.push(createMonster(game, kind));
      numberMonsters(fight.band);
      game.emit({ type: "ability", variant: "summons", who: who(monster), name: kind.plural, ruling: "summoning" });
      return true;
    },
  },
  draconic: {
    act({ game, fight, monster }) {
      for (const hero of foesOf(game, fight, monster)) {
        if (!conditionWith(game, hero, "unseen") || apart(monster, hero) > rule(game, "monsters.dragon-range"))
          continue;
        if (!game.chance([rule(game, "monsters.dragon-senses"), 6], "a dragon's senses")) continue;
        endConditions(game, hero, (kind) => kind.unseen === true);
        game.emit({ type: "ability", variant: "senses", who: who(monster), target: who(hero), ruling: "dragons" });
      }
      return false;
    },
  },
  regenerates: {
    endOfRound({ game, fight, monster }, { points, after, risesAt }) {
      const { woundedIn } = monster.tally;
      if (woundedIn === undefined || fight.round < woundedIn + after || monster.hp === monster.maxHp) return;
      monster.hp = Math.min(monster.maxHp, monster.hp + points);
      const rises = monster.hp >= risesAt && endConditions(game, monster, ({ id }) => id === "down");
      game.emit({ type: "ability", variant: rises ? "rises" : "mends", who: who(monster), ruling: "regeneration" });
    },
  },
};

/** Runs one hook of every trait a monster has, and stops at one that takes its action. Returns whether one did. */
export function runTraits(actor: Actor, hook: keyof Behaviour<Trait>): boolean {
  for (const trait of kindOf(actor.game, actor.monster).traits) {
    const behaviour = BEHAVIOURS[trait.trait] as Behaviour<Trait> | undefined;
    if (behaviour?.[hook]?.(actor, trait) === true) return true;
  }
  return false;
}
