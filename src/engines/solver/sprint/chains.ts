import { BOTTOM, beside, CERTAIN, EXITS, type Position, STALE, STANDING, TOP } from "./position.js";

/**
 * The argument of shape/chains.ts, for the one chain that has the rim in it. An island of that chain makes no new link
 * with it: it takes no cell at a corner of another of its islands, and none on the rim unless it is coastal already.
 * Says whether any island lost a cell.
 */
export function keepChainOpen(position: Position): boolean {
  const { words, height, moored } = position;
  const ends = 1 | (position.row ^ (position.row >>> 1));
  moor(position, ends);
  let hasLost = false;
  for (let island = 0; island < position.islandCount; island++) {
    const fields = position.fieldsOf(island);
    if (words[fields + STANDING] !== CERTAIN) continue;
    const held = position.heldOf(fields);
    const reach = position.reachOf(fields);
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    let inChain = 0;
    let onRim = words[held + 1] | words[held + height];
    for (let row = top; row <= bottom; row++) {
      inChain |= words[held + row] & words[moored + row];
      onRim |= words[held + row] & ends;
    }
    if (inChain === 0) continue;
    for (let row = top; row <= bottom; row++) {
      words[moored + row] |= words[held + row];
      const others =
        (words[moored + row - 1] & ~words[held + row - 1]) | (words[moored + row + 1] & ~words[held + row + 1]);
      const rim = onRim !== 0 ? 0 : row === 1 || row === height ? -1 : ends;
      const lost = words[reach + row] & ~words[held + row] & (beside(others) | rim);
      if (lost === 0) continue;
      words[reach + row] ^= lost;
      words[fields + EXITS] = STALE;
      hasLost = true;
    }
  }
  return hasLost;
}

/** Land with no known island is left out, since a link through it might be the very one that seems new. */
function moor({ words, height, moored, taken }: Position, ends: number): void {
  for (let row = 1; row <= height; ) {
    const near = words[moored + row - 1] | words[moored + row] | words[moored + row + 1];
    const rim = row === 1 || row === height ? -1 : ends;
    const fresh = (near | beside(near) | rim) & words[taken + row] & ~words[moored + row];
    words[moored + row] |= fresh;
    if (fresh === 0) row++;
    else if (row > 1) row--;
  }
}
