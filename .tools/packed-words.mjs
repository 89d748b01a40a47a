// An esbuild plugin for the dictionary. It comes as 77,000 statements, which take 60 MB to run, so it is bundled as
// text that is searched when a word is asked for. Tests hold this to the library's own answers.
import { createRequire } from "node:module";
import { basename } from "node:path";

const tableIn = (file) => createRequire(import.meta.url)(`wink-lexicon/src/${file}`);
const asJson = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** A word's number only finds its list of senses, so words that share a list can share a number. */
const senseLists = () => [...new Set(tableIn("wn-word-senses.js"))];

function words() {
  const senses = tableIn("wn-word-senses.js");
  const numbers = new Map(senseLists().map((list, number) => [list, number]));
  const pages = {};
  for (const [word, index] of Object.entries(tableIn("wn-words.js"))) {
    const page = word.slice(0, 2);
    pages[page] = `${pages[page] ?? ""};${word}=${numbers.get(senses[index])}`;
  }
  return `const pages = ${asJson(pages)};
    module.exports = new Proxy({}, { get(_, word) {
      const after = pages[word.slice(0, 2)]?.split(";" + word + "=")[1];
      return after === undefined ? undefined : Number.parseInt(after, 10);
    } });`;
}

function contentsOf(file) {
  if (file === "wn-words.js") return words();
  if (file === "wn-word-senses.js") return `module.exports = ${asJson(senseLists())};`;
  return `module.exports = Object.setPrototypeOf(${asJson(tableIn(file))}, null);`;
}

export const packedWords = {
  name: "packed-words",
  setup(bundler) {
    bundler.onLoad({ filter: /wink-lexicon[\\/]src[\\/]wn-/ }, ({ path }) => ({
      contents: contentsOf(basename(path)),
    }));
  },
};
