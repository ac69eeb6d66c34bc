// Compares each solver's verdicts and solutions with those that the corpus records.
import { solveIndependently } from "../../src/chart/solve-independently.js";
import { runSkerry } from "../support/built.js";
import {
  type Answer,
  CORPUS_FILES,
  type CorpusFile,
  corpusPath,
  faultIn,
  isDecided,
  readCorpus,
} from "../support/corpus.js";

type Verdict = Answer & { readonly problems?: readonly { code: string }[] };

/** Leaves room for a slow machine. The benchmark holds the solver to the stricter counts. */
const MOST_UNDECIDED: Readonly<Record<CorpusFile, number>> = { nurikabe: 12, pairs: 0, sashikabe: 0, drafts: 10 };

function checkFile(corpus: string, file: CorpusFile, answers: readonly Verdict[], mostUndecided: number): boolean {
  const charts = readCorpus(corpus, file);
  if (answers.length !== charts.length) {
    console.log(`${file}: ${answers.length} verdicts for ${charts.length} charts`);
    return false;
  }
  const faults = charts.flatMap((chart, index) =>
    answers[index].problems?.some(({ code }) => code === "solver-fault")
      ? `${chart.id}: the solver was caught in a fault`
      : (faultIn(answers[index], chart) ?? []),
  );
  const undecided = charts.filter((_, index) => !isDecided(answers[index])).map(({ id }) => id);
  console.log(`${file}: ${charts.length - undecided.length} of ${charts.length} decided, ${faults.length} wrong`);
  for (const fault of faults) console.log(`  ${fault}`);
  if (undecided.length > 0) console.log(`  undecided: ${undecided.join(" ")}`);
  return faults.length === 0 && undecided.length <= mostUndecided;
}

/** By way of the built `verify`. */
export function checkSolver({ corpus }: { corpus: string }): boolean {
  return CORPUS_FILES.map((file) => {
    const { stdout, stderr } = runSkerry("verify", corpusPath(corpus, file), "--format", "json");
    process.stderr.write(stderr);
    return checkFile(corpus, file, stdout ? JSON.parse(stdout).charts : [], MOST_UNDECIDED[file]);
  }).every(Boolean);
}

export function checkSecondSolver({ corpus, timeout }: { corpus: string; timeout: number }): boolean {
  return CORPUS_FILES.map((file) => {
    const answers = readCorpus(corpus, file).map(({ puzzle }) =>
      solveIndependently(puzzle, { timeoutSeconds: timeout }),
    );
    return checkFile(corpus, file, answers, Infinity);
  }).every(Boolean);
}
