// Measures the built package against every speed target. Exits with 1 if any answer is wrong.
import { availableParallelism, cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { positiveNumber, wholeNumber } from "../src/cli/shared/options.js";
import { Bench, type BenchOptions } from "./bench/bench.js";
import { benchGeneration, benchGrading } from "./bench/library.js";
import { benchLimits, benchScale } from "./bench/limits.js";
import { benchStart, benchThreads } from "./bench/process.js";
import { benchOrientations, benchSolver } from "./bench/solver.js";
import { loadBuiltLibrary } from "./support/built.js";
import { DEFAULT_CORPUS } from "./support/corpus.js";
import { DEFAULT_REFEREE } from "./support/referee.js";
import { runScript } from "./support/script.js";

const SECTIONS: Readonly<Record<string, (bench: Bench) => void | Promise<void>>> = {
  solver: benchSolver,
  orientations: benchOrientations,
  generation: benchGeneration,
  grading: benchGrading,
  threads: benchThreads,
  start: benchStart,
  limits: benchLimits,
  scale: benchScale,
};
const NAMES = Object.keys(SECTIONS);

function parseSections(text: string): string[] {
  const names = text.split(",");
  if (names.every((name) => NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`The sections are ${NAMES.join(", ")}.`);
}

const command = new Command("npm run bench --")
  .option("--only <sections>", "the sections to run, with commas between", parseSections, NAMES)
  .option("--corpus <folder>", "the corpus", DEFAULT_CORPUS)
  .option("--referee <module>", "the referee", DEFAULT_REFEREE)
  .option("--peer <command>", "another solver, which reads charts and prints verdicts a line at a time")
  .option("--timeout <seconds>", "the time limit for each chart", positiveNumber, 10)
  .option("--sample <percent>", "do only this share of the work, for a rough look", wholeNumber(1, 100), 100);

await runScript(command, async (options: BenchOptions & { only: string[] }) => {
  const bench = new Bench(options, await loadBuiltLibrary());
  console.log(`${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, Node ${process.version}`);
  if (options.sample < 100) console.log(`This is a ${options.sample}% sample, so it shows no target to be met.`);
  for (const name of options.only) await SECTIONS[name](bench);
  return bench.conclude();
});
