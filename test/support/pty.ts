import { createRequire } from "node:module";

/** node-pty is optional, because it needs a compiler. */
export const pty = (() => {
  try {
    return createRequire(import.meta.url)("node-pty");
  } catch {
    return undefined;
  }
})();
