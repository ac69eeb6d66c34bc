import { describe, expect, it } from "vitest";
import { checkChartOptions, generateSlot } from "../../../src/chart/generate.js";
import { CANNOT_START_THE_SEA } from "../../../src/chart/generating/conflicts.js";
import { boardOf, gradePuzzle } from "../../../src/chart/grade.js";
import { asPromised, findUnmetOptions } from "../../../src/chart/promise-check.js";
import { plainContext } from "../../../src/chart/trial-context.js";
import { run } from "../../../src/engines/grader/run.js";
import { loadShippedLibrary } from "../../../src/node/index.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier, IS_SLOW } from "../../support/tier.js";
import { chartFor, chartsFor, square } from "./support.js";

const BASICS = ["island-of-one", "finished-island", "between-islands", "island-exit", "avoid-pool", "sea-exit"];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const codesOf = (options, chart) => findUnmetOptions(options, chart).map(({ code }) => code);

describe("the shape of a solve", () => {
  it.each(byTier(["nurikabe"], FAMILY_IDS))("gives a hard %s no what-if, and a key step before the end", (family) => {
    const gradings = chartsFor(square(family, 7, { grade: "hard", style: "plain" }), 3).map((chart) =>
      gradePuzzle(chart),
    );
    expect(gradings.map(({ whatIfs }) => whatIfs)).toEqual([0, 0, 0]);
    expect(median(gradings.map(({ firstKeyStep }) => firstKeyStep))).toBeLessThan(0.9);
  });

  it.runIf(IS_SLOW)("has an expert chart bite early and keep biting", () => {
    const gradings = chartsFor(square("nurikabe", 10, { grade: "expert" }), 5).map((chart) => gradePuzzle(chart));
    expect(median(gradings.map(({ firstKeyStep }) => firstKeyStep))).toBeLessThan(0.4);
    expect(median(gradings.map(({ firstKeyStep, lastKeyStep }) => lastKeyStep - firstKeyStep))).toBeGreaterThan(0.35);
  });

  it("can be asked for, and is then promised", () => {
    const options = square("nurikabe", 8, { grade: "medium", minKeySteps: 4, firstKeyStep: 0.3 });
    const chart = chartFor(options);
    const { keySteps, firstKeyStep } = gradePuzzle(chart);
    expect([keySteps >= 4, firstKeyStep <= 0.3, codesOf(options, chart)]).toEqual([true, true, []]);
    const more = { ...options, minKeySteps: keySteps + 1, firstKeyStep: firstKeyStep - 0.01 };
    expect(codesOf(more, chart)).toEqual(["few-key-steps", "late-key-step"]);
  });
});

describe("a list of techniques", () => {
  it("has all that the grading names, and is then promised", () => {
    const options = square("nurikabe", 6, { techniques: BASICS });
    const chart = chartFor(options);
    const [first, ...others] = Object.keys(gradePuzzle(chart).techniqueCounts);
    expect(BASICS).toEqual(expect.arrayContaining([first, ...others]));
    expect([codesOf(options, chart), codesOf({ ...options, techniques: others }, chart)]).toEqual([
      [],
      ["technique-not-allowed"],
    ]);
  });

  it("is refused only for techniques that mark no sea from the clues", () => {
    const allowed = new Set(CANNOT_START_THE_SEA);
    for (const chart of loadShippedLibrary().flatMap(({ charts }) => charts)) {
      const board = boardOf(chart);
      run(board, { upTo: "expert", allowed, context: plainContext(chart.solution), isSolvable: true });
      expect(board.seaCount, chart.id).toBe(0);
    }
  });
});

it.each([
  [{ techniques: ["avoid-pool", "island-exit"] }, "none of them can mark the first cell of sea"],
  [{ techniques: BASICS, grade: "hard" }, "None of the techniques allowed is hard"],
  [{ techniques: BASICS, technique: "unreachable" }, "must be among those allowed"],
  [{ techniques: ["guess"] }, 'no technique "guess"'],
  [{ techniques: [] }, "at least one technique"],
  [{ grade: "easy", minKeySteps: 1 }, "no key step"],
  [{ techniques: BASICS, firstKeyStep: 0.5 }, "no key step"],
  [{ minKeySteps: 100 }, "too few cells"],
  [{ firstKeyStep: 40 }, "from 0 to 1"],
])("refuses %j at once", (more, message) => {
  expect(() => checkChartOptions(square("nurikabe", 10, more))).toThrow(message);
});

it("keeps the ceilings beside a least score, which the first generator did not promise", () => {
  const options = square("nurikabe", 7, { style: "mixed", minScore: 20 });
  const ceilingsOf = (generator) => asPromised(options, generator).maxWhatIfs;
  expect([ceilingsOf(1), ceilingsOf(2)]).toEqual([Infinity, undefined]);
});

it.each([
  ...byTier([], [[square("nurikabe", 3, { minKeySteps: 7 }), "minKeySteps"]]),
  [square("nurikabe", 3, { minIsland: 7, symmetry: "rotate90" }), undefined],
  [square("nurikabe", 3, { techniques: ["finished-island"], numbers: [2] }), undefined],
])("names a request near %j that does work", (options, goal) => {
  const failure = generateSlot(options, "test", 0);
  expect(failure).toMatchObject({ ok: false, goal: goal ?? expect.any(String), nearest: expect.any(Object) });
  const changes = Object.entries(failure.nearest).map(([name, value]) => [name, value ?? undefined]);
  chartFor({ ...options, ...Object.fromEntries(changes) });
});
