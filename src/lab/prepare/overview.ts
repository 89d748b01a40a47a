import { collect } from "../../base/lists.ts";
import { counted, listed } from "../../base/words.ts";
import { entry } from "../../content/content.ts";
import { fill, QUEST_TERMS, wantOf } from "../../dm/dm.ts";
import { blockFor } from "../../rules/creature/monsters.ts";
import { goalOf } from "../../rules/dungeon/build.ts";
import type { World } from "../../rules/game.ts";
import { factionsOf, rivalsOf } from "../../rules/inhabitants/factions.ts";
import { questOf } from "../../rules/quest/quest.ts";
import type { Area } from "../../rules/state/dungeon.ts";

/** One page to run the level from: why the party has come, who lives here, and what waits at the end. */
export function overviewOf(world: World, labels: Map<Area, string | null>): string[] {
  const { title, brief, kind, person } = questOf(world);
  const goal = goalOf(world);
  const roomsOf = (id: string): string[] =>
    collect(labels, ([{ bands, goal: isGoal }, label]) =>
      !isGoal && label && bands.some(({ rolled }) => rolled.some((each) => each.kind === id)) ? label : undefined,
    );
  const factions = factionsOf(world).map((faction) => {
    const { plural: folk } = blockFor(world, faction.kind);
    const quarrels = entry(world.content.prose, "faction.quarrel");
    const quarrel = fill(
      quarrels[faction.quarrel % quarrels.length] ?? "",
      { rivals: rivalsOf(world, faction).replace("the lot at the end of your trail", "the goal's guards") },
      2,
    );
    return `The ${folk} (in ${listed(roomsOf(faction.kind))}) answer to ${faction.chief}, and want ${wantOf(world, faction)}. ${quarrel}`;
  });
  const guards =
    goal?.bands
      .flatMap(({ rolled }) => rolled)
      .map(({ kind: id, count }) => counted({ ...blockFor(world, id), count })) ?? [];
  const chief = person && (kind === "slay" || kind === "parley") ? `, led by ${person}` : "";
  return [
    `Hook: ${title}. ${fill(brief, { heroes: "the party" }, 2)}`,
    ...factions,
    ...(goal
      ? [`Goal: ${labels.get(goal)}. ${goal.name}, held by ${listed(guards)}${chief}. To win: ${QUEST_TERMS[kind]}.`]
      : []),
  ];
}
