import { LEFT_OUT } from "../chart/abridge.js";
import type { Step } from "../chart/explain.js";
import { ROUTINE } from "../chart/key-steps.js";
import type { Study } from "../chart/study.js";
import { termsOf } from "../messages/format.js";
import { type Cell, type FamilyId, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../model/chart.js";
import { cellName } from "../model/grid.js";
import { countOf } from "../model/text.js";
import { type BoardPicture, isIn, type Link } from "./board.js";
import type { Card } from "./cards.js";
import { detailAround } from "./detail.js";
import { inGroupsOf } from "./row.js";

/** A longer chain goes on in further cards. */
const LINES_A_CARD = 6;

export function stepLegend(family: FamilyId): string {
  const { sea, land } = termsOf(family);
  return (
    `Frames: what the step settles. Corner flags: what it rests on. Dots: ${land}. ` +
    `Diamonds: a what-if's chain, solid for ${sea}. r2c3: row 2, column 3.`
  );
}

/** Rows that stay as they are stay shared, so that the cards of a large board take little memory. */
function withCells(marks: Marks, cells: Step["cells"]): Marks {
  const rows = [...marks];
  for (const { row, col, state } of cells) {
    rows[row] = rows[row].slice(0, col) + (state === "sea" ? SEA : LAND) + rows[row].slice(col + 1);
  }
  return rows;
}

type Drawn = Required<Pick<BoardPicture, "puzzle" | "marks" | "framed" | "flagged">> & Pick<BoardPicture, "chain">;

function cardOf(heading: string, note: string | undefined, caption: string, drawn: Drawn, main: readonly Cell[]): Card {
  const detail = detailAround(main, [...drawn.flagged, ...(drawn.chain ?? [])], drawn.puzzle);
  const isCut = [...drawn.framed, ...drawn.flagged, ...(drawn.chain ?? [])].some((cell) => !isIn(detail, cell));
  return {
    heading,
    note,
    board: { ...drawn, dots: true, detail },
    caption: isCut ? `${caption}\nSome of its cells lie beyond the part shown.` : caption,
  };
}

/** The board is as it was before the step, with the chain on top, as far as each card takes it. */
function chainCards(puzzle: Puzzle, marks: Marks, step: Step, heading: string, note?: string): Card[] {
  if (!step.whatIf) return [];
  const { assumption, steps, text, cells } = step.whatIf;
  const terms = termsOf(puzzle.family);
  const name = cellName(assumption);
  const lines = [{ text: `Suppose ${name} is ${terms[assumption.state]}.`, cells: [assumption] }, ...steps].map(
    (line, index) => ({
      text: `${index + 1}. ${line.text}`,
      links: line.cells.map((cell): Link => ({ ...cell, number: index + 1 })),
    }),
  );
  const end = `But then ${text[0].toLowerCase()}${text.slice(1)} So ${name} is ${terms[step.cells[0].state]}.`;
  return inGroupsOf(LINES_A_CARD, lines).map((own, index, all) => {
    const isLast = index === all.length - 1;
    const chain = all.slice(0, index + 1).flatMap((group) => group.flatMap(({ links }) => links));
    const caption = [...own.map((line) => line.text), ...(isLast ? [end] : [])].join("\n");
    const drawn = { puzzle, marks, framed: [], flagged: isLast ? cells : [], chain };
    const main = own.flatMap(({ links }) => links);
    return index === 0
      ? cardOf(heading, note, caption, drawn, main)
      : cardOf(`${heading}, continued`, undefined, caption, drawn, main);
  });
}

/**
 * The cards of a study's steps, or none where it has no explanation. Folded moves have no card of their own: they are
 * on the board of the next. With `count`, only so many steps are shown, and nothing that would give the ending away.
 */
export function stepCards(study: Study, count = Infinity): Card[] {
  const { chart: puzzle, steps = [], keyStepsOnly, leftOut, contradiction } = study;
  const cards: Card[] = [];
  let marks: Marks = new Array<string>(puzzle.height).fill(UNMARKED.repeat(puzzle.width));
  let told = 0;
  let folded: Step | undefined;
  for (const step of steps) {
    const before = marks;
    marks = withCells(marks, step.cells);
    if (step.technique === ROUTINE || step.technique === LEFT_OUT) {
      folded = step;
      continue;
    }
    if (told === count) return cards;
    const heading = `${keyStepsOnly ? "Key step" : "Step"} ${++told}`;
    const note = folded && `Routine first: ${countOf(folded.cells.length, "cell")}`;
    const drawn = { puzzle, marks, framed: step.cells, flagged: step.restsOn };
    cards.push(
      ...(step.whatIf
        ? chainCards(puzzle, before, step, heading, note)
        : [cardOf(heading, note, step.text, drawn, step.cells)]),
    );
    folded = undefined;
  }
  if (count !== Infinity) return cards;
  if (contradiction) {
    const drawn = { puzzle, marks, framed: contradiction.cells, flagged: [] };
    return [...cards, cardOf("Contradiction", leftOut, contradiction.text, drawn, contradiction.cells)];
  }
  const caption = leftOut ?? folded?.text;
  return caption ? [...cards, { heading: "Solution", board: { puzzle, marks }, caption }] : cards;
}
