import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addLabCommands } from "./lab-program.ts";
import { flagsOf, withGameOptions } from "./options.ts";
import { printError } from "./output.ts";
import { addSaveCommands } from "./saves-program.ts";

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
  const playing = (): Promise<typeof import("./commands/play.ts")> => import("./commands/play.ts");
  const record = (): Promise<typeof import("./commands/record.ts")> => import("./commands/record.ts");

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
  addSaveCommands(program);
  program
    .command("journal <name>")
    .description("the story so far, with the known map")
    .addOption(new Option("--format <name>", "Markdown (default) or one HTML page").choices(["md", "html"]))
    .option("--out <file>", "write it to a file")
    .addOption(new Option("--secrets", "once the game is over, list its secret rolls").conflicts(["format", "out"]))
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
    .command("keys")
    .description("list the screen's keys, and say how to change them")
    .action(async (_, command: Command) => (await import("./commands/keys.ts")).keys(flagsOf(command)));

  withGameOptions(program.command("lab").description("try any rule, with no game and no save")).action(
    async (_, command: Command) => (await playing()).lab(flagsOf(command)),
  );
  addLabCommands(program);

  return program;
}
