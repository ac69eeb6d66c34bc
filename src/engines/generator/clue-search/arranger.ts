import { type Cell, type Clue, type ClueFace, numberOn } from "../../../model/chart.js";
import { distance } from "../../../model/grid.js";
import type { Random } from "../../../model/random.js";
import { type Frame, LAND_SHARE, orbitAt } from "../frame.js";
import type { Palette } from "./palette.js";

/** Clues by cell. They may have many solutions, or none. */
export type Arrangement = ReadonlyMap<number, ClueFace>;

type Draft = Map<number, ClueFace>;

/** How often a change is made to a clue near the focus, and among how many the nearest is taken. */
const FOCUSED_SHARE = 0.7;
const CONTENDERS = 4;
/** The share of moves that go to the focus, and not to a cell nearby. */
const LEAP_SHARE = 0.35;
/** The share of changes that a second one follows, which gets over a contradiction between the two. */
const DOUBLE_SHARE = 0.2;

/** Makes a first arrangement, and variations on arrangements. All keep the layout, the symmetry and the numbers. */
export class Arranger {
  /** The kinds of change that the request leaves, each as often as it should be tried. */
  private readonly changes: readonly ((draft: Draft, cell: number, focus: number) => boolean)[];
  private readonly freeCells: readonly number[];

  constructor(
    private readonly frame: Frame,
    private readonly palette: Palette,
    private readonly random: Random,
  ) {
    const { options, design, board, pinned, barred } = frame;
    this.freeCells = board.cells.filter((cell) => !pinned.has(cell) && !barred.has(cell));
    const mayMove = this.freeCells.length > 0;
    const hasChoice = design.hasOptionalClues || palette.values.length > 1;
    const mayRewrite = design.hasOptionalClues || (hasChoice && !options.eachOnce);
    const mayResize = mayMove && (design.hasOptionalClues || !options.eachOnce);
    const times = <T>(count: number, change: T): T[] => new Array<T>(count).fill(change);
    this.changes = [
      ...times(mayMove ? 12 : 0, this.move),
      ...times(hasChoice ? 3 : 0, this.swap),
      ...times(mayRewrite ? 6 : 0, this.rewrite),
      ...times(mayResize ? (design.hasOptionalClues ? 5 : 1) : 0, this.add),
      ...times(mayResize ? (design.hasOptionalClues ? 3 : 1) : 0, this.remove),
    ];
  }

  /** A random arrangement with about as much land as a chart has, if the clues can be placed. */
  scatter(): Arrangement | undefined {
    const { frame, palette, random } = this;
    const { board, design, pinned, given } = frame;
    const draft: Draft = new Map();
    const waiting = random.shuffle(palette.required());
    const landWanted = (LAND_SHARE - 0.03 + 0.1 * random.fraction()) * board.cells.length;
    const about = this.freeCells.length === 0 ? (landWanted / pinned.size) * (0.8 + random.fraction()) : undefined;
    const next = (): ClueFace | undefined => waiting.pop() ?? palette.draw(random, about);
    for (const cell of random.shuffle([...pinned]))
      if (!this.write(draft, cell, given[cell] ?? next())) return undefined;
    const land = (): number => [...draft.values()].reduce((sum, face) => sum + (numberOn(face) ?? 0), 0);
    // Where islands need no clue, an arrangement grows from few clues with less risk of a contradiction.
    const mayGrow = !design.hasOptionalClues && !frame.options.eachOnce && this.freeCells.length > 0;
    const { huddle = 0 } = frame.tactics;
    const hub = huddle > 0 ? random.pick(board.cells) : undefined;
    for (let tries = 0; tries < 4 * board.cells.length; tries++) {
      const isLacking = waiting.length > 0 || draft.size === 0 || !this.isWhole(draft);
      if (!isLacking && !(mayGrow && land() + palette.meanValue / 2 < landWanted)) return draft;
      if (this.freeCells.length === 0) break;
      const orbit = orbitAt(frame, hub === undefined ? this.remoteCell(draft) : this.cellNear(hub, huddle));
      if (this.haveRoom(draft, orbit) && !orbit.every((cell) => this.write(draft, cell, next()))) break;
    }
    return undefined;
  }

  /** An arrangement that differs, most often near `focus`, if the change works out. */
  vary(arrangement: Arrangement, focus: number): Arrangement | undefined {
    const { random } = this;
    if (this.changes.length === 0) return undefined;
    const draft = new Map(arrangement);
    const change = (): boolean =>
      draft.size > 0 && random.pick(this.changes).call(this, draft, this.clueNear(draft, focus), focus);
    if (!change()) return undefined;
    if ((!this.isWhole(draft) || random.chance(DOUBLE_SHARE)) && !change()) return undefined;
    return draft.size > 0 && this.isWhole(draft) ? draft : undefined;
  }

