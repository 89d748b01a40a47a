// Runs one script from test/bench. Node 20 cannot run TypeScript, so it is bundled first.
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const [name] = process.argv.splice(2, 1);
// Two folders below the root, like the sources, so that their relative paths to data/ and dist/ still hold.
const outfile = join(root, "node_modules/.bench", `${name}.mjs`);

await build({
  entryPoints: [join(root, "test/bench", `${name}.ts`)],
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
await import(pathToFileURL(outfile).href);
