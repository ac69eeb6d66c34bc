import { strideFor, wordsFor } from "../bitsets.js";
import type { Board } from "../board.js";
import { BudgetSpent } from "../core/budget.js";
import { IntList } from "../core/buffers.js";
import { type Engine, MAX_VARIABLES } from "../core/engine.js";
import { fails } from "../core/literals.js";
import { type IslandPlan, Window } from "./window.js";

/** Gives each island plan a window of variables, and indexes them by cell. */
export class Layout {
  readonly windows: Window[] = [];
  /** The first owner variable. The two arrays below count from it. */
  readonly first: number;
  readonly cellOf: Int32Array;
  readonly windowOf: Int32Array;
  /** The variables of the islands that could hold cell c are those of `owners` from starts[c] up to starts[c + 1]. */
  readonly starts: Int32Array;
  readonly owners: Int32Array;

  constructor(engine: Engine, board: Board, clues: readonly number[], plans: Iterable<IslandPlan>) {
    this.first = engine.assignment.variableCount;
    const surveyor = new Surveyor(board, clues);
    const claims = new IntList();
    let next = this.first;
    for (const plan of plans) {
      const count = surveyor.survey(plan);
      engine.budget.spend(10 * count + 10);
      if (count === 0) continue;
      const window = surveyor.claim(plan, count, next, claims);
      this.windows.push(window);
      next += 32 * window.words;
      if (next > MAX_VARIABLES) throw new BudgetSpent();
    }
    engine.reserve(next - this.first);

    this.cellOf = new Int32Array(next - this.first);
    this.windowOf = new Int32Array(next - this.first);
    this.starts = new Int32Array(32 * board.words + 1);
    this.owners = new Int32Array(claims.length >> 1);
    const { items, length } = claims;
    for (let index = 0; index < length; index += 2) this.starts[items[index]]++;
    for (let cell = 1; cell < this.starts.length; cell++) this.starts[cell] += this.starts[cell - 1];
    let window = 0;
    for (let index = 0; index < length; index += 2) {
      const cell = items[index];
      const variable = items[index + 1];
      if (variable >= this.windows[window].first + 32 * this.windows[window].words) window++;
      engine.open(fails(variable));
      this.cellOf[variable - this.first] = cell;
      this.windowOf[variable - this.first] = window;
      this.owners[--this.starts[cell]] = variable;
    }
  }
}

/** Finds the cells that an island could hold on an empty board. */
class Surveyor {
  private readonly board: Board;
  /** By cell: how many clues it holds or touches, or a great many for the padding. */
  private readonly cluesNear: Int32Array;
  private readonly surveys: Int32Array;
  private readonly distances: Int32Array;
  private readonly found: Int32Array;
  private current = 0;

  constructor(board: Board, clues: readonly number[]) {
    this.board = board;
    this.cluesNear = new Int32Array(32 * board.words).fill(9);
    this.surveys = new Int32Array(32 * board.words);
    this.distances = new Int32Array(board.cells.length);
    this.found = new Int32Array(board.cells.length);
    for (let index = 0; index < board.cells.length; index++) this.cluesNear[board.cells[index]] = 0;
    for (const clue of clues) this.countClue(clue, 1);
  }

  private countClue(clue: number, change: number): void {
    this.cluesNear[clue] += change;
    for (let direction = 0; direction < 4; direction++) this.cluesNear[clue + this.board.steps[direction]] += change;
  }

  private countOwnClues({ anchor, partner }: IslandPlan, change: number): void {
    this.countClue(anchor, change);
    if (partner !== anchor) this.countClue(partner, change);
  }

  /** Lists the cells in `found` and counts them. Gives 0 if the island cannot exist. */
  survey(plan: IslandPlan): number {
    const { board, cluesNear, surveys, distances, found } = this;
    const { anchor, partner, minArea, maxArea } = plan;
    const survey = ++this.current;
    this.countOwnClues(plan, -1);
    let count = cluesNear[anchor] === 0 ? 1 : 0;
    found[0] = anchor;
    surveys[anchor] = survey;
    for (let head = 0; head < count && distances[head] + 1 < maxArea; head++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = found[head] + board.steps[direction];
        // A cell that holds or touches a foreign clue would join it to the island.
        if (surveys[cell] === survey || cluesNear[cell] !== 0) continue;
        if (partner !== anchor && this.spanOf(anchor, partner, cell) > maxArea) continue;
        surveys[cell] = survey;
        distances[count] = distances[head] + 1;
        found[count++] = cell;
      }
    }
    this.countOwnClues(plan, 1);
    return count >= minArea && surveys[partner] === survey ? count : 0;
  }

  /** The fewest cells that join three cells: half the perimeter of the box around them. */
  private spanOf(a: number, b: number, c: number): number {
    const { board } = this;
    const rows = board.rowOf(Math.max(a, b, c)) - board.rowOf(Math.min(a, b, c));
    const [colA, colB, colC] = [board.colOf(a), board.colOf(b), board.colOf(c)];
    return rows + Math.max(colA, colB, colC) - Math.min(colA, colB, colC) + 1;
  }

  /** Fits a window, from variable `first` on, around the cells just surveyed, and adds each cell and its variable. */
  claim(plan: IslandPlan, count: number, first: number, claims: IntList): Window {
    const { board, found } = this;
    let [top, bottom, left, right] = [board.height, 0, board.width, 0];
    for (let index = 0; index < count; index++) {
      top = Math.min(top, board.rowOf(found[index]));
      bottom = Math.max(bottom, board.rowOf(found[index]));
      left = Math.min(left, board.colOf(found[index]));
      right = Math.max(right, board.colOf(found[index]));
    }
    const stride = strideFor(right - left + 1);
    const bitOf = (cell: number): number => (board.rowOf(cell) - top + 1) * stride + board.colOf(cell) - left;
    for (let index = 0; index < count; index++) {
      claims.push(found[index]);
      claims.push(first + bitOf(found[index]));
    }
    return new Window(first, wordsFor(stride, bottom - top + 1), stride, plan, bitOf(plan.anchor), bitOf(plan.partner));
  }
}
