import { best } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Content } from "../../content/content.ts";
import { entry } from "../../content/content.ts";
import type { Property } from "../../content/schema/things.ts";
import type { Dice } from "../../dice/stream.ts";
import { pickFrom, shuffled } from "../../dice/stream.ts";
import { placeDice } from "../dungeon/build.ts";
import type { ThingTold } from "../events.ts";
import type { Game, World } from "../game.ts";
import { currentArea, rule } from "../game.ts";
import type { Monster } from "../state/creatures.ts";
import type { Area } from "../state/dungeon.ts";
import type { HidingPlace, Thing, ThingSecret } from "../state/things.ts";
import { HIDING_PLACES } from "../state/things.ts";
import { addThing, kindOfThing, thingsIn } from "./things.ts";

const commonKinds = remembered(({ things }: Content) => Object.values(things).filter(({ common }) => common));

/** The property that a thing needs, to hide something in each way. */
const HIDES: Record<HidingPlace, Property[]> = {
  inside: ["hollow", "dead"],
  under: ["loose"],
  above: ["tall"],
  water: ["liquid"],
  writing: ["written"],
  behind: ["stone", "wooden", "cloth", "plant"],
};

const FINDS: Omit<ThingSecret, "where">[] = [
  { find: "cache" },
  { find: "cache" },
  { find: "cache" },
  { find: "clue" },
  { find: "clue" },
  { find: "lore" },
  { find: "cache", hazard: "mould" },
  { find: "cache", hazard: "vermin" },
  { find: "nothing", hazard: "mould" },
  { find: "nothing", hazard: "vermin" },
];

function hideSomething(world: World, dice: Dice, area: Area): void {
  const places = thingsIn(area).flatMap((thing) => {
    const { is } = kindOfThing(world, thing);
    const ways = HIDING_PLACES.filter((where) => HIDES[where].some((property) => is.includes(property)));
    const fitting = ways.filter((where) => where !== "behind" || (ways.length === 1 && !is.includes("small")));
    return thing.feature === undefined ? fitting.map((where) => ({ thing, where })) : [];
  });
  if (places.length === 0 || dice.pick(6) >= rule(world, "things.secret")) return;
  const { thing, where } = pickFrom(dice, places);
  const suits = ({ find, hazard }: (typeof FINDS)[number]): boolean =>
    where === "writing" ? find === "clue" || find === "lore" : !hazard || where === "inside" || where === "under";
  thing.secret = { ...pickFrom(dice, FINDS.filter(suits)), where };
}

/** The keys of whatever describes an area. */
export function descriptionsOf(world: World, area: Area): string[] {
  const quest = area.goal && Object.values(world.content.quests).find(({ room }) => room.name === area.name);
  if (quest) return [`quest.${quest.id}`];
  const said = [...area.prelude, ...area.arrival].flatMap((effect) => (effect.do === "say" ? effect.key : []));
  return [area.place ?? `scene.${area.scene}`, ...said];
}

/** Lays out the things that an area's description names, by its own dice, unless that has been done. */
export function furnish(world: World, area: Area): void {
  const { fittings } = world.content;
  const fresh = area.things === undefined;
  const unlaid = [...area.features.entries()].filter(
    ([index]) => !area.things?.some(({ feature }) => feature === index),
  );
  if (!fresh && unlaid.length === 0) return;
  area.things ??= [];
  if (area.kind === "corridor" && unlaid.length === 0) return;
  const dice = placeDice(world, `${area.path} things`);
  const taken = [area.heart, ...[...area.features, ...area.stairs].map(({ at }) => at)];
  const spots = shuffled(dice, area.squares);
  const lay = (kind: string): void => {
    if (area.things?.some((thing) => thing.kind === kind)) return;
    const at = best(spots, (spot) => -taken.filter((other) => other === spot).length) ?? area.heart;
    taken.push(at);
    addThing(area, kind, at);
  };
  for (const [feature, { id, at }] of unlaid) {
    const [own = "house/feature", ...rest] = fittings[`feature.${id}`] ?? [];
    addThing(area, own, at, { feature });
    rest.forEach(lay);
  }
  if (!fresh || area.kind === "corridor") return;
  for (const key of descriptionsOf(world, area)) fittings[key]?.forEach(lay);
  const least = rule(world, "things.least");
  const wanted = least + Number(least > 0 && area.squares.length > 4);
  const usable = (): number => thingsIn(area).filter((thing) => !kindOfThing(world, thing).is.includes("trace")).length;
  for (const { id } of usable() < wanted ? shuffled(dice, commonKinds(world.content)) : [])
    if (usable() < wanted) lay(id);
  hideSomething(world, dice, area);
}

/** The name of the hint that a thing gives of what it hides. */
export const signOf = ({ secret }: Thing): string | undefined => secret && (secret.hazard ?? secret.where);

/** What a description has to tell of. Features have lines of their own. */
export function thingsToTell(world: World, area: Area): ThingTold[] {
  return thingsIn(area)
    .filter(({ feature }) => feature === undefined)
    .map((thing) => {
      const { name, some, words } = kindOfThing(world, thing);
      return { name, some, words, sign: signOf(thing) };
    });
}

/** The dead stay where they fell, with whatever they fought with that a hero could use. */
export function layOutSlain(game: Game, monsters: readonly Monster[]): void {
  const area = currentArea(game);
  const slain = monsters.filter(({ gone }) => gone === "dead");
  for (const id of new Set(slain.map(({ kind }) => kind))) {
    const { name, plural, routines } = entry(game.content.monsters, id);
    const alike = slain.filter(({ kind }) => kind === id);
    const strikes = alike.flatMap((monster) => monster.routines.flatMap((index) => routines[index]?.strikes ?? []));
    const gear = Object.values(game.content.items)
      .filter(
        (item) =>
          item.kind === "weapon" &&
          !item.unknownAs &&
          !item.weapon?.silver &&
          strikes.some((strike) => `-${item.id}`.endsWith(`-${strike.name.replaceAll(" ", "-")}`)),
      )
      .slice(0, 2)
      .map((item) => item.id);
    const at = area.squares[(area.things?.length ?? 0) % area.squares.length] ?? area.heart;
    addThing(area, "house/slain", at, {
      name: `dead ${alike.length > 1 ? plural : name}`,
      plural: alike.length > 1,
      gear,
    });
  }
}
