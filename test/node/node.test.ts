import { describe, expect, it } from "vitest";
import { runBatch } from "../../src/node/batch.js";
import { Dealer } from "../../src/node/dealer.js";
import { MULTIPLE, ODD, UNIQUE } from "../cli/charts.js";

describe("a batch", () => {
  it("deals again the items that wait behind a slow one", () => {
    const dealer = new Dealer(8, 2);
    const finish = (indices) => {
      for (const index of indices) dealer.claims[index] = 1;
      return indices;
    };
    dealer.recordPace(1, 0);
    dealer.recordPace(2, 0);
    const stuck = dealer.deal();
    expect(stuck).toEqual([0, 1, 2, 3]);
    finish([0]);
    const dealt = [1, 2, 3, 4, 5].flatMap(() => finish(dealer.deal()));
    expect(dealt).toEqual([4, 5, 6, 7, 1, 2, 3]);
  });

  it("stops at the result that `until` picks", async () => {
    const items = [UNIQUE, MULTIPLE, ODD, UNIQUE].map((chart) => ({ chart }));
    const results = await runBatch("verify", items, { jobs: 1, until: ({ verdict }) => verdict.status === "none" });
    expect(results.map(({ verdict }) => verdict.status)).toEqual(["unique", "multiple", "none"]);
  });
});
