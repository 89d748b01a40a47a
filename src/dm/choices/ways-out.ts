import { duration, noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { climb, depthBeyond, minutesToClimb, sendFor } from "../../rules/exploring/marching.ts";
import { currentArea, type Game, inTown, openFrame, type World } from "../../rules/game.ts";
import { isSplit } from "../../rules/party/groups.ts";
import { replacements } from "../../rules/party/heroes.ts";
import { isWayOut } from "../../rules/quest/quest.ts";
import type { Stair } from "../../rules/state/dungeon.ts";
import { comeHome, endGame, outcomeOfRetiring, resultOfDelve } from "../../rules/town/homecoming.ts";
import type { Offer } from "../choice.ts";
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
    resolve: (game) => openFrame(game, { kind: "leaving" }),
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
      resolve: (game) => sendFor(game, sheet),
    };
  }
}

function climbing(world: World, stair: Stair, index: number): Offer {
  return {
    id: `stairs:${index}`,
    kind: stair.to === "down" ? "descend" : "ascend",
    label: `Go ${stair.to} the ${stair.kind}`,
    note: noteOf(
      `depth ${depthBeyond(world, stair)}`,
      stair.feet !== undefined && `${stair.feet} ft`,
      minutesToClimb(world, stair) > 0 && duration(minutesToClimb(world, stair)),
      stair.to === "down" && "deadlier, richer",
    ),
    minutes: minutesToClimb(world, stair),
    depth: depthBeyond(world, stair),
    resolve: (game) => climb(game, stair),
  };
}

/** Ways off the level. The party takes them only together. */
export function* waysOut(world: World): Generator<Offer> {
  if (isSplit(world)) return;
  const area = currentArea(world);
  if (isWayOut(world, area)) yield leaving(world);
  if (world.state.setup.oneShot && area.kind === "start" && world.state.level.depth === (world.state.setup.depth ?? 1))
    yield* recruits(world);
  for (const [index, stair] of area.stairs.entries()) if (stair.to !== "surface") yield climbing(world, stair, index);
}
