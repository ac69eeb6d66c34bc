// Inputs that are recognised only to be refused in one message, which says what they are.
import { SkerryError } from "../model/problem.js";
import { splitBoardField } from "./grid/folding.js";
import { PLAIN_FORM } from "./grid/guesses.js";
import type { ReadOptions } from "./reading.js";

const FORMATS = "Charts are read from packs, text grids, CSV, JSON, links, pzprv3 and janko.at.";

/** `head` is the start of a text that is no pack, JSON, pzprv3 or janko.at block. */
export function refuseForeignText(head: string, { source, lines: reading }: ReadOptions): void {
  const refuse = (message: string): never => {
    throw new SkerryError("no-chart", message, { source });
  };
  // A page or a list of bookmarks may hold links, or a grid in a <pre>.
  const isMarkup = /^\s*<[?!a-z]/i.test(head) && /<\/\w+>|\/>/.test(head) && !/<pre\b|[?#]\w+[/=]/i.test(head);
  if (isMarkup) refuse(`This is XML or HTML with no puzzle link in it. ${FORMATS}`);
  if (/^(?:\{\\rtf|%PDF-)/.test(head)) refuse(`This is a document, and not plain text. ${FORMATS}`);
  const lines = head.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  if (!reading && lines.slice(0, 3).some(splitBoardField)) refuse("A field seems to hold a whole board on each line.");
  const rows = lines.filter((line) => !/\p{L}\p{L}|^\W*\p{L}\W+\p{L}\W|^\d+ ?x ?\d+\W*$/u.test(line));
  if (isListOfClues(rows)) refuse(`This looks like a list of clues by row and column, and not a grid. ${PLAIN_FORM}`);
  if (hasSpacesForCells(rows))
    refuse("Spaces seem to stand for empty cells, but they only separate cells. Write . for an empty cell.");
}

/** Three numbers a line, perhaps below a size or a count. As a grid, its last column would be nothing but clues. */
function isListOfClues(rows: readonly string[]): boolean {
  const isClue = (row: string): boolean => /^[\s(["]*\d+[\s,;"]+\d+[\s,;:=)\]"]+[1-9]\d*[\s,;)\]"]*$/.test(row);
  const start = rows.findIndex((row) => !/^\s*\d+(?:[\s,;]+\d+)?[\s,;]*$/.test(row));
  return start >= 0 && start <= 3 && rows.length - start >= 3 && rows.slice(start).every(isClue);
}

function hasSpacesForCells(rows: readonly string[]): boolean {
  const isAllClues = rows.length >= 3 && rows.every((row) => /^[\d ?]+$/.test(row) && !/\b0/.test(row));
  return isAllClues && rows.some((row) => /^ | {2}\S/.test(row));
}
