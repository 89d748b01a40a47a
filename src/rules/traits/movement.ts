// Traits that decide when a monster acts, or carry it suddenly into a fight or out of it.

import * as z from "zod";
import { best, remove, required } from "../../base/lists.ts";
import type { Strike } from "../../content/schema/monsters.ts";
import { strikeSchema } from "../../content/schema/monsters.ts";
import { naming } from "../../content/schema/naming.ts";
import { countSchema, modifierSchema } from "../../content/schema/terms.ts";
import { pickFrom } from "../../dice/stream.ts";
import { nearestOf } from "../combat/areas.ts";
import { monsterStrikes } from "../combat/attack.ts";
import { apart, foesOf, inReach, Moves, onField } from "../combat/field.ts";
import { quarry } from "../combat/quarry.ts";
import { interpose } from "../combat/stances.ts";
import { isFreeToAct } from "../creature/conditions.ts";
import { removeMonster } from "../creature/harm.ts";
import { survivors } from "../creature/monsters.ts";
import { half, moveOf } from "../creature/stats.ts";
import { who } from "../events.ts";
import type { Square } from "../geometry.ts";
import { beside, inSight, stepsBetween } from "../geometry.ts";
import type { Creature, Monster } from "../state/creatures.ts";
import { announced, itselfIf } from "./announcing.ts";
import type { Actor, Schemer } from "./hooks.ts";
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
  ...announced("airborne", {
    marks(schemer) {
      const { game, fight, monster } = schemer;
      const grounded = monster.tally.landed === 1;
      return itselfIf(schemer, grounded && !foesOf(game, fight, monster).some((foe) => inReach(monster, foe)));
    },
    intent: () => ({ kind: "other", name: "takes wing" }),
    perform({ game, monster }) {
      monster.tally.landed = 0;
      game.emit({ type: "ability", variant: "takes-wing", who: who(monster) });
    },
  }),
}));

/** It moves as fast as a beast of these kinds that is beside it. Each beast bears one rider. */
defineTrait("rides", { on: z.array(naming("monsters")).min(1) }, ({ on }) => ({
  words: "rides the beasts that it keeps",
  speed({ game, fight, monster }) {
    const band = survivors(fight.band);
    const free = band.filter((beast) => on.includes(beast.kind) && isFreeToAct(game, beast));
    for (const rider of free.length > 0 ? band.filter(({ kind }) => kind === monster.kind) : []) {
      const mount = free.find((beast) => inReach(rider, beast));
      if (rider === monster) return mount && moveOf(game, mount);
      if (mount) remove(free, mount);
    }
    return undefined;
  },
}));

/** Where a charge at `target` would end, if no wall or hero is in the line and it need not swerve. */
function endOfRun({ game, fight, monster }: Schemer, target: Creature): Square | undefined {
  const foes = foesOf(game, fight, monster);
  const clear = (at: Square): boolean => onField(fight, at) && foes.every((foe) => foe.at !== at);
  if (monster.at === null || target.at === null || !inSight(monster.at, target.at, clear)) return undefined;
  return new Moves(game, fight, monster).nextTo(
    target,
    Math.min(half(moveOf(game, monster)), apart(monster, target) - 1),
  );
}

function fallOn({ game, monster }: Actor, target: Creature, strike: Strike, variant: string, ruling: string): void {
  game.emit({ type: "ability", variant, who: who(monster), target: who(target), ruling });
  monsterStrikes(game, monster, target, strike, { missile: false, parting: false });
}

