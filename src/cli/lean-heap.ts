import { setFlagsFromString } from "node:v8";

/**
 * A key makes much garbage and keeps little, and no one part of it is hot. So a growing nursery, inlining and a second
 * compiling of Ink's layout engine cost memory and save no time. They are put back afterwards, since bytecode that is saved under other flags is refused at the next start.
 */
export async function withLeanHeap(run: () => Promise<void>): Promise<void> {
  setFlagsFromString("--semi-space-growth-factor=1 --no-turbo-inlining --no-wasm-tier-up --no-wasm-dynamic-tiering");
  try {
    await run();
  } finally {
    setFlagsFromString("--semi-space-growth-factor=2 --turbo-inlining --wasm-tier-up --wasm-dynamic-tiering");
  }
}
