import type { Command } from "commander";
import { formatOption, inputCommand, jobsOption, outputOption, shardOption, timeoutOption } from "../shared/options.js";
import type { VerifyCommandOptions } from "./run.js";

export function register(program: Command): void {
  inputCommand(program, "verify")
    .description("say whether each chart has exactly one solution, and check what it and its pack claim")
    .addOption(timeoutOption())
    .option("--independent", "have a second solver confirm each verdict")
    .option("--strict", "fail on any warning, such as a chart in two packs or a file that was passed over")
    .addOption(formatOption(["text", "json", "junit", "github"]))
    .option("-q, --quiet", "in text, leave out the charts that are ok")
    .addOption(shardOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .action(async (paths: string[], options: VerifyCommandOptions) => {
      await (await import("./run.js")).runVerify(paths, options);
    });
}
