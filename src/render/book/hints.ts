// A hint says where to look and which idea to use, and never what the cells are.
import { unmarked, withCells } from "../../chart/examples.js";
import type { Step } from "../../chart/explain.js";
import type { Study } from "../../chart/study.js";
import type { Marks, Puzzle } from "../../model/chart.js";
import { cellName, indexOf } from "../../model/grid.js";
import { type BoardPicture, isIn, type Region } from "../board.js";
import { detailAround } from "../detail.js";
import type { Format, Say } from "../print.js";
import { circle, filled, place, textAt } from "../scene.js";
import { isFolded } from "../step-cards.js";
import { typeset } from "../typeset.js";
import type { Chapter } from "./chapters.js";
import { besideBoard, type PuzzleBlock } from "./parts.js";
import { nameOfTechnique, type Technique } from "./techniques.js";

export interface Hint {
  readonly where: string;
  /** The technique's id. */
  readonly technique: string;
  /** Where a step has no subject to name: the part of the board that it is in. */
  readonly patch?: Region;
  /** The board before the step, cut down to the part that matters. */
  readonly cutOut?: BoardPicture;
}

/** The arguments by which a step's sentence may name its subject. The first that it has gives least away. */
const SUBJECTS = ["stray", "square", "island", "water", "clues"];
/** In cells across. A patch is also at most a quarter of its board. */
const LARGEST_PATCH = 4;
const SMALLEST_CUT_OUT = 3;
/** A step that rests on so many marks in its patch is a pattern, which words would not show. */
const PATTERN_MARKS = 3;
/** In ems: the column of the puzzles' numbers, and the gap after it, where each hint has a bullet. */
const NUMBERS = 2.2;
const BULLET = 1.3;

function hintAt(puzzle: Puzzle, marks: Marks, step: Step, say: Say): Hint {
  const { technique, cells, restsOn, whatIf, message } = step;
  if (whatIf) return { technique, where: say("print.hints.try", { cell: cellName(whatIf.assumption) }) };
  const subject = SUBJECTS.find((name) => message.args[name]);
  const args = { islandClue: "many", ...message.args, family: puzzle.family };
  if (subject) return { technique, where: say(`print.hints.${subject}`, args) };
  // The step is about its own cells, and to name one would be to settle it.
  const side = Math.min(LARGEST_PATCH, Math.max(2, Math.floor(Math.sqrt((puzzle.width * puzzle.height) / 4))));
  const detail = detailAround([cells[0]], [...cells, ...restsOn], puzzle, { least: side, most: side });
  const clued = new Set(puzzle.clues.map((clue) => indexOf(puzzle, clue)));
  const grounds = restsOn.filter((cell) => isIn(detail, cell) && !clued.has(indexOf(puzzle, cell)));
  if (grounds.length >= PATTERN_MARKS && side >= SMALLEST_CUT_OUT) {
    return {
      technique,
      where: say("print.hints.cut-out"),
      patch: detail,
      cutOut: { puzzle, marks, dots: true, detail },
    };
  }
  const last = { row: detail.row + detail.height - 1, col: detail.col + detail.width - 1 };
  return { technique, patch: detail, where: say("hint.area", { from: cellName(detail), to: cellName(last) }) };
}

function repeats(last: Hint | undefined, { technique, where }: Hint, { cells }: Step): boolean {
  return last?.technique === technique && (last.patch ? isIn(last.patch, cells[0]) : last.where === where);
}

/** The first so many. A hint that would only repeat the last is left out. */
export function hintsFor({ chart, status, steps = [] }: Study, count: number, say: Say): Hint[] {
  const hints: Hint[] = [];
  let marks = unmarked(chart);
  for (const step of status === "unique" ? steps : []) {
    if (hints.length >= count) break;
    const hint = isFolded(step) ? undefined : hintAt(chart, marks, step, say);
    if (hint && !repeats(hints.at(-1), hint, step)) hints.push(hint);
    marks = withCells(marks, step.cells);
  }
  return hints;
}

export function drawHints(
  { puzzles, hints }: Chapter,
  techniques: readonly Technique[],
  format: Format,
): PuzzleBlock[] {
  const { room, em, measure, say } = format;
  const indent = (NUMBERS + BULLET) * em;
  const column = { ...format, room: { ...room, width: room.width - indent } };
  return puzzles.flatMap(({ number, study }) => {
    const blocks = hintsFor(study, hints, say).flatMap(({ where, technique, cutOut }) => {
      const name = nameOfTechnique(study.chart.family, technique, say);
      const idea = say("print.hints.idea", { name, number: techniques.findIndex((each) => each.name === name) + 1 });
      const words = [{ text: `${where} ${idea}`, size: 0.92 * em }];
      return cutOut ? besideBoard(cutOut, words, 0, column) : [typeset(words, column.room.width, measure)];
    });
    const bullet = filled(circle(indent - 0.55 * em, 0.62 * em, 0.15 * em), "ink");
    const label = textAt(`${number}`, NUMBERS * em, 0.92 * em, { size: 0.92 * em, bold: true, anchor: "end" });
    return blocks.map(({ shapes, height }, index) => ({
      width: room.width,
      height,
      shapes: [...(index === 0 ? [label] : []), bullet, place(shapes, indent, 0)],
      above: (index === 0 ? 0.8 : 0.3) * em,
      keepWithNext: index < blocks.length - 1,
      numbers: [number],
    }));
  });
}
