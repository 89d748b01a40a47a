import { entry } from "../../content/content.ts";
import type { ItemKind } from "../../content/schema/powers.ts";
import type { Property } from "../../content/schema/things.ts";
import { survivors } from "../creature/monsters.ts";
import { exitsOf, isKnown, isUnexplored } from "../dungeon/routes.ts";
import { clueText, doorName } from "../exploring/doorways.ts";
import type { World } from "../game.ts";
import { currentArea, currentFight, heroesOf } from "../game.ts";
import { opposite } from "../geometry.ts";
import { bandsIn } from "../meeting/bands.ts";
import { countItem, kindOfItem } from "../party/items.ts";
import type { Hero, Item } from "../state/creatures.ts";
import type { Area, Exit, Trap } from "../state/dungeon.ts";
import type { Subject } from "./subject.ts";
import { HERE, PEBBLE, thingSubject } from "./subject.ts";
import { kindOfThing, thingsIn } from "./things.ts";

function exitSubject(world: World, area: Area, exit: Exit): Subject {
  const direction = exit.from === area.id ? exit.direction : opposite(exit.direction);
  const open = exit.kind === "passage" || exit.kind === "opening";
  const material =
    exit.kind === "door" ? ({ wood: "wooden", metal: "metal", stone: "stone" } as const)[exit.material] : "metal";
  const parts = open
    ? ["opening", "corridor", "tunnel", "arch"]
    : ["lock", "keyhole", "hinge", "handle", "latch", "gate", "frame"];
  return {
    id: exit.id,
    name: `${direction} ${doorName(exit)}`,
    words: ["door", "doorway", "exit", "way", ...parts],
    clue: isUnexplored(world.state.level, exit) ? clueText(world, exit) : undefined,
    is: open ? [] : [material],
    about: "",
    at: exit.at,
    exit,
  };
}

export function trapSubject(world: World, trap: Trap, index: number): Subject {
  const [kind = "house/trap"] = world.content.fittings[`trap-found.${trap.id}`] ?? [];
  const { name, some, words, is, about } = kindOfThing(world, { kind });
  return {
    id: `trap${index + 1}`,
    name,
    plural: some === "plural",
    words: ["trap", trap.name, ...words, "wire", "tripwire", "trigger", "mechanism"],
    is,
    about,
    at: trap.at,
    trap,
  };
}

const ITEMS_ARE: Partial<Record<ItemKind["kind"], Property[]>> = {
  torch: ["wooden", "lamp"],
  ration: ["edible", "liquid"],
  potion: ["glass"],
  scroll: ["paper"],
};
const ITEM_WORDS: Partial<Record<ItemKind["kind"], string[]>> = {
  ration: ["food", "water", "waterskin", "bread", "meat", "lunch", "meal", "snack"],
  gold: ["coin", "money", "gold"],
  weapon: ["weapon"],
};
const HEAVIEST_THROWN = 6;

function itemSubject(world: World, id: string, item: Item, holder?: Hero): Subject {
  const kind = kindOfItem(world, item);
  const oddment = world.content.things[item.thing ?? ""];
  const edged = kind.weapon?.tag === "edged" || (kind.weapon?.tag === "piercing" && !kind.weapon.missile);
  const is: Property[] = [
    ...(oddment?.is ?? kind.is ?? ITEMS_ARE[kind.kind] ?? []),
    ...(edged ? (["edged", "metal"] as const) : []),
    ...(kind.weight <= HEAVIEST_THROWN ? (["small"] as const) : []),
  ];
  const words = [...(oddment?.words ?? ITEM_WORDS[kind.kind] ?? []), ...(edged ? ["blade", "sword", "knife"] : [])];
  return {
    id,
    name: oddment?.name ?? countItem(world, item).name,
    plural: oddment?.some === "plural",
    words,
    is,
    about: oddment?.about ?? "",
    item,
    holder,
  };
}

function foeSubjects(world: World): Subject[] {
  const fight = currentFight(world);
  const monsters = (fight ? [fight.band] : bandsIn(world, currentArea(world))).flatMap(survivors);
  return [...new Set(monsters.map(({ kind }) => kind))].map((id) => {
    const foes = monsters.filter(({ kind }) => kind === id);
    const { name, plural, about } = entry(world.content.monsters, id);
    const words = [
      "monster",
      "creature",
      "enemy",
      "foe",
      "beast",
      "guard",
      ...foes.flatMap(({ title }) => title ?? []),
    ];
    return {
      id: foes[0]?.id ?? id,
      name: foes.length > 1 ? plural : name,
      plural: foes.length > 1,
      words,
      is: [],
      about,
      at: foes[0]?.at ?? undefined,
      foes,
    };
  });
}

/** All that the group knows to be within its reach, the most pressing first. */
export function subjectsOf(world: World): Subject[] {
  const area = currentArea(world);
  const { level } = world.state;
  const heroes = heroesOf(world);
  return [
    ...foeSubjects(world),
    ...area.traps.flatMap((trap, index) =>
      trap.state === "found" || trap.state === "known" ? trapSubject(world, trap, index) : [],
    ),
    ...thingsIn(area).map((thing) => thingSubject(world, area, thing)),
    ...area.floor.map((item, index) => itemSubject(world, `floor${index + 1}`, item)),
    ...exitsOf(level, area).flatMap((exit) => (isKnown(level, exit) ? exitSubject(world, area, exit) : [])),
    PEBBLE,
    ...heroes.flatMap((hero) =>
      hero.items.map((item, index) => itemSubject(world, `${hero.id}#${index + 1}`, item, hero)),
    ),
    ...heroes.map((hero) => ({
      id: `@${hero.id}`,
      name: hero.name,
      words: [hero.class],
      is: [],
      about: hero.about,
      hero,
    })),
    {
      id: HERE,
      name: area.kind === "corridor" ? "corridor" : "room",
      words: [
        "room",
        "here",
        "around",
        "floor",
        "wall",
        "ceiling",
        "ground",
        "place",
        "area",
        "chamber",
        "flagstone",
        "corner",
        area.name,
      ],
      is: [],
      about: "",
    },
  ];
}
