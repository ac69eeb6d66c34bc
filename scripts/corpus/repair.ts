// Repairs the corpus's broken drafts that are a few cells from a published chart, and says how many come out as near.
import { repairChart } from "../../src/chart/repair.js";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import type { Chart, Puzzle } from "../../src/model/chart.js";
import { sameEnding } from "../../src/model/grid.js";
import { tokenGrid } from "../../src/model/tokens.js";
import { type CorpusChart, PUBLISHED_FILES, readCorpus } from "../support/corpus.js";

const AMBIGUOUS_PUBLISHED_CHART = "sashikabe-154";
const LONGEST_SIDE = 10;
const MOST_CELLS = 3;
const LEAST_SHARE = 0.9;
const MOST_SECONDS = 10;

interface Measure {
  /** Infinite unless the second solver finds the result unique, with any stored solution kept. */
  readonly cells: number;
  readonly seconds: number;
  readonly cpuSeconds: number;
}

function changedCells(a: Puzzle, b: Puzzle): number {
  const others = tokenGrid(b).flat();
  return tokenGrid(a)
    .flat()
    .filter((token, index) => token !== others[index]).length;
}

function measure({ id, puzzle, solution }: CorpusChart): Measure {
  const draft: Chart = { id, ...puzzle, solution };
  const [started, cpuBefore] = [performance.now(), process.cpuUsage()];
  const { chart } = repairChart(draft, { timeoutSeconds: MOST_SECONDS });
  const [seconds, { user, system }] = [(performance.now() - started) / 1000, process.cpuUsage(cpuBefore)];
  const { status, solutions } = solveIndependently(chart, { timeoutSeconds: 60 });
  const isMended = status === "unique" && sameEnding(solutions[0], solution ?? solutions[0]);
  return { cells: isMended ? changedCells(draft, chart) : Infinity, seconds, cpuSeconds: (user + system) / 1e6 };
}

function nearDrafts(corpus: string, published: ReadonlyMap<string, CorpusChart>): CorpusChart[] {
  const drafts: (CorpusChart & { editOf?: string })[] = readCorpus(corpus, "drafts");
  return drafts.filter(({ puzzle, status, editOf = "" }) => {
    const original = published.get(editOf);
    const isSmall = Math.max(puzzle.width, puzzle.height) <= LONGEST_SIDE;
    return original && isSmall && status !== "unique" && changedCells(puzzle, original.puzzle) <= MOST_CELLS;
  });
}

function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(2)} s, longest ${sorted[sorted.length - 1].toFixed(2)} s`;
}

export function checkRepair({ corpus, every }: { corpus: string; every: number }): boolean {
  const published = new Map(
    PUBLISHED_FILES.flatMap((file) => readCorpus(corpus, file)).map((chart) => [chart.id, chart]),
  );
  const ambiguous = published.get(AMBIGUOUS_PUBLISHED_CHART);
  const edits = ambiguous ? measure(ambiguous).cells : Infinity;
  console.log(`${AMBIGUOUS_PUBLISHED_CHART}: ${edits} changed (goal: 1)`);

  const drafts = nearDrafts(corpus, published).filter((_, index) => index % every === 0);
  const measures = drafts.map((draft) => {
    const result = measure(draft);
    if (result.cells > MOST_CELLS)
      console.log(`  ${draft.id}: ${result.cells < Infinity ? `${result.cells} changed` : "not mended"}`);
    return result;
  });
  const mended = measures.filter(({ cells, seconds }) => cells <= MOST_CELLS && seconds <= MOST_SECONDS);
  const tally = [1, 2, 3].map((size) => `${mended.filter(({ cells }) => cells === size).length} with ${size}`);
  console.log(
    `drafts: ${mended.length} of ${drafts.length} within ${MOST_CELLS} cells (goal: ${100 * LEAST_SHARE}%): ${tally.join(", ")}`,
  );
  console.log(`time: ${spread(measures.map(({ seconds }) => seconds))}`);
  console.log(`CPU time: ${spread(measures.map(({ cpuSeconds }) => cpuSeconds))}`);
  return edits === 1 && mended.length >= LEAST_SHARE * drafts.length;
}
