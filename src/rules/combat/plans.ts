import { best, sum } from "../../base/lists.ts";
import type { Routine } from "../../content/schema/monsters.ts";
import { canThink } from "../creature/monsters.ts";
import { half, moveOf } from "../creature/stats.ts";
import type { Square } from "../geometry.ts";
import type { Creature } from "../state/creatures.ts";
import type { Intent } from "../state/fight.ts";
import type { Schemer } from "../traits/hooks.ts";
import { THIS_FIGHT } from "../traits/hooks.ts";
import { hookOf, kindOf, traitsOf, traitsOfKind } from "../traits/registry.ts";
import { apart, canSee, foesOf, inReach, Moves } from "./field.ts";
import { roleOf } from "./roles.ts";
import { bestRoutine } from "./routines.ts";
import { appealOf, footingAt } from "./terrain.ts";

// How a monster picks its attack. Nothing here rolls a die, so that what is planned can be shown.

export const THREW_IN = `${THIS_FIGHT}threw-in`;

export function routineFor(schemer: Schemer, sort: "melee" | "missile" | "either", round: number): Routine | undefined {
  const { game, monster } = schemer;
  const kind = kindOf(game, monster);
  return bestRoutine(kind, monster, (routine) => {
    for (const trait of traitsOfKind(kind)) if (trait.forgoes?.(schemer, routine)) return false;
    if (routine.shots === undefined) return sort !== "missile";
    const ready = !routine.slow || monster.tally[THREW_IN] !== round - 1;
    return sort !== "melee" && ready && (monster.tally.shots ?? 0) < routine.shots;
  });
}

const speedOf = (schemer: Schemer): number =>
  hookOf(schemer.game, schemer.monster, "speed")?.(schemer) ?? moveOf(schemer.game, schemer.monster);

/** The targets that its traits leave it to choose among, or else the one that it is already fighting. */
export function shortlist(schemer: Schemer, within: Creature[], fickle = false): Creature[] {
  const { game, monster } = schemer;
  let targets = within;
  for (const trait of traitsOf(game, monster)) targets = trait.prefers?.(targets) ?? targets;
  const singledOut = hookOf(game, monster, "singlesOut")?.(schemer, targets);
  if (singledOut) return [singledOut];
  if (!fickle) for (const target of targets) if (target.id === monster.facing) return [target];
  return targets;
}

/** One monster, weighing up the field. */
export class Planner {
  readonly moves: Moves;
  private readonly role: ReturnType<typeof roleOf>;
  private readonly charge: number;

  constructor(
    private readonly schemer: Schemer,
    private readonly round: number,
    /** What its fellows have planned so far. */
    private readonly planned: readonly Intent[] = [],
  ) {
    const { game, fight, monster } = schemer;
    this.moves = new Moves(game, fight, monster);
    this.role = roleOf(game, monster);
    this.charge = half(speedOf(schemer));
  }

  /** Anything avoids a fire, but it takes some wit to make for the high ground. */
  private appealOf(at: Square, shooting: boolean): number {
    const { game, fight, monster } = this.schemer;
    const footing = footingAt(game, fight, at);
    const kind = kindOf(game, monster);
    const swimming = footing.water && kind.swim ? 5 : 0;
    return swimming + appealOf(canThink(kind) ? footing : { blaze: footing.blaze }, shooting);
  }

  private pick(targets: Creature[]): Creature | undefined {
    const beset = (hero: Creature): number => sum(this.planned, ({ target }) => Number(target === hero.id));
    const fancies = (hero: Creature): number => this.role.fancies(this.schemer.game, hero, beset(hero));
    return best(shortlist(this.schemer, targets, this.role.roams ?? this.role.surrounds), fancies);
  }

  /** Where it would stand to strike a target, after half a move. */
  postBy(target: Creature): Square | undefined {
    const { monster } = this.schemer;
    if (monster.at !== null && inReach(monster, target) && this.appealOf(monster.at, false) > -10) return monster.at;
    return best(this.moves.postsBy(target, this.charge), (at) => this.appealOf(at, false));
  }

  /** Where it would stand to shoot at a target. Only a skirmisher moves to shoot. */
  perchFor(target: Creature): Square | undefined {
    const { game, fight, monster } = this.schemer;
    const heroes = foesOf(game, fight, monster);
    const gap = (at: Square): number => Math.min(...heroes.map((hero) => apart({ at }, hero)));
    const spots = this.role.keepsAway ? this.moves.within(this.charge) : [monster.at ?? 0];
    const clear = spots.filter((at) => gap(at) > 1 && canSee(fight, { at }, target));
    return best(clear, (at) => this.appealOf(at, true) + Math.min(gap(at), 3));
  }

  private shot(targets: Creature[]): Intent | undefined {
    if (!routineFor(this.schemer, "missile", this.round)) return undefined;
    const target = this.pick(targets.filter((each) => this.perchFor(each) !== undefined));
    return target && { kind: "attack", target: target.id, from: this.perchFor(target), missile: true };
  }

  private blow(targets: Creature[]): Intent | undefined {
    const { monster } = this.schemer;
    if (!routineFor(this.schemer, "melee", this.round)) return undefined;
    const open = targets.filter((target) => this.postBy(target) !== undefined);
    const nearest = Math.min(...open.map((target) => apart(monster, target)));
    // A pack that has yet to close runs round to whoever its fellows are after.
    const ranging = this.role.roams ?? (this.role.surrounds && nearest > 1);
    const target = this.pick(ranging ? open : open.filter((each) => apart(monster, each) === nearest));
    return target && { kind: "attack", target: target.id, from: this.postBy(target) };
  }

  /** It shoots if it can, else strikes whoever it can get at, else closes in. */
  attack(targets: Creature[]): Intent {
    const { fight, monster } = this.schemer;
    const attack = this.shot(targets) ?? this.blow(targets);
    if (attack) return attack;
    const nearest = best(targets, (target) => -apart(monster, target));
    const from = nearest && this.moves.closingOn(fight, nearest, speedOf(this.schemer));
    if (from !== undefined && from !== monster.at) return { kind: "advance", from };
    return { kind: "wait", name: nearest ? "cannot get at you" : "casts about" };
  }
}
