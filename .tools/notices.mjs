// The licences of the packages that the build bundles, which must travel with their code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  // A package with no licence file has the text, or a pointer to it, at the end of its README.
  const readme = readdirSync(folder).find((file) => /^readme/i.test(file));
  const fromReadme = () =>
    /^#*\s*licen[cs]e\b[\s\S]*/im.exec(readme ? readFileSync(join(folder, readme), "utf8") : "")?.[0];
  const texts = files.length > 0 ? files.map((file) => readFileSync(join(folder, file), "utf8")) : [fromReadme() ?? ""];
  return [`${name} ${version} (${license})`, ...texts].join("\n\n").trim();
}

/** An esbuild plugin that notes each package bundled, and afterwards gives all their notices as one text. */
export function notices() {
  const folders = new Set();
  return {
    plugin: {
      name: "notices",
      setup: (bundler) =>
        bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
          folders.add(PACKAGE.exec(path.replaceAll("\\", "/"))[0]);
        }),
    },
    text: () => `${[...new Set([...folders].map(noticeOf))].sort().join(`\n\n${"-".repeat(79)}\n\n`)}\n`,
  };
}
