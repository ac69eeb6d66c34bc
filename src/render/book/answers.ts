import { sizeName } from "../../model/grid.js";
import { type BoardPicture, boardSize } from "../board.js";
import { solutionCards } from "../cards.js";
import { MILLIMETRE } from "../choices.js";
import { CELL } from "../clue.js";
import type { Format } from "../print.js";
import { place, scaleToFit } from "../scene.js";
import { typeset } from "../typeset.js";
import { legibleCell, printBoard } from "./boards.js";
import type { Chapter } from "./chapters.js";
import type { PuzzleBlock } from "./parts.js";

const MIN_CELL = 3.3 * MILLIMETRE;
const AMPLE_CELL = 5 * MILLIMETRE;
const MAX_COLUMNS = 5;
const ROUNDING = 1e-6;
/** In ems: the room between boards, and that which a board leaves on its page for headings. */
const GAP = 1.1;
const HEADINGS = 10;

interface Answer {
  readonly number: number;
  readonly note?: string;
  readonly board: BoardPicture;
}

interface Sized extends Answer {
  readonly cell: number;
  /** Its share of a row's width. */
  readonly slot: number;
}

/** Rows of a chapter's answers. Each size of board has as many to a row as keep all of its numbers legible. */
export function drawAnswers({ puzzles }: Chapter, format: Format): PuzzleBlock[] {
  const answers = puzzles.flatMap(({ number, study }) =>
    solutionCards(study, format.say).map((card) => ({ ...card, number })),
  );
  const needs = new Map<string, number>();
  for (const answer of answers) {
    const { puzzle } = answer.board;
    needs.set(sizeName(puzzle), Math.max(needs.get(sizeName(puzzle)) ?? MIN_CELL, legibleCell({ puzzle })));
  }
  const rows: Sized[][] = [];
  let free = 0;
  for (const answer of answers) {
    const need = needs.get(sizeName(answer.board.puzzle)) as number;
    let columns = MAX_COLUMNS;
    while (columns > 1 && cellOf(answer, columns, format) < need) columns--;
    const slot = slotOf(columns, format);
    if (slot > free + ROUNDING) {
      rows.push([]);
      free = format.room.width;
    }
    const cell = Math.min(Math.max(need, AMPLE_CELL), cellOf(answer, columns, format));
    rows[rows.length - 1].push({ ...answer, cell, slot });
    free -= slot + GAP * format.em;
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

function drawAnswerRow(answers: readonly Sized[], { room, em, measure }: Format): PuzzleBlock {
  let [left, height] = [0, 0];
  const shapes = answers.map(({ number, note = "", board, cell, slot }) => {
    const picture = printBoard(board, cell);
    const label = typeset([{ text: `${number}`, size: 0.85 * em, bold: true }], slot, measure);
    const remark = typeset([{ text: note, size: 0.8 * em }], slot, measure);
    const bottom = label.height + picture.height;
    const card = [...label.shapes, place(picture.shapes, 0, label.height), place(remark.shapes, 0, bottom)];
    const x = left + (note ? 0 : (slot - picture.width) / 2);
    left += slot + GAP * em;
    height = Math.max(height, bottom + remark.height);
    return place(card, x, 0);
  });
  return { width: room.width, height, shapes, above: 0.8 * em, numbers: answers.map(({ number }) => number) };
}
