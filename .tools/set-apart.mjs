// An esbuild plugin that keeps large libraries out of the game's one script, which is read and hashed at each start.
// Each module listed here is bundled to a file of its own, and loaded when one of its functions is first called.
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";

const MODULES = [
  "src/base/encodings.ts",
  "src/base/ascii.ts",
  "src/base/word-forms.ts",
  "src/export/level/png.ts",
  "src/lab/examples.ts",
  "src/import/cells/markdown-text.ts",
];

async function standInFor(module, options) {
  const name = basename(module, ".ts");
  const { metafile } = await build({ ...options, entryPoints: { [name]: module }, minify: true, metafile: true });
  // A second copy of the game's own code would have classes that `instanceof` does not know.
  const own = Object.keys(metafile.inputs).find((input) => input !== module && !input.includes("node_modules/"));
  if (own) throw new Error(`${module} is set apart, so it may import only packages, and not ${own}.`);
  return Object.keys(createRequire(import.meta.url)(join(options.outdir, `${name}.js`)))
    .map((each) => `export const ${each} = (...all) => require("./${name}.js").${each}(...all);`)
    .join("\n");
}

export async function setApart(options) {
  const standIns = new Map();
  for (const module of MODULES) standIns.set(join(options.absWorkingDir, module), await standInFor(module, options));
  return {
    name: "set-apart",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        standIns.has(path) ? { contents: standIns.get(path) } : undefined,
      );
      bundler.onResolve({ filter: /^\.\/[\w-]+\.js$/ }, ({ importer }) =>
        standIns.has(importer) ? { external: true } : undefined,
      );
    },
  };
}
