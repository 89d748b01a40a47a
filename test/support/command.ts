import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const GAME = fileURLToPath(new URL("../../dist/underhaven.js", import.meta.url));

/** Runs the built game as a script would. */
export function underhaven(args, { input = "", saves = "" } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [GAME, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { ...process.env, UNDERHAVEN_SAVES: saves },
  });
  const objects = () =>
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, objects, json: () => JSON.parse(stdout) };
}
