// Runs the second solver alone on each corpus file, and compares its verdicts and solutions with the recorded ones.
import { Command } from "commander";
import { solveIndependently } from "../src/chart/solve-independently.js";
import { timeoutOption } from "../src/cli/shared/options.js";
import { CORPUS_FILES, type CorpusFile, faultIn, isDecided, readCorpus } from "./support/corpus.js";
import { runScript } from "./support/script.js";

interface Options {
  readonly corpus: string;
  readonly timeout: number;
}

function checkFile(file: CorpusFile, { corpus, timeout }: Options): boolean {
  const runs = readCorpus(corpus, file).map((chart) => ({
    chart,
    answer: solveIndependently(chart.puzzle, { timeoutSeconds: timeout }),
  }));
  const faults = runs.flatMap(({ chart, answer }) => faultIn(answer, chart) ?? []);
  const open = runs.filter(({ answer }) => !isDecided(answer)).map(({ chart }) => chart.id);
  console.log(`${file}: ${runs.length - open.length} of ${runs.length} decided, ${faults.length} wrong`);
  for (const fault of faults) console.log(`  ${fault}`);
  if (open.length > 0) console.log(`  undecided: ${open.join(" ")}`);
  return faults.length === 0;
}

await runScript(
  new Command("npm run check:second-solver --")
    .requiredOption("--corpus <folder>", "the corpus")
    .addOption(timeoutOption()),
  async (options: Options) => CORPUS_FILES.map((file) => checkFile(file, options)).every(Boolean),
);
