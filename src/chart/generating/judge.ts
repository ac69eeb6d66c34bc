import { mostWhatIfs } from "../../engines/generator/difficulty.js";
import {
  type Count,
  EASY,
  GLANCE,
  HARD,
  type Judge,
  LONG_WHAT_IF,
  MEDIUM,
  SEARCH,
  SHORT_WHAT_IF,
  type Solve,
  type Technique,
} from "../../engines/generator/judge.js";
import type { Request } from "../../engines/generator/request.js";
import { terrainOf } from "../../engines/generator/sketch.js";
import { TUNING } from "../../engines/generator/tuning.js";
import type { FamilyBoard } from "../../engines/grader/reasoning.js";
import { isAtAGlance } from "../../engines/grader/routine.js";
import { type RunOptions, run, techniquesOf } from "../../engines/grader/run.js";
import { type Round, roundOf } from "../../engines/grader/score.js";
import { TRIALS } from "../../engines/grader/trials/index.js";
import { doubtBeforeGuessing, findSolutions } from "../../engines/solver/solver.js";
import { MAX_WIDTH } from "../../engines/solver/sprint/sprint.js";
import { familyOf } from "../../families/registry.js";
import {
  type Clue,
  type Ending,
  type FamilyId,
  GRADES,
  LAND,
  type Marks,
  type Puzzle,
  SEA,
  UNMARKED,
} from "../../model/chart.js";
import { allCells, neighbours } from "../../model/grid.js";
import { orientEnding, orientPuzzle } from "../../model/orientation.js";
import { PaddedBoard } from "../../model/padded-board.js";
import { SkerryError } from "../../model/problem.js";
import type { Random } from "../../model/random.js";
import { checkEnding } from "../check.js";
import { boardOf, deduce, gradingOf } from "../grade.js";

export interface Watch {
  /** When to give up, as `Date.now()` tells time: that is the same on every thread. */
  readonly until?: number;
  /** Called many times a second while a search goes on. */
  readonly onPulse?: () => void;
}

/** The depths of `TRIALS`. */
const TRIAL_DEPTHS = [SHORT_WHAT_IF, LONG_WHAT_IF, LONG_WHAT_IF, SEARCH];
const WORK_BETWEEN_PULSES = 1000;
const TRANSPOSE = { flipRows: false, flipCols: false, transpose: true };
const MOST_GUESSES = 600;

export function rankedTechniques(family: FamilyId): Technique[] {
  return techniquesOf(familyOf(family).reasoning).map((technique) => {
    const { id, tier } = technique;
    return {
      id,
      tier,
      depth:
        TRIAL_DEPTHS[TRIALS.indexOf(technique)] ??
        (technique.triesMarks ? HARD : isAtAGlance(technique) ? GLANCE : EASY + GRADES.indexOf(tier)),
    };
  });
}

/** A layout's clues, with a `?` at each marked cell if the family has those. */
export function puzzleOfLayout({ layout: { family, width, height, clues, marked } }: Request): Puzzle {
  const hasUnknowns = familyOf(family).rules.clueTypes.includes("unknown");
  const unknowns = hasUnknowns ? marked.map((cell): Clue => ({ ...cell, type: "unknown" })) : [];
  return { family, width, height, clues: [...clues, ...unknowns] };
}

/** Once the time is up, it throws a SkerryError with the code "timeout". So the clock can end a search, but never steer it. */
export class GraderAndSolver implements Judge {
  readonly techniques: readonly Technique[];
  spent = 0;
  private nextPulse = 0;
  /** By depth. */
  private readonly allowed: readonly ReadonlySet<string>[];
  /** The solver is far quicker on narrow boards, so it sees a wide one on its side. */
  private readonly turned?: PaddedBoard;
  /** The area, for the count of work. All takes twice as much where numbers have partners to find. */
  private readonly cells: number;
  private board?: FamilyBoard;
  private readonly placesByTurn = new Map<number, number[]>();

