// Inputs that are recognised only to be refused in one message, which says what they are.
import { SkerryError } from "../model/problem.js";

const FORMATS = "Charts are read from packs, text grids, CSV, JSON, links, pzprv3 and janko.at.";

/** `head` is the start of a text that is no pack, JSON, pzprv3 or janko.at block. */
export function refuseForeignText(head: string, source?: string): void {
  const refuse = (message: string): never => {
    throw new SkerryError("no-chart", message, { source });
  };
  // A page or a list of bookmarks may hold links, or a grid in a <pre>.
  const isMarkup = /^\s*<[?!a-z]/i.test(head) && /<\/\w+>|\/>/.test(head) && !/<pre\b|[?#]\w+[/=]/i.test(head);
  if (isMarkup) refuse(`This is XML or HTML with no puzzle link in it. ${FORMATS}`);
  if (/^(?:\{\\rtf|%PDF-)/.test(head)) refuse(`This is a document, and not plain text. ${FORMATS}`);
  if (hasSpacesForCells(head))
    refuse("Spaces seem to stand for empty cells, but they only separate cells. Write . for an empty cell.");
}

/** Whether the lines, titles apart, are numbers that are placed by spaces, unequally many to a line. */
function hasSpacesForCells(head: string): boolean {
  const lines = head.split(/[\r\n]+/).filter((line) => /\S/.test(line) && !/\p{L}\p{L}|^\d+x\d+$/u.test(line));
  if (lines.length < 3 || !lines.every((line) => /^[\d ?]+$/.test(line) && !/\b0/.test(line))) return false;
  return (
    lines.some((line) => /^ | {2}\S/.test(line)) && new Set(lines.map((line) => line.match(/\S+/g)?.length)).size > 1
  );
}
