import { expect } from "vitest";
import { solvePuzzle } from "../../../../src/chart/solve.js";
import { plainContext } from "../../../../src/chart/trial-context.js";
import { GraderBoard } from "../../../../src/engines/grader/board.js";
import { firstFault } from "../../../../src/engines/grader/faults.js";
import { infer, movesOf } from "../../../../src/engines/grader/moves.js";
import { toBreach, toStep } from "../../../../src/engines/grader/telling/steps.js";
import { walkToFault } from "../../../../src/engines/grader/telling/walk.js";
import { familyOf } from "../../../../src/families/registry.js";
import { puzzleToRows } from "../../../../src/model/tokens.js";
import { Reader, TooManyShapes } from "./reader.js";
import { FAULT_TRUTHS, TECHNIQUE_TRUTHS } from "./truths.js";

const FOREIGN_WORDS = {
  nurikabe: /\b(river|wall)\b/i,
  pairs: /\b(sea|wall)\b/i,
  sashikabe: /\b(sea|river|land)\b/i,
};

/** Holds claims to a reader's board, and notes the techniques and faults whose claims it could check. */
export class Audit {
  met = new Set();

  check(subject, reader, text, isTrue) {
    const { family } = reader.puzzle;
    const fail = (why) => expect.fail(`${why}: ${text}\n${puzzleToRows(reader.puzzle).join("\n")}\n${reader}`);
    if (FOREIGN_WORDS[family].test(text) || /undefined|NaN|r0c|c0| {2}| [.,]|[{}]|(^|\. )[a-z]|[^.]$/.test(text))
      fail("Badly worded");
    try {
      if (isTrue() !== true) fail("Untrue");
      this.met.add(subject);
    } catch (error) {
      if (!(error instanceof TooManyShapes)) throw error;
    }
  }

  /** Gives the reader's board after the step. */
  step(board, reader, inference) {
    const { technique, claim, land, sea } = inference;
    const told = toStep(board, inference);
    const { text, cells } = told;
    const marked = (state) => cells.filter((cell) => cell.state === state).map((cell) => reader.indexOf(cell));
    this.check(technique, reader, text, () => {
      if (![...land, ...sea].every((cell) => reader.isOpen(cell))) return false;
      if (technique.id === "search") return cells.every((cell) => isInOnlySolution(reader.puzzle, cell));
      if (told.cases) this.cases(board, reader, inference, told);
      if (!technique.id.endsWith("what-if")) return TECHNIQUE_TRUTHS[technique.id](reader, claim, inference, told);
      if (technique.tier === "hard") expect(claim.links.length).toBeLessThanOrEqual(3);
      expect([claim.assumption, cells.length]).toEqual([{ land: sea, sea: land }, 1]);
      this.chain(board, reader.with(claim.assumption), claim);
      return true;
    });
    return reader.with({ land: marked("land"), sea: marked("sea") });
  }

  /** Each case either breaks the rule that it names, or has the step's cells. */
  cases(board, reader, { cases, land, sea }, told) {
    expect(cases.length).toBeGreaterThan(0);
    expect(cases.length).toBeLessThanOrEqual(12);
    for (const [index, way] of cases.entries()) {
      this.check(
        "case",
        reader,
        told.cases[index].text,
        () => told.cases[index].fails === Boolean(way.broken || way.isRuledOut),
      );
      if (way.broken) this.brokenRule(board, reader.with(way), way.broken);
      else if (!way.isRuledOut)
        expect(way).toMatchObject({ land: expect.arrayContaining(land), sea: expect.arrayContaining(sea) });
    }
  }

  brokenRule(board, reader, rule) {
    const { fault, claim } = rule;
    this.check(fault, reader, toBreach(board, rule).text, () => FAULT_TRUTHS[fault.code](reader, claim));
  }

  chain(board, start, { links, end }) {
    const reader = links.reduce((before, link) => this.step(board, before, link), start);
    this.brokenRule(board, reader, end);
  }

  walk(board, moves) {
    let reader = new Reader(board);
    const steps = [];
    for (const move of moves) {
      const inference = "claim" in move ? move : infer(board, move);
      reader = this.step(board, reader, inference);
      steps.push(toStep(board, inference));
    }
    return steps;
  }

  /** Checks what every technique and fault has to say, not only the first. */
  position(puzzle, marks, reasoning = familyOf(puzzle.family).reasoning) {
    const board = new GraderBoard(puzzle, reasoning, marks);
    const reader = new Reader(board, marks);
    for (const fault of reasoning.isOpen ? [] : reasoning.mistakes) {
      const anchors = [];
      fault.find(board, anchors);
      for (const anchor of anchors) this.brokenRule(board, reader, { fault, ...fault.explain(board, anchor) });
    }
    const chain = walkToFault(board, { upTo: "medium", context: plainContext() });
    if (chain) this.chain(board, reader, chain);
    if (firstFault(board)) return;
    for (const technique of reasoning.techniques)
      for (const move of movesOf(board, technique)) this.step(board, reader, infer(board, move));
  }
}

function isInOnlySolution(puzzle, { row, col, state }) {
  const { status, solutions } = solvePuzzle(puzzle);
  return status === "unique" && solutions[0][row][col] === (state === "sea" ? "#" : ".");
}
