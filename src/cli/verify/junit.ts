import XmlBuilder from "fast-xml-builder";
import { describeLocation, type Problem } from "../../model/problem.js";
import { printable } from "../../model/text.js";
import { type ChartResult, outcomeOf, type Results, warningsOf } from "../../node/results.js";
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

/** A chart, or a file as a whole. */
interface Case {
  readonly name: string;
  readonly outcome: ReturnType<typeof outcomeOf>;
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly result?: ChartResult;
}

/**
 * A suite for each input and a case for each chart. An undecided chart is a skipped case. The attributes are those
 * that Jenkins's schema allows.
 */
export function* junitReport(results: Results): Generator<string> {
  const suites = suitesOf(results);
  const { skipped, ...totals } = tally([...suites.values()].flat());
  const [start, end] = tagsOf("testsuites", { name: "skerry verify", ...totals });
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${start}\n`;
  for (const [source, cases] of suites) {
    const [open, close] = tagsOf("testsuite", { name: source, file: source, ...tally(cases) });
    const nameOf = distinctNames();
    yield `  ${open}\n`;
    for (const each of cases) {
      const $ = { name: nameOf(each.name), classname: source, time: secondsOf([each]) };
      yield `    ${builder.build({ testcase: { $, ...contentOf(each) } })}\n`;
    }
    yield `  ${close}\n`;
  }
  yield `${end}\n`;
}

/** An element's two tags, so that its cases can be written one by one and are never all in memory. */
function tagsOf(name: string, attributes: XmlElement): string[] {
  return builder.build({ [name]: { $: attributes, "#text": "\n" } }).split("\n");
}

function suitesOf({ charts, files, warnings, strict }: Results): Map<string, Case[]> {
  const suites = new Map<string, Case[]>();
  const add = (source: string, added: Case): void => {
    if (!suites.has(source)) suites.set(source, []);
    suites.get(source)?.push(strict && added.warnings.length > 0 ? { ...added, outcome: "failed" } : added);
  };
  for (const result of charts) {
    const { id, problems } = result.verdict;
    const warnings = warningsOf(result.verdict);
    add(result.source, { name: id, outcome: outcomeOf(result.verdict), problems, warnings, result });
  }
  const wholes = new Map<string, { problems: Problem[]; warnings: Problem[] }>();
  for (const { source } of [...files, ...warnings]) wholes.set(source, { problems: [], warnings: [] });
  for (const { source, problems } of files) wholes.get(source)?.problems.push(...problems);
  for (const warning of warnings) wholes.get(warning.source)?.warnings.push(warning);
  for (const [source, whole] of wholes) {
    add(source, { name: "(the file as a whole)", outcome: whole.problems.length > 0 ? "failed" : "ok", ...whole });
  }
  return suites;
}

/** GitLab keeps only the first of two cases with one name, and the second may be the one that fails. */
function distinctNames(): (name: string) => string {
  const uses = new Map<string, number>();
  return function nameOf(wanted: string): string {
    const name = printable(wanted);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? name : nameOf(`${name} (${use})`);
  };
}

function tally(cases: readonly Case[]): Record<string, string | number> {
  const count = (wanted: Case["outcome"]): number => cases.filter(({ outcome }) => outcome === wanted).length;
  const time = secondsOf(cases);
  return { tests: cases.length, failures: count("failed"), errors: 0, skipped: count("undecided"), time };
}

function contentOf({ outcome, problems, warnings, result }: Case): XmlElement {
  const ofWarnings = problemLines(warnings);
  const content = { "system-err": warnings.length > 0 ? ofWarnings.join("\n") : undefined };
  if (outcome === "ok") return content;
  const { code, message } = problems[0] ?? warnings[0];
  const $ = { type: code, message: message.split("\n")[0] };
  if (outcome === "undecided") return { skipped: { $: { message } }, ...content };
  const lines = result
    ? [...detailsOf(result, unpainted), ...ofWarnings, `at ${describeLocation(result)}`]
    : problemLines([...problems, ...warnings]);
  return { failure: { $, "#text": lines.map(printable).join("\n") } };
}

function secondsOf(cases: readonly Case[]): string {
  return (cases.reduce((sum, { result }) => sum + (result?.verdict.ms ?? 0), 0) / 1000).toFixed(3);
}
