import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createPack, fingerprintOf, gradePuzzle, puzzleFromRows } from "../../src/index.js";
import { exampleChart } from "../player/support.js";
import { scratch, skerry } from "../support/cli.js";

function packsIn(html) {
  return JSON.parse(/id="skerry-data">(.*?)<\/script>/.exec(html)[1]);
}

it("completes good drafts, says what is wrong with the others, and keeps titles as text", async () => {
  const good = exampleChart("pairs");
  const title = "</script><!--<script>";
  const charts = [
    { ...good, id: "bare", solution: undefined, title },
    { ...good, id: "false", solution: ["....", "....", "....", "...."] },
    { id: "two", ...puzzleFromRows("nurikabe", ["2 .", ". ."]), solution: ["..", "##"] },
    { id: "zero", ...puzzleFromRows("nurikabe", ["1 1"]) },
    { id: "foreign", ...puzzleFromRows("pairs", ["o ."]) },
  ];
  const path = scratch({ "in.json": createPack({ id: "drafts", title, charts }) });
  const { code, stderr } = await skerry("play", path("in.json"), "-o", path("out.html"), "--jobs", "1");
  expect(code).toBe(1);
  expect(stderr).toMatch(/warning: false: The stored solution is wrong.*true solution/);
  expect(stderr).toMatch(/warning: two: There is more than one solution.*no hints/);
  expect(stderr).toMatch(/warning: zero: There is no solution/);
  expect(stderr).toMatch(/error: foreign: .*cannot be played/);

  const html = readFileSync(path("out.html"), "utf8");
  expect(html.match(/<\/script|<!--/gi)).toEqual(["</script", "</script"]);
  const [pack] = packsIn(html);
  expect(pack.title).toBe(title);
  expect(pack.charts.map(({ solution, fault }) => solution ?? fault)).toEqual([
    ...[good.solution, good.solution],
    ...["multiple", "none", "invalid"],
  ]);
  expect(pack.charts[0].difficulty.grade).toBeTypeOf("string");
});

it("grades a chart by its clues, whatever grade and fingerprint it came with", async () => {
  const chart = exampleChart("nurikabe");
  const edited = { ...chart, fingerprint: fingerprintOf(chart), difficulty: { grade: "expert", score: 99, grader: 1 } };
  const path = scratch({ "in.json": createPack({ id: "drafts", title: "Drafts", charts: [edited] }) });
  const { grade, score } = gradePuzzle(chart);
  expect(packsIn((await skerry("play", path("in.json"))).stdout)[0].charts[0].difficulty).toMatchObject({
    grade,
    score,
  });
});

it("lists the drafts and the files that it cannot read", async () => {
  const path = scratch({ "two.txt": "1 .\n. .\n\n1 % .\n. . .\n", "cut.json": '{"format": "skerry-pack"' });
  const { code, stdout } = await skerry("play", path("two.txt"), path("cut.json"), "--family", "nurikabe");
  expect(code).toBe(2);
  expect(packsIn(stdout)).toMatchObject([
    { charts: [{ id: "two-1" }], unreadable: [{ id: "two-2", message: expect.stringMatching(/^two\.txt:.*%/) }] },
    { charts: [], unreadable: [{ id: "cut.json" }] },
  ]);
});

it("makes a pack of a text grid, named after its file", async () => {
  const path = scratch({ "mine.txt": "1 . 3 .\n. . . .\n. . . .\n2 . . .\n" });
  const { code, stdout } = await skerry("play", path("mine.txt"), "--family", "nurikabe");
  expect(code).toBe(0);
  expect(packsIn(stdout)).toMatchObject([{ id: "mine", charts: [{ solution: exampleChart("nurikabe").solution }] }]);
});

it("holds the shipped library when given no input, and can pick one chart from it", async () => {
  const library = JSON.parse(readFileSync(new URL("../../charts/pairs.pack.json", import.meta.url), "utf8"));
  const { code, stdout } = await skerry("play", "--chart", library.charts[1].id);
  expect(code).toBe(0);
  expect(packsIn(stdout)).toMatchObject([{ id: library.id, charts: [library.charts[1]] }]);
});
