import { type Command, Option } from "commander";
import {
  formatOption,
  inputCommand,
  jobsOption,
  langOption,
  messagesOption,
  outputOption,
  timeoutOption,
} from "../shared/options.js";
import type { SolveCommandOptions } from "./run.js";

export function register(program: Command): void {
  inputCommand(program, "solve")
    .description("print each chart's ending, or the reasoning that leads to it")
    .option("--explain", "give every step as a sentence, with the cells it settles and rests on")
    .addOption(new Option("--key-steps", "explain, with routine moves folded together").implies({ explain: true }))
    .addOption(langOption())
    .addOption(messagesOption())
    .addOption(timeoutOption())
    .addOption(formatOption(["text", "json"]))
    .addOption(jobsOption())
    .addOption(outputOption())
    .action(async (paths: string[], options: SolveCommandOptions) => {
      await (await import("./run.js")).runSolve(paths, options);
    });
}
