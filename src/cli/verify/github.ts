import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { countOf, printable } from "../../model/text.js";
import { describeResults, outcomeOf, type Results } from "../../node/results.js";
import { unpainted } from "../shared/terminal.js";
import { gatherWarnings, type Remark, subjectOf } from "./remarks.js";
import { detailsOf, problemLines } from "./text.js";

/** GitHub shows this many errors, and as many warnings, for one step. */
const MAX_SHOWN = 10;
const MAX_NAMED = 20;
/** GitHub cuts an annotation's message at this length, and with it the advice at its end. */
const MAX_LENGTH = 4096;
const BOARDS_LENGTH = 3000;
const LINE_END_LENGTH = 300;

/** Its code and message are those of the first problem, and `lines` tell all. */
export interface Annotation extends Remark {
  readonly level: "error" | "warning";
  readonly lines: readonly string[];
}

/** GitHub Actions workflow commands, which become annotations at each chart's line. */
export function* githubReport(results: Results): Generator<string> {
  const { failures, warnings } = annotationsOf(results);
  yield* [...failures, ...fitted(warnings)].map(commandOf);
  yield `${describeResults(results)}\n`;
}

/** In a strict check a warning is an error, which still must not crowd out a failure. */
export function annotationsOf(results: Results): { failures: Annotation[]; warnings: Annotation[] } {
  const ofCharts = (outcome: "failed" | "undecided", level: Annotation["level"]): Annotation[] =>
    results.charts
      .filter(({ verdict }) => outcomeOf(verdict) === outcome)
      .map((result) => {
        const { id, status, problems } = result.verdict;
        const lines = [`${printable(id)}: ${status}`, ...detailsOf(result, unpainted, BOARDS_LENGTH)];
        return { ...problems[0], source: result.source, line: result.line, id, level, lines };
      });
  const ofFiles = results.files.flatMap(({ problems, ...place }) =>
    problems.map((problem) => ({ ...problem, ...place })),
  );
  const annotate = (remarks: readonly Remark[], level: Annotation["level"]): Annotation[] =>
    remarks.map((remark) => ({ ...remark, level, lines: [printable(subjectOf(remark)), ...problemLines([remark])] }));
  return {
    failures: [...ofCharts("failed", "error"), ...annotate(ofFiles, "error")],
    warnings: [
      ...annotate(gatherWarnings(results), results.strict ? "error" : "warning"),
      ...ofCharts("undecided", "warning"),
    ],
  };
}

/** Where there are too many, those of one code become one; and if there are still too many, so do the last. */
function fitted(annotations: readonly Annotation[]): readonly Annotation[] {
  if (annotations.length <= MAX_SHOWN) return annotations;
  const codes = [...new Set(annotations.map(({ code }) => code))];
  const groupOf = ({ code }: Annotation): number => Math.min(codes.indexOf(code), MAX_SHOWN - 1);
  return codes.slice(0, MAX_SHOWN).map((_, group) => {
    const [first, ...rest] = annotations.filter((annotation) => groupOf(annotation) === group);
    const named = rest.slice(0, MAX_NAMED).map((other) => `  [${other.code}] ${printable(subjectOf(other))}`);
    if (rest.length > MAX_NAMED) named.push("  ...");
    const more = rest.length > 0 ? [`And ${countOf(rest.length, "more warning")}:`, ...named] : [];
    return { ...first, lines: [...first.lines, ...more] };
  });
}

function commandOf({ level, source, line, id, code, lines }: Annotation): string {
  const place = existsSync(source) ? `file=${escapeProperty(inWorkspace(source))},line=${line ?? 1},` : "";
  return `::${level} ${place}title=${escapeProperty(printable(id ?? code))}::${escapeMessage(shortened(lines).join("\n"))}\n`;
}

/** Takes out the middle of each long line, and then the lines before the last, until the rest fit. */
function shortened(lines: readonly string[]): readonly string[] {
  const fits = (some: readonly string[]): boolean => escapeMessage(some.join("\n")).length <= MAX_LENGTH;
  if (fits(lines)) return lines;
  const short = lines.map((line) =>
    line.length > 2 * LINE_END_LENGTH
      ? printable(`${line.slice(0, LINE_END_LENGTH)}…${line.slice(-LINE_END_LENGTH)}`)
      : line,
  );
  if (fits(short)) return short;
  const withFirst = (count: number): string[] => [...short.slice(0, count), "…", short[short.length - 1]];
  let count = 1;
  while (fits(withFirst(count + 1))) count++;
  return withFirst(count);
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
