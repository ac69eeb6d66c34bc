// Arguments that list the shapes that an island may have. One of them is in every solution, so what they share holds.

import { OPEN } from "../../model/cell-state.js";
import type { Message } from "../../model/message.js";
import { brokenRuleOf, firstFault } from "./faults.js";
import { copyOf, make } from "./moves.js";
import { type Case, type FamilyBoard, type FindingSink, MOST_CASES, type Reason, type Technique } from "./reasoning.js";
import type { CellSet } from "./scratch.js";
import { pool, splitSea } from "./sea/faults.js";
import { sparesSea } from "./sea/sparing.js";
import { addCommonCells, type ShapeSource, shapesThat, shoreOf } from "./shapes.js";
import type { Conclusion, Wording } from "./words.js";

export interface ListOptions {
  /** Shapes that would split the sea or leave a pool are dropped, but still count as cases. */
  readonly sparesSea?: boolean;
  /** Shapes of one kind make one case. */
  kindOf?(shape: CellSet): number;
  /** How many cases there may be. */
  readonly most?: number;
}

/** The source gives up once it has more cases than a person would go through. */
function limited(shapes: ShapeSource, { kindOf, most = MOST_CASES }: ListOptions): ShapeSource {
  return (visit) => {
    const kinds: number[] = [];
    return shapes((shape) => {
      const kind = kindOf?.(shape) ?? kinds.length;
      return (kinds.includes(kind) || kinds.push(kind) <= most) && visit(shape);
    });
  };
}

export function addListedCells(
  board: FamilyBoard,
  shapes: ShapeSource,
  options: ListOptions,
  findings: FindingSink,
  anchor: number,
): void {
  const listed = limited(shapes, options);
  addCommonCells(
    board,
    options.sparesSea ? shapesThat(listed, (it) => sparesSea(board, it)) : listed,
    findings,
    anchor,
  );
}

function shared(one: Conclusion, other: Conclusion): Conclusion {
  return {
    land: one.land.filter((cell) => other.land.includes(cell)),
    sea: one.sea.filter((cell) => other.sea.includes(cell)),
  };
}

function seaFaultOf(board: FamilyBoard, shape: Conclusion): Case["broken"] {
  const after = copyOf(board);
  make(after, [shape]);
  const found = firstFault(after, [pool, splitSea]);
  return found && brokenRuleOf(after, found);
}

export function listCases(board: FamilyBoard, shapes: ShapeSource, options: ListOptions): Case[] {
  const kinds = new Map<number, Conclusion & { isWhole: boolean }>();
  shapes((shape) => {
    const kind = options.kindOf?.(shape) ?? kinds.size;
    const land = shape.toArray().filter((cell) => board.state[cell] === OPEN);
    const cells = { land, sea: shoreOf(board, shape).toArray() };
    const earlier = kinds.get(kind);
    kinds.set(kind, { ...(earlier ? shared(earlier, cells) : cells), isWhole: !earlier });
    return true;
  });
  return [...kinds.values()].map(({ land, sea, isWhole }) => ({
    land,
    sea,
    broken: options.sparesSea ? seaFaultOf(board, { land, sea }) : undefined,
    word: (say) => ({
      key: isWhole ? "case.shape" : "case.bend",
      args: { cells: say.cells(...land), count: land.length },
    }),
  }));
}

export interface ShapeTechniqueSpec<Claim> extends Pick<Technique, "id" | "tier">, ListOptions {
  /** The anchors to try, such as the roots of unfinished islands. */
  anchorsOf(board: FamilyBoard): readonly number[];
  /** Shapes of which one must be an island. */
  shapesOf(board: FamilyBoard, anchor: number): ShapeSource;
  /** The claim says which shapes they are. */
  describe(board: FamilyBoard, anchor: number): Reason<Claim>;
  name(claim: Claim, say: Wording): Message["args"];
}

/** A technique that settles the cells on which all of some shapes agree. */
export function shapeTechnique<Claim>(spec: ShapeTechniqueSpec<Claim>): Technique<Claim> {
  const { id, tier, anchorsOf, shapesOf, describe, name } = spec;
  return {
    id,
    tier,
    find(board, findings) {
      for (const anchor of anchorsOf(board)) addListedCells(board, shapesOf(board, anchor), spec, findings, anchor);
    },
    explain: (board, anchor) => ({
      ...describe(board, anchor),
      cases: listCases(board, shapesOf(board, anchor), spec),
    }),
    word: (claim, say) => ({ key: id, args: name(claim, say) }),
  };
}
