import { inAscii } from "../../base/ascii.ts";
import { InputError } from "../../base/input-error.ts";
import { forPlayers } from "../../export/level/for-players.ts";
import { COARSEST_GRID, pixelsPerGrid } from "../../export/level/uvtt.ts";
import { formatOfFile, LEVEL_WRITERS, type LevelFormat } from "../../export/level/writers.ts";
import { prepareLevel } from "../../lab/prepare/prepare-level.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { writeOut } from "../out-file.ts";
import { printError } from "../output.ts";

const isFormat = (name: string): name is LevelFormat => Object.hasOwn(LEVEL_WRITERS, name);

function formatFor({ format, json, out }: Flags): LevelFormat {
  if (json && format !== undefined && format !== "json" && format !== "uvtt")
    throw new InputError(`--json and --format ${format} ask for different things. Give one of them.`);
  const chosen = format ?? (json ? "json" : out === undefined ? "text" : formatOfFile(out));
  if (chosen !== undefined && isFormat(chosen)) return chosen;
  const formats = Object.keys(LEVEL_WRITERS).join(", ");
  throw new InputError(`"${format ?? out}" does not say which format to write. Add --format with one of: ${formats}.`);
}

export async function generate(flags: Flags): Promise<void> {
  const format = formatFor(flags);
  const content = await contentFor(flags);
  const setup = setupFrom(content, flags);
  const level = prepareLevel(content, setup, flags);
  const written = LEVEL_WRITERS[format](flags.players ? forPlayers(level) : level);
  // Markup is left alone, where folding a wide "<" to a plain one would undo its escaping.
  const text = flags.ascii && format === "text" ? inAscii(written) : written;
  if (flags.out === undefined) process.stdout.write(text);
  else writeOut(flags.out, text, flags);
  if (format === "uvtt" && pixelsPerGrid(level) < COARSEST_GRID)
    printError(
      `Warning: this map is so large that it has ${pixelsPerGrid(level)} pixels a square, and Foundry needs ${COARSEST_GRID}. Ask for fewer rooms.`,
    );
  // These two do not carry their seed, and without it the key to go with them could never be made.
  if (flags.seed === undefined && (flags.players || format === "uvtt"))
    printError(`For the key to this level, generate it again with --seed ${setup.seed}`);
}
