import { islandsWithClues } from "../../../engines/checker/ending.js";
import type { Design, Faces, Habits, Look } from "../../../engines/generator/design.js";
import { isRoomy } from "../../../engines/generator/frame.js";
import { type Goal, STEP } from "../../../engines/generator/goal.js";
import { cluesOnEdge } from "../../../engines/generator/look-goals.js";
import type { Proposal } from "../../../engines/generator/proposal.js";
import { sprawling, type Tactics } from "../../../engines/generator/tactics.js";
import type { Chart, Clue, ClueFace } from "../../../model/chart.js";
import { cellName, DIRECTIONS } from "../../../model/grid.js";
import { type ChartOptions, CLUE_KINDS, type ClueKind } from "../../../model/options.js";
import type { Problem } from "../../../model/problem.js";
import type { Random } from "../../../model/random.js";
import { dress, varyClues } from "./clues.js";
import { kindOf, misfit } from "./fit.js";

const unmarkedCells = ({ islands }: Proposal): number[] =>
  islands.filter(({ clueCount }) => clueCount === 0).map(({ cell }) => cell);

const someUnmarked: Goal = {
  name: "unmarked islands",
  shortfall: (proposal) => (unmarkedCells(proposal).length > 0 ? 0 : 3 * STEP),
};

const noneUnmarked: Goal = {
  name: "unmarked islands",
  shortfall: (proposal) => STEP * unmarkedCells(proposal).length,
  troubleSpots: unmarkedCells,
};

/** Each kind makes up at least a seventh of the clues. */
function mixOf(kinds: readonly ClueKind[]): Goal {
  const missing = (clues: readonly Clue[], kind: ClueKind): number =>
    Math.max(0, Math.max(1, Math.floor(clues.length / 7)) - clues.filter((clue) => kindOf(clue) === kind).length);
  return {
    name: "clue kinds",
    shortfall: ({ puzzle }) => kinds.reduce((sum, kind) => sum + STEP * missing(puzzle.clues, kind), 0),
  };
}

const habits: Habits = {
  styles: { symmetric: 5, "few-numbers": 5, "small-islands": 6, "large-islands": 6, plain: 78 },
  grades: { easy: 0, medium: 40, hard: 54, expert: 6 },
  smallIsland: 5,
  numberSets: [[4], [5], [3, 4], [4, 6], [5, 7], [3, 4, 5], [4, 5, 6], [3, 5, 7]],
};

function facesFor({ clueKinds = CLUE_KINDS }: ChartOptions): Faces {
  const arrows = DIRECTIONS.map((direction): ClueFace => ({ type: "arrow", direction }));
  const circles = new Array<ClueFace>(2).fill({ type: "circle" });
  return {
    numbered: clueKinds.includes("number") ? (value) => ({ type: "circle", value }) : undefined,
    others: [...(clueKinds.includes("arrow") ? arrows : []), ...(clueKinds.includes("circle") ? circles : [])],
    mayTouch: true,
  };
}

function drawLook(options: ChartOptions, random: Random): Look {
  const { width, height, clueKinds, unmarked, grade, maxIsland, minIsland, symmetry } = options;
  const isLarge = width * height >= 100;
  const wantsUnmarked = unmarked === undefined && isLarge && random.chance(0.6);
  const look = {
    meanIsland: (isLarge ? 4.6 : 4) + 0.6 * random.fraction(),
    showpiece: isLarge ? 7 + random.below(5) : 5,
    maxIsland: 18,
    maxOnesShare: 1,
    maxClueShare: (isLarge ? 0.14 : 0.18) - 0.025 * random.fraction(),
    maxCornerShare: 1,
    minLandShare: 0,
    goals: [mixOf(clueKinds ?? CLUE_KINDS), ...(wantsUnmarked ? [someUnmarked] : [])],
  };
  if (!isLarge || grade === "expert" || maxIsland || minIsland || symmetry) return look;
  const goals = [...look.goals, cluesOnEdge(0.65 + 0.55 * random.fraction())];
  return { ...look, showpiece: 5 + random.below(6), minLandShare: 0.41 + 0.05 * random.fraction(), goals };
}

/** Only numbers hold an L to its length. With a mirror, the search over endings does better. */
function sprawlFor(options: ChartOptions): Tactics | undefined {
  const { minIsland = 1, symmetry } = options;
  const suits = minIsland >= 7 && symmetry === "rotate180" && facesFor(options).numbered;
  return suits ? { ...sprawling(options), range: 3, patience: 3 } : undefined;
}

function forbiddenClue({ clueKinds }: ChartOptions, clues: readonly Clue[]): Clue | undefined {
  return clueKinds && clues.find((clue) => !clueKinds.some((kind) => kind === kindOf(clue)));
}

function findConflict(options: ChartOptions, given: readonly Clue[]): string | undefined {
  const { width, height, minIsland = 0, minLargest = 0 } = options;
  const area = Math.max(minIsland, minLargest, ...(options.eachOnce ? (options.numbers ?? []) : []));
  if (width < 2 || height < 2) return `No L fits on a ${width}x${height} board.`;
  if (area > width + height - 1) return `No L of ${area} cells fits on a ${width}x${height} board.`;
  const clue = forbiddenClue(options, given);
  return clue && `The layout's clue at ${cellName(clue)} is not of the kinds allowed.`;
}

function findUnmet(options: ChartOptions, chart: Chart): Problem[] {
  const problems: Problem[] = [];
  const clue = forbiddenClue(options, chart.clues);
  if (clue)
    problems.push({ code: "clue-kinds", message: `The clue at ${cellName(clue)} is not of the kinds allowed.` });
  if (!options.unmarked || !chart.solution) return problems;
  const bare = islandsWithClues(chart, chart.solution).find(({ clues }) => clues.length === 0);
  if (options.unmarked === "required" && !bare) {
    problems.push({ code: "unmarked-island", message: "Every island has a clue, but one should have none." });
  } else if (options.unmarked === "forbidden" && bare) {
    problems.push({ code: "unmarked-island", message: `The island at ${cellName(bare.cells[0])} has no clue.` });
  }
  return problems;
}

export const design: Design = {
  ownOptions: ["clueKinds", "unmarked", "minimal"],
  smallestIsland: 3,
  largestArea: 900,
  cluesPerIsland: 1.3,
  hasOptionalClues: true,
  mendingSteps: 300,
  habits,
  areasFor: () => ({ min: 3, max: Infinity }),
  facesFor,
  suitsClueSearch: (options) =>
    options.grade === "expert" && !options.layout && isRoomy(options) && options.width * options.height <= 150,
  sprawlFor,
  findConflict,
  findUnmet,
  drawLook,
  goalsFor: ({ unmarked }) => (unmarked === undefined ? [] : [unmarked === "required" ? someUnmarked : noneUnmarked]),
  misfit,
  dress,
  varyClues,
};
