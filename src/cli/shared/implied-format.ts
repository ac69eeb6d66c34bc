import { extname } from "node:path";
import type { Command } from "commander";

const FORMAT_OF_EXTENSION: Readonly<Record<string, string>> = {
  ".csv": "csv",
  ".html": "html",
  ".json": "json",
  ".md": "markdown",
  ".xml": "junit",
};

/** Without `--format`, the name of the `-o` file chooses among the command's formats. */
export function implyFormat(command: Command): void {
  if (command.getOptionValueSource("format") !== "default") return;
  const format = FORMAT_OF_EXTENSION[extname(command.getOptionValue("output") ?? "").toLowerCase()];
  const choices = command.options.find(({ long }) => long === "--format")?.argChoices;
  if (choices?.includes(format)) command.setOptionValue("format", format);
}
