import type { Command } from "commander";
import { formatOption, jobsOption, outputOption, timeoutOption } from "../shared/options.js";
import type { DiffOptions } from "./run.js";

const EXAMPLES = `
Examples:
  skerry diff old.pack.json new.pack.json
  git show main:charts/daily.pack.json | skerry diff - charts/daily.pack.json --format markdown`;

export function register(program: Command): void {
  program
    .command("diff")
    .description("say which charts were added, removed, changed or moved, and how grades shifted (exit code 1 if any)")
    .argument("<old>", "a pack, another file of charts, a folder, or - for standard input")
    .argument("<new>", "its later version")
    .option("--family <family>", "the family, where the input does not say")
    .addOption(formatOption(["text", "json", "markdown"]))
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .addHelpText("after", EXAMPLES)
    .action(async (old: string, now: string, options: DiffOptions) => {
      await (await import("./run.js")).runDiff(old, now, options);
    });
}