/** Makes this one strike in place of its attacks, after a straight run at a hero `from` squares or more away. */
defineTrait("charges", { from: countSchema, strike: strikeSchema }, ({ from, strike }) => ({
  words: `charges from afar for ${strike.damage}`,
  ...announced("charges", {
    marks(schemer) {
      const { fight, monster } = schemer;
      if (fight.open) return fight.round === 1 ? quarry(schemer) : [];
      const heroes = quarry(schemer);
      if (heroes.some((hero) => inReach(monster, hero))) return [];
      return heroes.filter((hero) => apart(monster, hero) >= from && endOfRun(schemer, hero) !== undefined);
    },
    pick: nearestOf,
    intent: (schemer, target) => ({
      kind: "attack",
      name: "charge",
      target: target.id,
      from: endOfRun(schemer, target),
      strike,
    }),
    perform(actor, target) {
      if (!actor.fight.open) actor.monster.at = endOfRun(actor, target) ?? actor.monster.at;
      fallOn(actor, target, strike, "charges", "charge");
    },
  }),
}));

type Landing = (schemer: Schemer, target: Creature) => Square | undefined;

/** Its first strike, at any hero who has a `landing` beside them, however far off. */
function pounce(name: string, landing: Landing, variant: string, ruling: string): ReturnType<typeof announced> {
  const strikeOf = ({ game, monster }: Schemer): Strike =>
    required(kindOf(game, monster).routines[0]?.strikes[0], "a strike");
  return announced(variant, {
    marks: (schemer) => quarry(schemer).filter((hero) => landing(schemer, hero) !== undefined),
    pick: ({ game }, marks) => pickFrom(game.dice, marks),
    intent: (schemer, target) => ({
      kind: "attack",
      name,
      target: target.id,
      from: landing(schemer, target),
      strike: strikeOf(schemer),
    }),
    perform(actor, target) {
      actor.monster.at = landing(actor, target) ?? actor.monster.at;
      fallOn(actor, interpose(actor.game, actor.fight, target), strikeOf(actor), variant, ruling);
    },
  });
}

const hasDropped = ({ routines }: Monster): boolean => routines.length === 0;

/** It was overhead all along, so distance is no object, but it needs floor to land on. */
const floorBelow: Landing = ({ game, fight, monster }, target) => {
  if (hasDropped(monster)) return undefined;
  return fight.open ? fight.entries.monsters : new Moves(game, fight, monster).nextTo(target, Infinity);
};

/** It falls on a hero from above, and never attacks again. */
defineTrait("drops", {}, () => {
  const { onReady, intends, act } = pounce("drop", floorBelow, "drops", "piercer");
  return {
    words: "drops once from above",
    // Its routines outlast the fight, so the one drop stays spent if the party comes back.
    beforeStrike(monster) {
      monster.routines = [];
    },
    isSpent: hasDropped,
    onReady,
    intends: (schemer) => intends(schemer) ?? { kind: "wait", name: hasDropped(schemer.monster) ? "spent" : "lurking" },
    // With no drop to make, it does nothing else.
    act(actor) {
      act(actor);
      return true;
    },
  };
});

/** A free square beside a hero, on the side away from where it is now. No wall of shields is in its way. */
const farSideOf: Landing = ({ game, fight, monster }, target) => {
  const { at: from } = monster;
  if (fight.open || from === null || target.at === null) return undefined;
  const moves = new Moves(game, fight, monster);
  const free = beside(target.at).filter((at) => at !== from && onField(fight, at) && moves.canStop(at));
  return best(free, (at) => stepsBetween(from, at));
};

defineTrait("blinks", {}, () => ({
  words: "blinks behind a hero to bite",
  ...pounce("blink", farSideOf, "blinks", "blinking"),
}));

function teleport({ game, monster }: Actor): void {
  removeMonster(game, monster, "fled");
  game.emit({ type: "ability", variant: "teleports", who: who(monster), ruling: "teleporting" });
}

/** It leaves the fight, with no parting blows, at half its hit points or when it would flee. */
defineTrait("teleports", {}, () => ({
  words: "teleports away when beaten",
  flee: teleport,
  ...announced("teleports", {
    marks: (schemer) => itselfIf(schemer, schemer.monster.hp * 2 <= schemer.monster.maxHp),
    intent: () => ({ kind: "other", name: "teleports away" }),
    perform: teleport,
  }),
}));
