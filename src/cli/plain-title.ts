import { InputError } from "../base/input-error.ts";
import { without } from "../base/lists.ts";
import { DIFFICULTIES } from "../content/ruleset.ts";
import type { Games } from "../play/games.ts";
import { hallLines, pastRuns } from "../play/hall.ts";
import { howToPlay } from "../play/rules-help.ts";
import { standingOf } from "../play/save-summary.ts";
import type { Session } from "../play/session.ts";
import { MAX_PARTY } from "../play/setup.ts";
import type { Flags } from "./flags.ts";
import { playInText } from "./front-ends.ts";
import { inputLines, keepingInputOpen } from "./input-lines.ts";
import { print, printAll, printError } from "./output.ts";
import { labPlain } from "./plain-lab.ts";

/** An option either leaves the title for good, or has something to say and comes back to it. */
type Option = { label: string } & ({ go(): Promise<void> } | { say(): string[] });

async function chooseParty(games: Games, flags: Flags): Promise<void> {
  printAll([
    ...Object.values(games.content.heroes).map((hero) => `${hero.id}: ${hero.ancestry} ${hero.class}. ${hero.about}`),
    `Type up to ${MAX_PARTY} of these in marching order, with commas between. A name and a class, as in Wren:thief, rolls a new hero.`,
  ]);
  for await (const line of inputLines()) {
    if (/^q(uit)?$/i.test(line)) return;
    const party = line
      .split(",")
      .map((wish) => wish.trim())
      .filter(Boolean);
    try {
      return playInText(games.start(undefined, { ...flags, party }), flags);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      printError(error.message);
    }
  }
}

function optionsFor(games: Games, flags: Flags): Option[] {
  const playing = (open: () => Session) => (): Promise<void> => playInText(open(), flags);
  return [
    ...games
      .list()
      .filter(({ outcome }) => !outcome)
      .map((save) => ({
        label: `Continue ${save.name} (${standingOf(save)})`,
        go: playing(() => games.resume(save.name)),
      })),
    { label: flags.oneShot ? "New delve" : "New campaign", go: playing(() => games.start(undefined, flags)) },
    { label: "Today's dungeon", go: playing(() => games.start(undefined, { seed: "daily", oneShot: true })) },
    { label: "The lab", go: () => labPlain(flags) },
    { label: "Choose a party", go: () => chooseParty(games, flags) },
    { label: "Hall of past runs", say: () => hallLines(pastRuns(games)) },
    { label: "How to play", say: () => howToPlay('Type "rules" and a word') },
    ...without(DIFFICULTIES, flags.difficulty ?? "standard").map((difficulty) => ({
      label: `New ${difficulty} game`,
      go: playing(() => games.start(undefined, { ...flags, difficulty })),
    })),
  ];
}

export async function titlePlain(games: Games, flags: Flags): Promise<void> {
  const options = optionsFor(games, flags);
  const menu = options.map(({ label }, index) => `${index + 1}. ${label}`);
  print("Underhaven", ...menu);
  await keepingInputOpen(async () => {
    for await (const line of inputLines()) {
      if (/^q(uit)?$/i.test(line)) return;
      const option = options[Number(line) - 1];
      if (!option) printError(`Type a number from 1 to ${options.length}, or "quit".`);
      else if ("go" in option) return option.go();
      else printAll([...option.say(), "", ...menu]);
    }
  });
}
