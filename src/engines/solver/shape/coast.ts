import type { BitBoard } from "../core/board.js";
import { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { fails, holds } from "../core/literals.js";
import type { Layout } from "../islands/layout.js";

/** The board's outer cells, and for each island a variable that says whether it is coastal: holds one of them. */
export class Coast {
  /** Clockwise, the cell inside each edge of the board's outline. A corner comes twice. */
  readonly cells: Int32Array;
  /** The variable of the layout's first window. The others follow. */
  readonly first: number;

  constructor(engine: Engine, board: BitBoard, { windows, windowOf, starts, owners, first }: Layout) {
    const { width, height } = board;
    const along = (length: number, cellAt: (step: number) => number): number[] =>
      Array.from({ length }, (_, step) => cellAt(step));
    this.cells = Int32Array.from([
      ...along(width, (col) => board.cellAt({ row: 0, col })),
      ...along(height, (row) => board.cellAt({ row, col: width - 1 })),
      ...along(width, (col) => board.cellAt({ row: height - 1, col })).reverse(),
      ...along(height, (row) => board.cellAt({ row, col: 0 })).reverse(),
    ]);
    this.first = engine.reserve(windows.length);
    const landings = windows.map((): number[] => []);
    for (const cell of new Set(this.cells)) {
      for (let at = starts[cell]; at < starts[cell + 1]; at++) landings[windowOf[owners[at] - first]].push(owners[at]);
    }
    const someLanding = new IntList();
    landings.forEach((variables, island) => {
      engine.open(this.first + island);
      someLanding.length = 0;
      someLanding.push(fails(this.first + island));
      for (const variable of variables) {
        engine.require(fails(variable), holds(this.first + island));
        someLanding.push(holds(variable));
      }
      engine.requireAny(someLanding);
    });
  }
}
