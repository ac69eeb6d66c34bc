import type { Sketch } from "../../../engines/generator/sketch.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import { type Clue, numberOn } from "../../../model/chart.js";
import { DIRECTIONS } from "../../../model/grid.js";
import { CLUE_KINDS, type ClueKind } from "../../../model/options.js";
import type { PaddedBoard } from "../../../model/padded-board.js";
import type { Random } from "../../../model/random.js";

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

function allows({ request: { options } }: Sketch, kind: ClueKind, area: number): boolean {
  if (kind === "number" && options.numbers && !options.numbers.includes(area)) return false;
  return options.clueKinds?.includes(kind) ?? true;
}

/** How far a site is from being able to hold its clue. */
function siteMisfit(sketch: Sketch, cell: number, links: number, area: number): number {
  const given = sketch.request.given[cell];
  if (!given) {
    const takesCircle = isBend(links) && (allows(sketch, "circle", area) || allows(sketch, "number", area));
    return takesCircle || (isTip(links) && allows(sketch, "arrow", area)) ? 0 : 1;
  }
  if (given.type === "arrow") return links === 1 << DIRECTIONS.indexOf(given.direction) ? 0 : 1;
  if (given.type !== "circle") return 0;
  return (isBend(links) ? 0 : 1) + Math.abs((given.value ?? area) - area);
}

/** An island is an L exactly when it has one bend and no branch. */
export function misfit(sketch: Sketch): number {
  const { cells, links, size, siteCount: sites } = sketch;
  let bends = 0;
  let faults = sites === 0 && sketch.request.isSited && sketch.request.options.unmarked === "forbidden" ? 1 : 0;
  for (let index = 0; index < size; index++) {
    bends += BENDS[links[index]];
    faults += 2 * BRANCHES[links[index]];
    if (sites > 0 && sketch.sites[cells[index]]) faults += siteMisfit(sketch, cells[index], links[index], size);
  }
  return faults + Math.abs(bends - 1);
}

/** The true clues, of the kinds allowed, that can stand on one cell of an L. */
function cluesFor(sketch: Sketch, cell: number, area: number): Clue[] {
  const links = linksOf(sketch, cell);
  const kinds = CLUE_KINDS.filter(
    (kind) => allows(sketch, kind, area) && (kind === "arrow" ? isTip(links) : isBend(links)),
  );
  const clues = kinds.map((kind) => clueOf(sketch.board, cell, kind, links, area));
  if (!sketch.request.options.eachOnce || !kinds.includes("number")) return clues;
  // A number that is to be on one clue goes wherever it can, unless another has it.
  const isTaken = sketch.clues.some((clue, other) => other !== cell && clue && numberOn(clue) === area);
  const wanted = clues.filter((clue) => (kindOf(clue) === "number") !== isTaken);
  return wanted.length > 0 ? wanted : clues;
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

/** The cells of an L that the generator may put a clue on or take one from. */
function openCells(sketch: Sketch): number[] {
  const { request, sites } = sketch;
  return sketch.island.filter(
    (cell) => !request.given[cell] && (request.isSited ? sites[cell] : cluesFor(sketch, cell, sketch.size).length > 0),
  );
}

function writeClue(sketch: Sketch, cell: number, random: Random): void {
  sketch.clues[cell] = random.pick(cluesFor(sketch, cell, sketch.size));
}

export function writeClues(sketch: Sketch, random: Random): void {
  const { clues, request } = sketch;
  let lost = 0;
  for (const cell of sketch.island) {
    const old = clues[cell];
    if (!old || request.given[cell]) continue;
    clues[cell] = cluesFor(sketch, cell, sketch.size).find((clue) => kindOf(clue) === kindOf(old));
    if (!clues[cell]) lost++;
  }
  const open = openCells(sketch);
  const blank = random.shuffle(open.filter((cell) => !clues[cell]));
  const isBare = blank.length === open.length && (request.options.unmarked === "forbidden" || random.chance(0.9));
  const wanted = request.isSited ? blank.length : Math.max(lost, isBare ? 1 : 0);
  for (const cell of blank.slice(0, wanted)) writeClue(sketch, cell, random);
}

/** Adds, moves, rewrites or removes one clue. */
export function varyClues(sketch: Sketch, focus: number, random: Random): void {
  const { clues, request } = sketch;
  const open = openCells(sketch);
  if (open.length === 0) return;
  const cell = open.includes(focus) && random.chance(0.7) ? focus : random.pick(open);
  const others = open.filter((other) => other !== cell && clues[other]);
  const old = clues[cell];
  if (!old) {
    writeClue(sketch, cell, random);
    if (others.length > 0 && random.chance(0.4)) clues[random.pick(others)] = undefined;
    return;
  }
  const rewritten = cluesFor(sketch, cell, sketch.size).find((clue) => kindOf(clue) !== kindOf(old));
  const mayGo = !request.isSited && (others.length > 0 || request.options.unmarked !== "forbidden");
  if (rewritten && (!mayGo || random.chance(0.6))) clues[cell] = rewritten;
  else if (mayGo) clues[cell] = undefined;
}
