#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// Runs the bundle from the bytecode that the build saved, which spares most of the time that starting takes.
// Under another version of Node, V8 refuses the bytecode and compiles the source as usual.
const filename = join(__dirname, "game.js");

function savedBytecode(): Buffer | undefined {
  try {
    return readFileSync(`${filename}.cache`);
  } catch {
    return undefined;
  }
}

/** The build keeps hold of it, to save its bytecode once it has run. */
export const game = new Script(readFileSync(filename, "latin1"), { filename, cachedData: savedBytecode() });
game.runInThisContext()(require, __dirname);
