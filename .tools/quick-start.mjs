// An esbuild plugin that takes out what Ink and its libraries do as they load, and the game has no use for.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Each builds Unicode tables as it loads. They are needed only for wide text, or when Ink draws for itself. */
const ON_FIRST_CALL = {
  "string-width": ["default"],
  "slice-ansi": ["default"],
  "@alcalzone/ansi-tokenize": ["styledCharsFromTokens", "styledCharsToString", "tokenize"],
};

const loadingOnFirstCall = (name, file) =>
  ON_FIRST_CALL[name]
    .map(
      (each, at) =>
        `const call${at} = (...all) => require(${JSON.stringify(file)}).${each}(...all); export { call${at} as ${each} };`,
    )
    .join("\n");

export const quickStart = (root) => ({
  name: "quick-start",
  setup(bundler) {
    // A script whose bytecode is saved cannot wait as it loads, as these two do: for developer tools and WebAssembly.
    bundler.onLoad({ filter: /ink[\\/]build[\\/]reconciler\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace("await import('./devtools.js');", "")
        .replace("await loadPackageJson()", "{}"),
    }));
    bundler.onResolve({ filter: /^yoga-layout$/ }, () => ({ path: join(root, "src/ui/yoga.ts") }));

    // Given the chance, Yoga starts a whole HTTP client to read the WebAssembly out of a string.
    bundler.initialOptions.define.fetch = "undefined";

    // Wrapping measures each word, and the game's own measure is quick for nearly all of them.
    bundler.onLoad({ filter: /wrap-ansi[\\/]index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        "import stringWidth from 'string-width';",
        `import { widthOf as stringWidth } from ${JSON.stringify(join(root, "src/ui/text.ts"))};`,
      ),
    }));
    const filter = new RegExp(`^(${Object.keys(ON_FIRST_CALL).join("|")})$`);
    // Each is looked for from its importer, since pnpm puts only the project's own dependencies at the root.
    bundler.onResolve({ filter }, async ({ path: name, kind, resolveDir, pluginData }) => {
      if (pluginData === "real") return undefined;
      const { path, errors } = await bundler.resolve(name, { kind, resolveDir, pluginData: "real" });
      return { path, errors, namespace: "later", pluginData: name };
    });
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path, pluginData: name }) => ({
      contents: loadingOnFirstCall(name, path),
      resolveDir: root,
    }));
  },
});
