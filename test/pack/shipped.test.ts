import { describe, expect, it } from "vitest";
import INDEX from "../../charts/index.json";
import { solvePuzzle } from "../../src/chart/solve.js";
import { islandsOf } from "../../src/model/grid.js";
import { canonicalEndingKey } from "../../src/model/orientation.js";
import { loadShippedLibrary } from "../../src/node/library.js";
import { checkPack } from "../../src/pack/check-pack.js";
import { hasUnmarkedIsland } from "../../src/pack/traits.js";
import { byTier } from "../support/tier.js";

const packs = Object.fromEntries(loadShippedLibrary().map((pack) => [pack.id, pack]));

function sizesIn({ charts }) {
  const counts = {};
  for (const { width, height } of charts) counts[`${width}x${height}`] = (counts[`${width}x${height}`] ?? 0) + 1;
  return counts;
}

describe("the shipped library", () => {
  it.each(["island-sea", "pairs", "sashikabe", ...byTier([], ["island-sea-graded", "showcase"])])(
    "keeps the promises of %s",
    (id) => {
      expect(checkPack(packs[id])).toEqual([]);
    },
  );

  it("has 96 Sashikabe endings, 30 of them with an unmarked island", () => {
    const { charts } = packs.sashikabe;
    expect(sizesIn(packs.sashikabe)).toEqual({ "4x4": 3, "5x4": 33, "5x5": 60 });
    expect(new Set(charts.map(({ solution }) => canonicalEndingKey(solution))).size).toBe(96);
    expect(charts.filter(hasUnmarkedIsland)).toHaveLength(30);
  });

  it("has no Sashikabe clue to spare", () => {
    const weakened = packs.sashikabe.charts.flatMap((chart) =>
      chart.clues.map((_, place) => ({ ...chart, clues: chart.clues.toSpliced(place, 1) })),
    );
    expect(new Set(weakened.map((puzzle) => solvePuzzle(puzzle).status))).toEqual(new Set(["multiple"]));
  });

  it("has five Pairs charts that rise, with ever harder choices of partner", () => {
    const { charts, promises } = packs.pairs;
    const options = charts.map(({ shelf }) => promises.shelves.find(({ id }) => id === shelf).options);
    expect(promises.rising).toBe(true);
    expect(options.map(({ partnerChoice }) => partnerChoice)).toEqual([undefined, true, true, true, true]);
    expect(options.slice(3).map(({ misleadingPartner }) => misleadingPartner)).toEqual([true, true]);
  });

  it("begins with the Island Sea levels, whose names are their grades, but for a few medium charts that are easy", () => {
    const { id, charts } = packs[INDEX.packs[0].id];
    const others = charts.filter(({ shelf, difficulty }) => shelf !== difficulty.grade);
    expect(id).toBe("island-sea-graded");
    expect(others.map(({ shelf, difficulty }) => `${shelf} ${difficulty.grade}`)).toEqual(Array(7).fill("medium easy"));
  });

  it.each(["island-sea", "island-sea-graded"])("has three sizes of %s, with small islands and few ones", (id) => {
    expect(sizesIn(packs[id])).toEqual({ "7x7": 30, "10x10": 30, "12x12": 30 });
    for (const { solution } of packs[id].charts) {
      const areas = islandsOf(solution).map((cells) => cells.length);
      expect(Math.max(...areas)).toBeLessThanOrEqual(4);
      expect(areas.filter((area) => area === 1).length * 5).toBeLessThanOrEqual(areas.length);
    }
  });
});
