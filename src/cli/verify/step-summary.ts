import { appendFileSync } from "node:fs";
import { markdownTable } from "markdown-table";
import { describeLocation } from "../../model/problem.js";
import { withFile } from "../../node/files.js";
import { describeResults, type Results } from "../../node/results.js";
import { escapeMarkdown } from "../../report/text-formats.js";
import { annotationsOf } from "./github.js";
import { subjectOf } from "./remarks.js";

// GitHub drops a summary of over 1 MiB, and these keep it below that.
const MAX_ROWS = 200;
const MAX_CELL_LENGTH = 300;

/** Adds the totals, and a row for each failure and warning, to the file that GitHub shows on the run's page. */
export function writeStepSummary(results: Results, path: string): void {
  const { failures, warnings } = annotationsOf(results);
  const all = [...failures, ...warnings];
  const rows = all.slice(0, MAX_ROWS).map((row) => {
    const chart = row.id === undefined ? "" : subjectOf(row);
    const cells = [row.level, describeLocation(row), chart, row.code, row.message.split("\n")[0]];
    return cells.map((cell) => escapeMarkdown(cell.slice(0, MAX_CELL_LENGTH)));
  });
  const blocks = ["### Skerry verify", describeResults(results)];
  const heading = ["Level", "Place", "Chart", "Code", "Message"];
  if (rows.length > 0) blocks.push(markdownTable([heading, ...rows], { alignDelimiters: false }));
  if (all.length > MAX_ROWS) blocks.push(`These are the first ${MAX_ROWS} of ${all.length}.`);
  withFile("write", path, () => appendFileSync(path, `${blocks.join("\n\n")}\n\n`));
}
