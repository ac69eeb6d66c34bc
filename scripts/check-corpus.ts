// Holds Skerry to a corpus of published charts. Exits with 1 if any part fails.
import { Command, Option } from "commander";
import { timeoutOption, wholeNumber } from "../src/cli/shared/options.js";
import { checkFormats } from "./corpus/formats.js";
import { checkGrader } from "./corpus/grader.js";
import { checkRepair } from "./corpus/repair.js";
import { reportReplay } from "./corpus/replay.js";
import { checkSecondSolver, checkSolver } from "./corpus/solvers.js";
import { runScript } from "./support/script.js";

const PARTS = {
  solver: checkSolver,
  formats: checkFormats,
  "second-solver": checkSecondSolver,
  grader: checkGrader,
  replay: reportReplay,
  repair: checkRepair,
};

interface Options {
  readonly corpus: string;
  readonly only: readonly (keyof typeof PARTS)[];
  readonly timeout: number;
  readonly every: number;
}

const command = new Command("npm run check:corpus --")
  .requiredOption("--corpus <folder>", "the corpus")
  .addOption(
    new Option("--only <parts...>", "the parts to run").choices(Object.keys(PARTS)).default(["solver", "formats"]),
  )
  .option("--vectors <file>", "formats: test vectors to read")
  .option("--scale", "formats: also time reading at one and at ten times the corpus")
  .addOption(timeoutOption())
  .option("--list", "replay: list the moves that no named technique justifies")
  .option("--every <n>", "repair: take only every Nth draft", wholeNumber(1), 1);

await runScript(command, async (options: Options) => options.only.map((part) => PARTS[part](options)).every(Boolean));
