import { describe, expect, it, vi } from "vitest";
import { difficultyOf, GRADER_VERSION, gradePuzzle, gradeSolved } from "../../src/chart/grade.js";
import { solvePuzzle } from "../../src/chart/solve.js";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import { verifyChart } from "../../src/chart/verify.js";
import { SkerryError } from "../../src/model/problem.js";
import { INVALID, MULTIPLE, ODD, POOLED, UNIQUE } from "../cli/charts.js";

vi.mock("../../src/chart/solve.js", { spy: true });
vi.mock("../../src/chart/solve-independently.js", { spy: true });
vi.mock("../../src/chart/grade.js", { spy: true });

const codes = (problems) => problems.map(({ code }) => code);
const says = (solver, status, ...solutions) => vi.mocked(solver).mockReturnValueOnce({ status, solutions, ms: 1 });
const [ONE_WAY, OTHER_WAY] = [
  ["..#.", "####", "#..."],
  ["..#.", "####", "...#"],
];

describe("a verdict", () => {
  it.each([
    [UNIQUE, "unique", 1, []],
    [MULTIPLE, "multiple", 2, ["multiple-solutions"]],
    [ODD, "none", 0, ["no-solution", "odd-stones"]],
    [POOLED, "none", 0, ["no-solution", "contradiction"]],
    [INVALID, "invalid", 0, ["clue-off-board"]],
  ])("on $id", (chart, status, count, problems) => {
    for (const independent of [false, true]) {
      const verdict = verifyChart(chart, { independent });
      expect(verdict).toMatchObject({ id: chart.id, status, ok: status === "unique" });
      expect(verdict.solutions).toHaveLength(count);
      expect(codes(verdict.problems)).toEqual(problems);
    }
  });

  it.each([[["..#.", "###.", "..#."]], [["..#."]]])("fails the stored solution %j", (solution) => {
    const { status, ok, problems } = verifyChart({ ...UNIQUE, solution });
    expect([status, ok, problems[0].code]).toEqual(["unique", false, "wrong-solution"]);
  });

  it("accepts either ending of an ambiguous chart as its stored one", () => {
    for (const solution of [ONE_WAY, OTHER_WAY]) {
      expect(codes(verifyChart({ ...MULTIPLE, solution }).problems)).toEqual(["multiple-solutions"]);
    }
  });
});

describe("a faulty solver", () => {
  const caught = { status: "undecided", ok: false, problems: [{ code: "solver-fault" }] };

  it.each([
    ["breaks a rule", MULTIPLE, ["unique", ["..#.", "####", "#..#"]]],
    ["gives one solution twice", MULTIPLE, ["multiple", ONE_WAY, ONE_WAY]],
    ["says unique with no solution", MULTIPLE, ["unique"]],
    ["misses the stored solution", { ...MULTIPLE, solution: OTHER_WAY }, ["unique", ONE_WAY]],
    ["denies the stored solution", UNIQUE, ["none"]],
  ])("is caught when it %s", (_, chart, answer) => {
    says(solvePuzzle, ...answer);
    expect(verifyChart(chart)).toMatchObject(caught);
  });

  it.each([
    [solvePuzzle, ["unique", ONE_WAY]],
    [solvePuzzle, ["none"]],
    [solveIndependently, ["unique", ONE_WAY]],
    [solveIndependently, ["none"]],
  ])("is caught by the other solver (%#)", (solver, answer) => {
    says(solver, ...answer);
    expect(verifyChart(MULTIPLE, { independent: true })).toMatchObject(caught);
  });
});

describe("running out of time", () => {
  const open = { status: "undecided", ok: false, problems: [{ code: "timeout" }] };

  it("is no verdict, even with a solution in hand", () => {
    says(solvePuzzle, "undecided", UNIQUE.solution);
    expect(verifyChart(UNIQUE)).toMatchObject(open);
  });

  it.each([UNIQUE, POOLED])("in the second solver leaves $id undecided", (chart) => {
    says(solveIndependently, "undecided");
    expect(verifyChart(chart, { independent: true })).toMatchObject(open);
  });

  it("in the second solver does not unprove two checked endings", () => {
    says(solveIndependently, "undecided");
    expect(verifyChart(MULTIPLE, { independent: true }).status).toBe("multiple");
  });

  it("in the grader leaves the grade unchecked", () => {
    vi.mocked(gradeSolved).mockImplementationOnce(() => {
      throw new SkerryError("timeout", "Too slow.");
    });
    const chart = { ...UNIQUE, difficulty: { grade: "easy", score: 1 } };
    expect(verifyChart(chart)).toMatchObject({ ...open, status: "unique" });
  });
});

describe("a stored difficulty", () => {
  it.each([
    [{}, [], []],
    [{ grade: "expert" }, ["false-grade"], []],
    [{ score: 9999 }, ["false-score"], []],
    [{ grade: "expert", grader: GRADER_VERSION - 1 }, [], ["older-grader"]],
    [{ grade: "expert", grader: GRADER_VERSION + 1 }, [], ["newer-grader"]],
    [{ grade: "expert", grader: undefined }, ["false-grade"], []],
    [{ score: 9999, grader: undefined }, [], ["false-score"]],
  ])("changed by %j has the problems %j and the warnings %j", (change, problems, warnings) => {
    const verdict = verifyChart({ ...UNIQUE, difficulty: { ...difficultyOf(gradePuzzle(UNIQUE)), ...change } });
    expect([codes(verdict.problems), codes(verdict.warnings)]).toEqual([problems, warnings]);
    expect(verdict.ok).toBe(problems.length === 0);
  });
});

it("tells a solver's size limit from its time limit", () => {
  for (const solver of [solvePuzzle, solveIndependently]) {
    vi.mocked(solver).mockReturnValueOnce({ status: "undecided", solutions: [], ms: 1, isTooLarge: true });
    const { status, problems } = verifyChart(UNIQUE, { independent: true });
    expect([status, ...codes(problems)]).toEqual(["undecided", "too-large-to-solve"]);
  }
});
