import { entry } from "../../content/content.ts";
import type { CreatureType } from "../../content/schema/terms.ts";
import { canThink, seemingKind, spokesman, survivors } from "../creature/monsters.ts";
import { who } from "../events.ts";
import { type Game, leaderOf, openFrame, rule, standing } from "../game.ts";
import type { Band } from "../state/creatures.ts";
import type { FrameOf } from "../state/game.ts";
import { hookAmong, hookOf } from "../traits/registry.ts";

type Speakers = Pick<FrameOf<"talk">, "monster" | "count">;

const PEOPLE: CreatureType[] = ["fighter", "mage", "demi-human"];

/** People speak the common tongue, and other thinking creatures may. Except by OED, each other ancestry in the party helps. */
export function sharesLanguage(game: Game, band: Band): boolean {
  if (hookAmong(game, band.monsters, "communes")) return true;
  const thinkers = band.monsters
    .map((monster) => seemingKind(game, monster))
    .filter((kind) => canThink(kind) && kind.type !== "undead");
  if (thinkers.length === 0) return false;
  if (thinkers.some(({ type }) => PEOPLE.includes(type))) return true;
  const others = new Set(standing(game).flatMap(({ ancestry }) => (ancestry === "human" ? [] : ancestry)));
  const tongues = rule(game, "monsters.tongue") + (rule(game, "oed.languages") ? 0 : others.size);
  return game.chance([tongues, 6], "a shared tongue");
}

export function report(
  game: Game,
  talk: Speakers,
  variant: string,
  extra: { price?: number; ruling?: string } = {},
): void {
  const { name, plural } = entry(game.content.monsters, talk.monster);
  game.emit({ type: "talk", variant, who: who(leaderOf(game)), foes: [{ name, plural, count: talk.count }], ...extra });
}

export function startTalk(game: Game, { monster, count }: Speakers, stance: FrameOf<"talk">["stance"]): void {
  openFrame(game, { kind: "talk", monster, count, stance, raised: [] });
  if (stance === "truce") report(game, { monster, count }, "opens", { ruling: "tongues" });
}

/** One does the talking for its own kind, or for the kind that it passes for. */
function speakersOf(game: Game, band: Band): Speakers | undefined {
  const speaker = spokesman(game, band);
  if (!speaker) return undefined;
  const alike = survivors(band).filter(({ kind }) => kind === speaker.kind);
  return { monster: seemingKind(game, speaker).id, count: alike.length };
}

/** This is what ends the fight, so it is told before the aftermath, and the talk comes later. */
export function tellSurrender(game: Game, band: Band): void {
  const speakers = speakersOf(game, band);
  if (speakers) report(game, speakers, "yields", { ruling: "surrender" });
}

export function openTalk(game: Game, band: Band, stance: "truce" | "beaten"): void {
  const speakers = speakersOf(game, band);
  const speaker = spokesman(game, band);
  const variant = speaker && hookOf(game, speaker, "communes");
  if (speaker && variant) game.emit({ type: "ability", variant, who: who(speaker), ruling: "rapport" });
  band.talked = true;
  if (speakers) startTalk(game, speakers, stance);
}
