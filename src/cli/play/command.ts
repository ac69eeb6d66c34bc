import type { Command } from "commander";
import { inputCommand, jobsOption, outputOption, timeoutOption } from "../shared/options.js";
import type { PlayOptions } from "./run.js";

export function register(program: Command): void {
  inputCommand(program, "play", "optional")
    .description("write one offline page on which to play the charts, or with no input the shipped library")
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption("the HTML file to write"))
    .action(async (paths: string[], options: PlayOptions) => {
      await (await import("./run.js")).runPlay(paths, options);
    });
}
