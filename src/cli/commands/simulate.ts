import { percent, plural } from "../../dm/words.ts";
import { summarise } from "../../lab/simulate.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { builtInContent } from "../home.ts";
import { columns, print, printJson } from "../output.ts";
import { inThreads } from "../threads.ts";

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
