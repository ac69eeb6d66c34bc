import { expect, it } from "vitest";
import { soundRequest } from "../../../src/chart/generating/conflicts.js";
import { GraderAndSolver } from "../../../src/chart/generating/judge.js";
import { findUnmetOptions } from "../../../src/chart/promise-check.js";
import { findSplitSea } from "../../../src/engines/checker/ending.js";
import { Sketch, terrainOf } from "../../../src/engines/generator/sketch.js";
import { LAND_CELL, SEA_CELL } from "../../../src/model/cell-state.js";
import { drawEnding } from "../../../src/model/grid.js";
import { Random } from "../../../src/model/random.js";
import { puzzleFromRows } from "../../../src/model/tokens.js";
import { IS_SLOW } from "../../support/tier.js";
import { chartFor, square } from "./support.js";

it("sees that a flip parts the sea just when the checker does", () => {
  const request = soundRequest({ family: "nurikabe", width: 7, height: 5 });
  const { board } = request;
  const [sketch, random, verdicts] = [new Sketch(request), new Random("flips"), new Set()];
  sketch.terrain = terrainOf(board);
  for (let left = 3000; left > 0; left--) {
    const cell = random.pick(board.cells);
    sketch.flip(cell);
    const ending = drawEnding(board, (row, col) => sketch.terrain[board.indexOf({ row, col })] === LAND_CELL);
    const isWhole = sketch.terrain.includes(SEA_CELL) && findSplitSea(ending).length === 0;
    expect(sketch.seaSurvives(cell), ending.join("\n")).toBe(isWhole);
    if (!isWhole) sketch.flip(cell);
    verdicts.add(isWhole);
  }
  expect(verdicts.size).toBe(2);
});

it("counts the cells that islands could take and do not need", () => {
  const doubtOf = (...rows) => {
    const request = soundRequest(square("nurikabe", 3));
    const { open, slack } = new GraderAndSolver(request, {}).propagate(puzzleFromRows("nurikabe", rows));
    return [open.length, slack];
  };
  expect(doubtOf(". . .", ". 1 .", ". . .")).toEqual([0, 0]);
  expect(doubtOf(". . .", ". 2 .", ". . .")).toEqual([4, 3]);
});

it.runIf(IS_SLOW)("goes on from an expert chart to one that has no clue to spare", () => {
  const options = square("sashikabe", 10, { grade: "expert", minimal: true });
  expect(findUnmetOptions(options, chartFor(options))).toEqual([]);
});
