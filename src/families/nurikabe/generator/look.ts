import type { Habits, Look } from "../../../engines/generator/design.js";
import { thickIslands } from "../../../engines/generator/look-goals.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";

export const habits: Habits = {
  styles: { symmetric: 34, "few-numbers": 16, "small-islands": 5, "large-islands": 8, plain: 37 },
  grades: { easy: 8, medium: 40, hard: 46, expert: 6 },
  smallIsland: 4,
  numberSets: [
    [2],
    [3],
    [4],
    [4],
    [5],
    [2, 3],
    [3, 4],
    [4, 5],
    [2, 4],
    [1, 5],
    [1, 2, 3],
    [2, 3, 4],
    [1, 3, 4],
    [1, 3, 5],
    [3, 4, 5],
    [2, 4, 6],
  ],
};

export function drawLook(options: ChartOptions, random: Random): Look {
  const { width, height, maxIsland = Infinity, minIsland = 1, minLargest = 0 } = options;
  const area = width * height;
  const largest = random.pick(area >= 100 ? [5, 6, 6, 7, 7, 7, 8, 9, 9, 9, 10, 11, 12] : [5, 5, 6, 6, 7, 8]);
  // The more islands there are, the nearer a chart comes to the average, so a large board draws no extremes.
  const isLarge = area > 150;
  // A very large island has one shape only if small ones hem it in closely.
  if (minLargest > 16 || minIsland > 4)
    return {
      meanIsland: 3,
      showpiece: 1,
      maxIsland: 12,
      maxOnesShare: 0.35,
      maxClueShare: 1,
      maxCornerShare: 1,
      minLandShare: 0,
      goals: [],
    };
  const thick = isLarge ? 2 : random.pick([0, 0, 1, 1, 1, 2, 2, 3]);
  return {
    meanIsland: (isLarge ? 2.2 : 1.5) + 0.13 * largest + (isLarge ? 0.2 : 0.9) * random.fraction(),
    showpiece: largest - random.below(2),
    maxIsland: largest + (isLarge ? 3 : 0),
    maxOnesShare: random.pick(isLarge ? [0.12, 0.16, 0.2] : [0, 0, 0.1, 0.2, 0.25, 0.3, 0.35, 0.4]),
    maxClueShare: 1,
    maxCornerShare: random.pick(isLarge ? [0.45, 0.55] : [0, 0.35, 0.5, 0.6, 1, 1, 1, 1]),
    minLandShare: isLarge || maxIsland < 4 ? 0 : 0.42 + 0.07 * random.fraction(),
    goals: maxIsland > 4 ? [thickIslands(thick)] : [],
  };
}
