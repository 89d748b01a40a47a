import type { Row } from "../../content/schema/tables.ts";
import { findTable } from "../../content/table-names.ts";
import { seedFrom } from "../../dice/seed.ts";
import { openStream } from "../../dice/stream.ts";
import { ChainRoller, chainLines } from "../../lab/chain.ts";
import { tableOddsLines } from "../../lab/odds.ts";
import { rowOdds } from "../../lab/tables.ts";
import { setupFrom } from "../../play/setup.ts";
import type { Flags } from "../flags.ts";
import { contentFor } from "../home.ts";
import { chartStyle, printAll, printJson } from "../output.ts";

export async function rollTable(what: string, flags: Flags): Promise<void> {
  const content = await contentFor(flags);
  const { bonus, unique, times = 1 } = flags;
  const tables = [...(what === "" ? [] : [what]), ...(flags.table ?? [])].map((name) => findTable(content, name));
  const seed = seedFrom(flags.seed);
  const roller = new ChainRoller(content, setupFrom(content, { ...flags, seed }), openStream(seed, "roller"));
  const spent = unique ? new Set<Row>() : undefined;
  const results = tables.flatMap((table) =>
    Array.from({ length: times }, () => ({ table, result: roller.roll(table, bonus, spent) })),
  );
  if (flags.json) printJson({ results: results.map(({ table, result }) => ({ ...result, table: table.id })) });
  else
    printAll(
      results.flatMap(({ table, result }, index) => [
        ...(tables.length > 1 && index % times === 0 ? [`${table.name}:`] : []),
        ...chainLines(table, result, bonus),
      ]),
    );
}

export async function tableOdds(what: string, flags: Flags): Promise<void> {
  const table = findTable(await contentFor(flags), what);
  if (flags.json) printJson({ outcomes: rowOdds(table) });
  else printAll(tableOddsLines(table, ...chartStyle(flags)));
}
