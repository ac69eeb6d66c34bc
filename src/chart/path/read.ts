// Hints from a stored path. docs/front-ends.md tells other front ends to do just this.

import { type LanguageOptions, type Sentence, sentenceOf } from "../../messages/format.js";
import { argumentsOf } from "../../messages/validate.js";
import { type Cell, type Chart, LAND, type Marks, numberOn, type Puzzle, SEA, UNMARKED } from "../../model/chart.js";
import { cellAt, cellName, cellsNamedIn, indexOf } from "../../model/grid.js";
import type { Catalogue, MessageArgs } from "../../model/message.js";
import { inReadingOrder } from "../../model/orientation.js";
import type { PathCase, PathEntry, PathStep } from "../../model/path.js";
import { SkerryError } from "../../model/problem.js";
import { type Hint, isSolved } from "../assist.js";
import type { Breach, Step, StepCase } from "../explain.js";

/** The arguments for which an entry's `at` can stand. */
export const SUBJECTS: readonly string[] = ["island", "water", "circle", "arrow", "stray", "cell"];

/** The arguments that a path leaves out, as they follow from an entry's cells and cases and the chart's clues. */
export function impliedArgs(puzzle: Puzzle, entry: PathStep & PathCase): MessageArgs {
  const { at, square, sea = [], land = [], cases = [], fails } = entry;
  const namesOf = (...cells: number[]): string => cells.map((cell) => cellName(cellAt(puzzle, cell))).join(", ");
  const failed = cases.filter((way) => way.fails).length;
  const clue = puzzle.clues.find((each) => indexOf(puzzle, each) === at);
  const number = clue && numberOn(clue);
  return {
    ...(at !== undefined && Object.fromEntries(SUBJECTS.map((name) => [name, namesOf(at)]))),
    ...(square !== undefined && { square: `${namesOf(square)}-${namesOf(square + puzzle.width + 1)}` }),
    ...(number && { size: number }),
    islandClue: String(number ?? "none"),
    sea: namesOf(...sea),
    seaCount: sea.length,
    land: namesOf(...land),
    landCount: land.length,
    cells: namesOf(...land),
    count: land.length,
    cases: cases.length,
    failed,
    kept: cases.length - failed,
    fails: fails ? "yes" : "no",
  };
}

export function cellsOf({ sea = [], land = [] }: PathEntry): number[] {
  return [...sea, ...land];
}

/** Turns a path's entries back into the steps that the rest of the API gives. */
class PathReader {
  constructor(
    private readonly puzzle: Puzzle,
    private readonly messages?: Catalogue,
  ) {}

  step(entry: PathStep): Step {
    const { key, technique = key.split(".")[1], cases, links = [], broken } = entry;
    const cells = this.settled(entry);
    const step = { technique, ...this.sentence(entry), cells, restsOn: this.named(entry) };
    if (cases) return { ...step, cases: cases.map((way) => this.case(way)) };
    if (!broken) return step;
    const assumption = { ...cells[0], state: cells[0].state === "sea" ? "land" : "sea" } as const;
    return { ...step, whatIf: { assumption, steps: links.map((link) => this.step(link)), ...this.breach(broken) } };
  }

  private case(way: PathCase): StepCase {
    const { fails = false, broken } = way;
    return { ...this.sentence(way), cells: this.settled(way), fails, ...(broken && { broken: this.breach(broken) }) };
  }

  private breach(entry: PathEntry): Breach {
    return { ...this.sentence(entry), cells: this.named(entry) };
  }

  private sentence(entry: PathEntry): Sentence {
    const implied = Object.entries(impliedArgs(this.puzzle, entry));
    const wanted = implied.filter(([name]) => argumentsOf(entry.key).includes(name));
    return sentenceOf(entry.key, { ...Object.fromEntries(wanted), ...entry.args }, this.messages);
  }

  private named({ at, square, args }: PathEntry): Cell[] {
    const { width } = this.puzzle;
    const corners = square === undefined ? [] : [0, 1, width, width + 1].map((offset) => square + offset);
    return [...[at ?? [], corners].flat().map((cell) => cellAt(this.puzzle, cell)), ...cellsNamedIn(args)];
  }

  private settled(entry: PathEntry): Step["cells"] {
    const stateOf = (at: number): "sea" | "land" => (entry.sea?.includes(at) ? "sea" : "land");
    return cellsOf(entry)
      .map((at) => ({ ...cellAt(this.puzzle, at), state: stateOf(at) }))
      .sort(inReadingOrder);
  }
}

/**
 * Mends the first wrong mark, or else gives the path's first step that has an unmarked cell. It takes the path on trust,
 * and calls no solver. A solved board gets no hint.
 */
export function hintFromPath(chart: Chart, marks: Marks, { messages }: LanguageOptions = {}): Hint | undefined {
  const { path, family } = chart;
  if (!path) throw new SkerryError("no-path", `Chart "${chart.id}" has no path.`);
  if (isSolved(chart, marks)) return undefined;
  const reader = new PathReader(chart, messages);
  const board = [...marks.join("")];
  const sea = new Set(path.flatMap((step) => step.sea ?? []));
  const wrong = board.findIndex((mark, at) => mark === (sea.has(at) ? LAND : SEA));
  if (wrong >= 0) {
    const state = sea.has(wrong) ? "sea" : "land";
    return { kind: "correction", ...reader.step({ key: `${family}.correction`, [state]: [wrong] }) };
  }
  const isOpen = (at: number): boolean => board[at] === UNMARKED;
  const next = path.findIndex((step) => cellsOf(step).some(isOpen));
  if (next < 0) throw new SkerryError("false-path", `The path of chart "${chart.id}" does not solve it.`);
  const ahead = path[next].rewind ? path.slice(next).flatMap(cellsOf) : [];
  const aside = ahead.filter((at) => !isOpen(at)).map((at) => cellAt(chart, at));
  return { kind: "step", ...reader.step(path[next]), ...(aside.length > 0 && { aside: aside.sort(inReadingOrder) }) };
}
