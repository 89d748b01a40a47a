import { inWords, noteOf, plural } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { unexploredExits } from "../../rules/dungeon/routes.ts";
import { inTown, type World } from "../../rules/game.ts";
import type { Tallied } from "../../rules/state/game.ts";
import { fill } from "../narration/voice.ts";

/** How much each of these is worth a word, and then each thing that went well. */
const COSTLY: Partial<Record<Tallied, number>> = {
  ruined: 6,
  fled: 4,
  blows: 3,
  strayed: 3,
  patrols: 2.5,
  stress: 1.5,
  traps: 1,
  falls: 1,
};
const WELL_DONE: Partial<Record<Tallied, number>> = { foiled: 2, avoided: 1.5 };
const MOST_LESSONS = 2;
const LEAST_WEIGHT = 2;

/** The named find that the level's hoard still holds. */
function findLeftBehind({ content, state: { level } }: World): string | undefined {
  const find = content.items[level.trail?.hoard ?? ""];
  const waits =
    unexploredExits(level).some(({ pull }) => pull === "hoard") ||
    Object.values(level.areas).some(({ loot }) => loot.some(({ kind }) => kind === find?.id));
  return waits ? find?.name : undefined;
}

/** Once a delve is over: its figures, what cost the party most and what would have helped, and what went well. */
export function debriefOf(world: World): string[] {
  const { tally, outcome } = world.state;
  if (!tally?.rooms || !(outcome || inTown(world))) return [];
  const { rooms, fights = 0, falls = 0, spells = 0 } = tally;
  const say = (key: string, count: number): string => {
    const lines = entry(world.content.prose, `debrief.${key}`);
    return fill(
      lines[rooms % lines.length] ?? "",
      { count: inWords(count), times: ["once", "twice"][count - 1] ?? `${inWords(count)} times` },
      count,
    );
  };
  const weightiest = (weights: typeof COSTLY, most: number): string[] =>
    (Object.entries(weights) as [Tallied, number][])
      .map(([kind, weight]) => ({ kind, count: tally[kind] ?? 0, weight: weight * (tally[kind] ?? 0) }))
      .filter(({ weight }) => weight >= LEAST_WEIGHT)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, most)
      .map(({ kind, count }) => say(kind, count));
  const missed = findLeftBehind(world);
  const hoarded = falls > 0 && spells === 0 && Object.values(world.state.heroes).some((hero) => hero.spells.length > 0);
  const lessons = [...(hoarded ? [say("spells", 0)] : []), ...weightiest(COSTLY, MOST_LESSONS)].slice(0, MOST_LESSONS);
  return [
    `Looking back: ${noteOf(plural(rooms, "room"), plural(fights, "fight"), falls > 0 && plural(falls, "fall"))}.`,
    ...lessons,
    ...(missed && lessons.length < MOST_LESSONS
      ? [fill(entry(world.content.prose, "debrief.missed")[0] ?? "", { name: missed }, 1)]
      : []),
    ...weightiest(WELL_DONE, 1),
  ];
}
