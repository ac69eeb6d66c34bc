// The cover's pictures, made of the book's own solutions.
import type { Study } from "../../chart/study.js";
import { type Cell, type Ending, LAND, type Puzzle, type Size } from "../../model/chart.js";
import { allCells, DIRECTIONS, indexOf, islandsOf, STEPS, step } from "../../model/grid.js";
import { sequence, sumOf } from "../../model/numbers.js";
import { ORIENTATIONS, type Orientation, orientEnding, orientPuzzle } from "../../model/orientation.js";
import { hashWords } from "../../model/random.js";
import { CELL, drawClue } from "../clue.js";
import { circle, filled, type Inks, place, rectangle, type Scene, type Shape, stroked, tidy } from "../scene.js";
import type { Palette } from "./palettes.js";

type Point = readonly [x: number, y: number];

/** The most cells across of the front's board. A larger one shows only a corner. */
const MOST_CELLS = 10;
const IDEAL_CELLS = 8;
/** The white round that board. */
const BORDER = 0.45 * CELL;
/** How much of it is solved, from the lower left corner. */
const SOLVED_SHARE = 0.6;
const WOOD: Inks = [2, 18, 42, 0];
const METAL: Inks = [6, 2, 2, 26];
const RUBBER: Inks = [0, 42, 18, 0];

/** From 0 to 1, and always the same for a place. */
function noise(...place: readonly number[]): number {
  return hashWords(place.join(" "))[0] / 2 ** 32;
}

