import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addLabCommands } from "./lab-program.ts";
import { withLeanHeap } from "./lean-heap.ts";
import { actionsIn, flagsOf, wholeNumber, withGameOptions, withOptions } from "./options.ts";
import { printError } from "./output.ts";

// Each command's code is loaded only when it is called, so that rolling a die never waits for Ink or zod.
const inPlay = actionsIn(() => import("./commands/play.ts"));
const playing = (name: Parameters<typeof inPlay>[0]) =>
  function (this: Command): Promise<void> {
    return withLeanHeap(() => inPlay(name).call(this));
  };
const record = actionsIn(() => import("./commands/record.ts"));
const keys = actionsIn(() => import("./commands/keys.ts"));
const saving = actionsIn(() => import("./commands/saves.ts"));

function addSaveCommands(program: Command): void {
  const saves = program.command("saves").description("list, check, fork, export, import or delete saved games");
  saves.command("list").description("list saved games, latest first").action(saving("list"));
  saves.command("check [name]").description("see that a save, or every save, loads whole").action(saving("check"));
  saves
    .command("fork <name> [new-name]")
    .description("copy a game, to try the other door")
    .option("--step <n>", "copy it as it stood after this step", wholeNumber(Number.MAX_SAFE_INTEGER, 0))
    .option("--referee", "let the copy be undone and overruled")
    .action(saving("fork"));
  saves
    .command("export <name> [file]")
    .description("put the whole of a game in one file")
    .option("--out <file>", "the same as giving the file")
    .action(saving("exportSave"));
  saves
    .command("import <file> [new-name]")
    .description("add an exported game to the saves")
    .option("--name <text>", "the same as giving the new name")
    .action(saving("importSave"));
  saves
    .command("delete <name>")
    .description("delete a game for good")
    .option("-y, --yes", "do not ask first")
    .action(saving("deleteSave"));
}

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

  // The title screen is a hidden default command, so that a mistyped command is still reported as one.
  withOptions(withGameOptions(program.command("title", { isDefault: true, hidden: true })), "depth")
    .argument("[unknown...]")
    .action(async (unknown: string[], _, command: Command) => {
      const known = program.commands.map((other) => other.name()).filter((name) => name !== "title");
      if (unknown[0] !== undefined)
        command.error(`There is no command ${JSON.stringify(unknown[0])}. Choose from: ${known.join(", ")}.`);
      await withLeanHeap(async () => (await import("./commands/play.ts")).title(flagsOf(command)));
    });

  withOptions(withGameOptions(program.command("new [name]").description("start a game")), "depth", "rooms")
    .option("--own-dice", "roll the heroes' dice yourself")
    .option("--referee", "allow undoing and overruling, and mark the game")
    .option("--prepared", "play the level that generate makes with the same seed and flags")
    .action(playing("startNew"));
  program.command("resume [name]").description("go back into a game, or the latest").action(playing("resume"));
  addSaveCommands(program);
  program
    .command("journal <name>")
    .description("the story so far, with the known map")
    .addOption(new Option("--format <name>", "Markdown (default) or one HTML page").choices(["md", "html"]))
    .option("--out <file>", "write it to a file")
    .option("--short", "tell only the turning points")
    .option("--rolls", "show the dice behind each passage")
    .option("--search <words>", "only the passages that mention these")
    .addOption(new Option("--secrets", "once the game is over, list its secret rolls").conflicts(["format", "out"]))
    .action(record("journal"));
  program
    .command("replay <name>")
    .description("watch a game again")
    .option("--verify", "only check that every step comes out as recorded")
    .action(record("replay"));
  program.command("hall").description("past runs, with their seeds").action(record("hall"));
  program.command("keys").description("list the screen's keys, and say how to change them").action(keys("keys"));

  withGameOptions(program.command("lab").description("try any rule, with no game and no save")).action(playing("lab"));
  addLabCommands(program);

  return program;
}
