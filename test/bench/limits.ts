// Times the refusal of files and dice that are past a limit, or as large as is allowed and wrong at the very end.
// Usage: npm run bench:limits

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SMALL } from "./size.ts";
import { medianOf, timedCommand } from "./timed-command.ts";

const RUNS = SMALL ? 1 : 3;
const folder = mkdtempSync(join(tmpdir(), "underhaven-"));
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

function given(verb, name, text) {
  writeFileSync(join(folder, name), text);
  return ["pack", verb, join(folder, name)];
}

const words = "dust and old bones ".repeat(24);
const bomb = `a0: &a0 [x, x]\n${lines(12, (level) => `a${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`)}`;
const table = (id, rows, row) =>
  `  - id: mine/${id}\n    name: T\n    dice: 1d${rows}\n    rows:\n${lines(rows, row)}\n`;
const circle = table("last", 1, () => '      - {on: 1, label: "{{mine/last}}"}');
const byHand = (count) => lines(count, (id) => table(`t${id}`, 1000, (at) => `      - { on: ${at + 1}, label: Dust }`));
const imported = (id) => table(`t${id}`, 10_000, (at) => `      - {on: ${at + 1}, label: "${words.slice(0, 400)}"}`);
const tables = (row) => lines(3, (id) => `Table ${id}\n\n${lines(7000, row)}\n`);

const CASES = {
  "A million dice": ["roll", "1000000d6"],
  "Odds that would take too long": ["odds", "9999d9999"],
  "Import: an 11 MB file": given("import", "big.txt", "x".repeat(11 << 20)),
  "Import: an alias bomb": given("import", "bomb.yaml", bomb),
  "Import: 10 MB of brackets": given("import", "deep.json", "[".repeat(10_000_000)),
  "Import: 10 MB of text, too many rows": given(
    "import",
    "rows.txt",
    tables((at) => `${at + 1}. ${words}`),
  ),
  "Import: 10 MB of CSV, too many rows": given(
    "import",
    "rows.csv",
    lines(21_000, (at) => `${at + 1},${words}`),
  ),
  "Pack: an alias bomb": given("check", "pack-bomb.yaml", `shared:\n${bomb.replace(/^/gm, "  ")}`),
  "Pack: a cyclic table": given("check", "circle.yaml", `tables:\n${circle}`),
  "Pack: too much YAML": given("check", "long.yaml", `tables:\n${byHand(200)}`),
  "Pack: a cyclic table after 9 MB of imported rows": given(
    "check",
    "wide.yaml",
    `tables:\n${lines(2, imported)}${circle}`,
  ),
  "Pack: a cyclic table after 14,000 rows by hand": given("check", "full.yaml", `tables:\n${byHand(14)}${circle}`),
};

try {
  console.log("| Refused | Wall ms | Peak RSS MB |\n|---|--:|--:|");
  for (const [name, args] of Object.entries(CASES).slice(0, SMALL ? 3 : undefined)) {
    const runs = Array.from({ length: RUNS }, () => timedCommand(args));
    if (runs[0].status !== 2) throw new Error(`"${name}" was not refused: ${runs[0].stderr}`);
    console.log(`| ${name} | ${medianOf(runs, "wall")} | ${medianOf(runs, "rss")} |`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
