import type { Command } from "commander";
import { inputCommand, jobsOption, langOption, messagesOption, timeoutOption } from "../shared/options.js";
import type { HintOptions } from "./run.js";

const EXAMPLE = `
Each record has "marks", one string a row: # for sea, . for land, ? for unmarked. Each gets one line of JSON.
From -, each line is answered as soon as it ends:
  echo '{"id":1,"family":"nurikabe","rows":["1 . 1"],"marks":["???"]}' | skerry hint -`;

export function register(program: Command): void {
  inputCommand(program, "hint")
    .description("for each player's board, give its mistakes, whether it is solved, and the next hint")
    .addOption(langOption())
    .addOption(messagesOption())
    .addOption(timeoutOption())
    .addOption(jobsOption())
    .addHelpText("after", EXAMPLE)
    .action(async (paths: string[], options: HintOptions) => {
      await (await import("./run.js")).runHint(paths, options);
    });
}
