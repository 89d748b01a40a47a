// Makes the saves in test/fixtures for the format that the built game writes. Those of earlier formats are never remade.
// Usage: node .tools/fixtures.mjs [path of another build's underhaven.js]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const game = process.argv[2] ?? join(root, "dist/underhaven.js");
const saves = mkdtempSync(join(tmpdir(), "underhaven-"));
const MOST_STEPS = 45;

const taking =
  (kind) =>
  ({ choices }) =>
    choices.find((choice) => choice.kind === kind)?.id;
const MOMENTS = {
  exploring: { reached: ({ phase, view }) => phase === "explore" && view.rooms >= 2 },
  "mid-fight": { reached: ({ phase }) => phase === "fight", prefers: taking("fight") },
  "mid-decision": { reached: ({ phase }) => phase === "decision" },
  split: { reached: ({ view }) => view.groups.length > 1 },
  "in-town": {
    reached: ({ phase }) => phase === "town",
    prefers: (now) => now.step > 3 && (taking("leave")(now) ?? taking("home")(now)),
  },
  below: { reached: ({ view }) => view.depth === 2, prefers: taking("descend"), flags: ["--style", "swords"] },
  homebrew: { reached: ({ step }) => step === 3, flags: ["--pack", "docs/example-pack.yaml"] },
};

async function playUntil(name, seed, { reached, prefers, flags = [] }) {
  const run = (...args) => spawn(process.execPath, [game, ...args, "--json", "--saves", saves], { cwd: root });
  const child = run("new", name, "--seed", seed, ...flags);
  let now;
  for await (const line of createInterface({ input: child.stdout })) {
    now = JSON.parse(line);
    if (reached(now) || now.step === MOST_STEPS) break;
    child.stdin.write(`${prefers?.(now) || "auto"}\n`);
  }
  child.stdin.end();
  await once(child, "exit");
  if (reached(now)) return now;
  for (const ending of ["save.json", "save.json.bak"]) rmSync(join(saves, `${name}.${ending}`), { force: true });
  return undefined;
}

const expected = {};
for (const [name, moment] of Object.entries(MOMENTS)) {
  let now;
  for (let attempt = 1; !now; attempt++) now = await playUntil(name, `fixture-${attempt}`, moment);
  const { depth, rooms, rations, groups, heroes, map } = now.view;
  const party = heroes.map(({ id, hp, maxHp, level }) => ({ id, hp, maxHp, level }));
  expected[name] = { step: now.step, phase: now.phase, view: { depth, rooms, rations, groups, heroes: party, map } };
}

const { format } = JSON.parse(readFileSync(join(saves, "exploring.save.json"), "utf8"));
const folder = join(root, "test/fixtures", `format-${format}`);
if (existsSync(folder)) throw new Error(`${folder} is already there, and must stay as it is.`);
const needed = (path) => {
  const [, name, depth, step] = /([\w-]+)\.level-(\d+)-(\d+)\.json$/.exec(path) ?? [];
  if (!name) return !path.endsWith(".bak");
  return JSON.parse(readFileSync(join(saves, `${name}.save.json`), "utf8")).levels[depth] === Number(step);
};
cpSync(saves, folder, { recursive: true, filter: needed });
writeFileSync(join(folder, "expected.json"), `${JSON.stringify(expected, null, 1)}\n`);
rmSync(saves, { recursive: true });
