import { brokenRuleOf } from "../engines/grader/faults.js";
import type { Findings } from "../engines/grader/findings.js";
import { run } from "../engines/grader/run.js";
import { toBreach } from "../engines/grader/telling/steps.js";
import type { Cell, Puzzle } from "../model/chart.js";
import { inTime } from "./examine.js";
import { boardOf } from "./grade.js";
import { type GradeOptions, refutingContext } from "./trial-context.js";

/** Where reasoning from the clues first breaks a rule. It goes in rounds, which is far quicker than telling the way there. */
export function findTrouble(puzzle: Puzzle, options: GradeOptions): readonly Cell[] {
  const board = boardOf(puzzle);
  let clash: Cell[] = [];
  const onRound = (findings: Findings): boolean => {
    if (findings.clash) clash = [board.cellAt(findings.clash.cell)];
    return true;
  };
  const cells = inTime(() => {
    const found = run(board, {
      upTo: "hard",
      context: refutingContext(puzzle, options),
      onRound,
      watchful: true,
    }).fault;
    return found ? toBreach(board, brokenRuleOf(board, found)).cells : clash;
  });
  return cells ?? [];
}