  constructor(
    private readonly request: Request,
    private readonly watch: Watch,
  ) {
    const { options } = request;
    const { width, height } = options;
    this.cells = request.area * (request.design.numbersPerIsland || 1);
    if (width > MAX_WIDTH && height < width) this.turned = new PaddedBoard({ width: height, height: width });
    this.techniques = rankedTechniques(options.family);
    this.allowed = TUNING.work.solve.map(
      (_, most) => new Set(this.techniques.filter(({ depth }) => depth <= most).map(({ id }) => id)),
    );
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent < this.nextPulse) return;
    this.nextPulse = this.spent + WORK_BETWEEN_PULSES;
    this.checkTime();
    this.watch.onPulse?.();
  }

  propagate(puzzle: Puzzle): ReturnType<Judge["propagate"]> {
    const doubt = doubtBeforeGuessing(familyOf(puzzle.family).encoding, this.upright(puzzle));
    if (doubt) this.spend(TUNING.work.propagation * this.cells);
    if (!this.turned || typeof doubt !== "object") return doubt;
    const { rowOf, colOf } = this.turned;
    const open = doubt.open.map((cell) => this.request.board.indexOf({ row: colOf[cell], col: rowOf[cell] }));
    return { ...doubt, open };
  }

  count(puzzle: Puzzle, most: number): Count {
    const { area, board } = this.request;
    const deadline = performance.now() + (this.watch.until ?? Infinity) - Date.now();
    const upright = this.upright(puzzle);
    const { solutions, finished, work } = findSolutions(familyOf(puzzle.family).encoding, upright, {
      limit: 2,
      allowance: { deadline, work: most * area },
      isSolution: (ending) => checkEnding(upright, ending).length === 0,
    });
    if (!finished && performance.now() >= deadline) throw outOfTime();
    this.spend(TUNING.work.count * area + TUNING.work.solverStep * work);
    const solution =
      finished && solutions.length === 1
        ? terrainOf(board, this.turned ? orientEnding(solutions[0], TRANSPOSE) : solutions[0])
        : undefined;
    return { solution, hasNone: finished && solutions.length === 0, work: work / area };
  }

  solve(puzzle: Puzzle, isSolvable: boolean, endingOf: () => Ending): Solve {
    let ending: Ending | undefined;
    const solution = (): Ending => (ending ??= endingOf());
    const context = { solution, onlySolution: solution, checkTime: this.checkTime, work: 0, mayGiveUp: false };
    this.board ??= boardOf(puzzle);
    this.board.reset(puzzle);
    return this.goOn(this.board, GLANCE, { context, isSolvable }, []);
  }

  /** A random one, if guesses between the grader's deductions soon lead to it. It owes nothing to the solver. */
  layoutEnding(random: Random): Ending | undefined {
    const puzzle = puzzleOfLayout(this.request);
    const cells = allCells(puzzle);
    const pending: (Marks | undefined)[] = [undefined];
    for (let guesses = 0; guesses < MOST_GUESSES && pending.length > 0; guesses++) {
      this.spend(TUNING.work.solve[MEDIUM] * cells.length);
      const { status, marks } = deduce(puzzle, { upTo: "medium", from: pending.pop() });
      if (status === "solved") return marks;
      if (status === "contradiction") continue;
      const open = cells.filter(({ row, col }) => marks[row][col] === UNMARKED);
      const shore = open.filter((cell) => neighbours(puzzle, cell).some(({ row, col }) => marks[row][col] === LAND));
      const { row, col } = random.pick(shore.length > 0 ? shore : open);
      for (const guess of random.shuffle([SEA, LAND]))
        pending.push(marks.with(row, marks[row].slice(0, col) + guess + marks[row].slice(col + 1)));
    }
    return undefined;
  }

  private upright(puzzle: Puzzle): Puzzle {
    return this.turned ? orientPuzzle(puzzle, TRANSPOSE) : puzzle;
  }

  private readonly checkTime = (): void => {
    if (this.watch.until !== undefined && Date.now() >= this.watch.until) throw outOfTime();
  };

  /** For each cell of the grader's board, that of the request's, against which it may be turned. */
  private placesOn(board: FamilyBoard): readonly number[] {
    const { cells, rowOf, colOf } = this.request.board;
    const turn = board.indexOf({ row: 0, col: 0 }) * board.length + board.indexOf({ row: 0, col: 1 });
    let places = this.placesByTurn.get(turn);
    if (!places) {
      places = new Array<number>(board.length).fill(0);
      for (const cell of cells) places[board.indexOf({ row: rowOf[cell], col: colOf[cell] })] = cell;
      this.placesByTurn.set(turn, places);
    }
    return places;
  }

  /** The grader takes the easiest technique each time, so to go on from a shallower solve gives the rounds of a whole one. */
  private goOn(
    board: FamilyBoard,
    depth: number,
    how: Pick<RunOptions, "context" | "isSolvable">,
    before: readonly Round[],
  ): Solve {
    const rounds = [...before];
    const { puzzle } = board;
    const { allowed } = this;
    const trial = (TUNING.work.trial * this.cells) / this.request.area;
    let whatIfsLeft = mostWhatIfs(this.request.options, "expert");
    const { status } = run(board, {
      ...how,
      upTo: "expert",
      // To look for a what-if that the chart may not have would be the dearest round of all.
      get allowed() {
        return allowed[whatIfsLeft > 0 ? depth : Math.min(depth, HARD)];
      },
      onRound: (findings) => {
        const round = roundOf(board, findings);
        if (round.technique.triesMarks) this.spend(trial * round.open);
        if (TRIALS.includes(round.technique)) whatIfsLeft--;
        return rounds.push(round) > 0;
      },
    });
    this.spend(TUNING.work.solve[depth] * this.cells + (depth >= HARD ? trial * board.openCount : 0));
    const { version } = board;
    const places = this.placesOn(board);
    const [open, settled, states]: number[][] = [[], [], []];
    for (let index = 0; index < board.openCount; index++) open.push(places[board.open[index]]);
    for (let index = puzzle.clues.length; index < board.settledCount; index++) {
      settled.push(board.trail[index]);
      states.push(board.state[board.trail[index]]);
    }
    return {
      isBroken: status === "contradiction",
      open,
      cellsBy(isMeant) {
        const cells: number[] = [];
        let index = 0;
        for (const { credits } of rounds) {
          for (const { id } of credits) {
            if (isMeant(id)) cells.push(places[settled[index]]);
            index++;
          }
        }
        return cells;
      },
      deepen: (further) => {
        if (board.version !== version) {
          board.reset(puzzle);
          for (const [index, cell] of settled.entries()) board.settle(cell, states[index]);
          board.survey();
        }
        return this.goOn(board, further, how, rounds);
      },
      grade: () => gradingOf(puzzle.family, rounds),
    };
  }
}

function outOfTime(): SkerryError {
  return new SkerryError("timeout", "Time ran out.");
}
