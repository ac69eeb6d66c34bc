import { type Sentence, sentenceOf } from "../../../messages/format.js";
import { OFF_BOARD } from "../../../model/cell-state.js";
import type { Cell } from "../../../model/chart.js";
import { distance } from "../../../model/grid.js";
import type { Message, MessageArgs } from "../../../model/message.js";
import { inReadingOrder } from "../../../model/orientation.js";
import type { GraderBoard } from "../board.js";
import type { Chain } from "../chain.js";
import { cellsOf, type Inference } from "../moves.js";
import type { BrokenRule, Case } from "../reasoning.js";
import { isSupposition } from "../trials/suppose.js";
import { type Conclusion, Wording } from "../words.js";

export type SettledCell = Cell & { readonly state: "sea" | "land" };

/** One piece of reasoning, as a player is told it. */
export interface Step extends Sentence {
  /** The id of the technique. */
  readonly technique: string;
  /** The cells that it settles. */
  readonly cells: readonly SettledCell[];
  /** The cells to look at to see why. */
  readonly restsOn: readonly Cell[];
  /** Where it argues by cases: all of them. Those that do not fail agree on its cells. */
  readonly cases?: readonly StepCase[];
  /** For a what-if: what is supposed, and the contradiction to which that leads. */
  readonly whatIf?: Contradiction & { readonly assumption: SettledCell };
}

/** One of the ways in which things may go. */
export interface StepCase extends Sentence {
  /** The marks that it supposes. */
  readonly cells: readonly SettledCell[];
  readonly fails: boolean;
  /** The rule that those marks break, where its own sentence does not say why it fails. */
  readonly broken?: Breach;
}

/** A broken rule, and the cells that break it. */
export interface Breach extends Sentence {
  readonly cells: readonly Cell[];
}

export interface Contradiction extends Breach {
  /** The steps that lead to the broken rule. */
  readonly steps: readonly Step[];
}

/** A step about the sea of a large board would otherwise list most of the board. */
const MOST_RESTED_ON = 144;

function tell({ puzzle }: GraderBoard, { key, args }: Message, more: MessageArgs = {}): Sentence {
  return sentenceOf(`${puzzle.family}.${key}`, { ...args, ...more });
}

function toCells(board: GraderBoard, cells: readonly number[]): Cell[] {
  return [...new Set(cells)]
    .filter((cell) => board.state[cell] !== OFF_BOARD)
    .map((cell) => board.cellAt(cell))
    .sort(inReadingOrder);
}

function nearest(cells: Cell[], centre: Cell): Cell[] {
  if (cells.length <= MOST_RESTED_ON) return cells;
  const near = new Set(cells.toSorted((a, b) => distance(a, centre) - distance(b, centre)).slice(0, MOST_RESTED_ON));
  return cells.filter((cell) => near.has(cell));
}

function settledCells(board: GraderBoard, { land, sea }: Conclusion): SettledCell[] {
  const cellsAs = (state: SettledCell["state"], cells: readonly number[]): SettledCell[] =>
    cells.map((cell) => ({ ...board.cellAt(cell), state }));
  return [...cellsAs("land", land), ...cellsAs("sea", sea)].sort(inReadingOrder);
}

export function toBreach(board: GraderBoard, { fault, claim, restsOn, culprits = restsOn }: BrokenRule): Breach {
  return { ...tell(board, fault.word(claim, new Wording(board))), cells: toCells(board, culprits) };
}

function toCase(board: GraderBoard, way: Case): StepCase {
  const { broken, isRuledOut = false } = way;
  const fails = isRuledOut || broken !== undefined;
  return {
    ...tell(board, way.word(new Wording(board)), isRuledOut ? {} : { fails: fails ? "yes" : "no" }),
    cells: settledCells(board, way),
    fails,
    ...(broken && { broken: toBreach(board, broken) }),
  };
}

export function toStep(board: GraderBoard, inference: Inference): Step {
  const { technique, claim } = inference;
  const say = new Wording(board);
  const cells = settledCells(board, inference);
  const settled = new Set(cellsOf(inference));
  const restsOn = inference.restsOn.filter((cell) => !settled.has(cell));
  const cases = inference.cases?.map((way) => toCase(board, way));
  const failed = cases?.filter(({ fails }) => fails).length ?? 0;
  const counts = cases && { cases: cases.length, failed, kept: cases.length - failed };
  const step: Step = {
    technique: technique.id,
    ...tell(board, technique.word(claim, say), { ...counts, ...say.conclusion(inference) }),
    cells,
    restsOn: nearest(toCells(board, restsOn), cells[0]),
    ...(cases && { cases }),
  };
  if (!isSupposition(claim)) return step;
  const [assumption] = settledCells(board, claim.assumption);
  return { ...step, whatIf: { assumption, ...toContradiction(board, claim) } };
}

export function toContradiction(board: GraderBoard, { links, end }: Chain): Contradiction {
  return { steps: links.map((link) => toStep(board, link)), ...toBreach(board, end) };
}
