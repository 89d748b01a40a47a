import { listed } from "../../base/words.ts";
import { narrate, Voice } from "../../dm/dm.ts";
import { describeTrials, parseMonsters, type Trial, trialFight, trialFights } from "../../lab/trial.ts";
import { journalLine } from "../../play/journal-lines.ts";
import { nameOfWish, setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { print, printJson, progressBar } from "../output.ts";
import { prose, unhinted } from "../prose.ts";

export async function fight(monsters: string, flags: Flags): Promise<void> {
  const { times = 1000, open } = flags;
  const content = await contentFor(flags);
  const setup = setupFrom(content, flags);
  const trial: Trial = { setup, ground: open ? "open" : "room", monsters: parseMonsters(content, monsters) };
  if (times === 1 && !flags.json) {
    const { events, won } = trialFight(content, trial);
    const lines = narrate(new Voice(content, setup.seed, {}), events).map(journalLine);
    return print(...prose(lines.map(unhinted)), won ? "The party wins." : "The party loses.");
  }
  const summary = trialFights(content, trial, times, progressBar(times));
  const heroes = listed((flags.party ?? setup.party).map((wish) => nameOfWish(content, wish)));
  if (flags.json) printJson(summary);
  else print(describeTrials(`${heroes} at level ${setup.level}`, summary));
}
