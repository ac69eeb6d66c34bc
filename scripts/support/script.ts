import type { Command } from "commander";
import { SkerryError } from "../../src/model/problem.js";

/** Parses the command line and runs `main`, which says whether all is well. Bad input gets a sentence. */
export async function runScript<Options>(
  command: Command,
  main: (options: Options) => Promise<boolean>,
): Promise<void> {
  try {
    process.exitCode = (await main(command.parse().opts() as Options)) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    command.error(`error: ${error.message}`, { exitCode: 2 });
  }
}
