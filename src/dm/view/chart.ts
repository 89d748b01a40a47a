import { capitalised, noteOf } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { survivors } from "../../rules/creature/monsters.ts";
import { isKnown, isUnexplored } from "../../rules/dungeon/routes.ts";
import { doorName, looksShut, signsAt } from "../../rules/exploring/doorways.ts";
import { activeGroup, currentFight, heroesOf, standing, type World } from "../../rules/game.ts";
import { around, boundsOf, type Square, square } from "../../rules/geometry.ts";
import { isLit } from "../../rules/light.ts";
import { bandsIn } from "../../rules/meeting/bands.ts";
import { isPrize } from "../../rules/party/items.ts";
import { isWayOut } from "../../rules/quest/quest.ts";
import type { Creature } from "../../rules/state/creatures.ts";
import type { Area, Exit } from "../../rules/state/dungeon.ts";
import type { GameState } from "../../rules/state/game.ts";
import { thingSubject } from "../../rules/things/subject.ts";
import { liveFeature, thingsIn } from "../../rules/things/things.ts";
import { kindOf } from "../../rules/traits/registry.ts";
import { placeName, stairName } from "../choices/going.ts";
import type { Battle } from "./battle.ts";
import { battleOf } from "./battle.ts";
import { glyphsAmong } from "./glyphs.ts";
import { initialsOf } from "./marks.ts";
import { glyphOfThing } from "./things.ts";

export type Terrain =
  | "wall"
  | "floor"
  | "door"
  | "exit"
  | "stairs"
  | "feature"
  | "thing"
  | "handled"
  | "fire"
  | "trap"
  | "treasure"
  | "web"
  | "label";

export interface Figure {
  id: string;
  glyph: string;
  tone: "hero" | "fallen" | "hostile" | "calm";
}

export interface Tile {
  terrain: Terrain;
  /** Two characters of ASCII. */
  text: string;
  about: string;
  /** In the area where a group stands, or in a fight's reach. */
  lit: boolean;
  figures: Figure[];
}

/** The map as the party knows it. */
export interface Chart {
  tiles: Map<Square, Tile>;
  /** The square to keep in sight. */
  focus: Square;
  battle?: Battle;
}

function exitTile(world: World, exit: Exit): Pick<Tile, "terrain" | "text" | "about"> {
  const unexplored = isUnexplored(world.state.level, exit);
  const doorless = exit.kind === "passage" || exit.kind === "opening";
  const about = noteOf(
    capitalised(doorName(exit)),
    looksShut(exit) && exit.state,
    exit.barrier?.by,
    exit.wedged === "seen" && "barred",
    exit.chalked && "chalked",
    unexplored && signsAt(world, exit),
  );
  const leaf =
    exit.barrier || exit.wedged === "seen"
      ? "X"
      : doorless
        ? "."
        : exit.state === "open"
          ? "'"
          : looksShut(exit)
            ? "="
            : "+";
  if (unexplored) return { terrain: "exit", text: `${leaf}${exit.letter ?? "?"}`, about };
  if (exit.to === null) return { terrain: "door", text: "x#", about: "A false door" };
  return {
    terrain: leaf === "." && !exit.chalked ? "floor" : "door",
    text: `${leaf}${exit.chalked ? ";" : " "}`,
    about,
  };
}

const enteredAreas = ({ state }: World): Area[] => Object.values(state.level.areas).filter((area) => area.entered);

class Drawing {
  constructor(
    private readonly world: World,
    readonly tiles = new Map<Square, Tile>(),
  ) {}

  put(at: Square, lit: boolean, { terrain, text, about }: Pick<Tile, "terrain" | "text" | "about">): void {
    this.tiles.set(at, { terrain, text, about, lit, figures: [] });
  }

  /** Marks something on the first bare floor among `squares`. */
  mark(squares: readonly Square[], terrain: Terrain, text: string, about?: string): void {
    const tile = squares.map((at) => this.tiles.get(at)).find((found) => found?.terrain === "floor");
    if (tile) Object.assign(tile, { terrain, text: text.padEnd(2), about: about ?? tile.about });
  }

  furnish(area: Area): void {
    const lastFirst = area.squares.toReversed();
    if (area.kind === "start" && isWayOut(this.world, area)) this.mark([area.heart], "stairs", "<", "The way out");
    for (const stair of area.stairs)
      this.mark([stair.at, ...lastFirst], "stairs", stair.to === "down" ? ">" : "<", capitalised(stairName(stair)));
    for (const { at, glyph, name } of area.things ? [] : area.features)
      this.mark([at, ...lastFirst], "feature", glyph, name);
    for (const { at, state, name, exit } of area.traps) {
      if (exit === null && (state === "found" || state === "known"))
        this.mark([at, ...lastFirst], "trap", "^", capitalised(name));
    }
    const prize = [...area.loot, ...area.floor].some((item) => isPrize(this.world, item));
    if (prize) this.mark(lastFirst, "treasure", "*", "What you came for");
    else if (area.loot.length > 0) this.mark(lastFirst, "treasure", "$", "Treasure");
    if (area.floor.length > 0) this.mark(lastFirst, "treasure", "(", "Things left on the floor");
    if (area.number !== null)
      this.mark(
        area.squares.toSorted((a, b) => a - b),
        "label",
        String(area.number % 100),
      );
    this.layThings(area);
  }

