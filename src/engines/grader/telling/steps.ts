import { OFF_BOARD } from "../../../model/cell-state.js";
import type { Cell } from "../../../model/chart.js";
import { distance } from "../../../model/grid.js";
import type { GraderBoard } from "../board.js";
import type { Chain } from "../chain.js";
import type { BrokenRule } from "../faults.js";
import { cellsOf, type Inference, infer, type Move } from "../moves.js";
import type { FamilyBoard } from "../reasoning.js";
import { isSupposition } from "../trials/suppose.js";
import { type Conclusion, inTerms, Wording } from "../words.js";

type SettledCell = Cell & { readonly state: "sea" | "land" };

/** One piece of reasoning, as a player is told it. */
export interface Step {
  /** The id of the technique. */
  readonly technique: string;
  readonly text: string;
  /** The cells that it settles. */
  readonly cells: readonly SettledCell[];
  /** The cells to look at to see why. */
  readonly restsOn: readonly Cell[];
  /** For a what-if: what is supposed, and the contradiction to which that leads. */
  readonly whatIf?: Contradiction & { readonly assumption: SettledCell };
}

export interface Contradiction {
  /** The steps that lead to the broken rule. */
  readonly steps: readonly Step[];
  /** The broken rule, and the cells that break it. */
  readonly text: string;
  readonly cells: readonly Cell[];
}

/** A step about the sea of a large board would otherwise list most of the board. */
const MOST_RESTED_ON = 144;

function toCells(board: GraderBoard, cells: readonly number[]): Cell[] {
  return [...new Set(cells)]
    .filter((cell) => board.state[cell] !== OFF_BOARD)
    .sort((a, b) => a - b)
    .map((cell) => board.cellAt(cell));
}

function nearest(cells: Cell[], centre: Cell): Cell[] {
  if (cells.length <= MOST_RESTED_ON) return cells;
  const near = new Set(cells.toSorted((a, b) => distance(a, centre) - distance(b, centre)).slice(0, MOST_RESTED_ON));
  return cells.filter((cell) => near.has(cell));
}

function settledCells(board: GraderBoard, conclusion: Conclusion): SettledCell[] {
  return cellsOf(conclusion)
    .sort((a, b) => a - b)
    .map((cell) => ({ ...board.cellAt(cell), state: conclusion.sea.includes(cell) ? "sea" : "land" }));
}

/** "it is sea" if the reason has just ended on the same cells. */
function briefConclusion(say: Wording, conclusion: Conclusion, why: string): string {
  const { land, sea } = conclusion;
  const cells = cellsOf(conclusion);
  const justNamed = ["and", "or"].some((conjunction) => why.endsWith(` ${say.cells(cells, conjunction)}`));
  if (!justNamed || (land.length > 0 && sea.length > 0)) return say.conclusion(conclusion);
  return `${cells.length > 1 ? "they are" : "it is"} ${sea.length > 0 ? "sea" : "land"}`;
}

export function toStep(board: FamilyBoard, inference: Inference): Step {
  const { technique, claim } = inference;
  const say = new Wording(board);
  const why = technique.word(claim, say, inference);
  const cells = settledCells(board, inference);
  const settled = new Set(cellsOf(inference));
  const restsOn = inference.restsOn.filter((cell) => !settled.has(cell));
  const step = {
    technique: technique.id,
    text: inTerms(board.reasoning.terms, `${why}, so ${briefConclusion(say, inference, why)}.`),
    cells,
    restsOn: nearest(toCells(board, restsOn), cells[0]),
  };
  if (!isSupposition(claim)) return step;
  const [assumption] = settledCells(board, claim.assumption);
  return { ...step, whatIf: { assumption, ...toContradiction(board, claim) } };
}

export function tellBrokenRule(board: FamilyBoard, rule: BrokenRule): Omit<Contradiction, "steps"> {
  const { fault, claim, restsOn, culprits = restsOn } = rule;
  const text = inTerms(board.reasoning.terms, `${fault.word(claim, new Wording(board))}.`);
  return { text, cells: toCells(board, culprits) };
}

export function toContradiction(board: FamilyBoard, { links, end }: Chain): Contradiction {
  return { steps: links.map((link) => toStep(board, link)), ...tellBrokenRule(board, end) };
}

/** Words the moves of a walk over `board`, each while the board is as its reader has it. */
export function* stepsOf(board: FamilyBoard, moves: Iterable<Move>): Generator<Step> {
  for (const move of moves) yield toStep(board, infer(board, move));
}
