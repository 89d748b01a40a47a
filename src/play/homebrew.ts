import type { Content } from "../content/content.ts";
import { combine } from "../content/packs/combine.ts";
import { describeFault, type Pack } from "../content/packs/source.ts";
import { DamagedSave } from "../store/reading.ts";

/** The game's own content with packs that have been checked before, such as those that a save carries. */
export function contentWith(builtIn: Content, packs: readonly Pack[]): Content {
  if (packs.length === 0) return builtIn;
  const {
    content,
    faults: [fault],
  } = combine(packs, builtIn, true);
  if (fault) throw new DamagedSave(`a pack that it carries is wrong (${describeFault(fault)})`);
  return content;
}
