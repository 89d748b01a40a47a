// Traits that decide when a monster acts, or carry it suddenly into a fight or out of it.

import { z } from "zod";
import { best } from "../../base/lists.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { strikeSchema } from "../../content/schema/monsters.ts";
import { countSchema, modifierSchema } from "../../content/schema/terms.ts";
import { pickFrom } from "../../dice/stream.ts";
import { monsterStrikes } from "../combat/attack.ts";
import { apart, foesOf, inReach, Moves, onField } from "../combat/field.ts";
import { quarry } from "../combat/quarry.ts";
import { removeMonster } from "../creature/harm.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Square } from "../geometry.ts";
import { inSight } from "../geometry.ts";
import type { Creature } from "../state/creatures.ts";
import type { Actor } from "./hooks.ts";
import { defineTrait, kindOf } from "./registry.ts";

defineTrait("ambush", {}, () => ({
  words: "always has the first blow",
  onDeploy(fight) {
    fight.firstStrike = "monsters";
  },
}));

/** Adds to its initiative in the first round, or in `everyRound`. */
defineTrait(
  "quick-start",
  { modifier: modifierSchema, everyRound: z.boolean().optional() },
  ({ modifier, everyRound }) => ({
    words: "quick to strike",
    initiative: ({ round }) => (everyRound || round === 1 ? modifier : 0),
  }),
);

defineTrait("acts-last", {}, () => ({ words: "always strikes last", actsLast: true }));

/** It lands to attack, and spends an action to take off again. */
defineTrait("airborne", { ac: modifierSchema }, ({ ac }) => ({
  words: `AC ${ac} on the wing`,
  armour: ({ tally }) => (tally.landed ? undefined : ac),
  beforeStrike({ tally }) {
    tally.landed = 1;
  },
  act({ game, fight, monster }) {
    if (!monster.tally.landed || foesOf(game, fight, monster).some((foe) => inReach(monster, foe))) return false;
    monster.tally.landed = 0;
    game.emit({ type: "ability", variant: "takes-wing", who: who(monster) });
    return true;
  },
}));

/** Where a charge at `target` would end, if no wall or hero is in the line and it need not swerve. */
function endOfRun({ game, fight, monster }: Actor, moves: Moves, target: Creature): Square | undefined {
  const foes = foesOf(game, fight, monster);
  const clear = (at: Square): boolean => onField(fight, at) && foes.every((foe) => foe.at !== at);
  if (monster.at === null || target.at === null || !inSight(monster.at, target.at, clear)) return undefined;
  return moves.nextTo(target, Math.min(half(moveOf(game, monster)), apart(monster, target) - 1));
}

function fallOn({ game, monster }: Actor, target: Creature, strike: Strike, variant: string, ruling: string): void {
  game.emit({ type: "ability", variant, who: who(monster), target: who(target), ruling });
  monsterStrikes(game, monster, target, strike, { missile: false, parting: false });
}

/** Makes this one strike in place of its attacks, after a straight run at a hero `from` squares or more away. */
defineTrait("charges", { from: countSchema, strike: strikeSchema }, ({ from, strike }) => ({
  words: `charges from afar for ${strike.damage}`,
  act(actor) {
    const { game, fight, monster } = actor;
    const heroes = quarry(actor);
    if (fight.open && fight.round === 1 && heroes.length > 0) {
      fallOn(actor, pickFrom(game.dice, heroes), strike, "charges", "charge");
      return true;
    }
    if (heroes.some((hero) => inReach(monster, hero))) return false;
    const moves = new Moves(game, fight, monster);
    const runs = heroes.flatMap((target) => {
      const end = apart(monster, target) >= from ? endOfRun(actor, moves, target) : undefined;
      return end === undefined ? [] : [{ target, end }];
    });
    const run = best(runs, ({ target }) => -apart(monster, target));
    if (!run) return false;
    monster.at = run.end;
    fallOn(actor, run.target, strike, "charges", "charge");
    return true;
  },
}));

/** It falls on a hero from above, and never attacks again. */
defineTrait("drops", {}, () => ({
  words: "drops once from above",
  // Its routines outlast the fight, so the one drop stays spent if the party comes back.
  beforeStrike(monster) {
    monster.routines = [];
  },
  isSpent: ({ routines }) => routines.length === 0,
  act(actor) {
    const { game, fight, monster } = actor;
    const strike = kindOf(game, monster).routines[0]?.strikes[0];
    if (!strike || monster.routines.length === 0) return true;
    // It was overhead all along, so distance is no object, but it needs floor to land on.
    const moves = new Moves(game, fight, monster);
    const below = quarry(actor).filter((hero) => fight.open || moves.nextTo(hero, Infinity) !== undefined);
    if (below.length === 0) return true;
    const target = pickFrom(game.dice, below);
    if (!fight.open) monster.at = moves.nextTo(target, Infinity) ?? monster.at;
    fallOn(actor, target, strike, "drops", "piercer");
    return true;
  },
}));

function teleport({ game, monster }: Actor): void {
  removeMonster(game, monster, "fled");
  game.emit({ type: "ability", variant: "teleports", who: who(monster), ruling: "teleporting" });
}

/** It leaves the fight, with no parting blows, at half its hit points or when it would flee. */
defineTrait("teleports", {}, () => ({
  words: "teleports away when beaten",
  flee: teleport,
  act(actor) {
    const beaten = actor.monster.hp * 2 <= actor.monster.maxHp;
    if (beaten) teleport(actor);
    return beaten;
  },
}));
