// Bundles the game into dist/, and compiles the built-in packs to JSON, which loads fifty times faster than YAML.
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

// Ink imports React's developer tools, which are not installed and never used.
const withoutDevtools = {
  name: "without-devtools",
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: "stub" }));
    bundler.onLoad({ filter: /./, namespace: "stub" }, () => ({ contents: "export default {}" }));
  },
};

const shared = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  define: { "process.env.NODE_ENV": '"production"' },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  plugins: [withoutDevtools],
};

rmSync(dist, { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: { underhaven: "src/cli/main.ts", "lab-worker": "src/cli/lab-worker.ts" },
  splitting: true,
  minifySyntax: true,
});
chmodSync(join(dist, "underhaven.js"), 0o755);

await build({ ...shared, entryPoints: { loader: "src/content/load.ts" } });
const loader = join(dist, "loader.js");
const { loadPacks, packJsonSchema } = await import(pathToFileURL(loader).href);
rmSync(loader);
writeFileSync(join(dist, "pack.schema.json"), JSON.stringify(packJsonSchema()));
// Written last: its date tells ready.mjs that the whole build finished.
writeFileSync(join(dist, "content.json"), JSON.stringify(loadPacks(join(root, "data"))));
