// The list of the techniques that a book calls for, each worked on a part of one of its own boards.
import { cellsBehind, cellsMarkedBy, type Example, withCells } from "../../chart/examples.js";
import { listTechniques } from "../../chart/grade.js";
import { FAMILIES } from "../../families/registry.js";
import { type FamilyId, GRADES, type Puzzle } from "../../model/chart.js";
import { detailAround } from "../detail.js";
import type { Block } from "../flow.js";
import type { Format, Say } from "../print.js";
import { captioned, tellChain, tellWithCases } from "../step-cards.js";
import type { Chapter } from "./chapters.js";
import { besideBoard, drawProse } from "./parts.js";

export interface Technique {
  readonly number: number;
  readonly name: string;
  readonly about: string;
  readonly puzzle: Puzzle;
  readonly example: Example;
}

/** A picture is at most this many cells across, so that it gives little of its puzzle away. */
const SIDES = { least: 4, most: 6 };

export function nameOfTechnique(family: FamilyId, id: string, say: Say): string {
  return say(`${family}.name.${id}`);
}

/** Easiest first. One that several families have under one name stands once. */
export function techniquesIn(chapters: readonly Chapter[], say: Say): Technique[] {
  const found = chapters.flatMap(({ puzzles }) =>
    puzzles.flatMap(({ study: { chart, examples = [] } }) =>
      examples.map((example) => ({ puzzle: chart, example, cost: example.bulk + shareShown(chart) })),
    ),
  );
  const used = FAMILIES.flatMap(({ id: family }) =>
    listTechniques(family).flatMap(({ id, tier }) => {
      const own = found.filter(({ puzzle, example }) => puzzle.family === family && example.step.technique === id);
      if (own.length === 0) return [];
      const best = own.reduce((least, next) => (next.cost < least.cost ? next : least));
      return { ...best, tier, name: nameOfTechnique(family, id, say), about: say(`${family}.about.${id}`) };
    }),
  );
  return used
    .filter(({ name }, index) => used.findIndex((other) => other.name === name) === index)
    .toSorted((a, b) => GRADES.indexOf(a.tier) - GRADES.indexOf(b.tier))
    .map((technique, index) => ({ ...technique, number: index + 1 }));
}

/** In percent, of a picture of the least size. It counts against an example from a small board. */
function shareShown({ width, height }: Puzzle): number {
  return (100 * SIDES.least ** 2) / (width * height);
}

export function drawTechniques(techniques: readonly Technique[], format: Format): Block[] {
  const { em, say } = format;
  const hasChain = techniques.some(({ example }) => example.step.whatIf);
  const key = [say("print.techniques.key"), ...(hasChain ? [say("print.techniques.chain")] : [])];
  return [...drawProse(key, 0.95 * em, format), ...techniques.flatMap((each) => drawTechnique(each, format))];
}

function drawTechnique({ number, name, about, puzzle, example: { step, marks } }: Technique, format: Format): Block[] {
  const { em, say } = format;
  const { chain, end } = tellChain(puzzle.family, step, say);
  const links = chain.flatMap((line) => line.links);
  const drawn = step.whatIf
    ? { marks: withCells(marks, links), chain: links, flagged: step.whatIf.cells }
    : { marks: withCells(marks, step.cells), framed: step.cells, flagged: step.restsOn };
  const lines = step.whatIf ? [...chain.flatMap((line) => line.lines), ...end] : tellWithCases(step, say);
  const detail = detailAround(cellsMarkedBy(step), cellsBehind(step), puzzle, SIDES);
  const { board, caption } = captioned({ puzzle, ...drawn, detail }, lines, say);
  const paragraphs = [
    { text: `${number}. ${name}`, size: 1.1 * em, display: true, gap: 0.15 * em },
    { text: about, size: 0.92 * em, gap: 0.35 * em },
    ...caption.split("\n").map((text) => ({ text, size: 0.82 * em, paint: "muted" as const, gap: 0.1 * em })),
  ];
  return besideBoard(board, paragraphs, SIDES.most, format);
}
