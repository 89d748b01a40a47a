import { entry } from "../../content/content.ts";
import { changeLevel } from "../../rules/dungeon/stairs.ts";
import { who } from "../../rules/events.ts";
import { activeGroup, currentArea, type Game, heroesOf, type World } from "../../rules/game.ts";
import { canClimb, passTime } from "../../rules/party/clock.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { awardXp, createHero, replacements } from "../../rules/party/heroes.ts";
import { addItem, holdsPrize } from "../../rules/party/items.ts";
import type { Stair } from "../../rules/state/dungeon.ts";
import { MINUTES, TORCHES_IN_A_BUNDLE } from "../../rules/tuning.ts";
import { endGame } from "../casualties.ts";
import type { Offer } from "../choice.ts";
import { appearIn } from "../entering.ts";
import { noteOf } from "../words.ts";

function leave(game: Game): void {
  const won = holdsPrize(game, heroesOf(game));
  if (won) awardXp(game, heroesOf(game), entry(game.content.quests, game.state.quest.id).xp, "quest-award");
  endGame(game, won ? "won" : "retired");
}

export function leavingOffers(): Offer[] {
  return [
    { id: "back", kind: "back", label: "Stay and see it through", resolve: (game) => activeGroup(game).frames.pop() },
    { id: "retire", kind: "leave", label: "Go home without the prize", note: "ends the game", resolve: leave },
  ];
}

function* recruits(world: World): Generator<Offer> {
  for (const sheet of replacements(world)) {
    const calling = entry(world.content.classes, sheet.class);
    yield {
      id: `recruit:${sheet.id}`,
      kind: "recruit",
      menu: ["Send for a fresh hero"],
      label: `${sheet.name}, ${calling.name.toLowerCase()}`,
      note: sheet.about,
      resolve(game) {
        const hero = createHero(game, sheet, game.state.setup.level);
        addItem(hero.items, { kind: "torch", count: TORCHES_IN_A_BUNDLE });
        game.state.heroes[hero.id] = hero;
        // Those who wear armour go to the front.
        const group = activeGroup(game);
        group.heroes = calling.shields ? [hero.id, ...group.heroes] : [...group.heroes, hero.id];
        game.emit({ type: "recruit", who: who(hero), ruling: "replacements" });
        passTime(game, MINUTES.delay, true);
      },
    };
  }
}

function climb(world: World, stair: Stair, index: number): Offer {
  const depth = world.state.level.depth + (stair.to === "down" ? 1 : -1);
  const minutes = stair.kind === "stairs" || canClimb(world) ? 0 : MINUTES.task;
  return {
    id: `stairs:${index}`,
    kind: stair.to === "down" ? "descend" : "ascend",
    label: `Go ${stair.to} the ${stair.kind}`,
    note: noteOf(`depth ${depth}`, stair.to === "down" && "deadlier, richer"),
    minutes,
    resolve(game) {
      const from = currentArea(game);
      from.leftAt = game.state.clock;
      if (minutes > 0) passTime(game, minutes);
      const landing = changeLevel(game, from, stair);
      game.emit({ type: "stairs", variant: `taken-${stair.to}`, way: stair.kind, depth, ruling: "levels" });
      appearIn(game, landing);
      // A climb takes both hands.
      activeGroup(game).busy = minutes > 0;
    },
  };
}

/** Ways off the level. The party takes them only together. */
export function* waysOut(world: World): Generator<Offer> {
  if (isSplit(world)) return;
  const area = currentArea(world);
  const atEntrance = area.kind === "start" && world.state.level.depth === 1;
  if (atEntrance || area.stairs.some(({ to }) => to === "surface")) {
    yield holdsPrize(world, heroesOf(world))
      ? { id: "leave", kind: "leave", label: "Leave in triumph", resolve: leave }
      : {
          id: "leave",
          kind: "leave",
          label: "Give up and go home",
          resolve: (game) => activeGroup(game).frames.push({ kind: "leaving" }),
        };
  }
  if (atEntrance) yield* recruits(world);
  for (const [index, stair] of area.stairs.entries()) if (stair.to !== "surface") yield climb(world, stair, index);
}
