import { ORIENTATIONS, type Orientation, orientEnding, orientPuzzle } from "../../src/model/orientation.js";
import { type Answer, CORPUS_FILES, type CorpusChart, type CorpusFile, isDecided } from "../support/corpus.js";
import type { Bench, Bound } from "./bench.js";
import { median, printTable, sum } from "./figures.js";
import { Peer } from "./peer.js";
import { targetSpeedUps } from "./referee.js";
import { describe, SCORE_COLUMNS, type Score, scoreOf, solveAll, warmUpSolver } from "./score.js";
import { mapSides } from "./turns.js";

/* How many times faster than the baseline. */
const NO_SLOWER: Bound = { atLeast: 1, aim: 2 };
const MEDIANS: Readonly<Record<CorpusFile, Bound | undefined>> = {
  nurikabe: { atLeast: 2, aim: 4 },
  pairs: NO_SLOWER,
  sashikabe: NO_SLOWER,
  drafts: undefined,
};

export async function benchSolver(bench: Bench): Promise<void> {
  const rows = [["File", "Solver", ...SCORE_COLUMNS]];
  for (const file of CORPUS_FILES) {
    const charts = bench.charts(file);
    warmUpSolver(bench, bench.builds, charts);
    const scores = solveAll(bench, bench.builds, charts);
    const { ours, baseline } = scores;
    rows.push([file, "skerry", ...describe(ours)]);
    if (baseline) rows.push(["", "baseline", ...describe(baseline)]);
    targetDecided(bench, file, [ours]);
    const times = mapSides(scores, (score) => score.times);
    bench.compare(`solve ${file}: median`, times, median, MEDIANS[file]);
    bench.compare(`solve ${file}: total`, times, sum, NO_SLOWER);
    const peer = bench.options.peer && (await askPeer(bench, bench.options.peer, charts));
    if (!peer) continue;
    rows.push(["", peer.unsupported > 0 ? `peer (${peer.unsupported} unsupported)` : "peer", ...describe(peer)]);
    if (file !== "nurikabe" || !bench.options.corpus) continue;
    bench.target(`${file}: median, against the peer`, median(peer.times) / median(ours.times), "x", {
      atLeast: 2,
      aim: 10,
    });
  }
  printTable("Solver", rows);
}

/** The referee's times are for the upright charts. */
export function benchOrientations(bench: Bench): void {
  const builds = { ours: bench.builds.ours };
  const rows = [["File", "Orientation", ...SCORE_COLUMNS]];
  for (const file of CORPUS_FILES) {
    const charts = bench.charts(file).filter(({ status }) => status !== "unproven");
    warmUpSolver(bench, builds, charts);
    const scores = ORIENTATIONS.map((orientation) => {
      const turned = charts.map((chart) => orientChart(chart, orientation));
      const { ours } = solveAll(bench, builds, turned);
      rows.push([file, nameOf(orientation), ...describe(ours)]);
      return ours;
    });
    targetDecided(bench, `${file}, worst orientation`, scores);
    targetSpeedUps(bench, file, `${file}, worst orientation`, scores);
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

/** Holds the worst of the scores to the target. */
function targetDecided(bench: Bench, name: string, scores: readonly Score[]): void {
  const decided = Math.min(...scores.map((score) => score.decided));
  bench.target(`${name}: decided`, decided, "", { atLeast: scores[0].charts });
}
