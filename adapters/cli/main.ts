#!/usr/bin/env node
import { CommanderError } from "commander";
import { ConfigError, messageOf, NewerFormat, UsageError } from "../../src/index.js";
import { EXIT } from "./exit-codes.js";
import { buildProgram } from "./program.js";

// `akinator … | head` closes the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? EXIT.ok : EXIT.failed),
);

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  } else {
    process.stderr.write(`${messageOf(error)}\n`);
    process.exitCode = [ConfigError, UsageError, NewerFormat].some((kind) => error instanceof kind)
      ? EXIT.usage
      : EXIT.failed;
  }
}

// A request that was given up on may still hold a socket. Once the output is out, nothing is left to wait for.
setImmediate(() => process.stdout.write("", () => process.exit()));
