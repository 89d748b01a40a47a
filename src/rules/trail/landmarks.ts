import { openStream, shuffled } from "../../dice/stream.ts";
import { groundOf } from "../dungeon/ground.ts";
import { who } from "../events.ts";
import { type Game, heroesOf, leaderOf, rule } from "../game.ts";
import { hangScales } from "../party/finds.ts";
import { ease, strainOf } from "../pressure/strain.ts";
import type { Area } from "../state/dungeon.ts";
import { addThing } from "../things/things.ts";
import { trailOf } from "./leads.ts";

/** How far along the trail each landmark stands. */
const PLACES = [1 / 3, 3 / 4];
const LONG_AWAY = 120;

/** Each is a kind of thing, with its prose under `landmark.KIND`. */
const LANDMARKS: [kind: string, name: string][] = [
  ["great-statue", "Headless Queen"],
  ["monolith", "Leaning Stone"],
  ["fountain", "Green Fountain"],
  ["idol", "Grinning Idol"],
  ["great-bones", "Old Ribs"],
  ["gong", "Cracked Gong"],
];

export function raiseLandmark(game: Game, area: Area): void {
  const { level } = game.state;
  const index = PLACES.findIndex((share) => Math.round(share * level.quota) === trailOf(level).walked);
  // They are dealt out over the depths, so that each is seen before any comes again.
  const deck = shuffled(openStream(game.state.setup.seed, "landmarks"), LANDMARKS);
  const [kind, name] = deck[(level.depth * PLACES.length + index) % deck.length] ?? [];
  if (index < 0 || !kind || !name || area.kind !== "room" || area.goal) return;
  if (groundOf(level).areas.some(({ landmark }) => landmark === name)) return;
  // Early enough that the find which is chosen can be used against the goal's guards.
  if (index === 0 && rule(game, "finds.scales")) hangScales(game, area);
  if (!addThing(area, kind, area.heart)) return;
  area.landmark = name;
  game.emit({ type: "landmark", variant: "found", who: who(leaderOf(game)), name, kind, ruling: "landmarks" });
}

/** Turning back to somewhere that everyone knows is good for the nerves. */
export function greetLandmark(game: Game, area: Area): void {
  const name = area.landmark ?? (area.kind === "start" ? area.name.toLowerCase() : undefined);
  if (!name || game.state.clock - (area.leftAt ?? 0) < LONG_AWAY || !heroesOf(game).some(strainOf)) return;
  for (const hero of heroesOf(game)) ease(hero, rule(game, "ease.haven"));
  game.emit({ type: "landmark", variant: "again", who: who(leaderOf(game)), name, ruling: "landmarks" });
}
