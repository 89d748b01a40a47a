import { remove, required } from "../../base/lists.ts";
import { entry } from "../../content/content.ts";
import type { MonsterKind } from "../../content/schema/monsters.ts";
import { openStream, pickFrom, shuffled } from "../../dice/stream.ts";
import type { Check } from "../creature/checks.ts";
import { bestCheck, makeCheck } from "../creature/checks.ts";
import { canThink, countMonsters, survivors } from "../creature/monsters.ts";
import { rollFind } from "../dungeon/treasure.ts";
import { who } from "../events.ts";
import type { Game, World } from "../game.ts";
import { currentArea, rule } from "../game.ts";
import { receive } from "../party/equipment.ts";
import type { Acquaintance } from "../state/campaign.ts";
import type { Band, Monster } from "../state/creatures.ts";
import { hookOf } from "../traits/registry.ts";

const HOUR = 60;

export function nextName({ content, state }: World): string {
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
  acquaintances.push({ name, kind: kind.id, mood, since: game.state.clock });
  if (acquaintances.length > rule(game, "monsters.remembered")) acquaintances.shift();
  if (!title) game.emit({ type: "acquaintance", variant: "made", name, kind: kind.name, ruling: "old-faces" });
}

/** Whether the wanderers now coming are someone that the party knows. Each comes back once, and not within the hour. */
export function rollAcquaintance(game: Game): Acquaintance | undefined {
  const { acquaintances, clock } = game.state;
  const due = acquaintances.filter(({ since = -HOUR }) => clock - since >= HOUR);
  if (due.length === 0 || !game.chance([rule(game, "monsters.old-face"), 6], "an old face")) return undefined;
  const known = pickFrom(game.dice, due);
  remove(acquaintances, known);
  const kind = entry(game.content.monsters, known.kind).name;
  game.emit({ type: "acquaintance", variant: known.mood, name: known.name, kind, ruling: "old-faces" });
  return known;
}

export interface Friendship {
  monster: Monster;
  check: Check;
  /** The item that it joins the party as. */
  as: string;
}

/** A peaceable creature that can be won over gives the party one chance. */
export function friendshipWith(world: World, band: Band): Friendship | undefined {
  const [monster] = survivors(band);
  const bond = monster && band.mood === "calm" ? hookOf(world, monster, "bond") : undefined;
  if (!monster || !bond) return undefined;
  const check = bestCheck(world, "cha", ({ ancestry }) =>
    ancestry === bond.favours ? 0 : rule(world, "check.befriend"),
  );
  return { monster, check, as: bond.as };
}

/** Either way, it leaves its lair. */
export function befriend(game: Game, band: Band, { monster, check, as }: Friendship): void {
  const passed = makeCheck(game, check);
  const variant = passed ? "befriend-passed" : "befriend-failed";
  game.emit({
    type: "parley",
    variant,
    who: who(check.hero),
    foes: countMonsters(game, [monster]),
    ruling: "befriending",
  });
  remove(currentArea(game).bands, band);
  if (passed) receive(game, check.hero, rollFind(game, game, { do: "give", item: as }));
}
