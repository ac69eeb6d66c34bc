import { LAND_CELL, OFF_BOARD, SEA_CELL } from "../../model/cell-state.js";
import type { Cell } from "../../model/chart.js";
import type { GraderBoard } from "./board.js";
import type { FoundFault } from "./faults.js";
import type { Finding, Findings } from "./findings.js";
import type { FamilyBoard, Reason, Technique } from "./reasoning.js";
import { nameOf, namesOf, stateName } from "./words.js";

/** One piece of reasoning, as a player is told it. */
export interface Step {
  /** The id of the technique. */
  readonly technique: string;
  readonly text: string;
  /** The cells that it settles. */
  readonly cells: readonly (Cell & { readonly state: "sea" | "land" })[];
  /** The cells to look at to see why. */
  readonly restsOn: readonly Cell[];
}

/** A step in the board's own terms. */
export interface Inference extends Reason {
  readonly technique: Technique;
  readonly findings: readonly Finding[];
}

/** Sorts a round's findings into the sets that make one step each. */
export function groupFindings(findings: readonly Finding[]): Finding[][] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.technique.id} ${finding.anchor}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}

export function infer(board: FamilyBoard, findings: readonly Finding[]): Inference {
  const [{ technique, anchor }] = findings;
  const cells = findings.map(({ cell }) => cell);
  return { technique, findings, ...technique.explain(board, anchor, cells) };
}

/** The steps of a round, with the one that clashes, if any, last. */
export function inferRound(board: FamilyBoard, findings: Findings): Inference[] {
  const groups = groupFindings(findings.list());
  if (findings.clash) groups.push([findings.clash]);
  return groups.map((group) => infer(board, group));
}

/** "r1c2 is land and r2c1 and r2c2 are sea". */
export function conclusionOf(board: GraderBoard, findings: readonly Finding[]): string {
  const clauses = [LAND_CELL, SEA_CELL].flatMap((state) => {
    const cells = findings.filter((finding) => finding.state === state).map(({ cell }) => cell);
    return cells.length === 0
      ? []
      : [`${namesOf(board, cells)} ${cells.length > 1 ? "are" : "is"} ${stateName(state)}`];
  });
  return clauses.join(", and ");
}

/** "it is sea" if the reason has just ended on the same cells. */
function briefConclusion(board: GraderBoard, findings: readonly Finding[], why: string): string {
  const cells = findings.map(({ cell }) => cell);
  const [{ state }] = findings;
  const justNamed = ["and", "or"].some((conjunction) => why.endsWith(` ${namesOf(board, cells, conjunction)}`));
  if (!justNamed || findings.some((finding) => finding.state !== state)) return conclusionOf(board, findings);
  return `${cells.length > 1 ? "they are" : "it is"} ${stateName(state)}`;
}

export function toCells(board: GraderBoard, cells: readonly number[]): Cell[] {
  return [...new Set(cells)]
    .filter((cell) => board.state[cell] !== OFF_BOARD)
    .sort((a, b) => a - b)
    .map((cell) => board.cellAt(cell));
}

export function toStep(board: GraderBoard, { technique, findings, why, restsOn }: Inference): Step {
  const settled = new Set(findings.map(({ cell }) => cell));
  return {
    technique: technique.id,
    text: `${why}, so ${briefConclusion(board, findings, why)}.`,
    cells: findings
      .toSorted((a, b) => a.cell - b.cell)
      .map(({ cell, state }) => ({ ...board.cellAt(cell), state: stateName(state) })),
    restsOn: toCells(
      board,
      restsOn.filter((cell) => !settled.has(cell)),
    ),
  };
}

/** What ended a line of reasoning: a fault, or else the clash in the last of `inferences`. */
export function deadEndOf(board: GraderBoard, found: FoundFault | undefined, inferences: readonly Inference[]): Reason {
  if (found) return found.fault.explain(board, found.anchor);
  const { cell } = inferences[inferences.length - 1].findings[0];
  return { why: `The cell ${nameOf(board, cell)} would have to be both land and sea`, restsOn: [cell] };
}

/** An inference in a chain, with those of its findings that the chain goes on to use. */
export interface Link extends Inference {
  readonly used: readonly Finding[];
}

/** The inferences that lead to `cells`, in order. */
export function traceBack(inferences: readonly Inference[], cells: readonly number[]): Link[] {
  const needed = new Set(cells);
  const chain: Link[] = [];
  for (const inference of inferences.toReversed()) {
    const used = inference.findings.filter(({ cell }) => needed.has(cell));
    if (used.length === 0) continue;
    chain.push({ ...inference, used });
    for (const cell of inference.restsOn) needed.add(cell);
  }
  return chain.reverse();
}
