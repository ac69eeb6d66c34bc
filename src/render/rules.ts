import { lessonOf } from "../families/registry.js";
import { rulesOf } from "../messages/format.js";
import { type Cell, type FamilyId, type Marks, numberOn, type Puzzle } from "../model/chart.js";
import { allCells, sizeOf } from "../model/grid.js";
import type { WorkedExample } from "../model/lesson.js";
import { puzzleFromRows } from "../model/tokens.js";
import type { Card } from "./cards.js";
import { type Block, headingOf, linesOf } from "./flow.js";
import type { Format, Say } from "./print.js";
import { drawRow, inGroupsOf } from "./row.js";
import { place, textAt } from "./scene.js";
import { typeset } from "./typeset.js";

/** A family's rules for a newcomer, with no kind of clue that these puzzles lack. They are all of that family. */
export function teach(puzzles: readonly Puzzle[], format: Format): Block[] {
  const { room, em, measure, messages, say } = format;
  const [{ family }] = puzzles;
  const kinds = kindsIn(puzzles);
  const rules = rulesOf(family, messages, kinds);
  const example = exampleFor(puzzles);
  return [
    ...rules.map((text, index) => drawRule(index + 1, text, format)),
    ...drawCards(figures(family, say), 1.8 * em, format),
    ...(example
      ? [
          headingOf({ text: say("print.example"), size: 1.25 * em, display: true }, room.width, measure, 2 * em),
          ...linesOf({ text: say("print.example.advice"), size: em }, room.width, measure, 0.5 * em).map(keptWithNext),
          ...drawCards(stagesOf(family, example, say), 2.4 * em, format).map((row, index, rows) =>
            index < rows.length - 1 ? keptWithNext(row) : row,
          ),
        ]
      : []),
  ];
}

/** The family's own example: one of the puzzles would give its answer away. */
export function exampleFor(puzzles: readonly Puzzle[]): WorkedExample | undefined {
  const [{ family }] = puzzles;
  const kinds = kindsIn(puzzles);
  return lessonOf(family).examples.find(({ rows }) =>
    [...kindsIn([puzzleFromRows(family, rows)])].every((kind) => kinds.has(kind)),
  );
}

/** The puzzles of each family, in the order in which the families first come. */
export function byFamily(puzzles: readonly Puzzle[]): { family: FamilyId; puzzles: Puzzle[] }[] {
  return [...new Set(puzzles.map(({ family }) => family))].map((id) => ({
    family: id,
    puzzles: puzzles.filter(({ family }) => family === id),
  }));
}

export function familyNames(puzzles: readonly Puzzle[], say: Say): string[] {
  return byFamily(puzzles).map(({ family }) => say(`${family}.title`));
}

function kindsIn(puzzles: readonly Puzzle[]): Set<string> {
  const kinds = new Set<string>();
  for (const { clues } of puzzles) for (const clue of clues) kinds.add(numberOn(clue) ? "number" : clue.type);
  return kinds;
}

function keptWithNext(block: Block): Block {
  return { ...block, keepWithNext: true };
}

function drawRule(number: number, text: string, { room: { width }, em, measure }: Format): Block {
  const indent = 1.8 * em;
  const { height, shapes } = typeset([{ text, size: em }], width - indent, measure);
  const label = textAt(`${number}.`, 0, em, { size: em, display: true });
  return { width, height, shapes: [label, place(shapes, indent, 0)], above: 0.6 * em };
}

/** Each breaks only the rule that it shows, in any family. */
export function figures(family: FamilyId, say: Say): Card[] {
  const figure = (heading: string, caption: string, marks: Marks, framed?: Cell[]): Card => {
    const board = { puzzle: { family, ...sizeOf(marks), clues: [] }, marks, framed };
    return { heading: say(heading), caption: say(caption, { family }), board };
  };
  const pool = allCells({ width: 2, height: 2 }).map(({ row, col }) => ({ row, col: col + 3 }));
  return [
    figure("print.allowed", "print.figure.corner", ["...##", ".##.#", ".#..#", "#####"]),
    figure("print.not-allowed", "print.figure.split", ["##.##", "...#.", "####.", "#...."]),
    figure("print.not-allowed", "print.figure.pool", ["...##", ".####", ".#..#", "###.#"], pool),
  ];
}

function stagesOf(family: FamilyId, { name, rows, stages }: WorkedExample, say: Say): Card[] {
  const puzzle = puzzleFromRows(family, rows);
  return [
    { heading: say("print.example.puzzle"), board: { puzzle } },
    ...stages.map(({ marks }, index) => ({
      heading: say("print.step", { kind: "all", number: index + 1 }),
      board: { puzzle, marks, dots: true },
      caption: say(`print.example.${name}.${index + 1}`),
    })),
    { heading: say("print.example.answer"), board: { puzzle, marks: stages[stages.length - 1].marks } },
  ];
}

function drawCards(cards: readonly Card[], maxCell: number, { room, em, measure }: Format): Block[] {
  const [columns, gap] = [room.width < 26 * em ? 2 : 3, 1.4 * em];
  const slot = (room.width + gap) / columns - gap;
  const style = { slot, gap, maxHeight: Infinity, maxCell, textSize: 0.87 * em, measure };
  return inGroupsOf(columns, cards).map((row) => ({ ...drawRow(row, style), above: 1.5 * em }));
}
