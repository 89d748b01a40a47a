import { noteOf } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { fill, stairName } from "../../dm/dm.ts";
import type { Key, KeyedExit, Place } from "../../export/level/keyed-level.ts";
import { rollName } from "../../rules/creature/checks.ts";
import { placeDice } from "../../rules/dungeon/build.ts";
import { exitsOf } from "../../rules/dungeon/routes.ts";
import { doorName } from "../../rules/exploring/doorways.ts";
import { rule, type World } from "../../rules/game.ts";
import { boundsOf, opposite } from "../../rules/geometry.ts";
import { addItem } from "../../rules/party/items.ts";
import { across } from "../../rules/prepared/finish.ts";
import { questOf } from "../../rules/quest/quest.ts";
import type { Item } from "../../rules/state/creatures.ts";
import type { Area, Exit, Trap } from "../../rules/state/dungeon.ts";
import type { HidingPlace } from "../../rules/state/things.ts";
import { furnish } from "../../rules/things/furnishing.ts";
import { kindOfThing, thingsIn } from "../../rules/things/things.ts";
import { destinations } from "./labels.ts";
import { layOutMarks, pointOf } from "./marks.ts";
import { type Mentions, STAND_INS } from "./mentions.ts";
import { NOTHING, Scribe } from "./scribe.ts";

const FEET_PER_SQUARE = 10;
const LIGHTING = { lit: "lit", dark: "magically dark", sky: "open to the sky", daylight: "bright as day" };
const HIDDEN: Record<HidingPlace, string> = {
  inside: "inside",
  under: "under it",
  above: "on top",
  behind: "behind it",
  water: "in the water",
  writing: "in the writing",
};

const TRIGGERS: Record<Trap["trigger"], string> = {
  floor: "crossing the floor",
  door: "opening a door",
  plate: "a pressure plate",
  tripwire: "a tripwire",
  chest: "opening the chest",
  object: "taking the treasure",
  proximity: "coming near",
  feature: "meddling with anything here",
};

function sizeOf({ kind, form, squares, heart, narrow, lighting }: Area): string {
  const { width, height } = boundsOf(squares);
  const box = `${width * FEET_PER_SQUARE} x ${height * FEET_PER_SQUARE} ft`;
  const floor =
    squares.length === width * height ? box : `${squares.length * FEET_PER_SQUARE ** 2} sq ft within ${box}`;
  const extent =
    kind === "corridor" && form === null ? `${(squares.indexOf(heart) + 1) * FEET_PER_SQUARE} ft long` : floor;
  return noteOf(extent, narrow && "single file", lighting !== null && LIGHTING[lighting]);
}

/** Unlike play, a key describes a room in full however often its like has come up, since it is read in any order. */
function describe(world: World, mentions: Mentions, area: Area): string {
  const { content } = world;
  const { width, height } = boundsOf(area.squares);
  const feet = { width: width * FEET_PER_SQUARE, length: height * FEET_PER_SQUARE };
  const scene = area.scene !== null && fill(entry(content.scenes, area.scene).text, { ...STAND_INS, ...feet }, 1);
  const goal = area.goal && questOf(world).room.text;
  const keys = [
    area.place,
    (area.kind === "room" ? !scene && !goal : area.kind === "start" && area.arrival.length === 0) && "detail",
    ...area.features.map(({ id }) => `feature.${id}`),
  ];
  return [
    goal,
    mentions.prose(`shape.${area.form}`, feet),
    scene,
    ...keys.map((key) => key && mentions.prose(key, feet)),
  ]
    .filter(Boolean)
    .join(" ");
}

function doorWords(world: World, exit: Exit, area: Area, trapped: boolean): string {
  const { state, secret, find = "wis", findBonus = 0, pickBonus = 0, guise } = exit;
  const outward = exit.from === area.id;
  const name = doorName({ ...exit, state: "closed" });
  const notes = noteOf(
    state === "concealed" &&
      `concealed${guise ? ` as a ${guise.name}` : ""}: ${rollName(find, findBonus - rule(world, "check.find-catch"))} finds the catch`,
    state === "open" && exit.kind !== "passage" && exit.kind !== "opening" && "standing open",
    (state === "locked" || state === "stuck" || state === "sealed") && state,
    state === "barred" && `barred on ${outward ? "the far" : "this"} side`,
    pickBonus !== 0 && `${rollName("dex", pickBonus - rule(world, "check.pick-lock"))} picks it`,
    exit.reinforced && "cannot be forced",
    trapped && (outward ? "trapped" : "trapped on the far side"),
  );
  return `${secret ? "secret " : ""}${name}${notes ? ` (${notes})` : ""}`;
}