/** The corners of each loop round some cells, clockwise, drawn in by a share of a cell. */
function loopsOf(cells: readonly Cell[], inward: number): Point[][] {
  const keyOf = ({ row, col }: Cell): string => `${row} ${col}`;
  const keys = new Set(cells.map(keyOf));
  const has = (cell: Cell): boolean => keys.has(keyOf(cell));
  const walked = new Set<string>();
  const loops: Point[][] = [];
  for (const start of cells) {
    for (const first of sequence(0, 4).filter((side) => !has(step(start, DIRECTIONS[side])))) {
      const loop: Point[] = [];
      for (let [cell, side] = [start, first]; !walked.has(`${keyOf(cell)} ${side}`); ) {
        walked.add(`${keyOf(cell)} ${side}`);
        const [outward, onward] = [DIRECTIONS[side], DIRECTIONS[(side + 1) % 4]];
        const ahead = step(cell, onward);
        const turn = !has(ahead) ? 1 : has(step(ahead, outward)) ? -1 : 0;
        const [out, along] = [0.5 - inward, 0.5 - turn * inward];
        const at = (axis: keyof Cell): number =>
          cell[axis] + 0.5 + out * STEPS[outward][axis] + along * STEPS[onward][axis];
        loop.push([at("col"), at("row")]);
        [cell, side] = [[step(ahead, outward), ahead, cell][turn + 1], (side + turn + 4) % 4];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

/** A smooth outline round some cells, which wanders as a coast does. */
function coastOf(cells: readonly Cell[], inward: number, wander = 0.16): string {
  const written = (point: Point): string => point.map((length) => tidy(length * CELL)).join(" ");
  const towards = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
    x + (toX - x) * share,
    y + (toY - y) * share,
  ];
  return loopsOf(cells, inward)
    .map((loop) => {
      const corners = loop.map(([x, y]): Point => {
        const drift = (axis: number): number => wander * (noise(Math.round(x), Math.round(y), axis) - 0.5);
        return [x + drift(0), y + drift(1)];
      });
      const middles = corners.map((corner, index) => towards(corner, corners[(index + 1) % corners.length], 0.5));
      const curves = corners.map((corner, index) => {
        const [from, to] = [middles.at(index - 1) as Point, middles[index]];
        return `C${[towards(from, corner, 0.7), towards(to, corner, 0.7), to].map(written).join(" ")}`;
      });
      return `M${written(middles[middles.length - 1])}${curves.join("")}z`;
    })
    .join("");
}

/** Faint islands that cover a sheet: one solution after another, side by side. */
export function drawPattern(endings: readonly Ending[], sheet: Size, cell: number, palette: Palette): Shape[] {
  if (endings.length === 0) return [];
  const side = Math.min(MOST_CELLS, ...endings.flatMap((ending) => [ending.length, ending[0].length]));
  const tiles = { width: Math.ceil(sheet.width / cell / side), height: Math.ceil(sheet.height / cell / side) };
  const coasts = allCells(tiles).flatMap((tile, index) => {
    const ending = endings[index % endings.length].slice(0, side).map((row) => row.slice(0, side));
    return islandsOf(ending).map((island) =>
      coastOf(
        island.map(({ row, col }) => ({ row: row + tile.row * side, col: col + tile.col * side })),
        0.1,
      ),
    );
  });
  return [place([filled(coasts.join(""), palette.pattern)], 0, 0, cell / CELL)];
}

/** A board of a size that reads from across a shop, with islands of many sizes and no continent. */
export function mostPicturesque(studies: readonly Study[]): Study {
  const appealOf = ({ chart: { width, height }, endings }: Study): number => {
    if (endings.length === 0) return -Infinity;
    const sizes = islandsOf(endings[0]).map(({ length }) => length);
    const variety = Math.min(5, new Set(sizes).size) + (20 * sumOf(sizes)) / (width * height);
    const misfit = Math.abs(width - IDEAL_CELLS) + Math.abs(height - IDEAL_CELLS);
    return variety - 2 * misfit - sumOf(sizes.map((size) => Math.max(0, size - IDEAL_CELLS)));
  };
  return studies.map((study) => ({ study, appeal: appealOf(study) })).reduce((a, b) => (b.appeal > a.appeal ? b : a))
    .study;
}

/** The turn or reflection that puts the fewest clues under the badge, at the top left, or the pencil, on the right. */
function clearestTurn(chart: Puzzle): Orientation {
  const hiddenIn = (turn: Orientation): number => {
    const { width, height, clues } = orientPuzzle(chart, turn);
    const shares = clues.map(({ row, col }) => [(col + 0.5) / width, (row + 0.5) / height]);
    return shares.filter(([x, y]) => (x < 0.15 && y < 0.2) || (x > 0.85 && y > 0.4)).length;
  };
  return ORIENTATIONS.slice(1).reduce((best, turn) => (hiddenIn(turn) < hiddenIn(best) ? turn : best));
}

/**
 * A puzzle on a white card, whose solved part has turned to sea and islands. It is turned, so that it gives no
 * answer away at a glance.
 */
export function drawArchipelago({ chart, endings }: Study, palette: Palette): Scene {
  const turn = clearestTurn(chart);
  const puzzle = orientPuzzle(chart, turn);
  const size = { width: Math.min(MOST_CELLS, puzzle.width), height: Math.min(MOST_CELLS, puzzle.height) };
  const ending = (endings[0] ? orientEnding(endings[0], turn) : [])
    .slice(0, size.height)
    .map((row) => row.slice(0, size.width));
  const progressAt = ({ row, col }: Cell): number => ((col + 0.5) / size.width + 1 - (row + 0.5) / size.height) / 2;
  const islands = islandsOf(ending).filter((cells) => sumOf(cells.map(progressAt)) / cells.length < SOLVED_SHARE);
  const land = islands.flat();
  const isByLand = ({ row, col }: Cell): boolean =>
    land.some((cell) => Math.abs(cell.row - row) <= 1 && Math.abs(cell.col - col) <= 1);
  const water = allCells(size).filter(
    (cell) => ending[cell.row]?.[cell.col] !== LAND && (progressAt(cell) < SOLVED_SHARE || isByLand(cell)),
  );
  const clues = puzzle.clues.filter(({ row, col }) => row < size.height && col < size.width);
  const clued = new Set(clues.map((clue) => indexOf(size, clue)));
  const board = { x: 0, y: 0, width: size.width * CELL, height: size.height * CELL };
  const card = { x: -BORDER, y: -BORDER, width: board.width + 2 * BORDER, height: board.height + 2 * BORDER };
  const shores = islands.map((cells) => coastOf(cells, 0.02)).join("");
  const boat = water.toSorted(
    (a, b) =>
      Math.hypot(a.row - 0.6 * size.height, a.col - 0.4 * size.width) -
      Math.hypot(b.row - 0.6 * size.height, b.col - 0.4 * size.width),
  )[0];
  const at = ({ row, col }: Cell, shapes: readonly Shape[]): Shape =>
    place(shapes, (col + 0.5) * CELL, (row + 0.5) * CELL);
  const shapes = [
    place([filled(rectangle(card), palette.shadow)], 7, 10),
    filled(rectangle(card), "paper"),
    stroked(linesOf(allCells(size)), [20, 8, 4, 30], 1),
    filled([...water, ...land].map(squareOf).join(""), palette.sea),
    stroked(linesOf([...water, ...land]), palette.shallows, 0.8),
    stroked(rectangle(board), "ink", 3),
    stroked(shores, palette.shallows, 11),
    place([filled(shores, palette.trees)], 0, 2.5),
    filled(shores, palette.sand),
    filled(islands.map((cells) => coastOf(cells, 0.13)).join(""), palette.land),
    ...land.filter((cell) => !clued.has(indexOf(size, cell))).map((cell) => at(cell, drawInland(cell, palette))),
    ...water.filter((cell) => cell !== boat && noise(cell.row, cell.col) < 0.3).map((cell) => at(cell, [WAVE])),
    ...(boat ? [at(boat, drawBoat(palette))] : []),
    ...clues.map((clue) => at(clue, drawClue(clue, 0, 0))),
  ];
  return { width: card.width, height: card.height, shapes: [place(shapes, BORDER, BORDER)] };
}

function squareOf({ row, col }: Cell): string {
  return rectangle({ x: col * CELL, y: row * CELL, width: CELL, height: CELL });
}

function linesOf(cells: readonly Cell[]): string {
  return cells.map(squareOf).join("");
}

const WAVE = stroked("M-9 0q2.25 -3.5 4.5 0q2.25 3.5 4.5 0q2.25 -3.5 4.5 0q2.25 3.5 4.5 0", "paper", 1.4);

function drawInland({ row, col }: Cell, { trees, sand }: Palette): Shape[] {
  const fir = (x: number, y: number, scale: number): Shape =>
    place([filled("M0 -9l4.5 7h-2l4 6h-5.5v3h-2v-3h-5.5l4 -6h-2z", trees)], x, y, scale);
  const choices = [
    [fir(-4, -2, 0.95), fir(6, 3, 0.75)],
    [fir(0, 0, 1.1)],
    [filled("M-12 7l8 -15l5 8l3 -4l8 11z", trees), filled("M-4 -8l3.4 5.5l-2.4 -1l-1.4 2l-1.2 -2l-1.1 0.6z", sand)],
    [filled(circle(-4, 2, 1.6) + circle(3, -3, 1.6) + circle(5, 5, 1.6), trees)],
  ];
  return choices[Math.floor(choices.length * noise(row, col, 2))];
}

function drawBoat({ accent }: Palette): Shape[] {
  return [filled("M1 -15q9 8 10 20h-10zM-1 -10v15h-9z", "paper"), filled("M-13 7h26l-5 7h-16z", accent)];
}

/** With its point at the origin, lying to the right. It is 100 long. */
export function drawPencil({ accent, shadow }: Palette): Shape[] {
  const darker: Inks = [accent[0] + 4, Math.min(100, accent[1] + 8), accent[2], accent[3] + 14];
  return [
    filled("M0 0.4l13 -2.2h88v7.4h-88z", shadow),
    filled("M0 0l13 -3.7v7.4z", WOOD),
    filled("M0 0l4.6 -1.3v2.6z", "ink"),
    filled("M13 -3.7h76v7.4h-76q-2 -1.2 0 -2.4q-2 -1.3 0 -2.6q-2 -1.2 0 -2.4z", accent),
    filled("M13 1.3h76v2.4h-76q-2 -1.2 0 -2.4z", darker),
    filled("M93 -3.7h4.5q2.5 0 2.5 2.5v2.4q0 2.5 -2.5 2.5h-4.5z", RUBBER),
    filled("M88 -3.8h6v7.6h-6z", METAL),
  ];
}
