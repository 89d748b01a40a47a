import { setFlagsFromString } from "node:v8";

const LEAN =
  "--semi-space-growth-factor=1 --heap-growing-percent=30 --no-turbo-inlining --no-wasm-tier-up --no-wasm-dynamic-tiering";
const USUAL =
  "--semi-space-growth-factor=2 --heap-growing-percent=0 --turbo-inlining --wasm-tier-up --wasm-dynamic-tiering";

/**
 * A key makes much garbage and keeps little, and no one part of it is hot. So a growing heap, inlining and a second
 * compiling of Ink's layout engine cost memory and save no time. The flags are put back afterwards, since bytecode that
 * is saved under others is refused at the next start.
 */
export async function withLeanHeap(run: () => Promise<void>): Promise<void> {
  setFlagsFromString(LEAN);
  try {
    await run();
  } finally {
    setFlagsFromString(USUAL);
  }
}
