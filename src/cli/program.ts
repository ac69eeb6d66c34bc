import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { SkerryError } from "../model/problem.js";
import { packagePath } from "../node/paths.js";
import { COMMANDS } from "./commands.js";
import { withAdvice } from "./shared/advice.js";
import { implyFormat } from "./shared/options.js";
import { recordOutcome, takeExitCode } from "./shared/outcome.js";
import { writeOutput } from "./shared/output.js";
import { fail, note } from "./shared/terminal.js";

const EXIT_CODES_HELP = `
Exit codes:
  0    all is well
  1    a chart or pack failed, or a request could not be met
  2    wrong usage or unreadable input
  3    nothing failed, but something was left undecided
  130  interrupted`;

/** Runs one command line, and gives its exit code. */
export async function runCommand(args: readonly string[]): Promise<number> {
  const manifest: { description: string; version: string } = JSON.parse(
    readFileSync(packagePath("package.json"), "utf8"),
  );
  let help = "";
  const program = new Command("skerry")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => (help += text), outputError: (message) => note(message.trimEnd()) })
    .hook("preAction", (_, command) => implyFormat(command))
    .addHelpText("after", EXIT_CODES_HELP);
  for (const register of COMMANDS) register(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    reportError(error);
  }
  // Commander would not notice a failed write.
  if (help) await writeOutput(help).catch(reportError);
  return takeExitCode();
}

export function reportError(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has had its say already.
    recordOutcome(error.exitCode === 0 ? "ok" : "usage");
  } else if (error instanceof SkerryError) {
    fail(withAdvice(error), error.code === "worker-failed" ? "failed" : "usage");
  } else if (error instanceof Error && process.env.SKERRY_DEBUG) {
    fail(error.message);
    note(...(error.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line)));
  } else {
    const cause = error instanceof Error ? error.message : String(error);
    fail(`Skerry met a fault of its own: ${cause}. Set SKERRY_DEBUG=1 to see where.`);
  }
}
