// Measures the built package against every speed target. Exits with 1 if any answer is wrong.
import { availableParallelism, cpus } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { positiveNumber, wholeNumber } from "../src/cli/shared/options.js";
import { buildBaseline } from "./bench/baseline.js";
import { Bench, type BenchOptions } from "./bench/bench.js";
import { benchCampaign } from "./bench/campaign.js";
import { duration, printTable } from "./bench/figures.js";
import {
  benchGeneration,
  benchGeneratorPeer,
  benchLarge,
  benchSpread,
  benchThemes,
  benchUnmet,
} from "./bench/generation.js";
import { benchGrading } from "./bench/grading.js";
import { benchHints } from "./bench/hints.js";
import { benchInspection } from "./bench/inspection.js";
import { benchLimits, benchScale } from "./bench/limits.js";
import { benchPrinting } from "./bench/printing.js";
import { benchGeneratorThreads, benchStart, benchThreads } from "./bench/process.js";
import { benchReferee } from "./bench/referee.js";
import { benchOrientations, benchSolver } from "./bench/solver.js";
import { benchSparse } from "./bench/sparse.js";
import { loadBuild } from "./support/built.js";
import { loadReferee } from "./support/referee.js";
import { runScript } from "./support/script.js";

interface Options extends BenchOptions {
  readonly only: readonly string[];
  readonly skip?: readonly string[];
  readonly referee?: string;
  readonly baseline?: string;
}

/** In the order in which they run. docs/internals/benchmark.md says how to add one. */
const SECTIONS: Readonly<Record<string, (bench: Bench) => void | Promise<void>>> = {
  solver: benchSolver,
  sparse: benchSparse,
  referee: benchReferee,
  orientations: benchOrientations,
  generation: benchGeneration,
  spread: benchSpread,
  themes: benchThemes,
  large: benchLarge,
  unmet: benchUnmet,
  "generator-peer": benchGeneratorPeer,
  "generator-threads": benchGeneratorThreads,
  grading: benchGrading,
  inspection: benchInspection,
  hints: benchHints,
  threads: benchThreads,
  start: benchStart,
  printing: benchPrinting,
  campaign: benchCampaign,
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
  .option("--skip <sections>", "the sections to leave out", parseSections)
  .option("--baseline <commit>", "build this commit too, and measure the two in turns")
  .option("--corpus <folder>", "published charts, in place of the shipped and seeded ones")
  .option("--referee <module>", "a solver to compare with, which also gives the unit R")
  .option("--peer <command>", "another solver, which reads charts and prints verdicts a line at a time")
  .option("--generator-peer <command>", "another generator, which reads requests and prints charts a line at a time")
  .option("--timeout <seconds>", "the time limit for each chart", positiveNumber, 10)
  .option("--sample <percent>", "do only this share of the work, for a rough look", wholeNumber(1, 100), 100);

await runScript(command, async (options: Options) => {
  const referee = options.referee ? await loadReferee(options.referee) : undefined;
  const baseline = options.baseline ? await loadBuild(buildBaseline(options.baseline)) : undefined;
  const bench = new Bench(options, { ours: await loadBuild(), baseline }, referee);
  console.log(`${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, Node ${process.version}`);
  console.log(`Charts: ${options.corpus ?? "shipped and seeded"}. Baseline: ${options.baseline ?? "none"}.`);
  if (options.sample < 100) console.log(`This is a ${options.sample}% sample, so it shows no target to be met.`);
  const costs = [["Section", "Time"]];
  for (const name of NAMES.filter((each) => options.only.includes(each) && !options.skip?.includes(each))) {
    const started = performance.now();
    await SECTIONS[name](bench);
    costs.push([name, duration(performance.now() - started)]);
  }
  printTable("What each section cost", costs);
  return bench.conclude();
});
