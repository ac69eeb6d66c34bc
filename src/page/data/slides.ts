import type { Cell, Game, Step, StepCase } from "../../index.js";
import { cellName, countOf, inGameWords } from "../words.js";
import { type Placement, placementsOf, sameCell } from "./marks.js";

/** One case of a step, or one link of a what-if. It is drawn on the board as it was before the step. */
export interface Slide {
  readonly title: string;
  readonly text: string;
  readonly verdict?: "fails" | "stands";
  readonly supposed: readonly Placement[];
  readonly settled?: readonly Cell[];
  readonly reasons?: readonly Cell[];
  readonly broken?: readonly Cell[];
}

function isAmong(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(cell, other));
}

function caseSlides({ cells, restsOn }: Step, cases: readonly StepCase[]): Slide[] {
  // What only breaks one case would be clutter in the others.
  const culprits = cases.flatMap(({ broken }) => broken?.cells ?? []);
  const reasons = restsOn.filter((cell) => !isAmong(culprits, cell));
  return cases.map(({ text, cells: added, fails, broken }, index) => ({
    title: `Case ${index + 1} of ${cases.length}`,
    text: broken ? `${text} ${broken.text}` : text,
    verdict: fails ? "fails" : "stands",
    supposed: placementsOf(added),
    settled: fails ? [] : cells,
    reasons: broken ? [] : reasons,
    broken: broken?.cells,
  }));
}

function whatIfSlides({ assumption, steps, text, cells }: NonNullable<Step["whatIf"]>, game: Game): Slide[] {
  let supposed = placementsOf([assumption]);
  const supposition = inGameWords(game, `Suppose that ${cellName(assumption)} is ${assumption.state}.`);
  const slides: Slide[] = [{ title: "What if", text: supposition, supposed, settled: [assumption] }];
  for (const [index, link] of steps.entries()) {
    const title = `Link ${index + 1} of ${steps.length}`;
    const before = supposed;
    supposed = [...before, ...placementsOf(link.cells)];
    slides.push({ title, text: link.text, supposed, settled: link.cells, reasons: link.restsOn });
    for (const inner of slidesOf(link, game)) {
      const within = `${title}, ${inner.title.toLowerCase()}`;
      slides.push({ ...inner, title: within, supposed: [...before, ...inner.supposed] });
    }
  }
  return [...slides, { title: "What if", text, verdict: "fails", supposed, broken: cells }];
}

/** None for a step whose sentence is its whole reason. */
export function slidesOf(step: Step, game: Game): Slide[] {
  return step.whatIf ? whatIfSlides(step.whatIf, game) : caseSlides(step, step.cases ?? []);
}

/** The cells to bring into sight, the most needed first. */
export function cellsOfSlide({ supposed, settled = [], broken = [], reasons = [] }: Slide): Cell[] {
  return [...settled, ...supposed, ...broken, ...reasons];
}

export function headingOf({ title, verdict }: Slide): string {
  return verdict ? `${title}: ${verdict}` : title;
}

/** What there is to go through. */
export function summaryOf({ cases, whatIf }: Step): string {
  if (whatIf) return "A what-if to follow";
  return cases?.length ? `${countOf(cases.length, "case")} to check` : "";
}
