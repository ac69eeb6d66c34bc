import type { ChartOptions } from "../../model/options.js";

const islandSea = { family: "nurikabe", maxIsland: 4, maxOnesShare: 0.2 } as const;

/** The levels of the game Island Sea go by size, whatever a chart's grade. */
export const presets: Readonly<Record<string, ChartOptions>> = {
  "island-sea-easy": { ...islandSea, width: 7, height: 7 },
  "island-sea-medium": { ...islandSea, width: 10, height: 10 },
  "island-sea-hard": { ...islandSea, width: 12, height: 12 },
};
