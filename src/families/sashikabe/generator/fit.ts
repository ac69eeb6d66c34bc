import type { Sketch } from "../../../engines/generator/sketch.js";
import type { SurveyedIsland } from "../../../engines/generator/survey.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import type { Clue } from "../../../model/chart.js";
import { DIRECTIONS } from "../../../model/grid.js";
import { CLUE_KINDS, type ClueKind } from "../../../model/options.js";
import type { PaddedBoard } from "../../../model/padded-board.js";

/** A bit for each side of a cell that has land, in the order of DIRECTIONS. */
function linksOf({ terrain, board }: Sketch, cell: number): number {
  let links = 0;
  for (let side = 0; side < 4; side++) if (terrain[cell + board.sides[side]] === LAND_CELL) links |= 1 << side;
  return links;
}

const isTip = (links: number): boolean => links !== 0 && (links & (links - 1)) === 0;
const isStraight = (links: number): boolean => links === 0b0101 || links === 0b1010;
const isBend = (links: number): boolean => links === 0b0011 || links === 0b0110 || links === 0b1100 || links === 0b1001;
const isBranch = (links: number): boolean => links !== 0 && !isTip(links) && !isStraight(links) && !isBend(links);
const directionOf = (tipLinks: number): number => 31 - Math.clz32(tipLinks);

// By a cell's links. Shapes are measured so often, and vary so much, that to look these up is far quicker than to test.
const BENDS = Uint8Array.from({ length: 16 }, (_, links) => Number(isBend(links)));
const BRANCHES = Uint8Array.from({ length: 16 }, (_, links) => Number(isBranch(links)));

function allows({ frame: { options } }: Sketch, kind: ClueKind, area: number): boolean {
  if (kind === "number" && options.numbers && !options.numbers.includes(area)) return false;
  return options.clueKinds?.includes(kind) ?? true;
}

/** How far a site is from being able to hold its clue. */
function siteMisfit(sketch: Sketch, cell: number, links: number, area: number): number {
  const given = sketch.frame.given[cell];
  if (!given) {
    const takesCircle = isBend(links) && (allows(sketch, "circle", area) || allows(sketch, "number", area));
    return takesCircle || (isTip(links) && allows(sketch, "arrow", area)) ? 0 : 1;
  }
  if (given.type === "arrow") return links === 1 << DIRECTIONS.indexOf(given.direction) ? 0 : 1;
  if (given.type !== "circle") return 0;
  return (isBend(links) ? 0 : 1) + Math.abs((given.value ?? area) - area);
}

/** An island is an L exactly when it has one bend and no branch. */
export function misfit({ cells, links, size, sites }: SurveyedIsland, sketch: Sketch): number {
  let bends = 0;
  let faults = sites === 0 && sketch.frame.sited && sketch.frame.options.unmarked === "forbidden" ? 1 : 0;
  for (let index = 0; index < size; index++) {
    bends += BENDS[links[index]];
    faults += 2 * BRANCHES[links[index]];
    if (sites > 0 && sketch.sites[cells[index]]) faults += siteMisfit(sketch, cells[index], links[index], size);
  }
  return faults + Math.abs(bends - 1);
}

/** The true clues, of the kinds allowed, that can stand on one cell of an L. */
export function cluesFor(sketch: Sketch, cell: number, area: number): Clue[] {
  const links = linksOf(sketch, cell);
  const kinds = CLUE_KINDS.filter(
    (kind) => allows(sketch, kind, area) && (kind === "arrow" ? isTip(links) : isBend(links)),
  );
  return kinds.map((kind) => clueOf(sketch.board, cell, kind, links, area));
}

function clueOf(board: PaddedBoard, cell: number, kind: ClueKind, links: number, area: number): Clue {
  const { row, col } = board.cellAt(cell);
  if (kind === "arrow") return { row, col, type: "arrow", direction: DIRECTIONS[directionOf(links)] };
  return kind === "number" ? { row, col, type: "circle", value: area } : { row, col, type: "circle" };
}

/** Nothing for a clue that the generator never writes. */
export function kindOf(clue: Clue): ClueKind | undefined {
  if (clue.type === "circle") return clue.value === undefined ? "circle" : "number";
  return clue.type === "arrow" ? "arrow" : undefined;
}
