import { reportError, runCommand } from "./program.js";
import { EXIT_CODES, takeExitCode } from "./shared/outcome.js";
import { noteInterruption } from "./shared/terminal.js";

// Should the command never come to its end, that is no success.
process.exitCode = EXIT_CODES.failed;
process.on("SIGINT", () => {
  noteInterruption();
  process.exit(EXIT_CODES.interrupted);
});
process.on("uncaughtException", (error) => {
  reportError(error);
  process.exit(takeExitCode());
});
// `writeOutput` deals with a failed write. Unheard, the stream's own report of it would be an uncaught exception.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

runCommand(process.argv.slice(2)).then(async (code) => {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  // Left to end by itself, Node would first wait for V8 to optimise code that will never run again.
  process.exit(code);
});
