import { describe, expect, it, onTestFinished } from "vitest";
import { percentile } from "../../scripts/bench/figures.js";
import { Peer } from "../../scripts/bench/peer.js";
import { standInsFor } from "../../scripts/bench/stand-ins.js";
import { inTurns, mapSides } from "../../scripts/bench/turns.js";
import { makeCase } from "../../scripts/differential/cases.js";
import { answerByCompleteSearch, answerByMaking, findDisagreement } from "../../scripts/differential/compare.js";
import { solvePuzzle } from "../../src/chart/solve.js";
import { solveIndependently } from "../../src/chart/solve-independently.js";
import { MULTIPLE, UNIQUE } from "../cli/charts.js";
import { scratch } from "../support/cli.js";
import { byTier } from "../support/tier.js";

describe("the differential run", () => {
  it("finds the two solvers agreed on random and edited charts", () => {
    const seen = new Set();
    for (let index = 0; index < byTier(60, 180); index++) {
      const { puzzle } = makeCase({ seed: "quick", maxSide: 6 }, index);
      const [ours, theirs] = [solvePuzzle, solveIndependently].map((solve) =>
        solve(puzzle, { timeoutSeconds: Infinity }),
      );
      expect(findDisagreement(`${index}`, puzzle, ours, theirs)).toBeUndefined();
      seen.add(`${puzzle.family} ${ours.status}`);
    }
    // Each family gave charts with no solution, one and several.
    expect(seen.size).toBe(9);
  });

  it("notices a wrong verdict, another solution and a broken rule", () => {
    const [first, second] = solvePuzzle(MULTIPLE).solutions;
    const unique = (solution) => ({ status: "unique", solutions: [solution], ms: 0 });
    expect(findDisagreement("x", MULTIPLE, unique(first), solvePuzzle(MULTIPLE))).toMatch("but it is multiple");
    expect(findDisagreement("x", MULTIPLE, unique(first), unique(second))).toMatch("not the expected one");
    expect(findDisagreement("x", MULTIPLE, unique(UNIQUE.solution), { status: "undecided" })).toMatch("breaks a rule");
  });

  it("holds an answer to the ending that a chart was made from", () => {
    const known = answerByMaking({ puzzle: UNIQUE, solution: UNIQUE.solution });
    expect(findDisagreement("x", UNIQUE, { status: "none", solutions: [] }, known)).toMatch("none, but");
    expect(findDisagreement("x", UNIQUE, answerByCompleteSearch(UNIQUE, Infinity), known)).toBeUndefined();
  });
});

describe("the benchmark", () => {
  it("takes percentiles between the nearest values", () => {
    expect([50, 90].map((percent) => percentile([40, 10, 30, 20], percent))).toEqual([25, 37]);
  });

  it("has the two builds take turns at going first, and keeps their results apart", () => {
    const calls = [];
    const runs = inTurns({ ours: "a", baseline: "b" }, [1, 2], (build, item) => calls.push(build + item));
    expect(calls).toEqual(["a1", "b1", "b2", "a2"]);
    expect(mapSides(runs, (side) => side.map(({ result }) => result))).toEqual({ ours: [1, 4], baseline: [2, 3] });
  });

  it("has ambiguous and unsolvable drafts without a corpus", () => {
    const drafts = standInsFor("drafts", (slots) => slots.slice(0, 12));
    expect(new Set(drafts.map(({ status }) => status))).toEqual(new Set(["unique", "multiple", "none"]));
  });

  it("reads a peer's answers, and restarts it after a chart that it overruns or dies on", async () => {
    const program = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, rows } = JSON.parse(line);
      if (id === "dies") process.exit(1);
      while (id === "hangs");
      console.log(id === "word" ? "none" : id === "json" ? JSON.stringify({ status: "unique", ms: rows.length }) : "eh?");
    });`;
    const peer = new Peer(`"${process.execPath}" "${scratch({ "peer.cjs": program })("peer.cjs")}"`);
    onTestFinished(peer.stop);
    const ask = (id, seconds = 60) => peer.judge({ id, puzzle: UNIQUE }, seconds);
    expect((await ask("word")).status).toBe("none");
    expect((await ask("hangs", 0.02)).status).toBe("undecided");
    expect((await ask("dies")).status).toBe("undecided");
    expect(await ask("json")).toEqual({ status: "unique", ms: 3 });
    await expect(ask("other")).rejects.toThrow('The peer said "eh?"');
  });
});
