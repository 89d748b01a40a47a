import { causeOf } from "../base/file-errors.ts";
import { report } from "./output.ts";
import { buildProgram } from "./program.ts";

// A reader such as `head` closing the pipe is not a failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : report(new Error(`Cannot write the output: ${causeOf(error)}.`))),
);

buildProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = report(error);
  });
