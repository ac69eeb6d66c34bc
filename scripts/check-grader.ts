// Grades and explains the published charts. Fails on a wrong step, or on a figure below its bound.

import { Command } from "commander";
import { explainPuzzle } from "../src/chart/explain.js";
import { type Grading, gradePuzzle } from "../src/chart/grade.js";
import { GRADES } from "../src/model/chart.js";
import { ORIENTATIONS, orientPuzzle } from "../src/model/orientation.js";
import { printTable } from "./bench/figures.js";
import { percent, rankCorrelation } from "./grading/statistics.js";
import { type CorpusChart, PUBLISHED_FILES, readCorpus, stepsGiveSolution } from "./support/corpus.js";
import { runScript } from "./support/script.js";

const LEAST_CORRELATION = 0.7;
const LEAST_SHARE_UP_TO_HARD = 0.8;
const NO_LIMIT = { timeoutSeconds: Number.POSITIVE_INFINITY };

interface Graded extends CorpusChart {
  readonly grading: Grading;
}

/** Each chart is tried in one other orientation, and the seven take turns. */
function faultsIn(chart: Graded, index: number): string[] {
  const { id, puzzle, grading } = chart;
  const turned = gradePuzzle(orientPuzzle(puzzle, ORIENTATIONS[1 + (index % 7)]), NO_LIMIT);
  return [
    ...(stepsGiveSolution(explainPuzzle(puzzle, NO_LIMIT), chart)
      ? []
      : [`${id}: the steps do not give the published solution`]),
    ...(JSON.stringify(turned) === JSON.stringify(grading) ? [] : [`${id}: another orientation is graded differently`]),
  ];
}

function checkGrades(corpus: string): boolean {
  const rows = [["Family", "Published", "Proved unique", ...GRADES, "Up to hard", "No what-if"]];
  const faults: string[] = [];
  const all = PUBLISHED_FILES.flatMap((file) => {
    const charts = readCorpus(corpus, file);
    const graded = charts
      .filter(({ status }) => status === "unique")
      .map((chart) => ({ ...chart, grading: gradePuzzle(chart.puzzle, NO_LIMIT) }));
    const count = (holds: (grading: Grading) => boolean): number =>
      graded.filter(({ grading }) => holds(grading)).length;
    const upToHard = count(({ grade }) => grade !== "expert");
    const named = count(({ grade, hardestTechnique }) => grade !== "expert" && hardestTechnique !== "what-if");
    const counts = [charts.length, graded.length, ...GRADES.map((tier) => count(({ grade }) => grade === tier))];
    rows.push([file, ...counts.map(String), percent(upToHard, charts.length), percent(named, charts.length)]);
    if (upToHard < LEAST_SHARE_UP_TO_HARD * charts.length)
      faults.push(`${file}: too many charts need more than short what-ifs`);
    faults.push(...graded.flatMap(faultsIn));
    return graded;
  });
  printTable("Grades", rows);
  if (printCorrelations(all) < LEAST_CORRELATION) faults.push("The score follows the levels too loosely.");
  console.log(`\n${faults.join("\n") || `All ${all.length} explanations give the published solution.`}`);
  return faults.length === 0;
}

/** Returns the score's. */
function printCorrelations(charts: readonly Graded[]): number {
  const levelled = charts.filter(({ level }) => level !== undefined);
  const levels = levelled.map(({ level }) => Number(level));
  const correlationOf = (measure: (chart: Graded) => number): number => rankCorrelation(levelled.map(measure), levels);
  const score = correlationOf(({ grading }) => grading.score);
  printTable(`Rank correlation with the level, over ${levelled.length} charts`, [
    ["Measure", "Spearman"],
    ["score", score.toFixed(3)],
    ["grade", correlationOf(({ grading }) => GRADES.indexOf(grading.grade)).toFixed(3)],
    ["area", correlationOf(({ puzzle }) => puzzle.width * puzzle.height).toFixed(3)],
  ]);
  return score;
}

await runScript(
  new Command("npm run check:grader --").requiredOption("--corpus <folder>", "the corpus"),
  async ({ corpus }: { corpus: string }) => checkGrades(corpus),
);
