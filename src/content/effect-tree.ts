import { remembered } from "../base/remembered.ts";
import type { Content } from "./content.ts";
import type { Effect } from "./schema/effects.ts";

/** The effects listed directly inside one effect, under whichever fields its verb has. */
export const effectsWithin = remembered((effect: Effect): Effect[] => {
  const fields: { [field: string]: unknown } = effect;
  const lists = ["effects", "otherwise", "among", "pass", "fail", "door", "beyond"].map((field) => fields[field] ?? []);
  const options = "options" in effect ? (effect.options ?? []) : [];
  return [...lists, ...options.map(({ effects }) => effects)].flat(2) as Effect[];
});

/** Goes on into some effects before the walk moves to the next, with the same context unless given another. */
export type Into<Context> = (inner: readonly Effect[], context?: Context) => void;

/** Visits effects in order, depth first. The visitor says which effects each one leads into. */
export function walkEffects<Context>(
  effects: readonly Effect[],
  context: Context,
  visit: (effect: Effect, context: Context, into: Into<Context>) => void,
): void {
  const into: Into<Context> = (inner, next = context) => walkEffects(inner, next, visit);
  for (const effect of effects) visit(effect, context, into);
}

/** Where to find the effects that others name. */
export interface Sources {
  content: Content;
  slot(name: string): readonly Effect[] | undefined;
}

/** The effects of the procedure, the slot or all the rows of the table that an effect names. */
function effectsNamed(
  { content, slot }: Sources,
  effect: Effect,
): [name: string, readonly Effect[] | undefined] | undefined {
  if (effect.do === "run") return [`run ${effect.id}`, content.procedures[effect.id]];
  if (effect.do !== "roll") return undefined;
  return [
    effect.table,
    content.tables[effect.table]?.rows.flatMap((row) => row.effects) ?? slot(effect.table.slice(1)),
  ];
}

/** What `find` makes of all that these effects could come to, however the dice fall. It looks no further past a find. */
export function findAmongOutcomes<Found>(
  sources: Sources,
  effects: readonly Effect[],
  find: (effect: Effect) => Found | undefined,
): Found[] {
  const found = new Set<Found>();
  walkEffects(effects, new Set<string>(), (effect, seen, into) => {
    const own = find(effect);
    const [name, named = []] = effectsNamed(sources, effect) ?? [];
    if (own !== undefined) found.add(own);
    else if (name === undefined) into(effectsWithin(effect));
    else if (!seen.has(name)) into(named, seen.add(name));
  });
  return [...found];
}
