import { harmOfTrap } from "../combat/hazards.ts";
import { survivors } from "../creature/monsters.ts";
import { muster, threatBudget } from "../dungeon/threat.ts";
import { applyEffect } from "../effects/registry.ts";
import { who } from "../events.ts";
import { spendTrap } from "../exploring/traps.ts";
import type { Game } from "../game.ts";
import { currentArea, rule } from "../game.ts";
import { payFor } from "../meeting/encounters.ts";
import type { Band } from "../state/creatures.ts";
import { layOutSlain } from "./furnishing.ts";

/** A trap that the party knows of and has left set may catch the first of some wanderers, once. */
export function catchInTrap(game: Game, band: Band): void {
  const trap = currentArea(game).traps.find(({ state, caught }) => !caught && (state === "found" || state === "known"));
  if (!trap || !game.chance([rule(game, "things.catch"), 6], "a trap catches them")) return;
  if (band.monsters.length === 0) muster(game, band, threatBudget(game, band));
  const [victim] = band.monsters;
  if (!victim) return;
  trap.caught = true;
  spendTrap(trap);
  game.emit({
    type: "attempt",
    variant: "caught",
    who: who(victim),
    thing: `the ${trap.name}`,
    plural: false,
    ruling: "set-traps",
  });
  applyEffect(game, harmOfTrap(game, trap), victim, { cause: trap.name, tags: [], deadly: trap.deadly });
  payFor(
    game,
    band.monsters.filter(({ gone }) => gone === "dead"),
  );
  layOutSlain(game, band.monsters);
  band.monsters = survivors(band);
  band.rolled = band.monsters.length > 0 ? band.rolled : [];
}
