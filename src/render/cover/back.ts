import { GRADES, type Size } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { boardSize } from "../board.js";
import { legibleCell, printBoard } from "../book/boards.js";
import type { Numbered } from "../book/chapters.js";
import { paragraphsOf } from "../book/parts.js";
import { INCH } from "../choices.js";
import { CELL } from "../clue.js";
import { circle, filled, inset, place, rectangle, type Scene, type Shape, scaleToFit, smallestType } from "../scene.js";
import { typeset } from "../typeset.js";
import { type Design, FINEST, fit } from "./design.js";

/** The headline and the blurb, and under them the sample beside what the book holds. */
export function drawBack(design: Design): Shape[] {
  const { book, wrap, palette, em, measure, say } = design;
  const { back, barcode } = wrap;
  const safe = inset(back, Math.max(0.375 * INCH, 3.4 * em));
  const { headline = say("print.cover.headline"), blurb = say("print.cover.blurb") } = book.cover ?? {};
  // On one line, unless it would then be too small for a headline.
  const onOneLine = (0.99 * safe.width) / measure(headline, { size: 1, display: true });
  const headlineSize = onOneLine < 1.9 * em ? 2.3 * em : Math.min(2.7 * em, onOneLine);
  const floor = barcode.y - 1.2 * em;
  const words = fit(
    [
      { text: headline, size: headlineSize, leading: 1.12, display: true, paint: palette.highlight, gap: 1.1 * em },
      ...paragraphsOf(blurb).flatMap((lines) =>
        lines.map((text, index) => ({
          text,
          size: 1.2 * em,
          leading: 1.42,
          paint: palette.words,
          gap: index === lines.length - 1 ? 0.7 * em : 0,
        })),
      ),
    ],
    { width: safe.width, height: 0.56 * (floor - safe.y) },
    measure,
  );
  const top = safe.y + words.height + 1.2 * em;
  const sample = drawSample({ width: 0.58 * safe.width, height: floor - top }, design);
  const left = sample.width + 1.8 * em;
  const features = drawFeatures({ width: safe.width - left, height: floor - top }, design);
  const middle =
    top +
    Math.max(sample.height, features.height) / 2 +
    0.35 * (floor - top - Math.max(sample.height, features.height));
  const imprint = fit(
    [{ text: book.publisher ?? "", size: 1.3 * em, display: true, paint: palette.words }],
    { width: barcode.x - safe.x - em, height: barcode.height },
    measure,
  );
  return [
    place(words.shapes, safe.x, safe.y),
    place(sample.shapes, safe.x, middle - sample.height / 2),
    place(features.shapes, safe.x + left, middle - features.height / 2),
    place(imprint.shapes, safe.x, barcode.y + barcode.height - imprint.height),
    filled(rectangle(barcode), "paper"),
  ];
}

function drawSample(room: Size, { book, puzzles, palette, em, measure, say }: Design): Scene {
  const wanted = book.cover?.sample;
  if (wanted !== undefined && wanted > puzzles.length) {
    throw new SkerryError(
      "invalid-book",
      `The cover's sample is puzzle ${wanted}, but the book ends at ${puzzles.length}.`,
    );
  }
  const [edge, captionSize] = [0.9 * em, Math.max(FINEST, 0.9 * em)];
  const inner = { width: room.width - 2 * edge, height: room.height - 2 * edge - 1.8 * captionSize };
  const cellOf = ({ study }: Numbered): number => CELL * scaleToFit(boardSize({ puzzle: study.chart }), inner);
  const isLegible = (puzzle: Numbered): boolean => cellOf(puzzle) >= legibleCell({ puzzle: puzzle.study.chart });
  const sample = wanted ? puzzles[wanted - 1] : puzzles.find(isLegible);
  if (!sample) return { width: 0, height: 0, shapes: [] };
  const board = printBoard({ puzzle: sample.study.chart }, cellOf(sample));
  const text = say("print.cover.sample", { number: sample.number });
  const across = Math.min(inner.width, Math.max(board.width, measure(text, { size: captionSize, bold: true }) + 1));
  const caption = typeset([{ text, size: captionSize, bold: true, anchor: "middle", maxLines: 1 }], across, measure);
  const card = { x: 0, y: 0, width: across + 2 * edge, height: board.height + 2 * edge + 1.8 * captionSize };
  const shapes = [
    place([filled(rectangle(card), palette.shadow)], 0.3 * em, 0.4 * em),
    filled(rectangle(card), "paper"),
    place(board.shapes, (card.width - board.width) / 2, edge),
    place(caption.shapes, edge, edge + board.height + 0.65 * captionSize),
  ];
  return { ...card, shapes };
}

/** Only what is true of this book. */
function drawFeatures(room: Size, { book, puzzles, hasHints, palette, em, measure, say }: Design): Scene {
  const grades = GRADES.filter((grade) => puzzles.some(({ study }) => study.grade === grade));
  const lines = [
    say("print.puzzle-count", { count: puzzles.length }),
    grades.length > 1 && say("print.cover.grades", { from: grades[0], to: grades[grades.length - 1] }),
    puzzles.every(({ study }) => study.status === "unique") && say("print.cover.unique"),
    say("print.cover.rules"),
    hasHints && say("print.cover.hints"),
    book.answers !== "none" && say("print.cover.answers"),
  ].filter((line) => line !== false);
  const indent = 1.2 * em;
  const slot = { width: room.width - indent, height: room.height / lines.length };
  const style = { bold: true, leading: 1.25, paint: palette.words };
  const sizes = lines.map((text) => smallestType(fit([{ text, size: 0.95 * em, ...style }], slot, measure).shapes));
  const size = Math.max(FINEST, Math.min(...sizes));
  const items = lines.map((text) => typeset([{ text, size, ...style }], slot.width, measure));
  const spare = room.height - items.reduce((sum, { height }) => sum + height, 0);
  const gap = Math.max(0, Math.min(0.95 * em, spare / lines.length));
  let next = 0;
  const shapes = items.flatMap(({ shapes, height }) => {
    const y = next;
    next += height + gap;
    return [filled(circle(0.28 * em, y + 0.65 * size, 0.28 * em), palette.highlight), place(shapes, indent, y)];
  });
  return { width: room.width, height: next - gap, shapes };
}
