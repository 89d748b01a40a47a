// Lets Node itself load the source for tests. Through Vitest's own loader every imported name is a getter, and whole
// games take half as long again.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  const [, loader] = /\.(tsx?)$/.exec(url) ?? [];
  if (!loader) return nextLoad(url, context);
  const { transform } = await import("esbuild");
  const sourcefile = fileURLToPath(url);
  const options = {
    loader,
    sourcefile,
    jsx: "automatic",
    target: "node20",
    sourcemap: "inline",
    supported: { "import-attributes": true },
  };
  return { format: "module", shortCircuit: true, source: (await transform(readFileSync(sourcefile), options)).code };
}
