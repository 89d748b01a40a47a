import { narrate } from "../../dm/narration/narrate.ts";
import { Voice } from "../../dm/narration/voice.ts";
import { listed, percent, plural } from "../../dm/words.ts";
import { summarise } from "../../lab/simulate.ts";
import { parseMonsters, type Trial, trialFight, trialFights } from "../../lab/trial.ts";
import { journalLine } from "../../play/journal-lines.ts";
import { nameOfWish, setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { columns, print, printJson, progressBar } from "../output.ts";
import { prose } from "../prose.ts";
import { inThreads } from "../threads.ts";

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

export async function simulateGames(flags: Flags): Promise<void> {
  const { games = 200, player = "auto" } = flags;
  const setup = setupFrom(builtInContent(), flags);
  const result = summarise(setup, await inThreads({ kind: "games", setup, player }, games, flags.threads));
  if (flags.json) {
    printJson(result);
    return;
  }
  const { outcomes, seen, median, campaigns } = result;
  print(
    `${games} games, seeds ${result.seed}-1 to ${result.seed}-${games}`,
    ...columns([
      ...Object.entries({ ...outcomes, stuck: result.stuck }).map(([outcome, count]) => [
        outcome,
        `${percent(count / games)} (${count})`,
      ]),
      ["saw stress", percent(seen.stress)],
      ["saw a revisit check", percent(seen.revisitCheck)],
      ["were delayed", percent(seen.delay)],
      ["were separated", percent(seen.separation)],
      ["had a hero break", percent(seen.breaking)],
      ["median game", `${median.rooms} rooms, ${median.fights} fights, ${median.hours} hours, ${median.steps} steps`],
      ...(campaigns
        ? [
            ["median win", plural(campaigns.delves, "delve")],
            [
              "others ended at",
              Object.entries(campaigns.endedAt)
                .map(([depth, count]) => `depth ${depth}: ${count}`)
                .join(", "),
            ],
          ]
        : []),
    ]),
  );
}
