import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { changeLevel } from "../../rules/dungeon/stairs.ts";
import { who } from "../../rules/events.ts";
import { activeGroup, currentArea, type Game, inTown, rule, type World } from "../../rules/game.ts";
import { canClimb, passTime } from "../../rules/party/clock.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { createHero, replacements } from "../../rules/party/heroes.ts";
import { addItem } from "../../rules/party/items.ts";
import { isWayOut } from "../../rules/quest/quest.ts";
import type { Stair } from "../../rules/state/dungeon.ts";
import { enlist } from "../../rules/town/recruits.ts";
import type { Offer } from "../choice.ts";
import { appearIn } from "../entering.ts";
import { outcomeOfRetiring } from "../town/haven.ts";
import { comeHome, endGame, resultOfDelve } from "../town/homecoming.ts";
import { backingOut } from "./backing-out.ts";

/** Ending the game is asked about twice. */
export function leavingOffers(world: World): Offer[] {
  const stay = inTown(world) ? "Not yet" : "Stay and see it through";
  const go = inTown(world)
    ? { label: "End the campaign", resolve: (game: Game) => endGame(game, outcomeOfRetiring(game)) }
    : { label: "Go home without the prize", resolve: comeHome };
  return [backingOut(stay), { id: "retire", kind: "leave", note: "ends the game", ...go }];
}

function leaving(world: World): Offer {
  const base = { id: "leave", kind: "leave" } as const;
  if (resultOfDelve(world) === "won") return { ...base, label: "Leave in triumph", resolve: comeHome };
  if (!world.state.setup.oneShot)
    return { ...base, label: "Return to Haven", note: "the dungeon will wait", resolve: comeHome };
  return {
    ...base,
    label: "Give up and go home",
    resolve: (game) => activeGroup(game).frames.push({ kind: "leaving" }),
  };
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
        addItem(hero.items, { kind: "torch", count: rule(world, "light.bundle") });
        enlist(game, hero);
        game.emit({ type: "recruit", who: who(hero), ruling: "replacements" });
        passTime(game, rule(world, "delay.minutes"), true);
      },
    };
  }
}

function climb(world: World, stair: Stair, index: number): Offer {
  const depth = world.state.level.depth + (stair.to === "down" ? 1 : -1);
  const minutes = stair.kind === "stairs" || canClimb(world) ? 0 : rule(world, "time.task");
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
  if (isWayOut(world, area)) yield leaving(world);
  if (world.state.setup.oneShot && area.kind === "start" && world.state.level.depth === 1) yield* recruits(world);
  for (const [index, stair] of area.stairs.entries()) if (stair.to !== "surface") yield climb(world, stair, index);
}
