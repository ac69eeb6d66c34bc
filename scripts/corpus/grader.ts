// Grades and explains the published charts. Fails on a wrong step, or on a figure beyond its bound.

import { explainPuzzle, type Step } from "../../src/chart/explain.js";
import { type Grading, gradePuzzle } from "../../src/chart/grade.js";
import { MOST_CASES } from "../../src/engines/grader/reasoning.js";
import { TRIALS } from "../../src/engines/grader/trials/index.js";
import { SHORT_CHAIN } from "../../src/engines/grader/trials/what-ifs.js";
import { GRADES } from "../../src/model/chart.js";
import { distance } from "../../src/model/grid.js";
import { ORIENTATIONS, orientPuzzle } from "../../src/model/orientation.js";
import { printTable } from "../bench/figures.js";
import { type CorpusChart, PUBLISHED_FILES, readCorpus, stepsGiveSolution } from "../support/corpus.js";
import { percent, rankCorrelation } from "../support/statistics.js";

/** The shares are of charts with at most so many cells. */
const SMALL = 200;
const LEAST_WITH_NO_WHAT_IF = { nurikabe: 0.75, pairs: 0.85, sashikabe: 0.85 };
const LEAST_UP_TO_HARD = 0.85;
const JUMP = 4;
const MOST_JUMPS = 0.15;
const LEAST_CORRELATION: Readonly<Record<string, number>> = { Zanellati: 0.8, rouaux: 0.88 };
const NO_LIMIT = { timeoutSeconds: Number.POSITIVE_INFINITY };

interface Graded extends CorpusChart {
  readonly grading: Grading;
}

function graded(charts: readonly CorpusChart[]): Graded[] {
  return charts
    .filter(({ status }) => status === "unique")
    .map((chart) => ({ ...chart, grading: gradePuzzle(chart.puzzle, NO_LIMIT) }));
}

function isTooLong({ technique, cases = [], whatIf }: Step): boolean {
  return cases.length > MOST_CASES || (technique === "what-if" && (whatIf?.steps.length ?? 0) > SHORT_CHAIN);
}

/** Each chart is tried in one other orientation, and the seven take turns. */
function faultsIn(chart: Graded, steps: readonly Step[], index: number): string[] {
  const { id, puzzle, grading } = chart;
  const turned = gradePuzzle(orientPuzzle(puzzle, ORIENTATIONS[1 + (index % 7)]), NO_LIMIT);
  const whatIfs = steps.filter(({ technique }) => TRIALS.some((trial) => trial.id === technique)).length;
  return [
    !stepsGiveSolution(steps, chart) && "the steps do not give the published solution",
    JSON.stringify(turned) !== JSON.stringify(grading) && "another orientation is graded differently",
    whatIfs !== grading.whatIfs && `it is graded with ${grading.whatIfs} what-ifs, and explained with ${whatIfs}`,
    steps.some(isTooLong) && "a step has too many cases or links",
  ].flatMap((fault) => (fault ? `${id}: ${fault}` : []));
}

/** For each step but the first, whether all its cells are far from all those of the step before. */
function jumpsIn(steps: readonly Step[]): boolean[] {
  return steps
    .slice(1)
    .map(({ cells }, index) => cells.every((cell) => steps[index].cells.every((last) => distance(cell, last) >= JUMP)));
}

function checkFamily(file: (typeof PUBLISHED_FILES)[number], charts: readonly Graded[], faults: string[]): string[] {
  const jumps = charts.flatMap((chart, index) => {
    const steps = explainPuzzle(chart.puzzle, NO_LIMIT);
    faults.push(...faultsIn(chart, steps, index));
    return jumpsIn(steps);
  });
  const small = charts.filter(({ puzzle }) => puzzle.width * puzzle.height <= SMALL).map(({ grading }) => grading);
  const named = small.filter(({ whatIfs }) => whatIfs === 0).length;
  const upToHard = small.filter(({ grade }) => grade !== "expert").length;
  const jumped = jumps.filter(Boolean).length;
  if (named < LEAST_WITH_NO_WHAT_IF[file] * small.length) faults.push(`${file}: too many charts need a what-if`);
  if (upToHard < LEAST_UP_TO_HARD * small.length) faults.push(`${file}: too many charts are expert`);
  if (jumped > MOST_JUMPS * jumps.length) faults.push(`${file}: too many steps jump`);
  const counts = GRADES.map((tier) => charts.filter(({ grading }) => grading.grade === tier).length);
  const shares = [percent(named, small.length), percent(upToHard, small.length), percent(jumped, jumps.length)];
  return [file, ...[charts.length, ...counts].map(String), ...shares];
}

function checkLevels(name: string, charts: readonly Graded[], faults: string[]): string[] {
  const correlation = rankCorrelation(
    charts.map(({ grading }) => grading.score),
    charts.map(({ level }) => Number(level)),
  );
  const levelOf = ({ grade }: Grading): number => Math.min(GRADES.indexOf(grade) + 1, 3);
  const alike = charts.filter(({ grading, level }) => levelOf(grading) === level).length;
  if (correlation < (LEAST_CORRELATION[name] ?? 0)) faults.push(`${name}: the score follows the levels too loosely`);
  return [name, `${charts.length}`, correlation.toFixed(3), percent(alike, charts.length)];
}

export function checkGrader({ corpus }: { corpus: string }): boolean {
  const faults: string[] = [];
  const families = PUBLISHED_FILES.map((file) => ({ file, charts: graded(readCorpus(corpus, file)) }));
  printTable("Grades", [
    ["Family", "Proved unique", ...GRADES, "No what-if", "Up to hard", "Steps that jump"],
    ...families.map(({ file, charts }) => checkFamily(file, charts, faults)),
  ]);
  const levelled = [...families[0].charts.filter(({ level }) => level), ...graded(readCorpus(corpus, "levels"))];
  const setOf = ({ set = "Zanellati" }: Graded): string => set;
  const sets = [...new Set(levelled.map(setOf))];
  printTable("Levels", [
    ["Set", "Charts", "Rank correlation", "Grade is the level"],
    ...sets.map((set) =>
      checkLevels(
        set,
        levelled.filter((chart) => setOf(chart) === set),
        faults,
      ),
    ),
  ]);
  console.log(`\n${faults.join("\n") || "Every explanation gives the published solution."}`);
  return faults.length === 0;
}
