import { boardSize } from "../board.js";
import type { Card } from "../cards.js";
import { CELL } from "../clue.js";
import { linesOf } from "../flow.js";
import type { Format } from "../print.js";
import { place, scaleToFit } from "../scene.js";
import { stepCards } from "../step-cards.js";
import { type Paragraph, typeset } from "../typeset.js";
import { legibleCell, printBoard } from "./boards.js";
import type { Chapter } from "./chapters.js";
import type { PuzzleBlock } from "./parts.js";

/** In ems: the gap beside a board, and the least width of the words beyond it. */
const GAP = 1.4;
const NARROWEST_WORDS = 12;

const KEY =
  "Each hint shows the board part way, with the step that comes next. The step settles the framed cells, and rests on those with a dark corner. A dot is land, and r2c3 means row 2, column 3.";
const CHAIN_KEY =
  "Some steps try out an idea until it breaks a rule. Numbered diamonds follow the trial: solid for a shaded cell, and hollow for land.";

/** How to read the hints. */
export function keyToHints(chapters: readonly Chapter[]): string[] {
  const hasChain = chapters.some(({ hints, puzzles }) =>
    puzzles.some(({ study }) => stepCards(study, hints).some(({ board }) => board.chain)),
  );
  return hasChain ? [KEY, CHAIN_KEY] : [KEY];
}

export function drawHints({ puzzles, hints }: Chapter, format: Format): PuzzleBlock[] {
  if (hints === 0) return [];
  return puzzles.flatMap(({ number, study }) => {
    if (study.status !== "unique") return [];
    const cards = stepCards(study, hints);
    const isLone = hints === 1 && cards.length === 1;
    return cards
      .flatMap((card) => drawHint(number, isLone ? { ...card, heading: "" } : card, format))
      .map((block) => ({ ...block, numbers: [number] }));
  });
}

function wordsOf(number: number, { heading = "", caption = "" }: Card, { em }: Format): Paragraph[] {
  return [
    { text: `Puzzle ${number}`, size: em, bold: true, gap: 0.2 * em },
    { text: heading, size: 0.85 * em, paint: "muted", gap: 0.2 * em },
    ...caption.split("\n").map((text) => ({ text, size: 0.9 * em, gap: 0.25 * em })),
  ];
}

/** The words stand beside the board, or above it where they have no room there. */
function drawHint(number: number, card: Card, format: Format): PuzzleBlock[] {
  const { room, em, measure } = format;
  const cell = Math.min(legibleCell(card.board), CELL * scaleToFit(boardSize(card.board), room));
  const board = printBoard(card.board, cell);
  const paragraphs = wordsOf(number, card, format);
  const left = board.width + GAP * em;
  if (room.width - left >= NARROWEST_WORDS * em) {
    const words = typeset(paragraphs, room.width - left, measure);
    const height = Math.max(board.height, words.height);
    const shapes = [...board.shapes, place(words.shapes, left, 0)];
    if (height <= room.height) return [{ width: room.width, height, shapes, above: em }];
  }
  const lines = paragraphs.flatMap((paragraph, index) =>
    linesOf({ ...paragraph, gap: 0 }, room.width, measure, index === 0 ? em : 0),
  );
  return [...lines.map((line) => ({ ...line, keepWithNext: true })), { ...board, above: 0.5 * em }];
}
