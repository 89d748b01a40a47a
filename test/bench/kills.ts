// Kills games at random moments, over JSON lines and on the screen. Usage: npm run kills -- [times each]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { killAtRandom } from "../support/kills.ts";
import { content } from "./built.ts";

for (const frontEnd of ["json", "screen"]) {
  const saves = mkdtempSync(join(tmpdir(), "underhaven-"));
  const { kills, steps, lost, damaged } = await killAtRandom(content, saves, Number(process.argv[2] ?? 500), frontEnd);
  console.log(`${frontEnd}: ${kills} kills in ${steps} steps; ${lost} lost a shown step, ${damaged} damaged a save`);
  if (lost + damaged > 0) process.exitCode = 1;
  else rmSync(saves, { recursive: true });
}
