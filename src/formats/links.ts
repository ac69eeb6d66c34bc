import { attempt, SkerryError } from "../model/problem.js";
import { MAX_CHART_LINES } from "./limits.js";
import { type Field, isBlankOrComment, type Line, LineReader } from "./lines.js";
import { PENPA_LINK, readPenpa } from "./penpa/read.js";
import { readPuzzlink } from "./puzzlink.js";
import { readSlashedFile, SLASHED_FILE } from "./pzprv3.js";
import { Collector, credits, quote, type UnnamedChart } from "./reading.js";
import { readGrids } from "./text.js";

/** A stretch of text up to the quotes, brackets and delimiters that people put round a link. */
const CANDIDATE = /[^\s"<>()[\],;|`]+/g;

/** A title in a link may have brackets and commas, which escaping leaves as they are. */
const WITH_CREDITS = /^\S(?:(?!https?:\/\/)[^\s"<>])*(?:%7D|\})/i;

const LINK_SHAPES = [
  /[?#&]m=(?:solve|edit)|\/penpa-edit\/[^?#]*[?#]|^m=(?:solve|edit)&/,
  /(?:\/|%2f)p(?:\.html)?(?:\?|%3f)/i,
  /\?(?:[^/&=?]+=[^/&?]*&)*(?:(?:p=)?[\w:]+(?:\/|%2f)|problem=\d)/i,
  /^(?:[^/&=]+=[^/&]*&)*[a-z_]+\/(?:v:[^/]*\/)?(?:[a-z]+\/)?\d+\/\d+(?:\/|$)/,
];

const ANY_URL = /\w:\/\/|^www\./;

/** What a mail program leaves on the next line when it wraps a link. */
const LINK_TAIL = /^[\w+\-=@%*$./&#:]+$/;

/** Reads a text of links, of grids, or of both. */
export function readLinksAndGrids(source: Iterable<Line>, collector: Collector): void {
  const lines = new LineReader(source);
  let wasCaptioned = false;
  for (let previous: Line | undefined; ; ) {
    const stray = [...readGrids(lines.until(holdsChart), collector)];
    const line = lines.next();
    const link = line && findLink(line);
    const whole = link && unwrap(link, lines, collector);
    const above: Line | undefined = wasCaptioned ? undefined : previous;
    const title: string | undefined =
      link && isCaption(stray.at(-1), above, line, lines.peek()) ? stray.pop()?.text : undefined;
    const isHeadingOrFooter = !previous && (line !== undefined || !collector.isEmpty);
    reportStray(stray, isHeadingOrFooter, collector);
    if (!line) return;
    if (whole) readLinkLine(line, whole, title, collector);
    else collector.add(line.number, () => readSlashedFile(line, collector));
    [previous, wasCaptioned] = [line, title !== undefined];
  }
}

/** Whether some words and the link below them make a paragraph of their own, or one of a run of such pairs. */
function isCaption(words: Line | undefined, bareLink: Line | undefined, link: Line, next: Line | undefined): boolean {
  if (!words || words.number + 1 !== link.number || ANY_URL.test(words.text)) return false;
  return bareLink?.number !== words.number - 1 && !next?.text.includes("/");
}

function holdsChart(line: Line): boolean {
  return SLASHED_FILE.test(line.text) || findLink(line) !== undefined;
}

export function findLink(line: Line): Field | undefined {
  if (!/[/=]|%2f/i.test(line.text) || isBlankOrComment(line) || /^\s*#\s/.test(line.text)) return undefined;
  if (SLASHED_FILE.test(line.text)) return undefined;
  for (const { 0: text, index } of line.text.matchAll(CANDIDATE)) {
    if (text === "//") break;
    if (!LINK_SHAPES.some((shape) => shape.test(text.slice(0, 2000)))) continue;
    const whole = text.includes("metadata") ? WITH_CREDITS.exec(line.text.slice(index))?.[0] : undefined;
    return { text: whole ?? text, column: index + 1 };
  }
  return undefined;
}

/** Words that belong to no grid: a heading or a footer if `isHarmless`, and otherwise charts that failed. */
function reportStray(stray: readonly Line[], isHarmless: boolean, collector: Collector): void {
  for (const { text, number } of stray) {
    const isUrl = ANY_URL.test(text);
    if (text.startsWith("#") && !collector.isEmpty) continue;
    const advice = isUrl ? " A link must hold its puzzle, because nothing is fetched." : "";
    const message = `${quote(text)} is not a puzzle link or a grid.${advice}`;
    if (isHarmless && !isUrl) collector.warn("stray-text", `${quote(text)} is passed over.`, collector.at(number));
    else collector.reject(new SkerryError("no-chart", message, collector.at(number)));
  }
}

export function readLink(link: Field, line: number, collector: Collector): UnnamedChart {
  const isPenpa = PENPA_LINK.test(link.text) && !/[?&]\w+\/[^&]*&p=/.test(link.text.slice(0, 2000));
  return (isPenpa || LINK_SHAPES[0].test(link.text) ? readPenpa : readPuzzlink)(link, line, collector);
}

/** Words before a link, as in `Dawn: https://...`, are its title. */
function readLinkLine(line: Line, link: Field, caption: string | undefined, collector: Collector): void {
  const label = /\p{L}(?:.*[\p{L}\p{N}])?/u.exec(line.text.slice(0, Math.min(link.column - 1, 200)))?.[0];
  collector.add(line.number, () => ({
    ...credits(caption ?? label, undefined),
    ...readLink(link, line.number, collector),
  }));
  const end = link.column - 1 + link.text.length;
  const next = findLink({ text: line.text.slice(end), number: line.number });
  const message = "A second link starts here. Put each link on a line of its own.";
  if (next) collector.reject(new SkerryError("bad-link", message, collector.at(line.number, end + next.column)));
}

/** Joins the following lines to a link, if it is incomplete without them and whole with them. */
function unwrap(link: Field, lines: LineReader, collector: Collector): Field {
  const tail: Line[] = [];
  for (const line of lines.until((next) => !LINK_TAIL.test(next.text.trim()) || holdsChart(next))) {
    if (tail.push(line) === MAX_CHART_LINES) break;
  }
  const joined = { ...link, text: link.text + tail.map(({ text }) => text.trim()).join("") };
  if (tail.length > 0 && !isWhole(link, collector) && isWhole(joined, collector)) return joined;
  lines.putBack(tail);
  return link;
}

function isWhole(link: Field, { options }: Collector): boolean {
  const trial = new Collector(options);
  const outcome = attempt(() => readLink(link, 1, trial));
  if (outcome instanceof SkerryError) return outcome.code === "ambiguous-family";
  return !trial.warnings.some(({ code }) => code === "uneven-link");
}