/** Writes the key of a finished level, one place at a time. */
export class KeyWriter {
  /** A door is in the keys of both its sides, which must agree on what waits at it. */
  private readonly openings = new Map<Exit, string>();

  constructor(
    private readonly world: World,
    private readonly labels: Map<Area, string | null>,
    private readonly mentions: Mentions,
  ) {}

  place(area: Area): Place {
    const label = this.labels.get(area);
    const { marks, labelAt } = layOutMarks(area);
    return {
      squares: area.squares.map(pointOf),
      marks,
      lit: area.lighting !== null && area.lighting !== "dark",
      key: label ? { label, labelAt, ...this.contents(area) } : null,
    };
  }

  private contents(area: Area): Omit<Key, "label" | "labelAt"> {
    const { world, mentions } = this;
    const scribe = new Scribe(world, placeDice(world, `${area.path} key`), mentions, area.kind === "corridor");
    const waiting = [...area.prelude, ...area.arrival];
    furnish(world, area);
    const hoard: Item[] = [];
    for (const item of area.loot) addItem(hoard, item);
    return {
      name: area.name,
      size: sizeOf(area),
      description: describe(world, mentions, area),
      onEntry: scribe.tell(waiting.filter((effect) => effect.do !== "puzzle")) || null,
      puzzles: waiting.flatMap((effect) => (effect.do === "puzzle" ? scribe.puzzle(effect) : [])),
      monsters: area.bands.flatMap((band) => scribe.monsters(band)),
      traps: area.traps.map((trap) => ({
        name: trap.name,
        trigger: this.trigger(trap),
        effect: scribe.tell(trap.effects, trap.deadly) || NOTHING,
      })),
      features: area.features.map(({ name, options }) => ({
        name,
        options: options.map(({ label, effects }) => ({ label, effect: scribe.tell(effects) || NOTHING })),
      })),
      things: thingsIn(area)
        .filter(({ feature }) => feature === undefined)
        .map((thing) => {
          const hidden =
            thing.secret &&
            noteOf(
              thing.secret.find !== "nothing" && `${thing.secret.find} ${HIDDEN[thing.secret.where]}`,
              thing.secret.hazard,
            );
          return `${kindOfThing(world, thing).name}${hidden ? ` (${hidden})` : ""}`;
        }),
      treasure: hoard.map((item) => scribe.item(item)),
      stairs: area.stairs.map((stair) =>
        noteOf(stairName(stair), stair.feet !== undefined && `${stair.feet} ft long and ${stair.width} ft wide`),
      ),
      exits: exitsOf(world.state.level, area).map((exit) => this.exit(area, exit, scribe)),
    };
  }

  private trigger({ exit, trigger, notice, lasting }: Trap): string {
    const door = this.world.state.level.exits[exit ?? ""];
    return noteOf(
      `set off by ${door ? `the ${door.direction} door` : TRIGGERS[trigger]}`,
      notice && `noticed on ${notice[0]} in ${notice[1]}`,
      lasting && "still a danger once sprung",
    );
  }

  private exit(area: Area, exit: Exit, scribe: Scribe): KeyedExit {
    const { level } = this.world.state;
    const next = across(level, area, exit);
    const trapped = entry(level.areas, exit.from).traps.some((trap) => trap.exit === exit.id);
    const opening = this.openings.get(exit) ?? scribe.tell(exit.opening);
    this.openings.set(exit, opening);
    return {
      direction: exit.from === area.id ? exit.direction : opposite(exit.direction),
      door: doorWords(this.world, exit, area, trapped),
      to: next ? destinations(level, this.labels, area, next) : [],
      into: next ? (this.labels.get(next) ? "place" : "corridor") : "nothing",
      opening: opening || null,
    };
  }
}
