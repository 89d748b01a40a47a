import { required } from "../../base/lists.ts";
import { awaitingOrders } from "../../rules/combat/fighting-on.ts";
import { answerRow } from "../../rules/exploring/features.ts";
import type { World } from "../../rules/game.ts";
import { activeGroup, currentFight, standing } from "../../rules/game.ts";
import type { Fight } from "../../rules/state/fight.ts";
import type { FrameOf } from "../../rules/state/game.ts";
import { forecastFor, kept } from "../between-rounds.ts";
import type { Offer } from "../choice.ts";
import { rollOffers } from "../table/own-dice.ts";
import { backpackOffers } from "./backpacks.ts";
import { doorOffers } from "./doors.ts";
import { exploringOffers } from "./exploring.ts";
import { fightOffers } from "./fighting.ts";
import { goingOffers, shrineFirst } from "./going.ts";
import { findOffers, lastStandOffers, readingOffers, scalesOffers, talentOffers } from "./growth.ts";
import { lastFightOffers } from "./last-fight.ts";
import { breakingOffers } from "./nerves.ts";
import { everyoneOffers } from "./orders/everyone.ts";
import { orderOffers } from "./orders/orders.ts";
import { placingOffers } from "./orders/placing.ts";
import { parleyOffers } from "./parley.ts";
import { powerOffers, wearingOffers } from "./powers.ts";
import { puzzleOffers } from "./puzzles.ts";
import { salveOffers } from "./salves.ts";
import { setbackOffers } from "./setbacks.ts";
import { openingTheBooks, spellbookOffers } from "./spellbook.ts";
import { prospectOf } from "./stakes.ts";
import { talkOffers } from "./talk.ts";
import { townOffers } from "./town/haven.ts";
import { trapOffers } from "./traps.ts";
import { leavingOffers } from "./ways-out.ts";

function encounterOffers(world: World, fight: Fight): Offer[] {
  const heroes = awaitingOrders(world, fight);
  const forecast = forecastFor(world, fight);
  return [
    ...fightOffers(world, fight),
    ...(fight.round === 0 && heroes.length > 0 ? parleyOffers(world, fight) : []),
    ...heroes.flatMap((hero) => [
      ...kept(world, `${hero.id} powers`, () => [...powerOffers(world, hero)]),
      ...orderOffers(world, fight, hero, forecast),
    ]),
    ...everyoneOffers(world, fight, heroes),
    ...lastFightOffers(world, fight),
    ...lastStandOffers(world),
  ];
}

function rowOffers(world: World, frame: FrameOf<"choose">): Offer[] {
  return frame.options.map((option) => ({
    id: option.id,
    kind: "option",
    label: option.label,
    ...prospectOf(world, option, frame.scope.targets),
    resolve: (game) => answerRow(game, frame, option),
  }));
}

/** The choices, each with how to carry it out. */
export function offers(world: World): Offer[] {
  if (world.state.outcome !== null) return [];
  if (world.state.asking) return rollOffers(world);
  const frame = activeGroup(world).frames.at(-1);
  switch (frame?.kind) {
    case undefined:
      return [
        ...shrineFirst([...goingOffers(world), ...exploringOffers(world)]),
        ...salveOffers(world),
        ...standing(world).flatMap((hero) => [...powerOffers(world, hero)]),
        ...wearingOffers(world),
        ...readingOffers(world),
        ...talentOffers(world),
        ...openingTheBooks(world),
      ];
    case "fight":
      return encounterOffers(world, frame);
    case "placing":
      return [...placingOffers(world, required(currentFight(world), "a fight"), frame)];
    case "choose":
      return rowOffers(world, frame);
    case "puzzle":
      return puzzleOffers(world, frame);
    case "door":
      return doorOffers(world, frame);
    case "setback":
      return [...setbackOffers(world, frame)];
    case "scales":
      return scalesOffers(world, frame);
    case "find":
      return [...findOffers(world, frame)];
    case "breaking":
      return [...breakingOffers(world, frame)];
    case "trap":
      return [...trapOffers(world, frame)];
    case "pack":
      return [...backpackOffers(world)];
    case "spellbook":
      return [...spellbookOffers(world)];
    case "leaving":
      return leavingOffers(world);
    case "town":
      return townOffers(world);
    case "talk":
      return [...talkOffers(world, frame)];
    default:
      throw new Error(`A "${frame?.kind}" frame was left unsettled`);
  }
}
