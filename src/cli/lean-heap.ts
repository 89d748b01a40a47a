import { setFlagsFromString } from "node:v8";

/**
 * A key makes much garbage and keeps little, so V8's nursery and its inlining cost memory and save no time. They are put
 * back afterwards, since bytecode that is saved under other flags is refused at the next start.
 */
export async function withLeanHeap(run: () => Promise<void>): Promise<void> {
  setFlagsFromString("--semi-space-growth-factor=1 --no-turbo-inlining");
  try {
    await run();
  } finally {
    setFlagsFromString("--semi-space-growth-factor=2 --turbo-inlining");
  }
}
