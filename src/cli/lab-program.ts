import { type Command, Option } from "commander";
import { LIKELIHOODS } from "../dm/oracle.ts";
import type { Flags } from "./flags.ts";
import { flagsOf, wholeNumber, withGameOptions, withOptions } from "./options.ts";

const MOST_TIMES = 100_000;
const MOST_ROOMS = 10_000;
const DEEPEST = 100;

/** The action of a command whose words may come quoted or not. */
const onWords =
  (run: (words: string, flags: Flags) => Promise<void>) =>
  (words: string[], _: unknown, command: Command): Promise<void> =>
    run(words.join(" "), flagsOf(command));

function addDice(program: Command): void {
  const dice = (): Promise<typeof import("./commands/dice.ts")> => import("./commands/dice.ts");
  withOptions(program.command("roll <what...>"), "seed", "pack")
    .description("roll dice, such as 4d6kh3, or a table and all that it leads to")
    .option("--times <n>", "how many rolls", wholeNumber(MOST_TIMES))
    .action(onWords(async (what, flags) => (await dice()).roll(what, flags)));
  withOptions(program.command("odds <what...>"), "pack")
    .description("the exact odds of some dice, or of a table's rows")
    .action(onWords(async (what, flags) => (await dice()).odds(what, flags)));
  withOptions(program.command("ask <question...>"), "seed")
    .description("a yes-or-no oracle")
    .addOption(new Option("--odds <name>", "how likely a yes is (default even)").choices(LIKELIHOODS))
    .action(onWords(async (question, flags) => (await import("./commands/oracle.ts")).ask(question, flags)));
}

function addReference(program: Command): void {
  const reference = (): Promise<typeof import("./commands/reference.ts")> => import("./commands/reference.ts");
  withOptions(program.command("tables [id...]"), "pack")
    .description("list the tables, or show one")
    .action(onWords(async (id, flags) => (await reference()).tables(id, flags)));
  withOptions(program.command("bestiary [name...]"), "pack")
    .description("list the monsters, or show one")
    .action(onWords(async (name, flags) => (await import("./commands/bestiary.ts")).bestiary(name, flags)));
  for (const kind of ["spell", "item", "ruling"] as const) {
    withOptions(
      program.command(`${kind}s [name...]`),
      "pack",
      ...(kind === "ruling" ? (["rules", "asPrinted", "set"] as const) : []),
    )
      .description(`list the ${kind}s, or show one`)
      .action(onWords(async (name, flags) => (await reference()).shelf(kind, name, flags)));
  }
  withOptions(program.command("house-rules [name]"), "rules", "asPrinted", "set", "pack")
    .description("list the rules that --set can change, or show one or a group")
    .action(async (name: string | undefined, _, command: Command) =>
      (await reference()).houseRules(name, flagsOf(command)),
    );
  withOptions(program.command("search <words...>"), "pack")
    .description("find words in every table, monster, spell, item and ruling")
    .action(onWords(async (words, flags) => (await reference()).search(words, flags)));
}

function addTrials(program: Command): void {
  const byHand = (): Promise<typeof import("./commands/by-hand.ts")> => import("./commands/by-hand.ts");
  withOptions(program.command("fight <monsters...>"), "level", "rules", "set", "seed", "party", "pack")
    .description('run trial fights, such as "3 orcs, ogre"')
    .option("--times <n>", "how many fights (default 1000); one fight is narrated", wholeNumber(MOST_TIMES))
    .option("--open", "fight on open ground, with no walls and no morale")
    .addOption(new Option("--play", "play the fight by hand").conflicts(["times", "open"]))
    .action(
      onWords(async (monsters, flags) =>
        (flags.play ? (await byHand()).fight : (await import("./commands/trials.ts")).fight)(monsters, flags),
      ),
    );
  withGameOptions(program.command("walk <row...>"))
    .description('walk a trial party into one row, such as "Basic Dungeon 69"')
    .action(onWords(async (row, flags) => (await byHand()).walk(row, flags)));
  withOptions(program.command("threat [monsters...]"), "threads", "seed", "pack")
    .description("measure Equivalent Hit Dice by trial fights")
    .option("--all", "measure every monster")
    .option("--source <name>", "with --all, only those of classic, oed, house or a pack")
    .action(async (names: string[], _, command: Command) =>
      (await import("./commands/threat.ts")).threat(names, flagsOf(command)),
    );
  withOptions(withGameOptions(program.command("simulate")), "threads")
    .description("let the built-in player play whole games")
    .option("--games <n>", "how many games (default 200)", wholeNumber(MOST_TIMES))
    .addOption(new Option("--player <name>", "reckless never rests, talks or flees").choices(["auto", "reckless"]))
    .action(async (_, command: Command) => (await import("./commands/simulate.ts")).simulateGames(flagsOf(command)));
  withGameOptions(program.command("generate"))
    .description("prepare a whole keyed level")
    .option("--rooms <n>", "how many rooms (default 20)", wholeNumber(MOST_ROOMS))
    .option("--depth <n>", "how deep it lies (default 1)", wholeNumber(DEEPEST))
    .addOption(new Option("--format <name>", "(default text)").choices(["text", "md", "svg", "html", "uvtt", "json"]))
    .option("--players", "leave out the secrets")
    .option("--out <file>", "write it to a file")
    .action(async (_, command: Command) => (await import("./commands/generate.ts")).generate(flagsOf(command)));
}

function addHomebrew(program: Command): void {
  const packs = program.command("pack").description("make, check or import homebrew");
  packs
    .command("init <path>")
    .description("write a small working pack in a new folder")
    .action(async (path: string, _, command: Command) =>
      (await import("./commands/pack.ts")).init(path, flagsOf(command)),
    );
  withOptions(packs.command("check <path>"), "pack")
    .description("report every fault in a pack, with its file and line")
    .action(async (path: string, _, command: Command) =>
      (await import("./commands/pack.ts")).check(path, flagsOf(command)),
    );
  packs
    .command("import <path>")
    .description("read tables from text, Markdown, CSV, Foundry, Roll20 or Datasworn")
    .option("--out <path>", "write them as a pack")
    .option("--stock", "have them stock rooms in a game")
    .option("--weights", "read the numbers as weights, not rolls")
    .option("--dice <notation>", "the dice that the tables are rolled with")
    .option("--name <text>", "what to call a lone table, and how the ids begin")
    .action(async (path: string, _, command: Command) =>
      (await import("./commands/import.ts")).runImport(path, flagsOf(command)),
    );
}

/** The commands that try the rules out. None of them touches a save. */
export function addLabCommands(program: Command): void {
  for (const add of [addDice, addReference, addTrials, addHomebrew]) add(program);
}
