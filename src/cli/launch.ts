// Where the installed command starts. A thread that is searching hears no signal, so the command gets a thread of its
// own, and this one only waits for its end or for Ctrl-C. No other code need make room for an interruption.
import { rmSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { LastWord } from "./shared/last-word.js";
import { EXIT_CODES } from "./shared/outcome.js";
import { fail, note } from "./shared/terminal.js";

let interrupted = false;
const lastWord: LastWord = {};

const argv = process.argv.slice(2);
const command = new Worker(new URL("command.js", import.meta.url), { argv, stdout: true, stderr: true });
command.on("message", (word: LastWord) => Object.assign(lastWord, word));
command.on("error", ({ message }) => fail(message));
command.on("exit", (code) => {
  const { draft, farewell } = lastWord;
  if (draft) rmSync(draft, { force: true });
  if (interrupted) note(farewell ? `Interrupted. ${farewell}` : "Interrupted.");
  process.exit(interrupted ? EXIT_CODES.interrupted : code);
});
process.on("SIGINT", () => {
  interrupted = true;
  command.terminate();
});
