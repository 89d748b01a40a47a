import type { Command } from "commander";
import { flagsOf, wholeNumber } from "./options.ts";

type Optional = string | undefined;

const load = (): Promise<typeof import("./commands/saves.ts")> => import("./commands/saves.ts");

export function addSaveCommands(program: Command): void {
  const saves = program.command("saves").description("list, check, fork, export, import or delete saved games");
  saves
    .command("list")
    .description("list saved games, latest first")
    .action(async (_, command: Command) => (await load()).list(flagsOf(command)));
  saves
    .command("check [name]")
    .description("see that a save, or every save, loads whole")
    .action(async (name: Optional, _, command: Command) => (await load()).check(name, flagsOf(command)));
  saves
    .command("fork <name> [new-name]")
    .description("copy a game, to try the other door")
    .option("--step <n>", "copy it as it stood after this step", wholeNumber(Number.MAX_SAFE_INTEGER, 0))
    .action(async (name: string, newName: Optional, _, command: Command) =>
      (await load()).fork(name, newName, flagsOf(command)),
    );
  saves
    .command("export <name> [file]")
    .description("put the whole of a game in one file")
    .option("--out <file>", "the same as giving the file")
    .action(async (name: string, file: Optional, _, command: Command) =>
      (await load()).exportSave(name, file, flagsOf(command)),
    );
  saves
    .command("import <file> [new-name]")
    .description("add an exported game to the saves")
    .option("--name <text>", "the same as giving the new name")
    .action(async (file: string, newName: Optional, _, command: Command) =>
      (await load()).importSave(file, newName, flagsOf(command)),
    );
  saves
    .command("delete <name>")
    .description("delete a game for good")
    .option("-y, --yes", "do not ask first")
    .action(async (name: string, _, command: Command) => (await load()).deleteSave(name, flagsOf(command)));
}