  /** A square shows two things. One that has been handled is dim, and one that is alight stands out. */
  private layThings(area: Area): void {
    const { world } = this;
    const bare = [area.heart, ...area.squares.toReversed()];
    for (const thing of thingsIn(area)) {
      const { name, is } = thingSubject(world, area, thing);
      const terrain = is.includes("lit")
        ? "fire"
        : liveFeature(area, thing)
          ? "feature"
          : thing.states.length > 0
            ? "handled"
            : "thing";
      const [glyph, about] = [glyphOfThing(world, area, thing), noteOf(capitalised(name), ...thing.states)];
      const free = [thing.at, ...bare].find((at) => this.tiles.get(at)?.terrain === "floor");
      const shared =
        free === undefined
          ? [thing.at, ...bare].map((at) => this.tiles.get(at)).find((tile) => tile?.text[1] === " ")
          : undefined;
      if (free !== undefined) this.mark([free], terrain, glyph, about);
      else if (shared)
        Object.assign(shared, { text: shared.text.charAt(0) + glyph, about: `${shared.about}; ${about}` });
    }
  }

  addWalls(): void {
    for (const [at, { lit, terrain, text }] of [...this.tiles]) {
      if (terrain === "exit" || text === "x#") continue;
      for (const near of around(at)) {
        const tile = this.tiles.get(near);
        if (!tile) this.put(near, lit, { terrain: "wall", text: "##", about: "Wall" });
        else if (tile.terrain === "wall" && lit) tile.lit = true;
      }
    }
  }

  stand(at: Square | null | undefined, creature: Creature, glyph = "@", hostile = true): void {
    const { id } = creature;
    const figure: Figure =
      creature.side === "party"
        ? { id, glyph: creature.hp > 0 ? glyph : "%", tone: creature.hp > 0 ? "hero" : "fallen" }
        : { id, glyph, tone: hostile ? "hostile" : "calm" };
    const tile = this.tiles.get(at ?? -1);
    const large = creature.side === "monsters" && kindOf(this.world, creature).large;
    const behind = figure.tone === "fallen" || (figure.tone === "hero" && tile?.figures[0]?.tone === "hero");
    if (tile) tile.figures[behind ? "push" : "unshift"](...(large ? [figure, figure] : [figure]));
  }

  /** Outside a fight, a group walks two by two along its trail and a band spreads out over its area. */
  addFigures(): Chart {
    const { world } = this;
    const fight = currentFight(world);
    // A group that is astray does not know where the rest are.
    for (const group of activeGroup(world).astray ? [activeGroup(world)] : world.state.groups) {
      const ranks = [
        group.at,
        ...group.trail,
        ...around(group.at).filter((at) => this.tiles.get(at)?.terrain === "floor" && !group.trail.includes(at)),
      ];
      const fighting = fight && group === activeGroup(world);
      heroesOf(world, group).forEach((hero, index) => {
        // The leader is the one that a step moves, and the rest are known by their letters.
        const glyph = hero === standing(world, group)[0] ? "@" : initialsOf(world).get(hero.id);
        this.stand(fighting ? hero.at : (ranks[Math.floor(index / 2)] ?? group.at), hero, glyph);
      });
    }
    if (fight) {
      const glyphOf = glyphsAmong(world, [fight.band]);
      for (const monster of survivors(fight.band)) this.stand(monster.at, monster, glyphOf(monster));
    }
    for (const area of enteredAreas(world)) {
      const bands = bandsIn(world, area);
      for (const band of bands) {
        const glyphOf = glyphsAmong(world, bands);
        for (const monster of survivors(band)) {
          const free = area.squares.findLast((at) => {
            const { figures = [] } = this.tiles.get(at) ?? {};
            return figures.length < 2 && figures.every(({ tone }) => tone !== "hero");
          });
          this.stand(free, monster, glyphOf(monster), band.mood === "hostile");
        }
      }
    }
    return { tiles: this.tiles, focus: activeGroup(world).at, ...(fight && { battle: battleOf(world, fight) }) };
  }
}

export function chart(content: Content, state: GameState): Chart {
  const world = { content, state };
  const { level, groups } = state;
  const drawing = new Drawing(world);
  const areas = enteredAreas(world);
  const isBright = (id: string | null): boolean =>
    (activeGroup(world).astray ? [activeGroup(world)] : groups).some(
      (group) => group.area === id && isLit(world, group),
    );

  for (const area of areas) {
    const about = noteOf(
      placeName(area),
      area.landmark && `the ${area.landmark}`,
      area.safe && "safe",
      area.narrow && "single file",
      area.lighting === "dark" && "magically dark",
    );
    const lit = isBright(area.id);
    for (const at of area.squares)
      drawing.put(at, lit, { terrain: "floor", text: area.safe ? ".." : area.narrow ? ": " : ". ", about });
  }
  for (const exit of Object.values(level.exits)) {
    if (isKnown(level, exit)) drawing.put(exit.at, isBright(exit.from) || isBright(exit.to), exitTile(world, exit));
  }
  for (const area of areas) drawing.furnish(area);
  for (const at of currentFight(world)?.webs ?? []) drawing.mark([at], "web", '"', "Webs");
  drawing.addWalls();
  return drawing.addFigures();
}

/** Moves the figures on a chart whose ground has not changed. The new chart takes over the old one's tiles. */
export function withFiguresMoved(world: World, { tiles }: Chart): Chart {
  for (const tile of tiles.values()) if (tile.figures.length > 0) tile.figures = [];
  return new Drawing(world, tiles).addFigures();
}

/** The two characters that a square shows: whoever stands there, over whatever lies there. */
export function textOf({ text, figures }: Tile): string {
  if (figures.length === 0) return text;
  return figures
    .slice(0, 2)
    .map(({ glyph }) => glyph)
    .join("")
    .padEnd(2);
}

/** The whole known map in ASCII, two columns to a square. */
export function mapLines({ tiles }: Chart): string[] {
  const { left, top, width, height } = boundsOf(tiles.keys());
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, column) => {
      const tile = tiles.get(square(left + column, top + row));
      return tile ? textOf(tile) : "  ";
    })
      .join("")
      .trimEnd(),
  );
}
