import type { Command } from "commander";
import { lockOption } from "../shared/lock.js";
import { inputCommand, jobsOption, outputOption, timeoutOption, wholeNumber } from "../shared/options.js";
import type { RepairCommandOptions } from "./run.js";

const MOST_ALTERNATIVES = 20;

export function register(program: Command): void {
  inputCommand(program, "repair")
    .description("make each chart unique with the fewest clue edits found, and write a pack")
    .addOption(lockOption())
    .option("--alternatives <n>", "how many other repairs to offer", wholeNumber(0, MOST_ALTERNATIVES), 2)
    .option("--pick <n>", "use alternative N, not the best repair", wholeNumber(1, MOST_ALTERNATIVES))
    .option("--max-edits <n>", "change at most this many cells of a chart", wholeNumber(1))
    .option("--ignore-solution", "let a repair change the stored solution")
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .action(async (paths: string[], options: RepairCommandOptions) => {
      await (await import("./run.js")).runRepair(paths, options);
    });
}
