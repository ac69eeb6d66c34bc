import type { Grade } from "../../model/chart.js";
import type { Need } from "./candidate.js";

export interface Stage {
  readonly needs: readonly Need[];
  /** A trial may be worse by one unit with this chance, by two with its square, and so on. */
  readonly slip: number;
  /** How many trials in a row may bring no progress, for each cell of the board. */
  readonly patience: number;
  /** The same, once all that is required is met. */
  readonly polish: number;
}

const stage = (needs: Stage["needs"], slip: number, patience: number, polish = 0): Stage => ({
  needs,
  slip,
  patience,
  polish,
});

/**
 * Every figure that steers the search, but for what a family's setters do, which is in its `Design`. To change one
 * changes the charts of a seed.
 */
export const TUNING = {
  /** What each shortfall costs, where a cell left open costs 1. */
  cost: {
    /** A clue or an island that is not as it should be. */
    miss: 4,
    /** The same, where only the look is at stake. */
    blemish: 1.3,
    // These outweigh what they would settle, or the search would drift to tiny islands, the easiest to make unique.
    missingLand: 3.5,
    missingLargest: 4,
    spareOne: 10,
    /** A cell that an island could take and does not need. Changes far from all that is settled show only in these. */
    slack: 0.45,
    /** Clues with no solution are further off than clues with several. */
    noSolution: 6,
    /** For a candidate that the solver proves with no work at all, where an expert one is wanted. */
    lightWork: 15,
    /** A cell that a technique settles beyond what a setter would have it, or short of that. */
    unusualCell: 1,
    barredCell: 1.5,
    wrongGrade: 5,
    missingKeyStep: 5,
    scorePoint: 1,
  },

  /** Each round has a share of the work, and so many attempts for each cell, which end it on a small board. */
  rounds: {
    drawn: { share: 0.1, attempts: 1 },
    /** In its place, where what was drawn is expert or an exact layout. */
    slowDrawn: { share: 0.3, attempts: 1 },
    habits: { share: 0.7, attempts: 5 },
    promised: { share: 0.3, attempts: 1.5 },
    /** A smaller board has as many attempts as one of this size. */
    leastCells: 25,
  },
  /** After a failure, the share of a chart's work that goes to finding the nearest request that works. */
  effortForNearest: 0.15,
  /** After so many idle trials, a quarter of the changes are made further off. The share then tends to a half. */
  trialsBeforeStraying: 100,

  /**
   * Most candidates for an expert chart turn out hard, or too hard. One a few steps off has nearly the chance of a fresh
   * one, for far less work. There are so many at `most` in an attempt.
   */
  stroll: { most: 20, slip: 0.6, patience: 12 },

  /** What is drawn for a chart where the request is silent. */
  draw: {
    /** On a larger board, themes and what-ifs take too long to be had unasked. */
    mostCells: 225,
    /** On a smaller board, one expert chart takes as long as a hundred others. */
    leastCellsForExpert: 80,
    /** A layout is a picture if it has so many clues for each cell and each clue of an island. */
    pictureShare: 0.07,
    pictureOnes: 0.25,
  },

  /** The shape of a solve, in shares of the blank cells. */
  shape: {
    /** Easy techniques settle this much before anything harder is needed. */
    opening: 0.05,
    /** So many attempts insist on an opening, and on a key step before the last corner. Later ones only prefer them. */
    strictAttempts: 4,
    /** Published expert charts bite by here, at the median. Their what-ifs then come near the end. */
    expertBite: 0.38,
    /** How much sooner than was drawn for it a first key step may come. */
    leeway: 0.25,
    /** What comes after this is left to the last corner. */
    lastCorner: 0.9,
    /** On a large board, a key step is out of the last corner if so many cells are still open. */
    cornerCells: 40,
    /** The scores up to which a chart of each grade is soon found on 10x10. */
    scores: { easy: 18, medium: 36, hard: 150 },
  },

  /** When the solver is asked whether a candidate that needs a guess is unique. */
  count: {
    /** Where charts are scarce, each with so few cells open is. Elsewhere, only the neighbours of a unique one. */
    mostOpen: 60,
    /** Large islands take so many times the usual work. */
    scarceWork: 2,
    /** For each cell. A puzzle that takes more is hardly ever fair. */
    mostWork: 3000,
  },

  endings: {
    stages: (grade: Grade, lookPolish: number): Stage[] => [
      stage(["clues", "ending"], 0.5, 10, lookPolish),
      stage(["count"], 0.72, 12),
      // The easier the chart, the less a trial of its solve costs. But an expert one is worth a long, wild walk.
      stage(
        ["work", "reasoning"],
        grade === "expert" ? 0.75 : 0.6,
        7,
        { easy: 4, medium: 0.8, hard: 0.6, expert: 2.5 }[grade],
      ),
      stage(["solve"], 0.67, 7),
      stage(["difficulty", "grading"], 0.5, 15),
      stage(["counts"], 0.67, 7),
    ],
    /** The share of moves that keep the ending. To reshape an island gains twice as much as to move its clue. */
    clue: 0.18,
    /** The same where places are tied and clues are optional, so that a further site is the surest gain. */
    sitedClue: 0.4,
    /** Of those, where places are tied, the share that move a site, and of these, the share that give up another. */
    site: 0.9,
    replace: 0.85,
    /** Of the others, the shares that land beside the focus, and that flip two cells. */
    beside: 0.4,
    swap: 0.4,
    /** The share of moves that drop a clue, for a goal that wants fewer. */
    drop: 0.5,
  },

  mender: {
    /** A step that costs more is kept with this chance for each unit. Noise shakes loose, and calm lets a crowded board settle. */
    noises: [0.68, 0.55, 0.4],
    stepsPerNoise: 1000,
    fault: 4,
    /** Every island has a price besides its faults, or pools would be filled with crowds of tiny ones. */
    island: 1,
    loneCell: 2,
    /** Where clues are optional, dropping a site mends any fault, so it must have a price or none would be left. */
    lostSite: 2,
    /** The shares of steps that land inside a faulty island, beside their target, and on a site, and that drop it. */
    inside: 0.3,
    wander: 0.2,
    resite: 0.45,
    drop: 0.3,
  },

  clues: {
    stages: [
      stage(["clues", "count"], 0.7, 8),
      stage(["ending", "work", "reasoning"], 0.75, 4, 2),
      stage(["solve"], 0.75, 2),
      stage(["difficulty", "grading", "counts"], 0.75, 10),
    ],
    /** The solver reasons through the whole board at every trial, which is too slow on a larger one. */
    mostCells: 400,
    /** How often each change is tried, against the others. */
    changes: { move: 12, swap: 3, rewrite: 4, resize: 1 },
    /** The shares of changes that are made near the focus, that leap to it, and that a second one follows. */
    focused: 0.7,
    leap: 0.35,
    double: 0.2,
    /** How many numbers there are to choose from, by how many an island must have. A larger number reaches more cells and settles fewer. */
    range: { usual: [3, 5, 3], large: [2, 3, 2] },
    /** Where two numbers share a large area, the share of attempts in which one is a 1. That leaves far fewer ways to pair them. */
    lopsided: 0.7,
    /** How far up that range they should be on average. */
    mean: 0.45,
    /** Too little land is a contradiction that shows only late, and too much settles many cells before it does. */
    land: { least: 0.44, most: 0.54, cost: 3 },
    /** The same, where islands with no clue make up the rest. */
    numberedLand: { least: 0.4, most: 0.46, cost: 3 },
    /** From this least area, each clue starts at the nearest to a hub of so many places. */
    huddle: { from: 7, places: 3 },
    /** Where clues are optional, one attempt in so many is over endings. It takes as much work as the rest. */
    endingsTurn: 8,
    /** How many scatters may contradict themselves. */
    scatters: 200,
  },

  /** Work is counted and never timed, so that it runs out at the same step everywhere. A unit is about half a microsecond. */
  work: {
    /** For a chart of 100 cells. It grows with the area to the power of 1.5, up to so many times. */
    perChart: 6_500_000,
    mostScale: 12,
    /** So many times as much for a theme that leaves few charts. */
    scarce: 1.6,
    /** How much may bring no progress, once the grader is solving. What should be expert is varied only once it is. */
    idle: { usual: 60_000, expert: 400_000 },
    mendingStep: 0.8,
    solverStep: 0.005,
    // For each cell of the board.
    move: 0.1,
    propagation: 0.4,
    count: 0.4,
    /** By depth. */
    solve: [1, 1, 1, 5, 5, 5, 5, 5],
    /** For each open cell, in a round of cases or of what-ifs. */
    trial: 80,
  },
};
