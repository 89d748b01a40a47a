import { collect } from "../../base/lists.ts";
import { heroesIn, inReach, onField } from "../../rules/combat/field.ts";
import type { Hazard } from "../../rules/combat/terrain.ts";
import { footingAt } from "../../rules/combat/terrain.ts";
import { isFreeToAct } from "../../rules/creature/conditions.ts";
import { FELL_AT } from "../../rules/creature/harm.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import type { World } from "../../rules/game.ts";
import { currentArea } from "../../rules/game.ts";
import type { Square } from "../../rules/geometry.ts";
import type { Fight } from "../../rules/state/fight.ts";
import { thingSubject } from "../../rules/things/subject.ts";
import { thingsIn } from "../../rules/things/things.ts";
import { forecastFor } from "../between-rounds.ts";
import { marksIn } from "./marks.ts";
import { footingWords } from "./plan.ts";
import { glyphOfThing } from "./things.ts";

/** What a square holds that bears on a fight. */
export interface Patch {
  kind: "blaze" | "hazard" | "height" | "cover" | "water" | "oil" | "thing";
  name: string;
  glyph: string;
  /** What standing there means. */
  words: string[];
}

/** A fight, close up. */
export interface Battle {
  /** The squares that are worth showing: the room, and wherever anyone stands. */
  stage: Square[];
  ground: Map<Square, Patch>;
  /** The ids of those on each square, with the fallen last. */
  standing: Map<Square, string[]>;
  /** The marks of the foes that died on each square. */
  slain: Map<Square, string[]>;
  /** Empty squares that a foe could strike into, and those that a shown area covers. */
  reach: Square[];
  areas: Square[];
}

const MOST_SQUARES_SHOWN = 80;
const HAZARD_GLYPHS: Record<Hazard["kind"], string> = { drop: "0", flame: "!", trap: "^", water: "~", webs: "#" };

function patchAt(world: World, fight: Fight, at: Square): Patch | undefined {
  const footing = footingAt(world, fight, at);
  const { blaze, hazard, height, cover, water, oil } = footing;
  const words = footingWords(footing);
  if (blaze) return { kind: "blaze", name: "fire", glyph: "{", words };
  if (water) return { kind: "water", name: water, glyph: "~", words };
  if (hazard) return { kind: "hazard", name: hazard.name, glyph: HAZARD_GLYPHS[hazard.kind], words };
  if (height) return { kind: "height", name: height, glyph: "=", words };
  if (cover) return { kind: "cover", name: cover, glyph: "&", words };
  if (oil) return { kind: "oil", name: oil, glyph: "~", words };
  const area = currentArea(world);
  const thing = thingsIn(area).find((each) => each.at === at);
  return (
    thing && {
      kind: "thing",
      name: thingSubject(world, area, thing).name,
      glyph: glyphOfThing(world, area, thing),
      words,
    }
  );
}

export function battleOf(world: World, fight: Fight): Battle {
  const area = currentArea(world);
  const monsters = survivors(fight.band);
  const standing = new Map<Square, string[]>();
  for (const { id, at } of [...monsters, ...heroesIn(world).sort((a, b) => Number(a.hp <= 0) - Number(b.hp <= 0))])
    if (at !== null) standing.set(at, [...(standing.get(at) ?? []), id]);
  const slain = new Map<Square, string[]>();
  for (const monster of fight.band.monsters) {
    const at = monster.tally[FELL_AT];
    if (at !== undefined) slain.set(at, [...(slain.get(at) ?? []), marksIn(world)(monster)]);
  }
  const room = area.kind !== "corridor" && area.squares.length <= MOST_SQUARES_SHOWN ? area.squares : [];
  // The ends where the two sides came in are kept, so that the view holds still as they close.
  const ends = [fight.entries.party, fight.entries.monsters, ...slain.keys()];
  const near = [...standing.keys(), ...ends];
  const armed = monsters.filter((monster) => isFreeToAct(world, monster));
  const patches = collect(fight.field, (at) => {
    const patch = patchAt(world, fight, at);
    return patch && ([at, patch] as const);
  });
  return {
    stage: [...new Set([...room, ...near])].filter((at) => onField(fight, at)),
    ground: new Map(patches),
    standing,
    slain,
    reach: fight.field.filter((at) => !standing.has(at) && armed.some((monster) => inReach(monster, { at }))),
    areas: forecastFor(world, fight).threats.flatMap(({ intent }) => intent.area ?? []),
  };
}
