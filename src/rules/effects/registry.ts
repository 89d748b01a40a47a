import { required } from "../../base/lists.ts";
import { listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { CreatureEffect, Effect, EffectOf } from "../../content/schema/effects.ts";
import { isGone } from "../creature/harm.ts";
import type { Source } from "../creature/source.ts";
import type { Game } from "../game.ts";
import type { Creature } from "../state/creatures.ts";
import type { VerbHooks } from "./hooks.ts";

const verbs = new Map<Effect["do"], VerbHooks<Effect>>();

export function defineVerb<Verb extends Effect["do"]>(verb: Verb, hooks: VerbHooks<EffectOf<Verb>>): void {
  verbs.set(verb, hooks as VerbHooks<Effect>);
}

export const verbOf = (effect: Pick<Effect, "do">): VerbHooks<Effect> =>
  required(verbs.get(effect.do), "a defined verb");

/** How to follow an effect before the party is there, if that can be done. */
export function followAhead(effect: Effect): VerbHooks<Effect>["follow"] {
  const { follow, awaitsParty } = verbOf(effect);
  return awaitsParty?.(effect) ? undefined : follow;
}

export function applyEffect(game: Game, effect: CreatureEffect, target: Creature, source: Source): void {
  if (!isGone(target)) verbOf(effect).apply?.(game, effect, target, source);
}

export const describeEffects = (content: Content, effects: readonly CreatureEffect[]): string =>
  listed(effects.map((effect) => verbOf(effect).words?.(content, effect) ?? effect.do));
