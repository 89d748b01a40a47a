// Makes a checkout runnable: installs and builds when something is missing or stale, and otherwise does nothing.
// It runs before any package is installed, so it uses Node alone. Standard output is left to the game.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

function changedAt(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(join(root, path)).map((entry) => changedAt(join(path, entry))));
}

function run(message, command) {
  console.error(message);
  return spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

function mustRun(message, command) {
  if (run(message, command)) return;
  console.error(`Set-up stopped because "${command}" failed. Fix what it reported above, then try again.`);
  process.exit(1);
}

function canOpenTerminals() {
  try {
    createRequire(import.meta.url)("node-pty");
    return true;
  } catch {
    return false;
  }
}

// npm and pnpm each leave their own record of an install.
const installedAt = Math.max(...["node_modules/.package-lock.json", "node_modules/.modules.yaml"].map(changedAt));
const installed = existsSync(join(root, "node_modules/esbuild")) && installedAt >= changedAt("package-lock.json");
// Install scripts are skipped because the only one that matters compiles node-pty, which playing does not need.
if (!installed) mustRun("Installing packages...", "npm ci --include=dev --ignore-scripts --no-audit --no-fund");

const sources = ["src", "data", ".tools", "package.json", "package-lock.json"];
if (changedAt("dist/pack.schema.json") < Math.max(...sources.map(changedAt))) {
  mustRun("Building Underhaven...", "node .tools/build.mjs");
}

if (process.argv.includes("--for-tests") && !canOpenTerminals()) {
  const built = run("Compiling node-pty for the real-terminal tests...", "npm rebuild node-pty");
  if (!built) console.error("node-pty did not compile, so the real-terminal tests will be skipped.");
}
