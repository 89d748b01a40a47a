import type { Trait } from "../../content/schema/monsters.ts";
import { endConditions } from "../creature/conditions.ts";
import { kindOf } from "../creature/monsters.ts";
import { who } from "../events.ts";
import type { Actor, Behaviour, Behaviours } from "./actor.ts";
import { EMANATIONS } from "./emanations.ts";
import { foesOf, inReach } from "./field.ts";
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
  return kindOf(actor.game, actor.monster).traits.some((trait) => {
    const behaviour = BEHAVIOURS[trait.trait] as Behaviour<Trait> | undefined;
    return behaviour?.[hook]?.(actor, trait) === true;
  });
}
