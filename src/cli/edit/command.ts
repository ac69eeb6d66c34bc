import type { Command } from "commander";
import { inputCommand, outputOption } from "../shared/options.js";
import type { EditOptions } from "./run.js";

export function register(program: Command): void {
  inputCommand(program, "edit", "optional")
    .description("write one offline page on which to set charts, starting from these or from an empty board")
    .addOption(outputOption("the HTML file to write"))
    .action(async (paths: string[], options: EditOptions) => {
      await (await import("./run.js")).runEdit(paths, options);
    });
}
