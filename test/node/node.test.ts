import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runBatch } from "../../src/node/batch.js";
import { Dealer } from "../../src/node/dealer.js";
import { checkWritable, writeFileAtomically } from "../../src/node/files.js";
import { MULTIPLE, ODD, UNIQUE } from "../cli/charts.js";
import { scratch } from "../support/cli.js";

describe("an atomic write", () => {
  it("leaves the old file, and nothing else, when it fails half way", () => {
    const path = scratch({ "a.txt": "old" });
    function* failing() {
      yield "x".repeat(200_000);
      throw new Error("Half way");
    }
    expect(() => writeFileAtomically(path("a.txt"), failing())).toThrow("Half way");
    expect([readdirSync(path()), readFileSync(path("a.txt"), "utf8")]).toEqual([["a.txt"], "old"]);
  });

  it("writes through a link and keeps the file's mode", () => {
    const path = scratch({ "a.txt": "old" });
    chmodSync(path("a.txt"), 0o640);
    symlinkSync(path("a.txt"), path("link"));
    writeFileAtomically(path("link"), ["ne", "w"]);
    expect(readFileSync(path("a.txt"), "utf8")).toBe("new");
    expect([lstatSync(path("link")).isSymbolicLink(), statSync(path("a.txt")).mode & 0o777]).toEqual([true, 0o640]);
  });

  it("is refused beforehand where a file stands in the path", () => {
    expect(() => checkWritable(scratch({ "a.txt": "" })("a.txt/b/c.txt"))).toThrow(
      "a part of its path is not a folder",
    );
  });
});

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
