import { entry } from "../content/content.ts";
import type { MonsterKind } from "../content/schema/monsters.ts";
import { openStream, pickFrom, shuffled } from "../dice/stream.ts";
import { canThink } from "../rules/creature/monsters.ts";
import type { Game } from "../rules/game.ts";
import { rule } from "../rules/game.ts";
import { remove, required } from "../rules/lists.ts";
import type { Acquaintance } from "../rules/state/campaign.ts";
import type { Monster } from "../rules/state/creatures.ts";

function nextName({ content, state }: Game): string {
  const names = shuffled(openStream(state.setup.seed, "monster names"), entry(content.prose, "monster.names"));
  return required(names[state.namesGiven++ % names.length], "a name");
}

/** A thinking monster that leaves alive gets a name if it has none, and may be met again. The oldest are forgotten. */
export function rememberMonster(
  game: Game,
  kind: MonsterKind,
  mood: Acquaintance["mood"],
  title?: Monster["title"],
): void {
  const { acquaintances } = game.state;
  if (!canThink(kind) || kind.onlyByName || acquaintances.some((known) => known.kind === kind.id)) return;
  const name = title ?? nextName(game);
  acquaintances.push({ name, kind: kind.id, mood });
  if (acquaintances.length > rule(game, "monsters.remembered")) acquaintances.shift();
  if (!title) game.emit({ type: "acquaintance", variant: "made", name, kind: kind.name, ruling: "old-faces" });
}

/** Whether the wanderers now coming are someone that the party knows. Each comes back once. */
export function rollAcquaintance(game: Game): Acquaintance | undefined {
  const { acquaintances } = game.state;
  if (acquaintances.length === 0 || !game.chance([rule(game, "monsters.old-face"), 6], "an old face")) return undefined;
  const known = pickFrom(game.dice, acquaintances);
  remove(acquaintances, known);
  const kind = entry(game.content.monsters, known.kind).name;
  game.emit({ type: "acquaintance", variant: known.mood, name: known.name, kind, ruling: "old-faces" });
  return known;
}
