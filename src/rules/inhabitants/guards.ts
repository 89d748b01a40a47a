import { required, sum } from "../../base/lists.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { blockFor, threatOf } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import { questOf } from "../quest/quest.ts";
import type { Band } from "../state/creatures.ts";
import { forewarning } from "../villain/spies.ts";
import { alarmLevel, warinessOf } from "./alarm.ts";
import { factionsOf, tellOf } from "./factions.ts";

/** How many more guards the goal has for the state of the level: one if it is wary, two if alert, and one fewer in a feud. */
export const extraGuards = (world: World): number =>
  ["quiet", "wary", "alert"].indexOf(warinessOf(world)) - Number(world.state.level.feud === true);

function reinforce({ rolled }: Band, kind: MonsterKind, count: number): void {
  const escort = rolled.at(-1);
  if (escort?.kind === kind.id) escort.count += count;
  else rolled.push({ kind: kind.id, count });
}

function thinOut(game: Game, { rolled }: Band): void {
  const [faction] = factionsOf(game);
  const escort = rolled.at(-1);
  if (!faction || !escort || sum(rolled, ({ count }) => count) <= 1) return;
  escort.count -= 1;
  if (escort.count === 0) rolled.pop();
  tellOf(game, faction, "thinned");
}

/** Changes the goal's escort as it is first met. Its chief is never drawn off, nor doubled. */
export function postGuards(game: Game, band: Band): void {
  if (band.role !== "guards") return;
  const escort = blockFor(game, required(questOf(game).guards.at(-1), "a guard"));
  const threat = sum(band.rolled, ({ kind, count }) => count * threatOf(blockFor(game, kind)));
  const [roused, sent] = [extraGuards(game), Math.round((threat * forewarning(game)) / threatOf(escort))];
  if (roused < 0) thinOut(game, band);
  if (escort.onlyByName) return;
  if (roused > 0) {
    reinforce(band, escort, roused);
    game.emit({ type: "alarm", variant: "guards", level: alarmLevel(game), ruling: "alarm" });
  }
  if (sent > 0) {
    reinforce(band, escort, sent);
    game.emit({ type: "spies", variant: "guards", name: String(sent), ruling: "spies" });
  }
}
