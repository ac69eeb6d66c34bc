// What a cell holds in an engine's arrays. In endings and marks, the same are written `?`, `#` and `.`.

export const OPEN = 0;
export const SEA_CELL = 1;
export const LAND_CELL = 2;
/** The border of a padded board. */
export const OFF_BOARD = 3;

export type Settled = typeof SEA_CELL | typeof LAND_CELL;

/** Sea for land, and land for sea. */
export function opposite(state: number): Settled {
  return state === SEA_CELL ? LAND_CELL : SEA_CELL;
}
