import { type Chart, type Ending, SEA } from "../../model/chart.js";
import { allCells, cellAt, cellName, indexOf } from "../../model/grid.js";
import { isSameJson } from "../../model/json.js";
import type { Path } from "../../model/path.js";
import type { Problem } from "../../model/problem.js";
import { GRADER_VERSION } from "../grade.js";

export interface PathRemarks {
  readonly problems?: readonly Problem[];
  readonly warnings?: readonly Problem[];
}

/** Whether this version of the grader can be held to a chart's path. */
export function hasCurrentPath({ path, pathGrader = GRADER_VERSION }: Chart): boolean {
  return path !== undefined && pathGrader === GRADER_VERSION;
}

/** Why a path does not settle each cell without a clue once, as the solution has it. */
export function findWrongCell(chart: Chart, path: Path, solution: Ending): string | undefined {
  const settled = new Set(chart.clues.map((clue) => indexOf(chart, clue)));
  const truth = solution.join("");
  for (const [index, { sea = [], land = [] }] of path.entries()) {
    const step = `Step ${index + 1} of the path`;
    if (sea.length + land.length === 0) return `${step} settles no cell.`;
    for (const at of [...sea, ...land]) {
      const name = cellName(cellAt(chart, at));
      const state = truth[at] === SEA ? "sea" : "land";
      if (at >= truth.length) return `${step} settles cell ${at}, which is off the board.`;
      if (settled.has(at)) return `${step} settles ${name}, which is settled already.`;
      if (sea.includes(at) !== (state === "sea")) return `${step} is wrong about ${name}, which is ${state}.`;
      settled.add(at);
    }
  }
  const missed = allCells(chart).find((_, at) => !settled.has(at));
  return missed && `The path never settles ${cellName(missed)}.`;
}

/**
 * Holds a path's cells to the only solution, and its reasons to `actual`: the path that today's grader gives, if there
 * was time to make it. Another grader's reasons are taken on trust, as its grades are.
 */
export function checkPath(chart: Chart, solution: Ending, actual: Path | undefined): PathRemarks {
  const { path, pathGrader = GRADER_VERSION } = chart;
  if (!path) return {};
  const wrongCell = findWrongCell(chart, path, solution);
  if (wrongCell) return { problems: [{ code: "false-path", message: wrongCell }] };
  if (pathGrader !== GRADER_VERSION) {
    const versions = `The path is from version ${pathGrader} of the grader, and this is version ${GRADER_VERSION}.`;
    const code = pathGrader < GRADER_VERSION ? "older-path" : "newer-grader";
    return { warnings: [{ code, message: `${versions} Its cells are right, and its reasons are taken on trust.` }] };
  }
  if (!actual) {
    return { problems: [{ code: "timeout", message: "The grader ran out of time, so the path is unchecked." }] };
  }
  const differing = path.findIndex((step, index) => !isSameJson(step, actual[index]));
  if (differing < 0) return {};
  return { problems: [{ code: "false-path", message: `Step ${differing + 1} of the path is not the grader's.` }] };
}
