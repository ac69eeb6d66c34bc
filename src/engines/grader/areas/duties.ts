import type { GraderBoard } from "../board.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import { perPosition } from "../scratch.js";
import { landlessSquares, openCellsOfSquare, squareAt } from "../squares.js";
import type { Wording } from "../words.js";
import { listOf } from "../words.js";
import { isStray } from "./groups.js";
import { ownersOf, plansOf } from "./plans.js";
import { squareOwner } from "./pool-owner.js";

/** Something that only one plan can do: take in stray land, or put land in a 2x2 square. */
export interface Duty {
  /** The nodes, of which the island must take at least one. */
  readonly targets: readonly number[];
  /** The square's corner, or 0 for stray land. */
  readonly corner: number;
}

/** The duties of each plan, by its index. A plan with a duty is certain to be in the solution. */
export const dutiesOf = perPosition((board): readonly (readonly Duty[])[] => {
  const owners = ownersOf(board);
  const duties = plansOf(board).map((): Duty[] => []);
  for (const root of board.roots.subarray(0, board.rootCount)) {
    if (isStray(board, root) && owners[root] >= 0) duties[owners[root]].push({ targets: [root], corner: 0 });
  }
  for (const corner of landlessSquares(board)) {
    const owner = squareOwner(board, owners, corner);
    if (owner < 0) continue;
    duties[owner].push({ targets: openCellsOfSquare(board, corner).filter((cell) => owners[cell] === owner), corner });
  }
  return duties;
});

export function dutyCells(board: GraderBoard, duties: readonly Duty[]): number[] {
  return duties.flatMap(({ targets, corner }) => (corner === 0 ? board.cellsOf(targets[0]) : squareAt(board, corner)));
}

/** A duty as a claim speaks of it. */
export type Place = { readonly stray: Group } | { readonly corner: number };

export function placesOf(board: GraderBoard, duties: readonly Duty[]): Place[] {
  return duties.map(({ targets, corner }) => (corner === 0 ? { stray: groupAt(board, targets[0]) } : { corner }));
}

const MOST_NAMED = 2;

/** "the land at r1c1 and the 2x2 square from ...". */
export function placeNames(places: readonly Place[], say: Wording): string {
  const names = places.map((place) => ("stray" in place ? say.group(place.stray) : say.square(place.corner)));
  return listOf(
    names.length > MOST_NAMED + 1 ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more places`] : names,
  );
}
