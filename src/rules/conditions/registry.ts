import { remembered } from "../../base/remembered.ts";
import { entry } from "../../content/content.ts";
import type { ConditionKind } from "../../content/schema/powers.ts";
import type { Ability } from "../../content/schema/terms.ts";
import type { Game, World } from "../game.ts";
import type { Condition, Hero } from "../state/creatures.ts";
import type { Fight } from "../state/fight.ts";
import type { Actor } from "../traits/hooks.ts";

/** Things that happen to a creature, and may end its conditions. A `lull` is any time without a fight. */
export type Ending = "hurt" | "exposed" | "released" | "lull" | "night" | "cure" | "homecoming";

/** What a condition does, beyond the plain figures and flags that its data gives. */
export interface ConditionHooks {
  endsOn?: readonly Ending[];
  onStart?(world: World, condition: Condition): void;
  /** The key of what is said if a lull ends it. */
  lullNote?: string;
  score?(ability: Ability, condition: Condition): number;
  /** These take the creature's turn in a fight. One that `restrains` comes before any other. */
  heroTurn?(game: Game, fight: Fight, hero: Hero, condition: Condition): void;
  monsterTurn?(actor: Actor, condition: Condition): void;
  restrains?: true;
  /** Plays out the whole of it at once, for a hero who is not in a fight. */
  outOfFight?(game: Game, hero: Hero, condition: Condition): void;
  /** The party cannot retreat while a hero has it. */
  standsFast?: true;
  /** The hero cannot be tended, and dies if the party runs. */
  beyondHelp?: true;
  /** The monster is beaten, unless the party has a flame to finish it with. */
  awaitsFire?: true;
}

/** A kind of condition, with its hooks. */
export type ConditionRules = ConditionKind & ConditionHooks;

const entries: { applies(kind: ConditionKind): unknown; hooks: ConditionHooks }[] = [];

/** Gives hooks to every condition that `applies`, a pack's own included. Where two give the same hook, the first holds. */
export function defineCondition(applies: (kind: ConditionKind) => unknown, hooks: ConditionHooks): void {
  entries.push({ applies, hooks });
}

const rulesOf = remembered((kind: ConditionKind): ConditionRules => {
  const hooks = entries.filter(({ applies }) => applies(kind)).map(({ hooks }) => hooks);
  return Object.assign({ ...kind }, ...hooks.toReversed(), { endsOn: hooks.flatMap(({ endsOn = [] }) => endsOn) });
});

export const kindOfCondition = ({ content }: World, { id }: Pick<Condition, "id">): ConditionRules =>
  rulesOf(entry(content.conditions, id));
