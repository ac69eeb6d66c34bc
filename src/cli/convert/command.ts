import { type Command, Option } from "commander";
import { CHART_FORMATS } from "../../formats/names.js";
import { inputCommand, jobsOption, outputOption, timeoutOption } from "../shared/options.js";
import type { ConvertOptions } from "./run.js";

export function register(program: Command): void {
  inputCommand(program, "convert")
    .description("write charts in another format, or several inputs as one pack")
    .addOption(new Option("--to <format>", "the format to write").choices(CHART_FORMATS).makeOptionMandatory())
    .option("--complete", "add each chart's solution and current grade")
    .option("--with-hints", "add each chart's path: its solve as data, for a front end with no solver")
    .option("--no-solutions", "for players: leave out every answer and path, and the seed")
    .option("--id <id>", "the pack's id")
    .option("--title <title>", "the pack's title")
    .addOption(
      new Option("--by-date <folder>", "write each day of a calendar as a pack, YYYY-MM-DD.json").conflicts("output"),
    )
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .action(async (paths: string[], options: ConvertOptions) => {
      await (await import("./run.js")).runConvert(paths, options);
    });
}
