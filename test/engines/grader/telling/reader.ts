// A board as a reader has it, and the islands that could lie on it. It shares no code with the grader.

const WAYS = ["up", "right", "down", "left"];
const MOST_PART_SHAPES = 4000;

export class TooManyShapes extends Error {}

export const ascending = (cells) => [...cells].sort((a, b) => a - b);

/** Cells are numbered as in the claims of `board`, and that is all that it asks of it. */
export class Reader {
  constructor(board, marks = board.toMarks()) {
    const { puzzle } = board;
    const [origin, down, across] = [
      [0, 0],
      [1, 0],
      [0, 1],
    ].map(([row, col]) => board.indexOf({ row, col }));
    this.puzzle = puzzle;
    this.origin = origin;
    this.stride = board.stride;
    this.steps = [origin - down, across - origin, down - origin, origin - across];
    this.numbersPerIsland = puzzle.family === "pairs" ? 2 : 1;
    this.clues = new Map(puzzle.clues.map((clue) => [this.indexOf(clue), clue]));
    this.marks = new Map(
      marks.flatMap((line, row) => [...line].map((mark, col) => [this.indexOf({ row, col }), mark])),
    );
    for (const cell of this.clues.keys()) this.marks.set(cell, ".");
    this.cells = [...this.marks.keys()];
    this.known = new Map();
  }

  with({ land = [], sea = [] }) {
    const marks = new Map([...this.marks, ...land.map((cell) => [cell, "."]), ...sea.map((cell) => [cell, "#"])]);
    return Object.assign(Object.create(Reader.prototype), this, { marks, known: new Map() });
  }

  toString() {
    const signs = this.cells.map((cell) => this.marks.get(cell)).join("");
    return signs.replace(new RegExp(`.{${this.puzzle.width}}`, "g"), "$&\n");
  }

  indexOf({ row, col }) {
    return this.origin + row * this.step("down") + col * this.step("right");
  }

  /** The cells that a sentence names, as in "r1c2, r2c1" or "r1c1-r2c2". */
  named(names = "") {
    return [...names.matchAll(/r(\d+)c(\d+)/g)].map(([, row, col]) => this.indexOf({ row: row - 1, col: col - 1 }));
  }

  step(way) {
    return this.steps[WAYS.indexOf(way)];
  }

  isLand(cell) {
    return this.marks.get(cell) === ".";
  }

  isSea(cell) {
    return this.marks.get(cell) === "#";
  }

  isOpen(cell) {
    return this.marks.get(cell) === "?";
  }

  around(cells) {
    const near = new Set(cells.flatMap((cell) => this.steps.map((step) => cell + step)));
    return ascending(near).filter((cell) => this.marks.has(cell) && !cells.includes(cell));
  }

  exits(cells) {
    return this.around(cells).filter((cell) => this.isOpen(cell));
  }

  flood(starts, passes, steps = this.steps) {
    const reached = new Set(starts);
    for (const cell of reached)
      for (const step of steps) if (this.marks.has(cell + step) && passes(cell + step)) reached.add(cell + step);
    return ascending(reached);
  }

  groupAt(cell) {
    return this.flood([cell], (next) => this.marks.get(next) === this.marks.get(cell));
  }

  /** The land that some cells would be part of, if they were land. */
  joined(cells) {
    return this.flood(cells, (next) => this.isLand(next));
  }

  cluesIn(cells) {
    return cells.filter((cell) => this.clues.has(cell));
  }

  sumOf(cells) {
    return this.cluesIn(cells).reduce((sum, cell) => sum + (this.clues.get(cell).value ?? Infinity), 0);
  }

  square(corner) {
    return [corner, corner + 1, corner + this.stride, corner + this.stride + 1];
  }

  /** Whether some sea cannot get to the sea at `cell`. */
  isCutOff(cell) {
    const waters = this.flood([cell], (next) => !this.isLand(next));
    return this.isSea(cell) && this.cells.some((other) => this.isSea(other) && !waters.includes(other));
  }

  /** Every whole island that the marks and clues allow. With `cells`, those that hold them all. */
  islands(cells = []) {
    const isL = this.puzzle.family === "sashikabe";
    const [clue] = this.cluesIn(cells);
    const shapes = isL ? this.ls() : (clue ? [clue] : [...this.clues.keys()]).flatMap((start) => this.grown(start));
    const distinct = new Map(shapes.map((shape) => [shape.join(), shape]));
    return [...distinct.values()].filter((shape) => cells.every((cell) => shape.includes(cell)));
  }

  remember(key, work) {
    if (!this.known.has(key)) this.known.set(key, work());
    return this.known.get(key);
  }

  grown(clue) {
    return this.remember(clue, () => {
      const largest = Math.max(...this.puzzle.clues.map(({ value = 0 }) => value));
      const start = this.groupAt(clue);
      const parts = new Map([[start.join(), start]]);
      const whole = [];
      for (const part of parts.values()) {
        if (parts.size > MOST_PART_SHAPES) throw new TooManyShapes();
        const lacking = this.numbersPerIsland - this.cluesIn(part).length;
        const sum = this.sumOf(part);
        if (lacking === 0 && (sum === part.length || sum === Infinity)) whole.push(part);
        if (lacking < 0 || part.length >= sum + lacking * largest) continue;
        for (const exit of this.exits(part)) {
          const larger = this.joined([...part, exit]);
          parts.set(larger.join(), larger);
        }
      }
      return whole;
    });
  }

  armsFrom(bend, step) {
    const arms = [];
    for (let cell = bend + step; this.marks.has(cell); cell += step) arms.push([...(arms.at(-1) ?? []), cell]);
    return arms;
  }

  /** Every L on the board, whatever the marks. */
  allLs() {
    const turns = this.steps.map((step, side) => [step, this.steps[(side + 1) % 4]]);
    return this.cells.flatMap((bend) =>
      turns.flatMap(([step, otherStep]) =>
        this.armsFrom(bend, step).flatMap((arm) =>
          this.armsFrom(bend, otherStep).map((other) => ({
            bend,
            cells: ascending([bend, ...arm, ...other]),
            inwards: new Map([
              [arm.at(-1), -step],
              [other.at(-1), -otherStep],
            ]),
          })),
        ),
      ),
    );
  }

  agrees({ bend, cells, inwards }, clues) {
    return clues.every((cell) => {
      const { type, value = cells.length, direction } = this.clues.get(cell);
      if (type === "circle") return cell === bend && value === cells.length;
      return type !== "arrow" || inwards.get(cell) === this.step(direction);
    });
  }

  ls() {
    return this.remember("ls", () =>
      this.allLs()
        .filter((l) => !l.cells.some((cell) => this.isSea(cell)) && this.agrees(l, this.cluesIn(l.cells)))
        .map(({ cells }) => cells)
        .filter((cells) => this.joined(cells).length === cells.length),
    );
  }

  /** Whether no L could hold these cells and agree with `clues`, even with every other mark rubbed out. */
  isInNoL(cells, clues = []) {
    return !this.allLs().some((l) => cells.every((cell) => l.cells.includes(cell)) && this.agrees(l, clues));
  }
}
