import { type Command, InvalidArgumentError } from "commander";
import { CHANGES } from "../../model/pack.js";
import type { Change } from "../../pack/diff.js";
import { formatOption, jobsOption, outputOption, timeoutOption } from "../shared/options.js";
import type { DiffOptions } from "./run.js";

const EXAMPLES = `
Examples:
  skerry diff old.pack.json new.pack.json
  skerry diff shipped/charts charts --fail-on changed,removed
  git show main:charts/daily.pack.json | skerry diff - charts/daily.pack.json --format markdown`;

export function register(program: Command): void {
  program
    .command("diff")
    .description("say which charts were added, removed, changed or moved, and how grades shifted (exit code 1 if any)")
    .argument("<old>", "a pack, another file of charts, a folder, or - for standard input")
    .argument("<new>", "its later version")
    .option(
      "--fail-on <changes>",
      `exit code 1 only for these of ${CHANGES.join(", ")}, with commas between`,
      parseChanges,
    )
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

function parseChanges(text: string, earlier: readonly Change[] = []): Change[] {
  const changes = text.split(",").map((word) => {
    const change = CHANGES.find((name) => name === word.trim().toLowerCase());
    if (!change) throw new InvalidArgumentError(`"${word}" is no change. Choose from ${CHANGES.join(", ")}.`);
    return change;
  });
  return [...earlier, ...changes];
}
