import XmlBuilder from "fast-xml-builder";
import type { Problem } from "../../model/problem.js";
import { printable } from "../../model/text.js";
import { type ChartResult, type FileResult, outcomeOf, type Results, summarise } from "../../node/results.js";
import { unpainted } from "../shared/terminal.js";
import { detailsOf, problemLines } from "./text.js";

/** Children by their names, attributes under `$`, and text under `#text`. */
type XmlElement = Readonly<Record<string, unknown>>;

const builder = new XmlBuilder({
  ignoreAttributes: false,
  attributesGroupName: "$",
  attributeNamePrefix: "",
  attributeValueProcessor: (_, value) => printable(`${value}`),
  // Otherwise a chart with the id "true" would have a name without a value.
  suppressBooleanAttributes: false,
  suppressEmptyNode: true,
});

/** A suite for each input and a case for each chart. An undecided chart is a skipped case. */
export function* junitReport(results: Results): Generator<string> {
  const [start, end] = tagsOf("testsuites", { name: "skerry verify", ...tally(results) });
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${start}\n`;
  for (const [name, suite] of bySource(results)) {
    const [open, close] = tagsOf("testsuite", { name, ...tally(suite) });
    yield `  ${open}\n`;
    for (const result of suite.charts) yield `    ${builder.build({ testcase: chartCase(result) })}\n`;
    for (const result of suite.files) yield `    ${builder.build({ testcase: fileCase(result) })}\n`;
    yield `  ${close}\n`;
  }
  yield `${end}\n`;
}

/** An element's two tags, so that its cases can be written one by one and are never all in memory. */
function tagsOf(name: string, attributes: XmlElement): string[] {
  return builder.build({ [name]: { $: attributes, "#text": "\n" } }).split("\n");
}

function bySource({ charts, files }: Results): Map<string, Results> {
  const suites = new Map<string, { charts: ChartResult[]; files: FileResult[] }>();
  for (const { source } of [...charts, ...files])
    if (!suites.has(source)) suites.set(source, { charts: [], files: [] });
  for (const result of charts) suites.get(result.source)?.charts.push(result);
  for (const result of files) suites.get(result.source)?.files.push(result);
  return suites;
}

function tally({ charts, files }: Results): Record<string, string | number> {
  const { failed, undecided } = summarise(charts);
  return {
    tests: charts.length + files.length,
    failures: failed + files.filter(({ problems }) => problems.length > 0).length,
    errors: 0,
    skipped: undecided,
    time: seconds(charts.reduce((sum, { verdict }) => sum + verdict.ms, 0)),
  };
}

function chartCase(result: ChartResult): XmlElement {
  const { source, line, verdict } = result;
  const outcome = outcomeOf(verdict);
  return {
    $: { name: verdict.id, classname: source, file: source, ...(line && { line }), time: seconds(verdict.ms) },
    failure: outcome === "failed" ? failure(verdict.problems, detailsOf(result, unpainted)) : undefined,
    skipped: outcome === "undecided" ? { $: { message: verdict.problems[0].message } } : undefined,
    "system-err": verdict.warnings.length > 0 ? textOf(problemLines(verdict.warnings)) : undefined,
  };
}

function fileCase({ source, problems }: FileResult): XmlElement {
  return {
    $: { name: "(the file as a whole)", classname: source, file: source },
    failure: problems.length > 0 ? failure(problems, problemLines(problems)) : undefined,
  };
}

function failure([{ code, message }]: readonly Problem[], lines: readonly string[]): XmlElement {
  return { $: { type: code, message }, "#text": textOf(lines) };
}

function textOf(lines: readonly string[]): string {
  return lines.map(printable).join("\n");
}

function seconds(ms: number): string {
  return (ms / 1000).toFixed(3);
}
