// Sets the built solver against the second solver, or a referee, and the grader against both, on random, sparse and edited charts. Exits with 1 if they ever disagree.
import { Command } from "commander";
import { positiveNumber, shardOption, wholeNumber } from "../src/cli/shared/options.js";
import { withProgress } from "../src/cli/shared/progress.js";
import { familyOf } from "../src/families/registry.js";
import type { Shard } from "../src/model/pack.js";
import { loadShippedLibrary } from "../src/node/library.js";
import { printTable } from "./bench/figures.js";
import { makeCase, type Original } from "./differential/cases.js";
import { answerByCompleteSearch, answerByMaking, findDisagreement, findUnsoundStep } from "./differential/compare.js";
import { jsonLine, loadBuild } from "./support/built.js";
import { isDecided, PUBLISHED_FILES, readCorpus } from "./support/corpus.js";
import { loadJudge } from "./support/referee.js";
import { runScript } from "./support/script.js";

interface Options {
  readonly count: number;
  readonly seed: string;
  readonly maxSide: number;
  readonly timeout: number;
  readonly otherTimeout: number;
  readonly shard?: Shard;
  readonly corpus?: string;
  readonly referee?: string;
}

const OUTCOMES = ["unique", "multiple", "none", "no second opinion", "undecided", "disagreed"];
const SEARCH_WORK = 300_000;

function publishedCharts({ corpus, maxSide }: Options): Original[] {
  const charts = corpus
    ? PUBLISHED_FILES.flatMap((file) => readCorpus(corpus, file))
    : loadShippedLibrary().flatMap((pack) => pack.charts.map((puzzle) => ({ puzzle, solution: puzzle.solution })));
  return charts.filter(({ puzzle }) => Math.max(puzzle.width, puzzle.height) <= maxSide);
}

async function main(options: Options): Promise<boolean> {
  const { count, seed, maxSide, timeout, shard = { index: 1, of: 1 } } = options;
  const { solvePuzzle } = (await loadBuild()).library;
  const other = await loadJudge(options.referee);
  const source = { seed, maxSide, published: publishedCharts(options) };
  const outcomes = new Map<string, string[]>();
  const compare = (index: number): void => {
    const made = makeCase(source, index);
    const { puzzle } = made;
    const id = `${seed}-${index}`;
    const ours = solvePuzzle(puzzle, { timeoutSeconds: timeout });
    // Two different endings that the checker passes are their own proof.
    const theirs = ours.status === "multiple" ? undefined : other(puzzle, options.otherTimeout);
    const opinions = [
      answerByMaking(made),
      theirs ?? [],
      familyOf(puzzle.family).encoding.areas ? answerByCompleteSearch(puzzle, SEARCH_WORK) : [],
    ].flat();
    const disagreement =
      opinions.map((opinion) => findDisagreement(id, puzzle, ours, opinion)).find(Boolean) ??
      findUnsoundStep(id, puzzle, ours, options.otherTimeout);
    if (disagreement) console.log(`${disagreement}\n${jsonLine(id, puzzle)}`);
    const open = !isDecided(ours) ? "undecided" : theirs && !isDecided(theirs) ? "no second opinion" : undefined;
    const group = `${puzzle.family}, ${made.kind}`;
    if (!outcomes.has(group)) outcomes.set(group, []);
    outcomes.get(group)?.push(disagreement ? "disagreed" : (open ?? ours.status));
  };
  const [first, end] = [shard.index - 1, shard.index].map((part) => Math.floor((part * count) / shard.of));
  await withProgress("Comparing", end - first, async (onProgress) => {
    for (let index = first; index < end; index++) {
      compare(index);
      onProgress(index + 1 - first);
      await new Promise(setImmediate);
    }
  });
  const all = [...outcomes.values()].flat();
  const rows = [...[...outcomes].sort(), ["all", all] as const].map(([group, found]) => [
    group,
    `${found.length}`,
    ...OUTCOMES.map((outcome) => `${found.filter((each) => each === outcome).length}`),
  ]);
  const otherName = options.referee ? "referee" : "second solver";
  printTable(`The solver and the ${otherName}, seed "${seed}"`, [["Charts", "count", ...OUTCOMES], ...rows]);
  return !all.includes("disagreed");
}

const command = new Command("npm run differential --")
  .option("--count <n>", "how many charts", wholeNumber(1), 200_000)
  .option("--seed <text>", "the same seed gives the same charts", "differential")
  .option("--max-side <n>", "the longest side of a board", wholeNumber(4, 30), 10)
  .option("--timeout <seconds>", "the solver's time limit for each chart", positiveNumber, 1)
  .option("--other-timeout <seconds>", "the time limit for each second opinion", positiveNumber, 0.25)
  .addOption(shardOption())
  .option("--corpus <folder>", "published charts to edit, in place of the shipped ones")
  .option("--referee <module>", "a solver to compare with, in place of the second solver");

await runScript(command, main);
