import { loadYoga, type Yoga } from "yoga-layout/load";

// Ink's layout engine waits for its WebAssembly as it is imported, which a bundle that V8 can cache may not do.
// The build gives Ink this module in its place, and the screen does the waiting.
let engine: Yoga | undefined;

export const layoutLoaded = loadYoga().then((loaded) => {
  engine = loaded;
});

export { engine as default };
