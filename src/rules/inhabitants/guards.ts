import { required, sum } from "../../base/lists.ts";
import { blockFor } from "../creature/monsters.ts";
import type { Game, World } from "../game.ts";
import { questOf } from "../quest/quest.ts";
import type { Band } from "../state/creatures.ts";
import { alarmLevel, warinessOf } from "./alarm.ts";
import { factionsOf, tellOf } from "./factions.ts";

/** How many more guards the goal has for the state of the level: one if it is wary, two if alert, and one fewer in a feud. */
export const extraGuards = (world: World): number =>
  ["quiet", "wary", "alert"].indexOf(warinessOf(world)) - Number(world.state.level.feud === true);

/** Changes the goal's escort as it is first met. Its chief is never drawn off, nor doubled. */
export function postGuards(game: Game, { rolled, role }: Band): void {
  const extra = role === "guards" ? extraGuards(game) : 0;
  const [faction] = factionsOf(game);
  const escort = rolled.at(-1);
  if (extra > 0) {
    const kind = blockFor(game, required(questOf(game).guards.at(-1), "a guard"));
    if (kind.onlyByName) return;
    if (escort?.kind === kind.id) escort.count += extra;
    else rolled.push({ kind: kind.id, count: extra });
    game.emit({ type: "alarm", variant: "guards", level: alarmLevel(game), ruling: "alarm" });
  } else if (extra < 0 && faction && escort && sum(rolled, ({ count }) => count) > 1) {
    escort.count -= 1;
    if (escort.count === 0) rolled.pop();
    tellOf(game, faction, "thinned");
  }
}
