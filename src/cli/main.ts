#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../dice/input-error.ts";
import { printError } from "./output.ts";
import { buildProgram } from "./program.ts";

const WRONG_CALL = 2;

// A reader such as `head` closing the pipe is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else {
    printError((error as Error).message);
    process.exitCode = error instanceof InputError ? WRONG_CALL : 1;
  }
}
