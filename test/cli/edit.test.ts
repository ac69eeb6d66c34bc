import { expect, it } from "vitest";
import { chartOf, packOf } from "../editor/support.js";
import { scratch, skerry } from "../support/cli.js";

it("hands the page each pack whole, and the other charts as one more", async () => {
  const pack = { ...packOf(chartOf("pairs", "1 . 2", { title: "</script><!--" })), "x-owner": "me" };
  const path = scratch({ "in.json": pack, "a/one.txt": "o . >", "b/one.txt": "o3 . ." });
  const { code, stdout, stderr } = await skerry("edit", path("in.json"), path("a"), path("b"));
  expect([code, stderr]).toEqual([0, expect.stringContaining('becomes "one-2"')]);
  expect(stdout.match(/<\/script/gi)).toHaveLength(2);
  const [first, second] = JSON.parse(/id="skerry-data">(.*?)<\/script>/.exec(stdout)[1]);
  expect(first.pack).toEqual(pack);
  expect(second.pack.charts.map(({ id }) => id)).toEqual(["one", "one-2"]);
  expect(first.key).not.toBe(second.key);
}, 60_000);

it("refuses too many charts, and to write over its input", async () => {
  const path = scratch({ "in.json": packOf(...Array(1001).fill(chartOf("pairs", "1 . 2"))) });
  expect(await skerry("edit", path("in.json"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("limit is 1000"),
  });
  expect(await skerry("edit", path("in.json"), "-o", path("in.json"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("would be lost"),
  });
});
