import type { Judge } from "../../engines/generator/judge.js";
import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import { deduce, gradeSolved, listTechniques } from "../grade.js";
import { solvePuzzle } from "../solve.js";
import { deducedEnding } from "./layout-ending.js";
import { outOfTime, type Vigil } from "./vigil.js";

export function judgeFor(options: ChartOptions, vigil: Vigil, random: Random): Judge {
  return {
    techniques: listTechniques(options.family),
    deduce,
    countSolutions(puzzle, limit) {
      const { status, solutions } = solvePuzzle(puzzle, { ...vigil.rest(), limit });
      if (status === "undecided") throw outOfTime();
      // A count that time has cut short may be too low.
      vigil.pulse();
      return { count: solutions.length, only: status === "unique" ? solutions[0] : undefined };
    },
    layoutEnding: () => deducedEnding(options, random),
    grade: (puzzle, solution) => gradeSolved(puzzle, solution, vigil.rest()),
  };
}
