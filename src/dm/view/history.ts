import { entry } from "../../content/content.ts";
import type { World } from "../../rules/game.ts";
import { matterOf } from "../../rules/party/marks.ts";
import type { Hero } from "../../rules/state/creatures.ts";
import { scarsOf } from "../../rules/talents/picking.ts";
import { fill } from "../narration/voice.ts";

export function historyOf(world: World, hero: Hero): string[] {
  const { monsters } = world.content;
  const matter = world.state.setup.oneShot ? undefined : matterOf(world, hero);
  const friend = world.state.heroes[hero.bond ?? ""];
  return [
    matter &&
      (hero.settled ? "Has settled an old matter." : `${matter.about} It lies at depth ${matter.depth} or below.`),
    hero.dread && `Dreads ${entry(monsters, hero.dread).plural}.`,
    hero.grudge && `Hates ${entry(monsters, hero.grudge).plural}.`,
    friend && `Is bound to ${friend.name}.`,
  ].flatMap((line) => line || []);
}

/** The largest thing that has happened to a hero decides it, and any bond is added. */
export function epilogueOf(world: World, hero: Hero): string {
  const { content, state } = world;
  if (state.setup.oneShot || hero.dead) return "";
  const [matter, [scar]] = [matterOf(world, hero), scarsOf(world, hero)];
  const friend = state.heroes[hero.bond ?? ""];
  const hated = content.monsters[hero.grudge ?? hero.dread ?? ""];
  const line = (key: string): string => {
    const lines = entry(content.prose, `epilogue.${key}`);
    return fill(
      lines[hero.serial % lines.length] ?? "",
      { who: hero.name, scar: scar?.name.toLowerCase() ?? "", kind: hated?.plural ?? "", friend: friend?.name ?? "" },
      1,
    );
  };
  const gloomy = state.campaign.ending === "fallen" || state.campaign.ending === "bargain";
  const key = gloomy
    ? "exile"
    : hero.grudge
      ? "grudge"
      : scar
        ? "scar"
        : hero.dread
          ? "dread"
          : matter
            ? "unsettled"
            : "plain";
  return [hero.settled && matter && !gloomy ? matter.after : line(key), friend && line("bond")]
    .filter(Boolean)
    .join(" ");
}
