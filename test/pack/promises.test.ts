import { describe, expect, it } from "vitest";
import { checkPack, completeChart, generatePack, gradePuzzle, listTechniques, verifyPack } from "../../src/index.js";
import { CHARTS } from "../engines/grader/charts.js";
import { chartOf, codesOf, packOf } from "./fixtures.js";

const complete = (id, rows, family) => completeChart({ ...chartOf(id, rows, family), shelf: "one" }).chart;
const made = (options) => ({ ...generatePack({ options, count: 1, seed: "kept" }).pack.charts[0], shelf: "one" });
const bare = ({ solution, difficulty, ...chart }) => chart;

function promising(chart, options, shelf = {}) {
  const { family, width, height } = chart;
  const shelves = [{ id: "one", count: 1, options: { family, width, height, ...options }, ...shelf }];
  return { ...packOf(chart), promises: { shelves } };
}

const nurikabe = complete("n", ["1 . 3 .", ". . . .", ". . . .", "2 . . ."]);
const pairs = complete("p", ["1 1 ."], "pairs");
const choice = made({ family: "pairs", width: 6, height: 6, partnerChoice: true, misleadingPartner: true });
const marked = made({ family: "sashikabe", width: 5, height: 5, unmarked: "forbidden", clueKinds: ["arrow"] });
const unmarked = made({ family: "sashikabe", width: 5, height: 5, unmarked: "required", minimal: true });
const touching = made({
  family: "pairs",
  width: 6,
  height: 6,
  layout: ["1 1 . . . .", ...Array(5).fill(". . . . . .")],
});
const [searched, supposed] = [CHARTS[1], CHARTS[0]].map(({ rows, family }) => complete("w", rows, family));
const cluttered = complete("c", ["> o3 .", ". ^ .", ". . ."], "sashikabe");

const { score, hardestTechnique, techniqueCounts } = gradePuzzle(nurikabe);
const unused = listTechniques("nurikabe").find(({ id }) => !techniqueCounts[id]).id;
const BLANK = ". . . .";

describe.each([
  ["wrong-board", nurikabe, { width: 5 }, {}],
  ["island-size", nurikabe, { minIsland: 2 }, { minIsland: 1 }],
  ["island-size", nurikabe, { maxIsland: 2 }, { maxIsland: 3 }],
  ["too-many-ones", nurikabe, { maxOnesShare: 0.3 }, { maxOnesShare: 0.34 }],
  ["wrong-ending", nurikabe, { ending: nurikabe.solution.toReversed() }, { ending: nurikabe.solution }],
  ["asymmetric", nurikabe, { symmetry: "mirror" }, {}],
  [
    "layout-broken",
    nurikabe,
    { layout: ["2 . . .", BLANK, BLANK, BLANK] },
    { layout: ["1 . * .", BLANK, BLANK, BLANK] },
  ],
  ["layout-broken", nurikabe, { layout: [". . . *", BLANK, BLANK, BLANK] }, {}],
  [
    "layout-broken",
    nurikabe,
    { layout: ["! . . .", BLANK, BLANK, BLANK] },
    { layout: [". ! . .", BLANK, BLANK, BLANK] },
  ],
  [
    "layout-broken",
    nurikabe,
    { layout: ["1 . * .", BLANK, BLANK, BLANK], exactLayout: true },
    { layout: ["1 . * .", BLANK, BLANK, "* . . ."], exactLayout: true },
  ],
  ["island-size", nurikabe, { minLargest: 4 }, { minLargest: 3 }],
  ["wrong-numbers", nurikabe, { numbers: [1, 3] }, { numbers: [1, 2, 3, 4] }],
  ["wrong-numbers", nurikabe, { numbers: [1, 2, 3, 4], eachOnce: true }, { numbers: [1, 2, 3], eachOnce: true }],
  ["wrong-style", nurikabe, { style: "symmetric" }, { style: "few-numbers" }],
  ["wrong-style", nurikabe, { style: "large-islands" }, { style: "small-islands" }],
  ["technique-too-hard", nurikabe, { maxTechnique: "island-of-one" }, { maxTechnique: hardestTechnique }],
  [
    "too-many-what-ifs",
    supposed,
    { maxWhatIfs: gradePuzzle(supposed).whatIfs - 1 },
    { maxWhatIfs: gradePuzzle(supposed).whatIfs },
  ],
  ["technique-too-hard", searched, { style: "mixed", maxWhatIfs: 99 }, { style: "mixed", technique: "search" }],
  ["adjacent-stones", touching, { style: "mixed" }, { style: "mixed", adjacentStones: true }],
  ["wrong-grade", nurikabe, { grade: "hard" }, { grade: "easy" }],
  ["score-out-of-range", nurikabe, { minScore: score + 1 }, { minScore: score }],
  ["score-out-of-range", nurikabe, { maxScore: score - 1 }, { maxScore: score }],
  ["technique-unused", nurikabe, { technique: unused }, { technique: hardestTechnique }],
  ["partner-choice", pairs, { partnerChoice: true }, {}],
  ["misleading-partner", pairs, { misleadingPartner: true }, {}],
  ["clue-kinds", marked, { clueKinds: ["circle", "number"] }, { clueKinds: ["arrow"] }],
  ["unmarked-island", marked, { unmarked: "required" }, { unmarked: "forbidden" }],
  ["unmarked-island", unmarked, { unmarked: "forbidden" }, { unmarked: "required", minimal: true }],
  ["spare-clue", cluttered, { minimal: true }, {}],
])("the check for %s (%#)", (code, chart, broken, kept) => {
  it.each([
    ["complete", chart],
    ["bare", bare(chart)],
  ])("tells a broken promise from a kept one, on a %s chart", (_, form) => {
    expect([...new Set(codesOf(checkPack(promising(form, broken))))]).toEqual([code]);
    const verdict = verifyPack(promising(form, broken));
    expect([verdict.ok, codesOf(verdict.charts[0].problems)[0]]).toEqual([false, code]);
    expect(checkPack(promising(form, kept))).toEqual([]);
    expect(verifyPack(promising(form, kept)).ok).toBe(true);
  });
});

it("passes the partners that a chart was made to have", () => {
  expect(checkPack(promising(choice, { partnerChoice: true, misleadingPartner: true }))).toEqual([]);
});

it.each([nurikabe, bare(nurikabe)])("holds a chart to its shelf's curve (%#)", (chart) => {
  const at = (level) => checkPack(promising(chart, {}, { curve: { from: level, to: level, tolerance: 1 } }));
  expect([codesOf(at(score)), codesOf(at(score + 2))]).toEqual([[], ["off-curve"]]);
});

it("cannot check the grade of an ambiguous chart", () => {
  const draft = { ...chartOf("d", ["1 . . .", ". . 2 .", BLANK, "3 . . ."]), shelf: "one" };
  expect(codesOf(checkPack(promising(draft, { grade: "easy" })))).toEqual(["not-graded"]);
});

it("tells what is wrong with the pack from what is wrong with a chart", () => {
  const verdict = verifyPack(promising(nurikabe, {}, { count: 2 }));
  expect(verdict).toMatchObject({ ok: false, charts: [{ id: "n", ok: true }], problems: [{ code: "shelf-count" }] });
});
