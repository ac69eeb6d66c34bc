import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createPack, explainPuzzle, puzzleFromRows, puzzleToRows } from "../../../src/index.js";
import { pageHtml } from "../../../src/node/page.js";
import { exampleChart } from "../../player/support.js";
import STORED_PACK from "../../release/stored/first.pack.json";
import { FAMILY_IDS } from "../../support/families.js";

const SKERRY = ["--import", "tsx", "src/cli/main.ts"];

/** A board of 1s on every other cell of every other row. */
function lattice(side) {
  const rows = Array.from({ length: side }, (_, row) => (row % 2 === 0 ? "1 . " : ". . ").repeat(side / 2));
  return puzzleFromRows("nurikabe", rows);
}

/** The worked example in a mirror, since the same clues would be a second try. */
const REGRADED = puzzleToRows(exampleChart("sashikabe")).map((row) =>
  row
    .split(" ")
    .map((token) => ({ "<": ">", ">": "<" })[token] ?? token)
    .reverse()
    .join(" "),
);

/** Each is on a shelf of its own. */
const ODD_CHARTS = [
  { id: "twelve", ...lattice(12) },
  { id: "unsolvable", ...puzzleFromRows("sashikabe", ["o9 .", ". ."]) },
  { id: "regraded", ...puzzleFromRows("sashikabe", REGRADED), difficulty: { grade: "expert", score: 999, grader: 1 } },
].map((chart) => ({ ...chart, shelf: chart.id }));

const LONG_PACK = createPack({
  ...{ id: "long", title: "Long" },
  charts: Array.from({ length: 130 }, (_, index) => ({ ...exampleChart("sashikabe"), id: `chart-${index + 1}` })),
});

/** Levels in two families, which stand out of order. Each teaches what its explanation begins with. */
const CAMPAIGN_PACK = createPack({
  ...{ id: "trip", title: "Trip" },
  charts: ["pairs", "nurikabe"].map((family, index) => {
    const chart = exampleChart(family);
    return { ...chart, level: 2 - index, teaches: [explainPuzzle(chart)[0].technique], teachesAt: [0] };
  }),
});

/** Makes both pages with the real commands, and a second playing page of the pack that version 1.0 stored. */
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
  const [pack, page, other, editor] = ["pack.json", "page.html", "other.html", "editor.html"].map((name) =>
    join(folder, name),
  );
  writeFileSync(pack, JSON.stringify(createPack({ id: "test", title: "Test", charts })));
  try {
    execFileSync(process.execPath, [...SKERRY, "play", pack, "-o", page], { stdio: "pipe" });
  } catch (error) {
    // The faulty charts earn exit code 1.
    if (!`${error.stderr}`.includes("Wrote")) throw error;
  }
  provide("pageUrl", pathToFileURL(page).href);
  writeFileSync(other, await pageHtml("player", [STORED_PACK, LONG_PACK]));
  const campaign = join(folder, "campaign.html");
  writeFileSync(campaign, await pageHtml("player", [CAMPAIGN_PACK]));
  provide("campaignUrl", pathToFileURL(campaign).href);
  provide("otherPageUrl", pathToFileURL(other).href);
  execFileSync(process.execPath, [...SKERRY, "edit", "-o", editor], { stdio: "pipe" });
  provide("editorUrl", pathToFileURL(editor).href);
  return () => rmSync(folder, { recursive: true });
}
