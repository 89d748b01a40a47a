import type { Property } from "../../content/schema/things.ts";
import type { Game, World } from "../game.ts";
import { currentArea, leaderOf, rule } from "../game.ts";
import { around } from "../geometry.ts";
import type { Area } from "../state/dungeon.ts";
import type { Thing } from "../state/things.ts";
import { tell } from "./deed.ts";
import { thingSubject } from "./subject.ts";
import { isLeft, isVital, kindOfThing, leaveAs, propertiesOf, ruin, thingsIn } from "./things.ts";

const FUEL: Property[] = ["wooden", "cloth", "paper", "plant"];

export function canBurn(world: World, area: Area, thing: Thing): boolean {
  const is = propertiesOf(world, area, thing);
  if (isLeft(thing, "burning") || isVital(area, thing)) return false;
  return (
    is.includes("oily") ||
    (!isLeft(thing, "wet") && !is.includes("liquid") && is.some((property) => FUEL.includes(property)))
  );
}

/** Fire ends a hazard and whatever was written down, but coin is left in the ashes. */
export function ignite(world: World, area: Area, thing: Thing, clock = world.state.clock): void {
  ruin(world, area, thing, "burning");
  thing.until = clock + rule(world, "fire.lasts");
  if (thing.secret?.find === "cache") thing.secret = { find: "cache", where: "inside" };
  else delete thing.secret;
}

export function putOut(thing: Thing): void {
  delete thing.until;
  leaveAs(thing, "doused", "burning", "lit", "oiled");
}

/** What a fire on this thing would catch. */
export const withinReach = (world: World, area: Area, thing: Thing): Thing[] =>
  thingsIn(area).filter(
    (other) => other !== thing && canBurn(world, area, other) && [thing.at, ...around(thing.at)].includes(other.at),
  );

/** Brings the fires where the group stands up to the clock: each spreads, and then burns out. */
export function tendFires(game: Game): void {
  const area = currentArea(game);
  const { clock } = game.state;
  const flames = area.things?.filter(({ until }) => until !== undefined) ?? [];
  const report = (variant: string, thing: Thing): void =>
    tell(game, variant, leaderOf(game), thingSubject(game, area, thing), { ruling: "fire" });
  for (const thing of flames) {
    const until = thing.until ?? clock;
    const burning = isLeft(thing, "burning");
    const spreadsAt = until - rule(game, "fire.lasts") + rule(game, "fire.spreads");
    for (const fuel of burning && spreadsAt <= Math.min(clock, until) ? withinReach(game, area, thing) : []) {
      ignite(game, area, fuel, spreadsAt);
      flames.push(fuel);
      report("fire-spreads", fuel);
    }
    if (clock < until) continue;
    putOut(thing);
    // Only the oil burns off what is not itself fuel.
    if (burning && kindOfThing(game, thing).is.some((property) => [...FUEL, "oily"].includes(property)))
      leaveAs(thing, "burnt", ...thing.states);
    report(isLeft(thing, "burnt") ? "burnt-out" : "goes-out", thing);
  }
}
