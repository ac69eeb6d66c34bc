import { differingCells } from "../../model/grid.js";
import { describeLocation, type Problem } from "../../model/problem.js";
import { printable } from "../../model/text.js";
import { type ChartResult, describeProblem, describeResults, outcomeOf, type Results } from "../../node/results.js";
import { drawBoards } from "../shared/board.js";
import type { Paint } from "../shared/terminal.js";
import { gatherWarnings, subjectOf } from "./remarks.js";

const STYLES = {
  ok: { label: "ok  ", colour: "green" },
  failed: { label: "FAIL", colour: "red" },
  undecided: { label: "??  ", colour: "yellow" },
} as const;
const INDENT = "     ";

/** A line for each chart, with the details below those that need them. `quiet` leaves out the sound ones. */
export function* textReport(results: Results, paint: Paint, quiet = false): Generator<string> {
  for (const result of results.charts) {
    const { id, ok, status } = result.verdict;
    if (quiet && ok) continue;
    const { label, colour } = STYLES[outcomeOf(result.verdict)];
    const place = ok ? "" : ` ${paint("dim", `(${printable(describeLocation(result))})`)}`;
    yield `${paint(colour, label)} ${printable(id)}: ${status}${place}\n`;
    for (const line of detailsOf(result, paint)) yield `${INDENT}${line}\n`;
  }
  for (const { problems, ...place } of results.files) {
    if (problems.length > 0) yield `${paint("red", STYLES.failed.label)} ${printable(describeLocation(place))}\n`;
    for (const line of problemLines(problems)) yield `${INDENT}${line}\n`;
  }
  for (const warning of results.strict ? gatherWarnings(results) : []) {
    yield `${paint("red", STYLES.failed.label)} ${printable(subjectOf(warning))}\n`;
    for (const line of problemLines([warning])) yield `${INDENT}${line}\n`;
  }
  yield `${paint("bold", describeResults(results))}\n`;
}

/** Only the steps to a contradiction take several lines. In any other message, a line break is from someone's id. */
export function problemLines(problems: readonly Problem[]): string[] {
  return problems.flatMap((problem) => {
    const [first, ...steps] =
      problem.code === "contradiction" ? describeProblem(problem).split("\n") : [describeProblem(problem)];
    return [printable(first), ...steps.map((step) => `  ${printable(step)}`)];
  });
}

/** A chart's problems, and both endings of an ambiguous one with the cells that differ in brackets, if they have room. */
export function detailsOf({ chart, verdict }: ChartResult, paint: Paint, room = Infinity): string[] {
  const lines = problemLines(verdict.problems);
  if (chart && verdict.status === "multiple") {
    const marked = differingCells(verdict.solutions[0], verdict.solutions[1]);
    const panels = verdict.solutions.map((ending, index) => ({
      caption: `Ending ${index + 1}`,
      puzzle: chart,
      ending,
      marked,
    }));
    const boards = drawBoards(panels, paint);
    lines.push(
      ...(boards.join("\n").length <= room ? boards : []),
      '"skerry inspect" shows every open cell, and with --suggest what to change.',
    );
  }
  return lines;
}
