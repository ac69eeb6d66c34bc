import { describe, expect, it } from "vitest";
import { inParallel, runBatch } from "../../src/node/batch.js";
import { MULTIPLE, ODD, UNIQUE } from "../cli/charts.js";

describe("a batch", () => {
  it("gives its results in order, and counts them, when it goes in parcels", async () => {
    const items = Array.from({ length: 451 }, (_, index) => ({ chart: [UNIQUE, MULTIPLE, ODD][index % 3] }));
    const counts = [];
    const results = await runBatch("verify", items, { jobs: 2, onProgress: (done) => counts.push(done) });
    const statuses = items.map((_, index) => ["unique", "multiple", "none"][index % 3]);
    expect(results.map(({ verdict }) => verdict.status)).toEqual(statuses);
    expect([counts.length < items.length, counts.at(-1)]).toEqual([true, 451]);
  });

  it("takes no further step once one has failed", async () => {
    const taken = [];
    const step = async (index) => {
      taken.push(index);
      if (index === 0) throw new Error("First");
    };
    await expect(inParallel(100, { jobs: 1 }, step)).rejects.toThrow("First");
    expect(taken).toEqual([0, 1]);
  });
});
