import { describe, expect, test } from "vitest";
import { boardOf } from "../../../src/chart/grade.js";
import { solvePuzzle } from "../../../src/chart/solve.js";
import { plainContext } from "../../../src/chart/trial-context.js";
import { completionsOf } from "../../../src/engines/grader/areas/completions.js";
import { dutiesOf, forcedRoutesOf } from "../../../src/engines/grader/areas/duties.js";
import { plansOf } from "../../../src/engines/grader/areas/plans.js";
import { narrowsOf } from "../../../src/engines/grader/areas/rooms.js";
import { bothWays, Spread } from "../../../src/engines/grader/areas/spread.js";
import { firstFault } from "../../../src/engines/grader/faults.js";
import { cellsOf, copyOf, movesOf } from "../../../src/engines/grader/moves.js";
import { seaLinksOf } from "../../../src/engines/grader/sea/links.js";
import { splitsSea } from "../../../src/engines/grader/sea/splitting.js";
import { neighboursOf, regionOf } from "../../../src/engines/grader/surroundings.js";
import { refutations } from "../../../src/engines/grader/trials/refute.js";
import { Trial } from "../../../src/engines/grader/trials/trial.js";
import { SHORT_REACH } from "../../../src/engines/grader/trials/what-ifs.js";
import { LAND_CELL, OPEN, SEA_CELL } from "../../../src/model/cell-state.js";
import { Random } from "../../../src/model/random.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier } from "../../support/tier.js";
import { randomPuzzle } from "../solver/random-puzzles.js";
import { revealed } from "./positions.js";

const sorted = (cells) => [...new Set(cells)].sort((a, b) => a - b);
const openCells = (board) => [...board.open.subarray(0, board.openCount)];

function withMark(board, cell, state) {
  const copy = copyOf(board);
  copy.settle(cell, state);
  copy.survey();
  return copy;
}

/** Positions with no fault, each a random mark on from the last, so that it inherits what was found there. */
function* positionsOf(family, puzzles) {
  const random = new Random("analyses", family);
  for (let made = 0; made < puzzles; made++) {
    let board = boardOf(randomPuzzle(random, family, { width: 6, height: 5 }));
    for (const cell of random.shuffle(openCells(board))) {
      const next = withMark(board, cell, random.pick([SEA_CELL, LAND_CELL]));
      if (firstFault(next)) continue;
      board = next;
      yield board;
    }
  }
}

/** Holds a quick analysis to a plain one, which must have had something to say. */
function expectAlike(family, pairsIn, puzzles = byTier(6, 40)) {
  let telling = 0;
  for (const board of positionsOf(family, puzzles)) {
    for (const [quick, plain] of pairsIn(board)) {
      if (`${quick}` !== `${plain}`) expect(quick, board.toMarks().join("\n")).toEqual(plain);
      if (plain === true || plain.length > 0) telling++;
    }
  }
  expect(telling).toBeGreaterThan(2);
}

describe.each(FAMILY_IDS)("%s", (family) => {
  test("a board that came to a position finds there what a fresh one does", () => {
    const found = (board, technique) => sorted(movesOf(board, technique).flatMap(cellsOf));
    expectAlike(family, (board) => {
      const fresh = boardOf(board.puzzle, board.toMarks());
      return board.reasoning.techniques.map((technique) => [found(board, technique), found(fresh, technique)]);
    });
  });

  test("knowing a solution changes nothing that the cases find", () => {
    const found = (board, technique, solution) =>
      sorted(movesOf(copyOf(board), technique, plainContext(solution)).flatMap(cellsOf));
    const random = new Random("knowing", family);
    let telling = 0;
    for (let made = 0; made < byTier(8, 60); made++) {
      const puzzle = randomPuzzle(random, family, { width: 5, height: 5 });
      const [solution] = solvePuzzle(puzzle).solutions;
      if (!solution) continue;
      const board = boardOf(puzzle, revealed(random, solution, 0.3));
      for (const technique of board.reasoning.techniques.filter(({ triesMarks }) => triesMarks)) {
        const blind = found(board, technique);
        expect(found(board, technique, solution), technique.id).toEqual(blind);
        telling += blind.length;
      }
    }
    expect(telling).toBeGreaterThan(10);
  });

  test("what-ifs that go side by side, and on from the last scan, find what they do one by one", () => {
    const reaches = [SHORT_REACH, { limit: Infinity, deep: false }, { limit: Infinity, deep: true }];
    const shortestIn = (board, reach) => {
      const trials = openCells(board).flatMap((cell) => [new Trial(cell, SEA_CELL), new Trial(cell, LAND_CELL)]);
      const refuted = trials.filter((trial) => trial.finish(board, reach));
      const least = Math.min(...refuted.map(({ refutation }) => refutation));
      return sorted(refuted.filter(({ refutation }) => refutation === least).map(({ cell }) => cell));
    };
    const pairsIn = (board) => {
      const context = { ...plainContext(), onlySolution: () => [] };
      return board.openCount % 6 !== 0
        ? []
        : reaches.map((reach) => [
            sorted(
              ([...refutations(board, reach, context)].find((batch) => batch.length > 0) ?? []).map(({ cell }) => cell),
            ),
            shortestIn(board, reach),
          ]);
    };
    expectAlike(family, pairsIn, byTier(2, 12));
  });
});

