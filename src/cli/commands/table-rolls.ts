import { seedFrom } from "../../dice/seed.ts";
import { openStream } from "../../dice/stream.ts";
import { ChainRoller, chainLines } from "../../lab/chain.ts";
import { tableOddsLines } from "../../lab/odds.ts";
import { findTable, rowOdds } from "../../lab/tables.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { chartStyle, printAll, printJson } from "../output.ts";

export async function rollTable(what: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const table = findTable(content, what);
  const seed = seedFrom(flags.seed);
  const roller = new ChainRoller(content, setupFrom(content, { ...flags, seed }), openStream(seed, "roller"));
  const results = Array.from({ length: flags.times ?? 1 }, () => roller.roll(table));
  if (flags.json) printJson({ results });
  else printAll(results.flatMap((result) => chainLines(table, result)));
}

export async function tableOdds(what: string, flags: Flags): Promise<void> {
  const table = findTable(await contentFor(flags), what);
  if (flags.json) printJson({ outcomes: rowOdds(table) });
  else printAll(tableOddsLines(table, ...chartStyle(flags)));
}
