// An island that takes an open cell takes the groups beside it. Those with a number are said to claim the cell.

import { cellArray, perPosition } from "../scratch.js";

const CROWDED = -1;
const ROOT_BITS = 14;
const ROOT_MASK = 2 ** ROOT_BITS - 1;

/** The claim of two groups. That of one is its root. */
export function claimOf(root: number, other: number): number {
  return root < other ? (root << ROOT_BITS) | other : (other << ROOT_BITS) | root;
}

/** The one group other than `root` in a claim: 0 if there is none, negative if there are several. */
export function rivalIn(claim: number, root: number): number {
  const low = claim >> ROOT_BITS;
  const high = claim & ROOT_MASK;
  if (high === root) return low;
  return low === 0 || low === root ? high : CROWDED;
}

const claims = cellArray();

/** For each open cell, the claim on it: 0 if there is none, negative if more than two groups make one. */
export const claimsOf = perPosition(({ length, roots, rootCount, clueCount, exits, nextExit }) => {
  claims.fill(0, 0, length);
  for (let index = 0; index < rootCount; index++) {
    const root = roots[index];
    if (clueCount[root] === 0) continue;
    for (let exit = exits[root]; exit !== 0; exit = nextExit[exit]) {
      const cell = exit >> 2;
      claims[cell] = claims[cell] >> ROOT_BITS === 0 ? claimOf(claims[cell], root) : CROWDED;
    }
  }
  return claims;
});
