import { type BoardPicture, boardSize } from "../board.js";
import { solutionCards } from "../cards.js";
import { MILLIMETRE } from "../choices.js";
import { CELL } from "../clue.js";
import type { Format } from "../print.js";
import { place, type Scene, scaleToFit } from "../scene.js";
import { typeset } from "../typeset.js";
import { legibleCell, printBoard } from "./boards.js";
import type { Chapter } from "./chapters.js";
import type { PuzzleBlock } from "./parts.js";

const MIN_CELL = 3.3 * MILLIMETRE;
const AMPLE_CELL = 5 * MILLIMETRE;
const MAX_COLUMNS = 5;
/** In ems: the room between boards, and that which a board leaves on its page for headings. */
const GAP = 1.1;
const HEADINGS = 10;

interface Answer {
  readonly number: number;
  readonly note?: string;
  readonly board: BoardPicture;
}

interface Row {
  readonly columns: number;
  readonly answers: (Answer & { readonly cell: number })[];
}

/** Rows of a chapter's answers. Each size of board has as many to a row as keep all of its numbers legible. */
export function drawAnswers({ puzzles }: Chapter, format: Format): PuzzleBlock[] {
  const answers = puzzles.flatMap(({ number, study }) => solutionCards(study).map((card) => ({ ...card, number })));
  const sizeKey = ({ board: { puzzle } }: Answer): string => `${puzzle.width}x${puzzle.height}`;
  const needs = new Map<string, number>();
  for (const answer of answers) {
    const { puzzle } = answer.board;
    needs.set(sizeKey(answer), Math.max(needs.get(sizeKey(answer)) ?? MIN_CELL, legibleCell({ puzzle })));
  }
  const rows: Row[] = [];
  for (const answer of answers) {
    const need = needs.get(sizeKey(answer)) as number;
    let columns = MAX_COLUMNS;
    while (columns > 1 && cellOf(answer, columns, format) < need) columns--;
    const sized = { ...answer, cell: Math.min(Math.max(need, AMPLE_CELL), cellOf(answer, columns, format)) };
    const row = rows.at(-1);
    if (row?.columns === columns && row.answers.length < columns) row.answers.push(sized);
    else rows.push({ columns, answers: [sized] });
  }
  return rows.map((row) => drawAnswerRow(row, format));
}

function slotOf(columns: number, { room, em }: Format): number {
  return (room.width + GAP * em) / columns - GAP * em;
}

function cellOf({ board }: Answer, columns: number, format: Format): number {
  const height = Math.max(format.room.height / 3, format.room.height - HEADINGS * format.em);
  return CELL * scaleToFit(boardSize(board), { width: slotOf(columns, format), height });
}

function drawAnswerRow({ answers, columns }: Row, format: Format): PuzzleBlock {
  const { room, em, measure } = format;
  const slot = slotOf(columns, format);
  const cards = answers.map(({ number, note = "", board, cell }): Scene => {
    const picture = printBoard(board, cell);
    const label = typeset([{ text: `${number}`, size: 0.85 * em, bold: true }], slot, measure);
    const remark = typeset([{ text: note, size: 0.8 * em }], slot, measure);
    const bottom = label.height + picture.height;
    const shapes = [...label.shapes, place(picture.shapes, 0, label.height), place(remark.shapes, 0, bottom)];
    return { width: note ? slot : picture.width, height: bottom + remark.height, shapes };
  });
  return {
    width: room.width,
    height: Math.max(...cards.map(({ height }) => height)),
    shapes: cards.map(({ width, shapes }, index) => place(shapes, index * (slot + GAP * em) + (slot - width) / 2, 0)),
    above: 0.8 * em,
    numbers: answers.map(({ number }) => number),
  };
}
