// Where the installed command starts. A thread that is searching hears no signal, so the command gets a thread of its
// own, and this one only waits for its end or for Ctrl-C. No other code need make room for an interruption.
import { rmSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { EXIT_CODES } from "./shared/outcome.js";
import { fail, note } from "./shared/terminal.js";

let interrupted = false;
/** The temporary file that the command began last. */
let draft: string | undefined;

const argv = process.argv.slice(2);
const command = new Worker(new URL("command.js", import.meta.url), { argv, stdout: true, stderr: true });
command.on("message", (path: string) => {
  draft = path;
});
command.on("error", ({ message }) => fail(message));
command.on("exit", (code) => {
  if (draft) rmSync(draft, { force: true });
  if (interrupted) note("Interrupted.");
  process.exit(interrupted ? EXIT_CODES.interrupted : code);
});
process.on("SIGINT", () => {
  interrupted = true;
  command.terminate();
});
