import type { Command } from "commander";
import { lockOption } from "../shared/lock.js";
import { formatOption, inputCommand, jobsOption, outputOption, timeoutOption, wholeNumber } from "../shared/options.js";
import type { InspectCommandOptions } from "./run.js";

const EXAMPLES = `
Examples:
  skerry inspect draft.txt --family nurikabe --open --watch
  skerry inspect draft.txt --family pairs --suggest --lock r1c1`;

export function register(program: Command): void {
  inputCommand(program, "inspect")
    .description("show what each draft already settles")
    .option("--open", "more clues may follow")
    .option("--max-count <n>", "stop counting endings here (default: 1000)", wholeNumber(1))
    .option("--suggest", "offer the single edits that leave the least open")
    .addOption(lockOption())
    .option("--no-steps", "text: leave out the steps")
    .option("--watch", "show a fresh view each time a file is saved, until Ctrl-C")
    .addOption(timeoutOption())
    .addOption(formatOption(["text", "json"]))
    .addOption(jobsOption())
    .addOption(outputOption())
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], options: InspectCommandOptions) => {
      await (await import("./run.js")).runInspect(paths, options);
    });
}
