// Bundles the game into dist/, and compiles the built-in packs to JSON, which loads fifty times faster than YAML.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { notices } from "./notices.mjs";
import { oneScript } from "./one-script.mjs";
import { packedWords } from "./packed-words.mjs";
import { setApart } from "./set-apart.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

const shared = { absWorkingDir: root, outdir: dist, bundle: true, platform: "node", target: "node20", format: "cjs" };

rmSync(dist, { recursive: true, force: true });
// Node starts CommonJS sooner than a module.
mkdirSync(dist);
writeFileSync(join(dist, "package.json"), '{ "type": "commonjs" }\n');
const bundled = notices();
const apart = await setApart({ ...shared, plugins: [bundled.plugin, packedWords] });
await build({
  ...shared,
  entryPoints: {
    underhaven: "src/cli/launcher.ts",
    "lab-worker": "src/cli/lab-worker.ts",
    loader: "src/rules/load-packs.ts",
  },
  plugins: [apart, bundled.plugin],
});
chmodSync(join(dist, "underhaven.js"), 0o755);

// One function, which the launcher calls. Its modules still run only when they are first imported.
const { outputFiles } = await build({
  ...shared,
  ...oneScript(apart, bundled.plugin),
  entryPoints: { game: "src/cli/main.ts" },
  write: false,
});
// In ASCII it needs no decoding. esbuild leaves other characters only in patterns and comments.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(join(dist, "game.js"), outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped));

writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), bundled.text());

const loader = join(dist, "loader.js");
const { compile, loadPacks, packJsonSchema } = await import(pathToFileURL(loader).href);
rmSync(loader);
writeFileSync(join(dist, "content.jsonl"), compile(loadPacks(join(root, "data"))).replace(/[\u0080-\uffff]/g, escaped));

const rehearsal = spawnSync(process.execPath, [join(root, ".tools/rehearse.mjs")], {
  encoding: "utf8",
  timeout: 60_000,
});
if (rehearsal.status !== 0)
  console.error(`No bytecode was saved, so the game will start more slowly.\n${rehearsal.stderr}`);

// Written last: its date tells ready.mjs that the whole build finished.
writeFileSync(join(dist, "pack.schema.json"), JSON.stringify(packJsonSchema()));
