import type { Budget } from "../core/budget.js";
import type { IslandPlan } from "../islands/survey.js";
import { IslandFlood } from "./flood.js";
import {
  around,
  BOTTOM,
  beside,
  CERTAIN,
  EXITS,
  FINISHED,
  GONE,
  IS_SCATTERED,
  POSSIBLE,
  type Position,
  STALE,
  STANDING,
  TOP,
} from "./position.js";

/** The rules of Ownership, on rows of bits. Each island that they change is flooded again. */
export class IslandRules {
  private readonly flood: IslandFlood;

  constructor(
    private readonly position: Position,
    budget: Budget,
  ) {
    this.flood = new IslandFlood(position, budget);
  }

  /** Goes once over the islands that the news touches. False if one that must exist cannot. */
  apply(plans: readonly IslandPlan[]): boolean {
    const { position } = this;
    const { words, news } = position;
    for (let island = 0; island < plans.length; island++) {
      const fields = position.fieldsOf(island);
      if (words[fields + STANDING] >= FINISHED) continue;
      const reach = position.reachOf(fields);
      const bottom = words[fields + BOTTOM];
      let touched = words[fields + EXITS] === STALE ? 1 : 0;
      for (let row = words[fields + TOP]; row <= bottom; row++) touched |= news[row] & words[reach + row];
      if (touched === 0) continue;
      this.refresh(fields);
      let fits = true;
      while (fits && words[fields + EXITS] === STALE) fits = this.flood.grow(fields, plans[island]);
      if (fits) continue;
      if (words[fields + STANDING] === CERTAIN) return false;
      words[fields + STANDING] = GONE;
    }
    return true;
  }

  /** Brings an island up to date with the board, and leaves it STALE if anything was new to it. */
  private refresh(fields: number): void {
    const { position } = this;
    const { words, land, sea, taken, lone } = position;
    const held = position.heldOf(fields);
    const reach = position.reachOf(fields);
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    // What a possible island would hold may have been taken by another.
    const own = words[fields + STANDING] === POSSIBLE ? 0 : -1;
    let changed = 0;
    let adopted = 0;
    // Three rows of the land that it cannot hold, and so cannot touch either.
    let above = words[land + top - 1];
    let here = words[land + top] & (~words[reach + top] | (words[taken + top] & ~(words[held + top] & own)));
    for (let row = top; row <= bottom; row++) {
      const next = row + 1;
      const below = words[land + next] & (~words[reach + next] | (words[taken + next] & ~(words[held + next] & own)));
      const lost = words[reach + row] & (words[sea + row] | above | below | here | beside(here));
      words[reach + row] ^= lost;
      changed |= lost;
      above = here;
      here = below;
      const loose = words[reach + row] & words[land + row] & ~words[taken + row];
      if (loose === 0) continue;
      changed |= loose & around(words, held + row) & ~words[held + row];
      // Land that no other island can reach is its own, so it exists.
      adopted |= loose & words[lone + row];
      words[held + row] |= loose & words[lone + row];
    }
    if ((changed | adopted) !== 0) words[fields + EXITS] = STALE;
    if (adopted === 0) return;
    words[fields + STANDING] = CERTAIN;
    words[fields + IS_SCATTERED] = 1;
  }
}
