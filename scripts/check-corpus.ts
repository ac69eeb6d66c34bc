// Runs the built `verify` on each corpus file, and compares its verdicts and solutions with the recorded ones.
import { Command } from "commander";
import { runSkerry } from "./support/built.js";
import {
  type Answer,
  CORPUS_FILES,
  type CorpusFile,
  corpusPath,
  faultIn,
  isDecided,
  readCorpus,
} from "./support/corpus.js";
import { runScript } from "./support/script.js";

/** Leaves room for a slow machine. The benchmark holds the solver to the stricter counts. */
const MAX_UNDECIDED: Readonly<Record<CorpusFile, number>> = { nurikabe: 12, pairs: 0, sashikabe: 0, drafts: 10 };

function checkFile(corpus: string, file: CorpusFile): boolean {
  const charts = readCorpus(corpus, file);
  const run = runSkerry("verify", corpusPath(corpus, file), "--format", "json");
  process.stderr.write(run.stderr);
  const answers: (Answer & { problems: { code: string }[] })[] = run.stdout ? JSON.parse(run.stdout).charts : [];
  if (answers.length !== charts.length) {
    console.log(`${file}: ${answers.length} verdicts for ${charts.length} charts`);
    return false;
  }
  const faults = charts.flatMap((chart, index) =>
    answers[index].problems.some(({ code }) => code === "solver-fault")
      ? `${chart.id}: the solver was caught in a fault`
      : (faultIn(answers[index], chart) ?? []),
  );
  const undecided = charts.filter((_, index) => !isDecided(answers[index])).map(({ id }) => id);
  console.log(`${file}: ${charts.length - undecided.length} of ${charts.length} decided, ${faults.length} wrong`);
  for (const line of [...faults, ...undecided.map((id) => `${id}: undecided`)]) console.log(`  ${line}`);
  return faults.length === 0 && undecided.length <= MAX_UNDECIDED[file];
}

await runScript(
  new Command("npm run check:corpus --").requiredOption("--corpus <folder>", "the corpus"),
  async ({ corpus }: { corpus: string }) => CORPUS_FILES.map((file) => checkFile(corpus, file)).every(Boolean),
);
