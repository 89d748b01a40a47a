import { describeEffects } from "../../rules/effects/registry.ts";
import { traitsOfKind } from "../../rules/traits/registry.ts";
import "../../rules/behaviours.ts";
import { noteOf } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { MonsterKind, Routine } from "../../content/schema/monsters.ts";

function describeRoutine(content: Content, { strikes, shots, slow }: Routine): string {
  const blows = strikes.map(({ name, damage, onHit }) =>
    [name, damage, onHit && `${damage ? "+ " : ""}${describeEffects(content, onHit)}`].filter(Boolean).join(" "),
  );
  const counted = [...new Set(blows)].map((blow) => {
    const times = blows.filter((other) => other === blow).length;
    return times > 1 ? `${times} x ${blow}` : blow;
  });
  return noteOf(...counted, shots !== undefined && "at range", slow && "every other round");
}

/** A monster's attacks, in a line. */
export const attacksOf = (content: Content, kind: MonsterKind): string =>
  kind.routines.map((routine) => describeRoutine(content, routine)).join("; or ");

/** Each of a monster's traits, in a few words. */
export const waysOf = (content: Content, kind: MonsterKind): string[] =>
  traitsOfKind(kind).map(({ words }) => (typeof words === "string" ? words : words(content)));
