import type { FamilyId } from "../../src/model/chart.js";
import type { ChartOptions } from "../../src/model/options.js";

export interface Theme {
  readonly name: string;
  readonly family: FamilyId;
  readonly options: Partial<ChartOptions>;
}

const HEART = [
  ". . * . . . . . * . .",
  ". * . . * . * . . * .",
  ". . . . . . . . . . .",
  "* . . . . * . . . . *",
  ". . . . . . . . . . .",
  ". * . . . . . . . * .",
  ". . . . . . . . . . .",
  ". . . * . . . * . . .",
  ". . . . . . . . . . .",
  ". . . . . * . . . . .",
];

const heart = { width: 11, height: 10, layout: HEART, exactLayout: true };

/** What setters publish, each for a 10x10 board unless it says otherwise. */
export const THEMES: readonly Theme[] = [
  { family: "nurikabe", name: "all 5s", options: { numbers: [5] } },
  { family: "nurikabe", name: "all 6s", options: { numbers: [6] } },
  { family: "nurikabe", name: "symmetric all 4s", options: { numbers: [4], symmetry: "rotate180" } },
  {
    family: "nurikabe",
    name: "symmetric all 4s, hard",
    options: { numbers: [4], symmetry: "rotate180", grade: "hard" },
  },
  { family: "nurikabe", name: "1 to 9 once each", options: { numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9], eachOnce: true } },
  { family: "nurikabe", name: "every island 7 or more", options: { minIsland: 7 } },
  { family: "nurikabe", name: "an island of 20 or more", options: { minLargest: 20 } },
  { family: "nurikabe", name: "an exact heart on 11x10", options: heart },
  { family: "pairs", name: "2s and 3s", options: { numbers: [2, 3] } },
  { family: "pairs", name: "symmetric", options: { symmetry: "rotate180" } },
  { family: "sashikabe", name: "3 to 7 once each", options: { numbers: [3, 4, 5, 6, 7], eachOnce: true } },
  { family: "sashikabe", name: "every island 7 or more", options: { minIsland: 7 } },
  { family: "sashikabe", name: "an exact heart on 11x10", options: heart },
];
