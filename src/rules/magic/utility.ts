import { sum } from "../../base/lists.ts";
import type { Utility } from "../../content/schema/powers.ts";
import { isUnseen, survivors } from "../creature/monsters.ts";
import { clueAt, kindsBehind, uncounted } from "../dungeon/clues.ts";
import { areaBehind, unexploredFrom } from "../dungeon/routes.ts";
import { revealSecrets } from "../dungeon/way-on.ts";
import { who } from "../events.ts";
import { currentArea, currentFight, type Game, heroesOf, type World } from "../game.ts";
import { inDaylight, isLit } from "../light.ts";
import { identify, isKnown, shareOut, stockOf } from "../party/items.ts";
import type { Hero, Item, Monster } from "../state/creatures.ts";
import type { Exit } from "../state/dungeon.ts";
import { traitsOf } from "../traits/registry.ts";

interface Rite {
  /** How much good it would do here, as far as the party can tell. Zero means that it would be wasted. */
  worth(world: World): number;
  work(game: Game, caster: Hero): void;
}

function foesHere(world: World): Monster[] {
  const fight = currentFight(world);
  return fight ? survivors(fight.band) : [];
}

/** Daylight does what it does to those that cannot bear it. */
export function exposeToDaylight(game: Game, monsters: readonly Monster[]): void {
  for (const monster of monsters)
    for (const { onDaylight } of traitsOf(game, monster)) if (onDaylight && inDaylight(game)) onDaylight(game, monster);
}

const mysteries = (world: World): Item[] =>
  heroesOf(world).flatMap((hero) => hero.items.filter((item) => !isKnown(world, item)));

const waysOnward = (world: World): Exit[] => unexploredFrom(world.state.level, currentArea(world));

function unveil(game: Game): void {
  const area = currentArea(game);
  const doors = revealSecrets(game, area);
  for (const { direction } of doors) game.emit({ type: "reveal", variant: "secrets", direction });
  const beyond = waysOnward(game).flatMap((exit) => areaBehind(game.state.level, exit) ?? []);
  const traps = [area, ...beyond].flatMap((near) => near.traps).filter(({ state }) => state === "hidden");
  for (const trap of traps) trap.state = "found";
  if (traps.length > 0) game.emit({ type: "reveal", variant: "traps" });
  const unseen = foesHere(game).filter((monster) => isUnseen(game, monster));
  for (const monster of unseen) monster.tally.shown = 1;
  if (unseen.length > 0) game.emit({ type: "reveal", variant: "unseen" });
  area.loot.push(...area.mislaid.splice(0));
  if (doors.length + traps.length + unseen.length === 0) game.emit({ type: "reveal", variant: "bare" });
}

function scry(game: Game, caster: Hero): void {
  for (const exit of waysOnward(game)) {
    const foes = kindsBehind(game, exit).map((kind) => uncounted(game, kind));
    exit.listened = true;
    exit.clue = clueAt(game, exit, true);
    const { direction, letter } = exit;
    game.emit({
      type: "listen",
      variant: foes.length > 0 ? "scried" : "scried-empty",
      who: who(caster),
      direction,
      letter,
      foes,
    });
  }
}

/** Magic that acts on a place or on the party as a whole. */
export const UTILITIES: Record<Utility, Rite> = {
  daylight: {
    worth(world) {
      const hurt = (monster: Monster): number =>
        Math.max(0, ...traitsOf(world, monster).map(({ daylightWorth = 0 }) => daylightWorth));
      return inDaylight(world) ? 0 : sum(foesHere(world), hurt) + (isLit(world) ? 0.1 : 5);
    },
    work(game, caster) {
      currentArea(game).lighting = "daylight";
      game.emit({ type: "working", variant: "daylight", who: who(caster), ruling: "daylight" });
      exposeToDaylight(game, foesHere(game));
    },
  },
  unveil: {
    worth: (world) => (currentFight(world) ? 4 * foesHere(world).filter((foe) => isUnseen(world, foe)).length : 0.1),
    work: unveil,
  },
  scry: { worth: (world) => waysOnward(world).length, work: scry },
  identify: {
    worth: (world) => mysteries(world).length,
    work(game) {
      for (const item of mysteries(game)) identify(game, item);
    },
  },
  food: {
    worth: (world) => Math.max(0.1, 2 * heroesOf(world).length - stockOf(heroesOf(world), "ration")),
    work(game, caster) {
      shareOut(heroesOf(game), "ration", heroesOf(game).length);
      game.emit({ type: "working", variant: "food", who: who(caster) });
    },
  },
};
