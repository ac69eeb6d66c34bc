import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createPack, puzzleFromRows } from "../../../src/index.js";
import { exampleChart } from "../../player/support.js";
import { FAMILY_IDS } from "../../support/families.js";

/** A 30x30 board of 1s on every other cell of every other row. */
const LATTICE = Array.from({ length: 30 }, (_, row) => (row % 2 === 0 ? "1 . " : ". . ").repeat(15));

/** Makes the page under test with the real command. */
export default function setup({ provide }) {
  const charts = [
    ...FAMILY_IDS.map((family) => ({ ...exampleChart(family), solution: undefined })),
    { ...exampleChart("pairs"), id: "markup", title: "<img src=x> & co" },
    { id: "large", ...puzzleFromRows("nurikabe", LATTICE) },
    { id: "ambiguous", ...puzzleFromRows("nurikabe", ["2 .", ". ."]) },
    { id: "invalid", ...puzzleFromRows("nurikabe", ["o ."]) },
  ];
  const folder = mkdtempSync(join(tmpdir(), "skerry-"));
  const [pack, page] = [join(folder, "pack.json"), join(folder, "page.html")];
  writeFileSync(pack, JSON.stringify(createPack({ id: "test", title: "Test", charts })));
  try {
    execFileSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", "play", pack, "-o", page], { stdio: "pipe" });
  } catch (error) {
    // The invalid chart earns exit code 1.
    if (!`${error.stderr}`.includes("Wrote")) throw error;
  }
  provide("pageUrl", pathToFileURL(page).href);
  return () => rmSync(folder, { recursive: true });
}
