import { type Command, Option } from "commander";
import { LIKELIHOODS } from "../dm/oracle.ts";
import type { Flags } from "./flags.ts";
import { actionsIn, flagsOf, signedNumber, wholeNumber, withGameOptions, withOptions } from "./options.ts";

const MOST_TIMES = 100_000;
const dice = actionsIn(() => import("./commands/dice.ts"));
const reference = actionsIn(() => import("./commands/reference.ts"));
const byHand = actionsIn(() => import("./commands/by-hand.ts"));
const trials = actionsIn(() => import("./commands/trials.ts"));
const simulating = actionsIn(() => import("./commands/simulate.ts"));
const generating = actionsIn(() => import("./commands/generate.ts"));
const homebrew = actionsIn(() => import("./commands/pack.ts"));
const importing = actionsIn(() => import("./commands/import.ts"));

function addDice(program: Command): void {
  withOptions(program.command("roll [what...]"), "seed", "pack", "table")
    .description("roll dice, such as 4d6kh3, or a table and all that it leads to")
    .option("--times <n>", "how many rolls", wholeNumber(MOST_TIMES))
    .option("--bonus <n>", "add to each roll on a table; past either end is the end row", signedNumber(MOST_TIMES))
    .option("--unique", "never give the same row of a table twice")
    .action(dice("roll"));
  withOptions(program.command("odds <what...>"), "pack")
    .description(`the exact odds of a table's rows, or of dice: "2d6", "2d6 at least 8" or "2d6 vs 1d12"`)
    .action(dice("odds"));
  withOptions(program.command("ask <question...>"), "seed")
    .description("a yes-or-no oracle, which answers a who, what or why with a prompt")
    .option("--from <save>", "answer from what is settled in a saved game")
    .addOption(new Option("--odds <name>", "how likely a yes is (default even)").choices(LIKELIHOODS))
    .action(dice("ask"));
}

function addReference(program: Command): void {
  withOptions(program.command("tables [id...]"), "pack", "yaml")
    .description("list the tables, or show one")
    .action(reference("tables"));
  withOptions(program.command("bestiary [name...]"), "pack", "yaml")
    .description("list the monsters, or show one")
    .action(reference("bestiary"));
  for (const kind of ["spell", "item", "talent", "thing", "plan", "ruling"] as const) {
    const ofRules = kind === "ruling" ? (["rules", "asPrinted", "set"] as const) : (["yaml"] as const);
    withOptions(program.command(`${kind}s [name...]`), "pack", ...ofRules)
      .description(`list the ${kind}s, or show one`)
      .action(reference("shelf", kind));
  }
  withOptions(program.command("house-rules [name]"), "rules", "difficulty", "asPrinted", "set", "pack", "yaml")
    .description("list the rules that --set can change, or show one or a group")
    .action(reference("houseRules"));
  withOptions(program.command("search <words...>"), "pack")
    .description("find words in every table, monster, spell, item and ruling")
    .action(reference("search"));
}

function addTrials(program: Command): void {
  withOptions(program.command("fight <monsters...>"), "level", "rules", "set", "seed", "party", "pack", "player")
    .description('what a fight would cost, such as "3 orcs, ogre" or "2d4 goblins"')
    .addOption(
      new Option("--from <save>", "fight with a saved game's party, as it stands").conflicts([
        "party",
        "level",
        "play",
        "pack",
        "rules",
      ]),
    )
    .addOption(new Option("--fair", "find how many of the monster make a fair fight").conflicts("play"))
    .option("--times <n>", "how many fights (default 1000); one fight is narrated", wholeNumber(MOST_TIMES))
    .option("--open", "fight on open ground, with no walls and no morale")
    .addOption(new Option("--play", "play the fight by hand").conflicts(["times", "open"]))
    .action((_words, { play }: Flags, command: Command) => (play ? byHand : trials)("fight").call(command));
  withGameOptions(program.command("walk <row...>"))
    .description('walk a trial party into one row, such as "Basic Dungeon 69"')
    .action(byHand("walk"));
  withOptions(program.command("threat [monsters...]"), "threads", "seed", "pack")
    .description("measure Equivalent Hit Dice by trial fights")
    .option("--all", "measure every monster")
    .option("--source <name>", "with --all, only those of classic, oed, house or a pack")
    .action(async (names: string[], _, command: Command) =>
      (await import("./commands/threat.ts")).threat(names, flagsOf(command)),
    );
  withOptions(withGameOptions(program.command("simulate")), "depth", "threads", "player")
    .description("let the built-in player play whole games")
    .option("--games <n>", "how many games (default 200)", wholeNumber(MOST_TIMES))

    .action(simulating("simulateGames"));
  withOptions(withGameOptions(program.command("compare")), "depth", "threads", "player")
    .description("play the same seeds without and with the changes of --set and --pack")
    .option("--games <n>", "how many games on each side (default 200, or 2000 fights)", wholeNumber(MOST_TIMES))
    .option("--fight <monsters>", "compare this fight, in place of whole games")
    .action(simulating("compareGames"));
  withOptions(withGameOptions(program.command("generate")), "rooms", "depth")
    .description("prepare a whole keyed level")
    .addOption(new Option("--format <name>", "(default text)").choices(["text", "md", "svg", "html", "uvtt", "json"]))
    .option("--players", "leave out the secrets")
    .option("--out <file>", "write it to a file")
    .action(generating("generate"));
}

function addHomebrew(program: Command): void {
  const packs = program.command("pack").description("make, check or import homebrew");
  packs.command("init <path>").description("write a small working pack in a new folder").action(homebrew("init"));
  withOptions(packs.command("check <path>"), "pack")
    .description("report every fault in a pack, with its file and line")
    .action(homebrew("check"));
  packs
    .command("import <path>")
    .description("read tables from text, Markdown, CSV, Foundry, Roll20 or Datasworn")
    .option("--out <path>", "write them as a pack")
    .option("--stock", "have them stock rooms in a game")
    .option("--weights", "read the numbers as weights, not rolls")
    .option("--dice <notation>", "the dice that the tables are rolled with")
    .option("--name <text>", "what to call a lone table, and how the ids begin")
    .action(importing("runImport"));
}

/** The commands that try the rules out. None of them touches a save. */
export function addLabCommands(program: Command): void {
  for (const add of [addDice, addReference, addTrials, addHomebrew]) add(program);
}
