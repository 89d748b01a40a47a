// How a program that uses Ink is bundled into one script, whose bytecode V8 can save. No library's source is changed.
import { isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";

const own = (path) => fileURLToPath(new URL(`../src/ui/${path}`, import.meta.url));
const [TEXT, STYLED_TEXT] = [own("text.ts"), own("terminal/styled-text.ts")];

/** Ink loads these only for React's developer tools. */
const UNUSED = ["react-devtools-core", "ws"];

const modulesMadeBy = (bundler, namespace, contentsFor) =>
  bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: contentsFor(path), resolveDir: own(".") }));

/** Ink waits as it loads, so the bundle must be a module. A script cannot import, so it requires Node's own instead. */
const requireBuiltins = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      if (!isBuiltin(path) && !UNUSED.includes(path)) return undefined;
      return kind === "require-call" ? { external: true } : { path, namespace: "required" };
    });
    modulesMadeBy(bundler, "required", (path) => `module.exports = require(${JSON.stringify(path)});`);
  },
};

/** Two of Ink's libraries are reached through the game's own shortcuts, which give the same answers sooner. */
const shortcuts = {
  name: "shortcuts",
  setup(bundler) {
    bundler.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, ({ importer }) =>
      importer === STYLED_TEXT ? undefined : { path: STYLED_TEXT },
    );
    bundler.onResolve({ filter: /^string-width$/ }, ({ importer, namespace }) =>
      namespace === "later" ? undefined : { path: "string-width", namespace: importer === TEXT ? "later" : "shortcut" },
    );
    modulesMadeBy(bundler, "shortcut", () => 'export { widthOf as default } from "./text.ts";');
    bundler.onResolve({ filter: /^(?:slice-ansi|cli-truncate)$/ }, ({ path, importer }) =>
      /node_modules[\\/]ink[\\/]build/.test(importer) ? { path, namespace: "later" } : undefined,
    );
    // These build Unicode tables as they load, which only wide or overflowing text needs.
    modulesMadeBy(bundler, "later", (path) => `export default (...all) => require("${path}").default(...all);`);
  },
};

/** Options for esbuild. The script is one function, to be called with `require` and its own folder. */
export const oneScript = (...plugins) => ({
  format: "esm",
  banner: { js: '(async function (require, __dirname) { "use strict";' },
  footer: { js: "})" },
  // Given `fetch`, Ink's layout engine starts a whole HTTP client to read its WebAssembly out of a string.
  define: { "process.env.NODE_ENV": '"production"', "import.meta.url": '""', fetch: "undefined" },
  minifySyntax: true,
  minifyWhitespace: true,
  plugins: [...plugins, requireBuiltins, shortcuts],
});
