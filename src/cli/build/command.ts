import { type Command, Option } from "commander";
import { jobsOption, outputOption } from "../shared/options.js";
import type { BuildCommandOptions } from "./options.js";

export function register(program: Command): void {
  program
    .command("build")
    .description("make the packs that recipes describe: NAME.recipe.json gives NAME.pack.json beside it")
    .argument("<recipe...>", "recipe files, or folders of them")
    .addOption(new Option("--check", "write nothing, and fail if a pack on disk differs").conflicts("force"))
    .option("--force", "replace a pack even if another version of the generator made it")
    .option("--index", "make index.json in the packs' folder; one that is there already is always kept up to date")
    .addOption(jobsOption())
    .addOption(outputOption("for one recipe, the pack's file"))
    .action(async (paths: string[], options: BuildCommandOptions) => {
      await (await import("./run.js")).runBuild(paths, options);
    });
}
