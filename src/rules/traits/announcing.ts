// Keeps a trait to its word: the action that it takes is the one that it showed.

import { heroesOf } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import type { Intent } from "../state/fight.ts";
import { type Actor, type Schemer, THIS_FIGHT, type TraitHooks } from "./hooks.ts";

/** Something that a trait does in place of a monster's attacks. */
interface Action {
  /** Whom it could be done to as things stand. An action with no victim lists the monster itself. */
  marks(schemer: Schemer): readonly Creature[];
  /** Chooses among them, or declines, with any dice that takes. Without this the first will do. */
  pick?(actor: Actor, marks: readonly Creature[]): Creature | undefined;
  /** Once shown it goes off, even if its mark has got away. */
  committed?: boolean;
  intent(schemer: Schemer, mark: Creature): Intent;
  perform(actor: Actor, mark: Creature): void;
}

const NOBODY = -1;
const ITSELF = -2;
const NONE: readonly Creature[] = [];

/** Tallies hold only numbers. */
const codeOf = (mark: Creature | undefined): number => (!mark ? NOBODY : mark.side === "party" ? mark.serial : ITSELF);
const tallyFor = (name: string): string => `${THIS_FIGHT}readied:${name}`;

/** The marks of an action that has no victim. */
export const itselfIf = ({ monster }: Schemer, would: boolean): readonly Creature[] => (would ? [monster] : NONE);

export const hasReadied = ({ tally }: Schemer["monster"], name: string): boolean =>
  (tally[tallyFor(name)] ?? NOBODY) !== NOBODY;

/**
 * The hooks of an action. Its mark is settled before the round and used up by the monster's turn. A turn that finds
 * none settled, as on open ground, settles one then.
 */
export function announced(name: string, action: Action): Required<Pick<TraitHooks, "onReady" | "intends" | "act">> {
  const key = tallyFor(name);

  function choose(actor: Actor): Creature | undefined {
    const marks = action.marks(actor);
    return action.pick && marks.length > 0 ? action.pick(actor, marks) : marks[0];
  }

  function recall(schemer: Schemer, code: number): Creature | undefined {
    if (code === NOBODY) return undefined;
    const marks = action.committed ? heroesOf(schemer.game).filter(({ at }) => at !== null) : action.marks(schemer);
    return marks.find((mark) => codeOf(mark) === code);
  }

  return {
    onReady(actor) {
      actor.monster.tally[key] = codeOf(choose(actor));
    },
    intends(schemer) {
      const code = schemer.monster.tally[key];
      const mark = code !== undefined ? recall(schemer, code) : action.pick ? undefined : action.marks(schemer)[0];
      return mark && action.intent(schemer, mark);
    },
    act(actor) {
      const code = actor.monster.tally[key];
      const mark = code === undefined ? choose(actor) : recall(actor, code);
      if (code !== undefined) delete actor.monster.tally[key];
      if (mark) action.perform(actor, mark);
      return mark !== undefined;
    },
  };
}
