import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { MAX_LEVEL } from "../rules/tuning.ts";
import type { Flags } from "./flags.ts";
import { printError } from "./output.ts";

const MOST_TIMES = 100_000;
const MOST_THREADS = 64;

function wholeNumber(most: number, least = 1): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    }
    return Number(text);
  };
}

const seed = (): Option =>
  new Option("--seed <text>", 'the same seed and choices give the same result; "daily" is today\'s');
const party = (): Option =>
  new Option("--party <ids>", "heroes in marching order, such as brann,pip; Wren:thief rolls a new one").argParser(
    (text) => text.split(",").filter((id) => id.trim() !== ""),
  );

const rules = (): Option => new Option("--rules <name>", "whose monsters and monster rules: classic (default) or oed");
const level = (): Option =>
  new Option("--level <n>", "the heroes' level (default 1)").argParser(wholeNumber(MAX_LEVEL));

const threads = (): Option =>
  new Option("--threads <n>", "how many threads (default: one a core)").argParser(wholeNumber(MOST_THREADS));

function withGameOptions(command: Command): Command {
  return command
    .addOption(seed())
    .addOption(party())
    .addOption(level())
    .addOption(rules())
    .option("--style <name>", "which tables build the dungeon: mixed (default), classic, swords or d66")
    .option("--theme <name>", "stock rooms from an encounter table: basic, castle, temple or tower")
    .option("--one-shot", "end the game with its first delve")
    .option("--as-printed", "turn off the rulings that soften the printed tables");
}

/** Each command's code is loaded only when it is called, so that rolling a die never waits for Ink or zod. */
export function buildProgram(): Command {
  const program = new Command("underhaven")
    .description(
      "A solo dungeon delve, rolled from tabletop tables by an automated DM.\nWith no command, opens the title screen.",
    )
    .version(manifest.version)
    .option("--saves <dir>", "where saves are kept (or set UNDERHAVEN_SAVES)")
    .addOption(new Option("--json", "print JSON; games are played over JSON lines").conflicts("plain"))
    .option("--plain", "play as plain prose with numbered choices")
    .option("--ascii", "draw the screen in ASCII only")
    .option("--hints", "show each hint once, from now on")
    .option("--no-hints", "show no hints, from now on")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message) => printError(message.trimEnd()) })
    .showHelpAfterError('See "underhaven --help".')
    .exitOverride();
  const flagsOf = (command: Command): Flags => command.optsWithGlobals<Flags>();
  const playing = (): Promise<typeof import("./commands/play.ts")> => import("./commands/play.ts");
  const trials = (): Promise<typeof import("./commands/trials.ts")> => import("./commands/trials.ts");
  const record = (): Promise<typeof import("./commands/record.ts")> => import("./commands/record.ts");
  const reference = (): Promise<typeof import("./commands/reference.ts")> => import("./commands/reference.ts");

  // The title screen is a hidden default command, so that a mistyped command is still reported as one.
  withGameOptions(program.command("title", { isDefault: true, hidden: true }))
    .argument("[unknown...]")
    .action(async (unknown: string[], _, command: Command) => {
      const known = program.commands.map((other) => other.name()).filter((name) => name !== "title");
      if (unknown[0] !== undefined)
        command.error(`There is no command ${JSON.stringify(unknown[0])}. Choose from: ${known.join(", ")}.`);
      await (await playing()).title(flagsOf(command));
    });

  withGameOptions(program.command("new [name]").description("start a game")).action(
    async (name: string | undefined, _, command: Command) => (await playing()).startNew(name, flagsOf(command)),
  );
  program
    .command("resume [name]")
    .description("go back into a game, or the latest")
    .action(async (name: string | undefined, _, command: Command) => (await playing()).resume(name, flagsOf(command)));
  const saves = program.command("saves").description("list or fork saved games");
  saves
    .command("list")
    .description("list saved games, latest first")
    .action(async (_, command: Command) => (await playing()).listSaves(flagsOf(command)));
  saves
    .command("fork <name> [new-name]")
    .description("copy a game, to try the other door")
    .option("--step <n>", "copy it as it stood after this step", wholeNumber(Number.MAX_SAFE_INTEGER, 0))
    .action(async (name: string, newName: string | undefined, _, command: Command) =>
      (await record()).fork(name, newName, flagsOf(command)),
    );
  program
    .command("journal <name>")
    .description("the story so far, with the known map")
    .addOption(new Option("--format <name>", "Markdown (default) or one HTML page").choices(["md", "html"]))
    .option("--out <file>", "write it to a file")
    .action(async (name: string, _, command: Command) => (await record()).journal(name, flagsOf(command)));
  program
    .command("replay <name>")
    .description("watch a game again")
    .option("--verify", "only check that every step comes out as recorded")
    .action(async (name: string, _, command: Command) => (await record()).replay(name, flagsOf(command)));
  program
    .command("hall")
    .description("past runs, with their seeds")
    .action(async (_, command: Command) => (await record()).hall(flagsOf(command)));

  program
    .command("roll <what...>")
    .description("roll dice, such as 2d6+1, or a table, such as classic/b")
    .option("--times <n>", "how many rolls", wholeNumber(MOST_TIMES))
    .addOption(seed())
    .action(async (what: string[], _, command: Command) => (await reference()).roll(what.join(" "), flagsOf(command)));
  program
    .command("tables [id]")
    .description("list the tables, or show one")
    .action(async (id: string | undefined, _, command: Command) => (await reference()).tables(id, flagsOf(command)));
  program
    .command("bestiary [name...]")
    .description("list the monsters, or show one")
    .action(async (name: string[], _, command: Command) =>
      (await import("./commands/bestiary.ts")).bestiary(name.join(" "), flagsOf(command)),
    );
  program
    .command("fight <monsters...>")
    .description('run trial fights, such as "3 orcs, ogre"')
    .option("--times <n>", "how many fights (default 1000); one fight is narrated", wholeNumber(MOST_TIMES))
    .option("--open", "fight on open ground, with no walls and no morale")
    .addOption(level())
    .addOption(rules())
    .addOption(seed())
    .addOption(party())
    .action(async (monsters: string[], _, command: Command) =>
      (await trials()).fight(monsters.join(" "), flagsOf(command)),
    );
  program
    .command("threat [monsters...]")
    .description("measure Equivalent Hit Dice by trial fights")
    .option("--all", "measure every monster")
    .option("--source <name>", "with --all, only those of classic, oed or house")
    .addOption(threads())
    .addOption(seed())
    .action(async (names: string[], _, command: Command) =>
      (await import("./commands/threat.ts")).threat(names, flagsOf(command)),
    );
  withGameOptions(program.command("simulate").description("let the built-in player play whole games"))
    .option("--games <n>", "how many games (default 200)", wholeNumber(MOST_TIMES))
    .addOption(new Option("--player <name>", "reckless never rests, talks or flees").choices(["auto", "reckless"]))
    .addOption(threads())
    .action(async (_, command: Command) => (await import("./commands/simulate.ts")).simulateGames(flagsOf(command)));

  return program;
}
