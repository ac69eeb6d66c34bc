import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createPack, puzzleFromRows } from "../../../src/index.js";
import { pageHtml } from "../../../src/node/page.js";
import { exampleChart } from "../../player/support.js";
import STORED_PACK from "../../release/stored/first.pack.json";
import { FAMILY_IDS } from "../../support/families.js";

/** A board of 1s on every other cell of every other row. */
function lattice(side) {
  const rows = Array.from({ length: side }, (_, row) => (row % 2 === 0 ? "1 . " : ". . ").repeat(side / 2));
  return puzzleFromRows("nurikabe", rows);
}

/** Each is on a shelf of its own. */
const ODD_CHARTS = [
  { id: "twelve", ...lattice(12) },
  { id: "deep", ...puzzleFromRows("pairs", [". . . .", ". . . .", ". 2 4 .", ". . . .", ". . . ."]) },
  { id: "unsolvable", ...puzzleFromRows("sashikabe", ["o9 .", ". ."]) },
  { ...exampleChart("sashikabe"), id: "regraded", difficulty: { grade: "expert", score: 999, grader: 1 } },
].map((chart) => ({ ...chart, shelf: chart.id }));

/** Makes the page under test with the real command, and a second page of the pack that version 1.0 stored. */
export default async function setup({ provide }) {
  const charts = [
    ...FAMILY_IDS.map((family) => ({ ...exampleChart(family), solution: undefined })),
    { ...exampleChart("pairs"), id: "markup", title: "<img src=x> & co" },
    { id: "large", ...lattice(30) },
    { id: "ambiguous", ...puzzleFromRows("nurikabe", ["2 .", ". ."]) },
    { id: "invalid", ...puzzleFromRows("nurikabe", ["o ."]) },
    ...ODD_CHARTS,
    { id: "torn", family: "pairs", width: "wide" },
  ];
  const folder = mkdtempSync(join(tmpdir(), "skerry-"));
  const [pack, page, other] = ["pack.json", "page.html", "other.html"].map((name) => join(folder, name));
  writeFileSync(pack, JSON.stringify(createPack({ id: "test", title: "Test", charts })));
  try {
    execFileSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", "play", pack, "-o", page], { stdio: "pipe" });
  } catch (error) {
    // The faulty charts earn exit code 1.
    if (!`${error.stderr}`.includes("Wrote")) throw error;
  }
  provide("pageUrl", pathToFileURL(page).href);
  writeFileSync(other, await pageHtml("player", [STORED_PACK]));
  provide("otherPageUrl", pathToFileURL(other).href);
  return () => rmSync(folder, { recursive: true });
}
