import type { Content } from "../content.ts";
import { effectsWithin, walkEffects } from "../effect-tree.ts";
import type { ContentFault } from "../fault.ts";
import type { Effect } from "../schema/effects.ts";

type Place = Pick<ContentFault, "section" | "id" | "row">;
type Placed = Place & { effect: Effect };

function placed(effects: readonly Effect[], place: Place): Placed[] {
  const all: Placed[] = [];
  walkEffects(effects, place, (effect, _, into) => {
    all.push({ ...place, effect });
    into(effectsWithin(effect));
  });
  return all;
}

/** Every effect of a row, a procedure or a slot, however deep, with the entry that it is in. */
export const effectsIn = (content: Content): Placed[] => [
  ...Object.values(content.tables).flatMap(({ id, rows }) =>
    rows.flatMap((row) => placed(row.effects, { section: "tables", id, row })),
  ),
  ...Object.entries(content.procedures).flatMap(([id, effects]) => placed(effects, { section: "procedures", id })),
  ...(["styles", "themes"] as const).flatMap((section) =>
    Object.values(content[section]).flatMap(({ id, slots }) =>
      placed(Object.values<Effect[]>(slots).flat(), { section, id }),
    ),
  ),
];