  cluesOf(arrangement: Arrangement): Clue[] {
    return [...arrangement]
      .sort(([a], [b]) => a - b)
      .map(([cell, face]) => clueAt(this.frame.board.cellAt(cell), face));
  }

  private move(draft: Draft, cell: number, focus: number): boolean {
    const { frame, random } = this;
    if (frame.pinned.has(cell)) return false;
    const target = random.chance(LEAP_SHARE) ? focus : frame.board.near(cell, 1 + random.below(2), random);
    const [from, to] = [orbitAt(frame, cell), orbitAt(frame, target)];
    if (target === cell || from.length !== to.length) return false;
    const faces = from.map((image) => draft.get(image));
    for (const image of from) draft.delete(image);
    return this.haveRoom(draft, to) && to.every((image, index) => this.write(draft, image, faces[index]));
  }

  private swap(draft: Draft, cell: number): boolean {
    const other = this.random.pick([...draft.keys()]);
    const [face, otherFace] = [draft.get(cell), draft.get(other)];
    if (this.frame.given[cell] || this.frame.given[other]) return false;
    return this.write(draft, cell, otherFace) && this.write(draft, other, face);
  }

  private rewrite(draft: Draft, cell: number): boolean {
    const old = draft.get(cell);
    if (!old || this.frame.given[cell] || this.palette.isSingular(old)) return false;
    return this.write(draft, cell, this.palette.redraw(old, this.random));
  }

  private add(draft: Draft, _: number, focus: number): boolean {
    const orbit = orbitAt(this.frame, focus);
    return (
      this.haveRoom(draft, orbit) && orbit.every((cell) => this.write(draft, cell, this.palette.draw(this.random)))
    );
  }

  private remove(draft: Draft, cell: number): boolean {
    return orbitAt(this.frame, cell).every((image) => {
      const face = draft.get(image);
      return face && !this.frame.pinned.has(image) && !this.palette.isSingular(face) && draft.delete(image);
    });
  }

  private write(draft: Draft, cell: number, face: ClueFace | undefined): boolean {
    if (face) draft.set(cell, face);
    return face !== undefined;
  }

  /** Whether the clues can be shared out among islands. */
  private isWhole(draft: Draft): boolean {
    const { hasOptionalClues, cluesPerIsland } = this.frame.design;
    return hasOptionalClues || draft.size % cluesPerIsland === 0;
  }

  private haveRoom(draft: Draft, cells: readonly number[]): boolean {
    const { barred, board } = this.frame;
    const isTaken = (cell: number): boolean => draft.has(cell) || cells.includes(cell);
    return cells.every(
      (cell) =>
        !draft.has(cell) &&
        !barred.has(cell) &&
        (this.palette.mayTouch || !board.sides.some((side) => isTaken(cell + side))),
    );
  }

  private clueNear(draft: Draft, focus: number): number {
    const { random } = this;
    const cells = [...draft.keys()];
    // A large board has more clues that are of no use to the focus.
    const contenders = random.chance(FOCUSED_SHARE) ? Math.max(CONTENDERS, cells.length >> 2) : 1;
    let nearest = random.pick(cells);
    for (let left = contenders - 1; left > 0; left--) {
      const other = random.pick(cells);
      if (this.gap(other, focus) < this.gap(nearest, focus)) nearest = other;
    }
    return nearest;
  }

  /** A wide space with no clue is a pool that nothing reaches, so each clue goes to the emptiest of a few places. */
  private remoteCell(draft: Draft): number {
    const roomAt = (cell: number): number => Math.min(...[...draft.keys()].map((other) => this.gap(cell, other)));
    const places = Array.from({ length: 1 + (this.freeCells.length >> 7) }, () => this.random.pick(this.freeCells));
    return places.reduce((best, cell) => (roomAt(cell) > roomAt(best) ? cell : best));
  }

  /** If every island is large, only those that must stretch to the far side of the board have one shape. */
  private cellNear(hub: number, huddle: number): number {
    const places = Array.from({ length: huddle }, () => this.random.pick(this.freeCells));
    return places.reduce((best, cell) => (this.gap(cell, hub) < this.gap(best, hub) ? cell : best));
  }

  private gap(one: number, other: number): number {
    return distance(this.frame.board.cellAt(one), this.frame.board.cellAt(other));
  }
}

/** The face may be that of a clue, with a place of its own. */
function clueAt({ row, col }: Cell, face: ClueFace): Clue {
  return Object.assign({ row, col }, face, { row, col });
}
