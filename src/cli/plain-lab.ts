import { Command } from "commander";
import { seedFrom } from "../dice/seed.ts";
import type { Flags } from "./flags.ts";
import { inputLines, keepingInputOpen } from "./input-lines.ts";
import { addLabCommands } from "./lab-program.ts";
import { print, printError, report } from "./output.ts";

const WELCOME =
  'The lab. Nothing here touches a save. Type a command, such as "roll 2d6", "odds classic/b", "search troll", "fight 3 orcs --play" or "walk Basic Dungeon 69". "help" lists them all, and "quit" leaves.';

const wordsOf = (line: string): string[] =>
  [...line.matchAll(/"([^"]*)"|(\S+)/g)].map(([, quoted, bare]) => quoted ?? bare ?? "");

/** The lab as lines of text: each is one of the lab's commands, with the flags that the lab was opened with. */
export async function labPlain(flags: Flags): Promise<void> {
  const seed = seedFrom(flags.seed);
  let commands = 0;
  print(WELCOME);
  await keepingInputOpen(async () => {
    for await (const line of inputLines()) {
      if (/^q(uit)?$/i.test(line)) return;
      const lab = new Command("lab")
        .option("--json", "print JSON")
        .exitOverride()
        .configureOutput({ outputError: (text) => printError(text.trimEnd()) });
      addLabCommands(lab);
      lab.hook("preAction", (_, command) => {
        // Each command gets a seed of its own, so that rolling again goes differently.
        const given = { ...flags, plain: true, seed: `${seed}-${++commands}` };
        for (const [name, value] of Object.entries(given))
          if (command.getOptionValue(name) === undefined) command.setOptionValue(name, value);
      });
      if (line !== "") await lab.parseAsync(wordsOf(line), { from: "user" }).catch(report);
    }
  });
}
