import type { Command } from "commander";
import { formatOption, inputCommand, jobsOption, outputOption, timeoutOption } from "../shared/options.js";
import type { ReportCommandOptions } from "./run.js";

const EXAMPLES = `
Examples:
  skerry report charts --summary
  skerry report book.pack.json --filter "grade>=hard" --sort -score
  skerry report book.pack.json --format html -o report.html
  skerry report voyage.pack.json --times monday.csv --times friday.csv`;

export function register(program: Command): void {
  inputCommand(program, "report")
    .description("grade every chart, and show how difficulty is spread over each pack and shelf")
    .addOption(formatOption(["table", "csv", "json", "markdown", "html"]))
    .option("--sort <columns>", "order by these columns, such as shelf,-score (- for highest first)")
    .option(
      "--filter <condition>",
      'list only the charts that meet it, such as "score>=20" or grade=easy,medium; may be repeated',
      (condition: string, earlier: string[] = []) => [...earlier, condition],
    )
    .option("--columns <columns>", "show these columns, such as id,grade,score, or all")
    .option("--summary", "show only the packs and shelves")
    .option(
      "--times <file>",
      "add par times from a CSV with player, seconds, and fingerprint or id; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addOption(outputOption())
    .addHelpText("after", EXAMPLES)
    .action(async (paths: string[], options: ReportCommandOptions) => {
      await (await import("./run.js")).runReport(paths, options);
    });
}
