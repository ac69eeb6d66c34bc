import type { ChartOptions } from "../../model/options.js";

const islandSea = { family: "nurikabe", style: "plain", maxIsland: 4, maxOnesShare: 0.2 } as const;

const graded = { ...islandSea, style: "mixed" } as const;

export const presets: Readonly<Record<string, ChartOptions>> = {
  // These go by size, whatever a chart's grade.
  "island-sea-easy": { ...islandSea, width: 7, height: 7 },
  "island-sea-medium": { ...islandSea, width: 10, height: 10 },
  "island-sea-hard": { ...islandSea, width: 12, height: 12 },
  "island-sea-graded-easy": { ...graded, width: 7, height: 7, grade: "easy" },
  "island-sea-graded-medium": { ...graded, width: 10, height: 10, grade: "medium" },
  "island-sea-graded-hard": { ...graded, width: 12, height: 12, grade: "hard" },
};
