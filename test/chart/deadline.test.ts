import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { assessChart } from "../../src/chart/assess.js";
import { explainSolved } from "../../src/chart/explain.js";
import { gradeSolved } from "../../src/chart/grade.js";
import { solvePuzzle } from "../../src/chart/solve.js";
import { solveJob } from "../../src/chart/solve-chart.js";
import { studyChart } from "../../src/chart/study.js";
import { checkPack, completeChart, verifyChart, verifyPack } from "../../src/index.js";
import { INVALID, MULTIPLE, UNIQUE } from "../cli/charts.js";
import { codesOf, packOf } from "../pack/fixtures.js";

vi.mock("../../src/chart/solve.js", { spy: true });
vi.mock("../../src/chart/grade.js", { spy: true });
vi.mock("../../src/chart/explain.js", { spy: true });

const { chart: graded } = completeChart({ ...UNIQUE, shelf: "one" });
const { solution, difficulty: _, ...bare } = graded;

function promising(chart, options) {
  const { family, width, height } = chart;
  const shelves = [{ id: "one", count: 1, options: { family, width, height, ...options } }];
  return { ...packOf(chart), promises: { shelves } };
}

describe("one time limit", () => {
  const timeoutSeconds = 5;
  let now = 0;
  let clock = vi.fn();

  // Each solve takes three seconds by a clock that otherwise stands still.
  beforeEach(() => {
    vi.clearAllMocks();
    clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    vi.mocked(solvePuzzle).mockImplementation(() => {
      now += 3000;
      return { status: "unique", solutions: [solution], ms: 3000 };
    });
  });

  afterEach(() => {
    clock.mockRestore();
    vi.mocked(solvePuzzle).mockReset();
  });

  it.each([
    ["verify", gradeSolved, () => verifyChart(graded, { timeoutSeconds })],
    ["a pack's verdict", gradeSolved, () => verifyPack(promising(graded, { technique: "x" }), { timeoutSeconds })],
    ["a promise check", gradeSolved, () => checkPack(promising(bare, { grade: "easy" }), { timeoutSeconds })],
    ["a report", gradeSolved, () => assessChart({ chart: bare, timeoutSeconds })],
    ["completing", gradeSolved, () => completeChart(bare, { timeoutSeconds })],
    ["explaining", explainSolved, () => solveJob({ chart: bare, timeoutSeconds, explain: true })],
    ["a picture", explainSolved, () => studyChart({ chart: bare, view: "steps", grade: true, timeoutSeconds })],
  ])("leaves the grader what the solver did not use, in %s", (_, reason, work) => {
    work();
    expect(solvePuzzle).toHaveBeenCalledTimes(1);
    expect(vi.mocked(reason).mock.calls.map((call) => call[2])).toEqual([{ timeoutSeconds: 2 }]);
  });

  it("leaves a chart undecided when it cuts a promise check short", () => {
    vi.mocked(solvePuzzle).mockReturnValue({ status: "undecided", solutions: [], ms: 5000 });
    const pack = promising(bare, { grade: "easy" });
    expect(codesOf(checkPack(pack))).toEqual(["timeout"]);
    expect(codesOf(verifyPack(pack).charts[0].problems)).toEqual(["timeout"]);
  });

  it("does the same when it cuts short the search for a spare clue", () => {
    let today = 0;
    const calendar = vi.spyOn(Date, "now").mockImplementation(() => (today += 60_000));
    const pack = promising(graded, { minimal: true });
    expect(codesOf(checkPack(pack))).toEqual(["timeout"]);
    expect(codesOf(verifyPack(pack).charts[0].problems)).toEqual(["timeout"]);
    calendar.mockRestore();
  });
});

describe("completeChart", () => {
  it("gives a unique chart what verify then accepts", () => {
    expect(graded).toMatchObject({
      solution: UNIQUE.solution,
      difficulty: { grader: 2 },
      fingerprint: expect.any(String),
    });
    expect(verifyChart(graded).ok).toBe(true);
  });

  it.each([
    [MULTIPLE, "multiple", "multiple-solutions"],
    [INVALID, "invalid", "clue-off-board"],
  ])("leaves any other as it is, and says why (%#)", (chart, status, code) => {
    expect(completeChart(chart)).toMatchObject({ status, chart, problems: [{ code }] });
  });
});