test("the sea's cuts are the cells where land would part it", () => {
  const parts = (board, cell) => {
    const sea = [...board.state.keys()].filter((other) => board.state[other] === SEA_CELL);
    const region = sea.length > 0 ? regionOf(board, sea[0], LAND_CELL, cell) : [];
    return sea.some((other) => !region.includes(other));
  };
  expectAlike("nurikabe", (board) => [[seaLinksOf(board).cuts, openCells(board).filter((cell) => parts(board, cell))]]);
});

test("the board counts the regions that a flood finds", () => {
  const flooded = (board) => {
    const free = [...board.state.keys()].filter((cell) => board.state[cell] < LAND_CELL);
    return new Set(free.map((cell) => Math.min(...regionOf(board, cell, LAND_CELL)))).size;
  };
  const random = new Random("regions");
  const counts = new Set();
  for (let made = 0; made < 20; made++) {
    let board = boardOf(randomPuzzle(random, "nurikabe", { width: 6, height: 5 }));
    for (const cell of random.shuffle(openCells(board))) {
      board = withMark(board, cell, random.chance(0.7) ? LAND_CELL : SEA_CELL);
      expect(board.regionCount).toBe(flooded(board));
      counts.add(board.regionCount);
    }
  }
  expect(counts.size).toBeGreaterThan(4);
});

test("a shape splits the sea if a flood cannot get all round it", () => {
  const floodFails = (board, cells) => {
    const drawn = cells.reduce((at, cell) => (at.state[cell] === OPEN ? withMark(at, cell, LAND_CELL) : at), board);
    const coast = neighboursOf(drawn, cells);
    return coast.some((cell) => !regionOf(drawn, coast[0], LAND_CELL).includes(cell));
  };
  expectAlike("nurikabe", (board) =>
    plansOf(board).flatMap((plan) => {
      const pairs = [];
      completionsOf(
        board,
        plan,
      )((shape) => pairs.push([splitsSea(board, shape), floodFails(board, shape.toArray())]) < 3);
      return pairs;
    }),
  );
});

test("a room's narrows are the cells that it would be too small without", () => {
  const canFill = (board, root, avoided) => {
    const isRival = (cell) => board.clueCount[board.rootOf[cell]] > 0 && board.rootOf[cell] !== root;
    const isFree = (cell) => board.state[cell] !== SEA_CELL && !neighboursOf(board, [cell]).some(isRival);
    const filled = new Set([root]);
    for (const cell of filled)
      for (const next of neighboursOf(board, [cell])) if (next !== avoided && isFree(next)) filled.add(next);
    return filled.size >= board.clueSum[root];
  };
  expectAlike("nurikabe", (board) =>
    plansOf(board)
      .filter(({ root }) => board.clueSum[root] > 0 && canFill(board, root, 0))
      .map(({ root, room }) => [
        sorted(narrowsOf(board, root, room)),
        sorted(room.filter((cell) => board.state[cell] === OPEN && !canFill(board, root, cell))),
      ]),
  );
});

test.each(["nurikabe", "pairs"])("a forced route in %s has the cells that there is no way round", (family) => {
  const spread = new Spread();
  const reaches = (board, way, targets, avoided) => {
    spread.from(board, way, avoided);
    return targets.some((target) => spread.has(target));
  };
  const neededFor = (board, plan, targets) =>
    bothWays(plan)
      .filter((way) => reaches(board, way, targets, 0))
      .flatMap((way) => openCells(board).filter((cell) => !reaches(board, way, targets, cell)));
  expectAlike(family, (board) =>
    dutiesOf(board).flatMap((duties, index) =>
      duties.map(({ id, targets }) => [
        sorted(forcedRoutesOf(board).find((route) => route.id === id)?.cells ?? []),
        sorted(neededFor(board, plansOf(board)[index], targets)),
      ]),
    ),
  );
});
