import { type Command, Option } from "commander";
import { jobsOption, outputOption } from "../shared/options.js";
import type { BuildCommandOptions } from "./pack.js";

const NOTES = `
A pack keeps every chart that it has, and only what is empty or rejected is filled. If the recipe would drop or
change a stored chart, nothing is written and the exit code is 1. To start afresh, delete the pack.`;

export function register(program: Command): void {
  program
    .command("build")
    .description("make or extend the packs that recipes describe: NAME.recipe.json gives NAME.pack.json beside it")
    .argument("<recipe...>", "recipe files, or folders of them")
    .addOption(
      new Option("--check", "generate and write nothing, and fail if a build would change a pack").conflicts("force"),
    )
    .option("--force", "drop or change the stored charts that stand in the recipe's way, and no others")
    .option("--regrade", "stamp the stored charts with today's grader, and say which grades moved")
    .option("--index", "make index.json in the packs' folder; one that is there already is always kept up to date")
    .addOption(jobsOption())
    .addOption(outputOption("for one recipe, the pack's file"))
    .addHelpText("after", NOTES)
    .action(async (paths: string[], options: BuildCommandOptions) => {
      await (await import("./run.js")).runBuild(paths, options);
    });
}
