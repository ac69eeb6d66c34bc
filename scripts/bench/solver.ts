import { ORIENTATIONS, type Orientation, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { type Answer, CORPUS_FILES, type CorpusChart, type CorpusFile, isDecided } from "../support/corpus.js";
import type { Bench, Bound } from "./bench.js";
import { duration, figure, median, percentile, printTable, sum, timed } from "./figures.js";
import { Peer } from "./peer.js";

/** How many times faster than the referee. */
const SPEED_UPS: Readonly<Record<CorpusFile, { median: Bound; total: Bound }>> = {
  nurikabe: { median: { atLeast: 60, aim: 200 }, total: { atLeast: 15, aim: 50 } },
  pairs: { median: { atLeast: 20, aim: 100 }, total: { atLeast: 20, aim: 100 } },
  sashikabe: { median: { atLeast: 20, aim: 100 }, total: { atLeast: 20, aim: 100 } },
  drafts: { median: { atLeast: 10 }, total: { atLeast: 10, aim: 30 } },
};
const WARM_UP_MS = 2000;
const WARM_UP_TIMEOUT_SECONDS = 0.05;
const COLUMNS = ["Decided", "Median", "90th percentile", "Total", "Slowest", "Median, x referee", "Total, x referee"];

/** Times are over the charts that are known to be provable, and one not decided counts as the whole time limit. */
interface Score {
  readonly charts: number;
  readonly decided: number;
  readonly unsupported: number;
  readonly provable: number;
  readonly proved: number;
  readonly times: readonly number[];
}

export async function benchSolver(bench: Bench): Promise<void> {
  const rows = [["File", "Solver", ...COLUMNS]];
  for (const file of CORPUS_FILES) {
    const charts = bench.charts(file);
    const referee = scoreOf(bench, charts, await bench.refereeAnswers(file));
    warmUp(bench, charts);
    const ours = scoreOf(bench, charts, solveAll(bench, charts));
    rows.push([file, "skerry", ...describe(ours, referee)], ["", "referee", ...describe(referee, referee)]);
    setTargets(bench, file, file, [ours], referee);
    const peer = bench.options.peer && (await askPeer(bench, bench.options.peer, charts));
    if (!peer) continue;
    rows.push([
      "",
      peer.unsupported > 0 ? `peer (${peer.unsupported} unsupported)` : "peer",
      ...describe(peer, referee),
    ]);
    if (file !== "nurikabe") continue;
    bench.target(`${file}: median, against the peer`, median(peer.times) / median(ours.times), "x", { atLeast: 2 });
  }
  printTable("Solver", rows);
}

/** The referee's times are for the upright charts. */
export async function benchOrientations(bench: Bench): Promise<void> {
  const rows = [["File", "Orientation", ...COLUMNS]];
  for (const file of CORPUS_FILES) {
    const all = bench.charts(file);
    const referee = scoreOf(bench, all, await bench.refereeAnswers(file));
    const charts = all.filter(({ status }) => status !== "unproven");
    warmUp(bench, charts);
    const scores = ORIENTATIONS.map((orientation) => {
      const turned = charts.map((chart) => orientChart(chart, orientation));
      const score = scoreOf(bench, turned, solveAll(bench, turned));
      rows.push([file, nameOf(orientation), ...describe(score, referee)]);
      return score;
    });
    setTargets(bench, file, `${file}, worst orientation`, scores, referee);
  }
  printTable("Solver, rotated and mirrored", rows);
}

export function orientChart(chart: CorpusChart, orientation: Orientation): CorpusChart {
  const solution = chart.solution && orientEnding(chart.solution, orientation);
  const id = `${chart.id} (${nameOf(orientation)})`;
  return { ...chart, id, puzzle: orientPuzzle(chart.puzzle, orientation), solution };
}

function nameOf(orientation: Orientation): string {
  const changes = Object.entries(orientation).filter(([, isOn]) => isOn);
  return changes.map(([name]) => name).join("+") || "upright";
}

function warmUp(bench: Bench, charts: readonly CorpusChart[]): void {
  const until = performance.now() + bench.scaled(WARM_UP_MS);
  for (let turn = 0; performance.now() < until; turn++) {
    bench.library.solvePuzzle(charts[turn % charts.length].puzzle, { timeoutSeconds: WARM_UP_TIMEOUT_SECONDS });
  }
}

/** Timed from outside, so that checking the puzzle and building its encoding count too. */
function solveAll(bench: Bench, charts: readonly CorpusChart[]): Answer[] {
  const answers = charts.map(({ puzzle }) => {
    const { result, ms } = timed(() => bench.library.solvePuzzle(puzzle, { timeoutSeconds: bench.options.timeout }));
    return { ...result, ms };
  });
  bench.checkAnswers("skerry", charts, answers);
  return answers;
}

/** Gives nothing where the peer can take none of the charts. */
async function askPeer(bench: Bench, command: string, charts: readonly CorpusChart[]): Promise<Score | undefined> {
  const peer = new Peer(command);
  const answers: Answer[] = [];
  try {
    // So that the peer's start is not charged to the first chart.
    await peer.judge(charts[0], bench.options.timeout);
    for (const chart of charts) answers.push(await peer.judge(chart, bench.options.timeout));
  } finally {
    peer.stop();
  }
  bench.checkAnswers("the peer", charts, answers);
  return answers.some(isDecided) ? scoreOf(bench, charts, answers) : undefined;
}

function scoreOf(bench: Bench, charts: readonly CorpusChart[], answers: readonly Answer[]): Score {
  const provable = answers.filter((_, index) => charts[index].status !== "unproven");
  return {
    charts: charts.length,
    decided: answers.filter(isDecided).length,
    unsupported: answers.filter(({ status }) => status === "unsupported").length,
    provable: provable.length,
    proved: provable.filter(isDecided).length,
    times: provable.map((answer) => (isDecided(answer) ? answer.ms : bench.options.timeout * 1000)),
  };
}

function describe({ charts, decided, times }: Score, referee: Score): string[] {
  return [
    `${decided} of ${charts}`,
    ...[median(times), percentile(times, 90), sum(times), Math.max(...times)].map(duration),
    figure(median(referee.times) / median(times)),
    figure(sum(referee.times) / sum(times)),
  ];
}

/** Holds the worst of the scores to each target. */
function setTargets(bench: Bench, file: CorpusFile, name: string, scores: readonly Score[], referee: Score): void {
  const worst = (value: (score: Score) => number): number => Math.min(...scores.map(value));
  const [{ charts, provable }] = scores;
  const decided = worst((score) => (score.proved < provable ? score.proved : score.decided));
  bench.target(`${name}: decided`, decided, "", { atLeast: provable, aim: charts > provable ? charts : undefined });
  const speedUp = (of: typeof sum): number => worst(({ times }) => of(referee.times) / of(times));
  bench.target(`${name}: median, against the referee`, speedUp(median), "x", SPEED_UPS[file].median);
  bench.target(`${name}: total, against the referee`, speedUp(sum), "x", SPEED_UPS[file].total);
}
