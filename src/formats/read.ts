import { refuseForeignText } from "./foreign.js";
import { isJanko, readJanko } from "./janko.js";
import { parseJson } from "./json.js";
import { requireInputSize } from "./limits.js";
import { linesOf } from "./lines.js";
import { readLinksAndGrids } from "./links.js";
import { HEAD_LENGTH, isPackText, readPack, withoutMark } from "./pack.js";
import { isPzprv3, readPzprv3 } from "./pzprv3.js";
import { Collector, type Reading, type ReadOptions } from "./reading.js";
import { readJsonLines, readRecordDocument } from "./records.js";

const JSON_DOCUMENT = /^\s*(?:\[\s*(?:[[{\]]|"[^"]*"\s*[,\]])|\{\s*\n)/;
const MATRIX_LINES = /^\s*\[\[.*\]\][ \t]*[\r\n]+\[/;
/** A Windows or a Linux shortcut, in which one line matters. */
const SHORTCUT = /^\[(?:InternetShortcut|Desktop Entry)\]/im;

/** Reads the charts in a text of any format. Throws only where the input as a whole cannot be read. */
export function readCharts(input: string, options: ReadOptions = {}): Reading {
  requireInputSize(input.length, options.source);
  const text = withoutWrapping(withoutMark(input));
  if (isPackText(text)) return readPack(text, options);
  const head = text.slice(0, HEAD_LENGTH);
  const lines = linesOf(text, options.source);
  const collector = new Collector(options);
  if (MATRIX_LINES.test(head)) readJsonLines(lines, collector);
  else if (JSON_DOCUMENT.test(head)) readRecordDocument(text, parseJson(text, collector.at(1)), collector);
  else if (isPzprv3(head)) readPzprv3(lines, collector);
  else if (isJanko(head)) readJanko(lines, collector);
  else if (/^[ \t]*\{[ \t]*"/m.test(head)) readJsonLines(lines, collector);
  else {
    refuseForeignText(head, options);
    readLinksAndGrids(lines, collector);
  }
  return collector.finish();
}

/** Blanks out Markdown's code fences, comments above JSON, and all of a shortcut but its link. No line moves. */
function withoutWrapping(text: string): string {
  if (SHORTCUT.test(text.slice(0, HEAD_LENGTH))) {
    return text.replace(/^.+/gm, (line) => (/^URL=/i.test(line) ? `    ${line.slice(4)}` : ""));
  }
  const unfenced = text.slice(0, HEAD_LENGTH).includes("```") ? text.replace(/^```\w*$/gm, "") : text;
  const head = unfenced.slice(0, HEAD_LENGTH);
  const start = head.search(/^[ \t]*(?!\/\/)\S/m);
  if (start <= 0 || !/^[ \t]*[{[]/.test(head.slice(start))) return unfenced;
  return head.slice(0, start).replace(/.+/g, "") + unfenced.slice(start);
}
