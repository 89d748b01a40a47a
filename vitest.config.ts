import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    // Nothing mocks a module, so test files can share one load of the data packs.
    isolate: false,
    // Whole games spread their time thinly, so inlining costs V8 more than it saves.
    execArgv: ["--no-turbo-inlining", "--import", new URL(".tools/typescript-hooks.mjs", import.meta.url).href],
    server: { deps: { external: [/\/src\/.*\.tsx?$/] } },
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
