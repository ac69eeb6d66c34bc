import type { Cell, Clue, Ending, Size } from "../../src/model/chart.js";
import { allCells, drawEnding, indexOf, islandsOf, isOnBoard, neighbours } from "../../src/model/grid.js";
import type { Random } from "../../src/model/random.js";

/** One sea with no pool, grown from a cell until it covers about `share` of the board. */
export function growEnding(random: Random, size: Size, share: number): Ending {
  const sea = [random.pick(allCells(size))];
  const taken = new Set([indexOf(size, sea[0])]);
  const isSea = (row: number, col: number): boolean =>
    isOnBoard(size, { row, col }) && taken.has(row * size.width + col);
  const makesPool = ({ row, col }: Cell): boolean =>
    [row - 1, row + 1].some(
      (far) => isSea(far, col) && [col - 1, col + 1].some((side) => isSea(row, side) && isSea(far, side)),
    );
  const area = size.width * size.height;
  for (let tries = 0; tries < 12 * area && sea.length < share * area; tries++) {
    const cell = random.pick([sea[0], ...neighbours(size, random.pick(sea))]);
    if (taken.has(indexOf(size, cell)) || makesPool(cell)) continue;
    taken.add(indexOf(size, cell));
    sea.push(cell);
  }
  return drawEnding(size, (row, col) => !isSea(row, col));
}

/** Numbers at random places in each island that add up to its area, or nothing if an island is too small for them. */
export function numbersFor(random: Random, ending: Ending, perIsland: number): Clue[] | undefined {
  const islands = islandsOf(ending);
  if (islands.some((cells) => cells.length < perIsland)) return undefined;
  return islands.flatMap((cells) => {
    const part = 1 + random.below(cells.length - 1);
    const values = perIsland === 1 ? [cells.length] : [part, cells.length - part];
    const places = random.shuffle([...cells]);
    return values.map((value, index): Clue => ({ ...places[index], type: "number", value }));
  });
}
