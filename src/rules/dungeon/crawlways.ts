import { best, collect } from "../../base/lists.ts";
import type { Effect } from "../../content/schema/effects.ts";
import type { Dice } from "../../dice/stream.ts";
import type { World } from "../game.ts";
import { rule } from "../game.ts";
import type { Square } from "../geometry.ts";
import { DIRECTIONS, flood, opposite, pathTo, toward } from "../geometry.ts";
import type { Area, Exit, Level } from "../state/dungeon.ts";
import { addExit, buildAlong, placeDice } from "./build.ts";
import type { Site } from "./fit.ts";
import { findSite } from "./fit.ts";
import { type Ground, groundOf } from "./ground.ts";
import type { PlannedExit } from "./plan.ts";
import { areaBehind, entranceOf, exitsOf, routesFrom } from "./routes.ts";
import { assignLetter } from "./way-on.ts";

const LONGEST = 45;
/** A crawlway that saved fewer places than this would be no shortcut. */
const LEAST_SAVED = 3;

const sitesOf = (ground: Ground, dice: Dice, area: Area): Site[] =>
  collect(DIRECTIONS, (wall) => findSite(ground, dice, area, wall)).filter(({ joins }) => !joins);

const behind = ({ at, direction }: Site): Square => toward(at, direction);

interface Course {
  mouth: Site;
  end: Site;
  to: Area;
  squares: Square[];
}

/** A way through solid rock to a known place, as near to the entrance as can be. */
function findCourse(world: World, area: Area, dice: Dice): Course | undefined {
  const { level } = world.state;
  const ground = groundOf(level);
  const clear = new Map<Square, boolean>();
  const isClear = (at: Square): boolean => clear.get(at) ?? clear.set(at, ground.isClear(at)).get(at) === true;
  const mouths = sitesOf(ground, dice, area).map((mouth) => ({
    mouth,
    reached: flood(behind(mouth), isClear, LONGEST),
  }));
  const onFoot = routesFrom(level, area);
  for (const { to } of routesFrom(level, entranceOf(level)).values()) {
    if ((onFoot.get(to.id)?.length ?? 0) < LEAST_SAVED || to.deadEnd || to.goal) continue;
    const courses = sitesOf(ground, dice, to).flatMap((end) =>
      mouths
        .filter(({ reached }) => reached.has(behind(end)))
        .map(({ mouth, reached }) => ({ mouth, end, to, squares: [behind(mouth), ...pathTo(reached, behind(end))] })),
    );
    const course = best(courses, ({ squares }) => -squares.length);
    if (course) return course;
  }
  return undefined;
}

const hatch = (name: string, beyond: Effect[] = []): PlannedExit => ({
  wall: "any",
  door: { do: "door", kind: "door", material: "wood", state: "closed", name, beyond },
  traps: [],
  opening: [],
});

/** Digs a loop back to known ground. Its far hatch belongs to the crawlway, so it is unseen from the other side. */
export function digCrawlway(world: World, area: Area): Exit | undefined {
  const dice = placeDice(world, `${area.path} crawlway`);
  const course = rule(world, "dungeon.loops") ? findCourse(world, area, dice) : undefined;
  if (!course) return undefined;
  const { mouth, end, to, squares } = course;
  const way = addExit(world, area, mouth, hatch("hatch"));
  const lurker: Effect = {
    do: "chance",
    odds: [rule(world, "dungeon.crawlway"), 6],
    effects: [{ do: "wanderers", certain: true }],
  };
  const crawlway = buildAlong(world, way, squares, dice);
  Object.assign(crawlway, { name: "Crawlway", narrow: true, arrival: [lurker] } satisfies Partial<Area>);
  const far = addExit(world, crawlway, { ...end, direction: opposite(end.direction), joins: to }, hatch("hatch"));
  Object.assign(far, { material: "wood", name: "hatch", pull: "shortcut" } satisfies Partial<Exit>);
  Object.assign(way, { pull: "shortcut", clue: "passage", listened: true } satisfies Partial<Exit>);
  assignLetter(world, way);
  return way;
}

/** The known place that a crawlway comes out in. */
export function farEndOf(level: Level, crawlway: Area | undefined): Area | undefined {
  const far =
    crawlway && exitsOf(level, crawlway).find(({ from, pull }) => from === crawlway.id && pull === "shortcut");
  return far && areaBehind(level, far);
}
