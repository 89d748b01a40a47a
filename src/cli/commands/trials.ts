import { narrate } from "../../dm/narration/narrate.ts";
import { Voice } from "../../dm/narration/voice.ts";
import { listed, percent } from "../../dm/words.ts";
import { parseMonsters, type Trial, trialFight, trialFights } from "../../lab/trial.ts";
import { journalLine } from "../../play/journal-lines.ts";
import { nameOfWish, setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { print, printJson, progressBar } from "../output.ts";
import { prose } from "../prose.ts";

export function fight(monsters: string, flags: Flags): void {
  const { times = 1000, open } = flags;
  const content = builtInContent();
  const setup = setupFrom(content, flags);
  const trial: Trial = { setup, ground: open ? "open" : "room", monsters: parseMonsters(content, monsters) };
  if (times === 1 && !flags.json) {
    const { events, won } = trialFight(content, trial);
    const lines = narrate(new Voice(content, setup.seed, {}), events).map((event) => ({
      ...journalLine(event),
      hint: undefined,
    }));
    print(...prose(lines), won ? "The party wins." : "The party loses.");
    return;
  }
  const summary = trialFights(content, trial, times, progressBar(times));
  const [low, high] = summary.interval;
  const heroes = listed((flags.party ?? setup.party).map((wish) => nameOfWish(content, wish)));
  if (flags.json) printJson(summary);
  else
    print(
      `${heroes} at level ${setup.level} won ${percent(summary.winRate)} of ${times} fights (${percent(low)} to ${percent(high)}), in ${summary.meanRounds.toFixed(1)} rounds on average.`,
    );
}
