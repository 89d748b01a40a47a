import { counted, listed } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import { entry } from "../../content/content.ts";
import { parseMonsters } from "../../content/monster-lists.ts";
import { narrate, Voice } from "../../dm/dm.ts";
import { priceLines } from "../../lab/price.ts";
import type { Trial } from "../../lab/trial.ts";
import { fairNumber, trialFight, trialFights } from "../../lab/trial.ts";
import { journalLine } from "../../play/journal-lines.ts";
import { nameOfWish, setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { chartStyle, print, printJson, progressBar } from "../output.ts";
import { prose, unhinted } from "../prose.ts";

/** The party that the flags name: a new one, or the heroes of a save with its own packs and rules. */
async function trialFor(monsters: string, flags: Flags): Promise<{ content: Content; trial: Trial; party: string }> {
  const recording =
    flags.from === undefined ? undefined : (await (await import("../games.ts")).gamesFor(flags)).recording(flags.from);
  const content = recording?.content ?? (await contentFor(flags));
  const saved = recording?.save.state;
  const asked = setupFrom(content, flags);
  const setup = saved ? { ...saved.setup, seed: asked.seed, set: { ...saved.setup.set, ...asked.set } } : asked;
  const heroes = listed((flags.party ?? asked.party).map((wish) => nameOfWish(content, wish)));
  const party = saved
    ? `The party of "${recording.name}"`
    : asked.levels
      ? heroes
      : `${heroes} at level ${asked.level}`;
  const ground = flags.open ? "open" : "room";
  return {
    content,
    party,
    trial: { setup, ground, saved, player: flags.player, monsters: parseMonsters(content, monsters) },
  };
}

export async function fight(monsters: string, flags: Flags): Promise<void> {
  const { times = 1000 } = flags;
  const { content, trial, party } = await trialFor(monsters, flags);
  const fair = flags.fair ? fairNumber(content, trial) : undefined;
  const kind = entry(content.monsters, trial.monsters[0]?.kind ?? "");
  if (fair !== undefined) trial.monsters = [{ kind: kind.id, count: String(Math.max(1, fair)) }];
  if (times === 1 && !flags.json) {
    const { events, won } = trialFight(content, trial);
    const lines = narrate(new Voice(content, trial.setup.seed, {}), events).map(journalLine);
    return print(...prose(lines.map(unhinted)), won ? "The party wins." : "The party loses.");
  }
  const price = trialFights(content, trial, times, progressBar(times));
  if (flags.json) return printJson({ ...price, fair });
  if (fair !== undefined)
    print(
      fair > 0
        ? `A fair fight is up to ${counted({ ...kind, count: fair })}.`
        : `Even one ${kind.name} is more than a fair fight.`,
    );
  print(...priceLines(party, price, ...chartStyle(flags)));
}
