// How a program that uses Ink is bundled into one script, whose bytecode V8 can save. No library's source is changed.
import { createRequire, isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";

const own = (path) => fileURLToPath(new URL(`../src/ui/${path}`, import.meta.url));
const [TEXT, STYLED_TEXT] = [own("text.ts"), own("terminal/styled-text.ts")];

/** Ink loads these only for React's developer tools. */
const UNUSED = ["react-devtools-core", "ws"];
/** Modules that are slow to load and that the screen never calls, with the functions that the bundle uses. */
const ON_DEMAND = { "node:child_process": ["spawn", "execFileSync"], "node:readline": ["createInterface"] };
const REACT = ["react", "react/jsx-runtime"];

const modulesMadeBy = (bundler, namespace, contentsFor) =>
  bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: contentsFor(path), resolveDir: own(".") }));

const require = createRequire(import.meta.url);

/**
 * A CommonJS module as an ES one. Left to itself, esbuild copies all of its exports, as getters, for each importer.
 * A name that nothing imports is dropped from the bundle, and so is never read.
 */
function namedExportsOf(path) {
  const names = UNUSED.includes(path) ? [] : Object.keys(require(path)).filter((name) => /^[a-zA-Z]\w*$/.test(name));
  return [
    `const whole = require(${JSON.stringify(path)}); export default whole;`,
    ...names.map(
      (name, n) => `const _${n} = /* @__PURE__ */ Reflect.get(whole, "${name}"); export { _${n} as ${name} };`,
    ),
  ].join("\n");
}

/** Ink waits as it loads, so the bundle must be a module. A script cannot import, so it requires Node's own instead. */
const requireBuiltins = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, namespace }) => {
      if (Object.hasOwn(ON_DEMAND, path) && namespace !== "on-demand") return { path, namespace: "on-demand" };
      const external = isBuiltin(path) || UNUSED.includes(path);
      if (kind === "require-call") return external ? { external } : undefined;
      return external || REACT.includes(path) ? { path, namespace: "required" } : undefined;
    });
    modulesMadeBy(bundler, "required", namedExportsOf);
    modulesMadeBy(bundler, "on-demand", (path) =>
      ON_DEMAND[path]
        .map((name) => `export const ${name} = (...all) => require("${path}").${name}(...all);`)
        .join("\n"),
    );
  },
};

/** Some of Ink's libraries are reached through shortcuts, which give the same answers sooner. */
const shortcuts = {
  name: "shortcuts",
  setup(bundler) {
    bundler.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, ({ importer }) =>
      importer === STYLED_TEXT ? undefined : { path: STYLED_TEXT },
    );
    bundler.onResolve({ filter: /^assert$/ }, ({ importer }) =>
      /node_modules[\\/]signal-exit/.test(importer) ? { path: "assert", namespace: "assertion" } : undefined,
    );
    modulesMadeBy(
      bundler,
      "assertion",
      () => 'export const equal = (a, b, why) => a === b || require("assert").equal(a, b, why);',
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

/** Libraries make a segmenter as they load, which reads Unicode tables that only wide text needs. */
const LATE_SEGMENTER = `class LateSegmenter {
  constructor(...options) { this.options = options; }
  segment(text) { return (this.made ??= new Intl.Segmenter(...this.options)).segment(text); }
}`;

/** Options for esbuild. The script is one function, to be called with `require` and its own folder. */
export const oneScript = (...plugins) => ({
  format: "esm",
  banner: { js: `(async function (require, __dirname) { "use strict"; ${LATE_SEGMENTER}` },
  footer: { js: "})" },
  // Given `fetch`, Ink's layout engine starts a whole HTTP client to read its WebAssembly out of a string.
  define: {
    "process.env.NODE_ENV": '"production"',
    "import.meta.url": '""',
    fetch: "undefined",
    "Intl.Segmenter": "LateSegmenter",
  },
  minifySyntax: true,
  minifyWhitespace: true,
  plugins: [...plugins, shortcuts, requireBuiltins],
});
