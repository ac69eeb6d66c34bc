import { describe, expect, it } from "vitest";
import { inspectPuzzle } from "../../../src/index.js";
import { Random } from "../../../src/model/random.js";
import { FAMILY_IDS } from "../../support/families.js";
import { byTier } from "../../support/tier.js";
import { endingsOf, randomDraft, sharedBy } from "./oracle.js";

const SIZES = byTier(["3x3", "4x3"], ["1x1", "5x1", "2x2", "3x3", "4x3", "2x6", "3x5"]).map((text) => {
  const [width, height] = text.split("x").map(Number);
  return { width, height };
});
const RUNS = byTier(10, 15) * Number(process.env.SKERRY_RUNS ?? 1);

function expectMinimalClash(puzzle, { clues, isMinimal }) {
  expect(isMinimal).toBe(true);
  expect(puzzle.clues).toEqual(expect.arrayContaining(clues));
  expect(endingsOf({ ...puzzle, clues }, true)).toEqual([]);
  for (const dropped of clues) {
    expect(endingsOf({ ...puzzle, clues: clues.filter((clue) => clue !== dropped) }, true)).not.toEqual([]);
  }
}

function expectTrue(puzzle, open) {
  const endings = endingsOf(puzzle, open);
  const inspection = inspectPuzzle(puzzle, { open, maxCount: 200, timeoutSeconds: Infinity });
  const { forced, deduced, steps, solutions, conflict, status } = inspection;
  expect(inspection, JSON.stringify(puzzle)).toMatchObject({
    status: ["none", "unique", "multiple"][Math.min(endings.length, 2)],
    count: Math.min(endings.length, 200),
    countIsExact: endings.length <= 200,
    asItStands: open ? ["none", "unique", "multiple"][Math.min(endingsOf(puzzle, false).length, 2)] : null,
    forced: sharedBy(endings),
    forcedIsExact: true,
    deducedIsExact: true,
    unproved: [],
  });
  expect(endings).toEqual(expect.arrayContaining(solutions));
  expect(new Set(solutions.map(String)).size).toBe(Math.min(endings.length, 2));
  const replayed = deduced.map((row) => [..."?".repeat(row.length)]);
  for (const { row, col, state } of [...puzzle.clues, ...steps.flatMap(({ cells }) => cells)]) {
    replayed[row][col] = state === "sea" ? "#" : ".";
  }
  expect(replayed.map((row) => row.join(""))).toEqual(deduced);
  if (forced) expect(sharedBy([forced, deduced]), JSON.stringify(puzzle)).toEqual(deduced);
  expect(conflict?.kind).toBe(forced ? undefined : endingsOf(puzzle, true).length > 0 ? "too-few-clues" : "clash");
  if (conflict?.kind === "clash") expectMinimalClash(puzzle, conflict);
  return status;
}

describe.each(FAMILY_IDS)("inspecting %s", (family) => {
  it.each([false, true])("agrees with brute force, with open %s", { timeout: 600_000 }, (open) => {
    const random = new Random("inspect", family, String(open));
    const drafts = SIZES.flatMap((size) => Array.from({ length: RUNS }, () => randomDraft(random, family, size)));
    expect(drafts.map((puzzle) => expectTrue(puzzle, open))).toEqual(expect.arrayContaining(["none", "multiple"]));
  });
});
