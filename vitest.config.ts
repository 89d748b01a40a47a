import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const QUICK = /test\/(base|dice|rules|traits|campaign|growth|way|export|import)\//;

/** Quick files go last, so that no core is left waiting for a long one. */
class SlowFoldersFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted(
      (a, b) => Number(QUICK.test(a.moduleId)) - Number(QUICK.test(b.moduleId)) || a.moduleId.localeCompare(b.moduleId),
    );
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // Nothing mocks a module, so test files can share one load of the data packs.
    isolate: false,
    // Whole games spread their time thinly, so inlining costs V8 more than it saves.
    execArgv: ["--no-turbo-inlining", "--import", new URL(".tools/typescript-hooks.mjs", import.meta.url).href],
    server: { deps: { external: [/\/src\/.*\.tsx?$/] } },
    // The game uses no network, and reading certificates would treble the time that each run of Node takes to start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    sequence: { sequencer: SlowFoldersFirst },
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
