import type { Problem } from "../../model/problem.js";
import { escapeMarkup } from "../../model/text.js";
import { unpainted } from "../shared/terminal.js";
import { type ChartResult, type FileResult, outcomeOf, type Results, summarise } from "./results.js";
import { detailsOf, problemLines } from "./text.js";

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** A suite for each input and a case for each chart. An undecided chart is a skipped case. */
export function* junitReport(results: Results): Generator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${attributes({ name: "skerry verify", ...tally(results) })}>\n`;
  for (const [source, suite] of bySource(results)) {
    yield `  <testsuite${attributes({ name: source, ...tally(suite) })}>\n`;
    for (const result of suite.charts) yield chartCase(result);
    for (const result of suite.files) yield fileCase(result);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

function bySource({ charts, files }: Results): Map<string, Results> {
  const suites = new Map<string, { charts: ChartResult[]; files: FileResult[] }>();
  for (const { source } of [...charts, ...files])
    if (!suites.has(source)) suites.set(source, { charts: [], files: [] });
  for (const result of charts) suites.get(result.source)?.charts.push(result);
  for (const result of files) suites.get(result.source)?.files.push(result);
  return suites;
}

function tally({ charts, files }: Results): Attributes {
  const { failed, undecided } = summarise(charts);
  return {
    tests: charts.length + files.length,
    failures: failed + files.filter(({ problems }) => problems.length > 0).length,
    errors: 0,
    skipped: undecided,
    time: seconds(charts.reduce((sum, { verdict }) => sum + verdict.ms, 0)),
  };
}

function chartCase(result: ChartResult): string {
  const { source, line, verdict } = result;
  const outcome = outcomeOf(verdict);
  const children = [
    outcome === "failed" ? failure(verdict.problems, detailsOf(result, unpainted)) : "",
    outcome === "undecided" ? element("skipped", { message: verdict.problems[0].message }) : "",
    verdict.warnings.length > 0 ? element("system-err", {}, textOf(problemLines(verdict.warnings))) : "",
  ];
  const heading = { name: verdict.id, classname: source, file: source, line, time: seconds(verdict.ms) };
  return `    ${element("testcase", heading, children.join(""))}\n`;
}

function fileCase({ source, problems }: FileResult): string {
  const heading = { name: "(the file as a whole)", classname: source, file: source };
  return `    ${element("testcase", heading, problems.length > 0 ? failure(problems, problemLines(problems)) : "")}\n`;
}

function failure([{ code, message }]: readonly Problem[], lines: readonly string[]): string {
  return element("failure", { type: code, message }, textOf(lines));
}

function element(name: string, values: Attributes, markup = ""): string {
  return `<${name}${attributes(values)}${markup === "" ? "/>" : `>${markup}</${name}>`}`;
}

function attributes(values: Attributes): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeMarkup(`${value}`)}"`))
    .join("");
}

function textOf(lines: readonly string[]): string {
  return lines.map(escapeMarkup).join("\n");
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
