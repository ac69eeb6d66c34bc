import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { printable } from "../../model/text.js";
import { describeResults, outcomeOf, type Results } from "../../node/results.js";
import { unpainted } from "../shared/terminal.js";
import { detailsOf, problemLines } from "./text.js";

interface Place {
  readonly source: string;
  readonly line?: number;
}

/** GitHub Actions workflow commands, which become annotations at each chart's line. */
export function* githubReport(results: Results): Generator<string> {
  for (const result of results.charts) {
    const { id, ok, status, warnings } = result.verdict;
    const level = outcomeOf(result.verdict) === "failed" ? "error" : "warning";
    if (!ok) yield annotation(level, result, id, [`${printable(id)}: ${status}`, ...detailsOf(result, unpainted)]);
    if (warnings.length > 0) yield annotation("warning", result, id, problemLines(warnings));
  }
  for (const { source, line, problems } of results.files) {
    for (const problem of problems) yield annotation("error", { source, line }, problem.code, problemLines([problem]));
  }
  yield `${describeResults(results)}\n`;
}

function annotation(level: string, { source, line }: Place, title: string, lines: readonly string[]): string {
  const place = existsSync(source) ? `file=${escapeProperty(inWorkspace(source))},line=${line ?? 1},` : "";
  return `::${level} ${place}title=${escapeProperty(printable(title))}::${escapeMessage(lines.join("\n"))}\n`;
}

/** GitHub places an annotation by its path from the top of the checkout, whatever the step's working folder. */
function inWorkspace(path: string): string {
  const fromTop = relative(process.env.GITHUB_WORKSPACE ?? ".", path);
  return (fromTop.startsWith(`..${sep}`) ? path : fromTop).replaceAll(sep, "/");
}

function escapeMessage(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}
